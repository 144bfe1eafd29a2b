import pytest

from tests.commands import QUICK, Project, answers, free_port, mlflow_server, until
from tests.support import CASES, assert_same

pytestmark = pytest.mark.slow

SWEEP = ["sweep", "cliff-sarsa", "--seeds", "8", "--grid", "algorithm=sarsa,q-learning"]


@pytest.fixture(scope="module")
def points(shared):
    return shared.json(*SWEEP, "--output", "cliff.png")


def test_a_sweep_is_ranked_grouped_and_drawn(shared, points):
    assert [point["name"] for point in points] == ["algorithm=q-learning", "algorithm=sarsa"]
    best, other = (shared.load(point["run_id"]) for point in points)
    assert best.tags["mlflow.parentRunId"] == other.tags["mlflow.parentRunId"]
    assert "pictures/policy.png" in best.listing("pictures")
    assert other.listing("pictures") == ["pictures/curves.png"]
    assert (shared.files(best.tags["mlflow.parentRunId"]) / "ranking.png").exists()
    assert (shared.folder / "cliff.png").exists()
    assert "Best of 2 points: algorithm=q-learning" in shared.run("show", best.tags["mlflow.parentRunId"]).stdout


def test_a_sweep_skips_only_the_points_that_it_has(shared, points):
    again = shared.json(*SWEEP, "--grid", "epsilon=0.1,0.2")
    reused = {point["run_id"] for point in again if point["reused"]}
    assert (len(again), reused) == (4, {point["run_id"] for point in points})


def test_a_changed_input_is_run_again(shared):
    ids = []
    for text in "S.G", "S..G":
        (shared.folder / "line.txt").write_text(text)
        ids += [
            point["run_id"] for point in shared.json("sweep", "maze-pg", "--problem", "line.txt", "--grid", "beta=1")
        ]
    assert ids[0] != ids[1]


def test_compare_tells_a_difference_from_luck(shared, points):
    ids = [point["run_id"] for point in points]
    [same] = shared.json("run", "cliff-sarsa", "--seeds", "8", "--fresh-seeds")
    result = shared.json("compare", *ids, "--metric", "training_return")
    assert result["settings"]["algorithm"] == ["q-learning", "sarsa"]
    assert [(pair["chance"], pair["differs"]) for pair in result["pairs"]] == [(0, True)]
    for point, run in zip(points, result["runs"], strict=True):
        ends = [point["metrics"][f"training_return_{end}"] for end in ("low", "high")]
        assert [run["mean"]["low"], run["mean"]["high"]] == ends
    assert "The seeds cannot tell" in shared.run("compare", ids[1], same["seeds"][0]["run_id"]).stdout


def test_compare_says_when_the_problems_differ(shared, points):
    [maze] = shared.json("run", "maze-value-iteration")
    text = shared.run("compare", points[0]["run_id"], maze["run_id"]).stdout
    assert "The problems or their discounts differ" in text
    assert "better" not in text


def test_tune_scores_its_winner_on_fresh_seeds(shared):
    flags = "--range", "learning_rate=1e-4:0.1:log", "--trials", "4", "--seeds", "2", "--set", "iterations=30"
    winner, best, *others = shared.json("tune", "cartpole-pg", *flags)
    assert best["metrics"]["return_greedy"] >= max(other["metrics"]["return_greedy"] for other in others)
    assert ([seed["seed"] for seed in winner["seeds"]], len(others)) == ([2, 3], 3)
    assert len({shared.load(run["run_id"]).parameters["learning_rate"] for run in (winner, best)}) == 1


def test_a_sweep_on_a_cluster_gives_the_results_of_one_process(shared, tmp_path):
    """The workers are in a folder of their own, and reach the store through its server."""
    flags = "--problem", CASES / "forest.csv", "--algorithm", "sarsa", "--set", "discount=0.9", "--set", "steps=50000"
    sweep = "sweep", *flags, "--seeds", "3", "--grid", "epsilon=0.1,0.2,0.3,0.4"
    port, workers = free_port(), Project(tmp_path / "workers", PREFECT_HOME=str(tmp_path / "home"))
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    with mlflow_server(tmp_path / "server", free_port()) as uri:
        project = Project(tmp_path / "user", MLFLOW_TRACKING_URI=uri)
        try:
            workers.start("scheduler", *local, "--port", port, program="dask", quiet=True)
            for _ in range(2):
                workers.start("worker", f"127.0.0.1:{port}", *local, "--nthreads", 1, program="dask", quiet=True)
            until(lambda: answers(port))
            spread = project.json(*sweep, "--dask", f"tcp://127.0.0.1:{port}")
        finally:
            workers.kill_all()
        assert list(workers.store.glob("checkpoints"))
        for remote, alone in zip(spread, shared.json(*sweep), strict=True):
            assert remote["name"] == alone["name"]
            assert_same(project.load(remote["run_id"]).tables, shared.load(alone["run_id"]).tables)


def test_a_point_that_imports_code_is_always_run(shared):
    sweep = (
        "sweep",
        "--problem",
        "tests.probes:Late-v0",
        "--algorithm",
        "reinforce",
        "--grid",
        "iterations=1",
        "--seeds",
        1,
    )
    assert [shared.json(*sweep)[0]["reused"] for _ in range(2)] == [False, False]


def test_points_at_different_discounts_are_not_ranked_by_value(shared):
    points = shared.json("sweep", "mdp-q-iteration", "--set", "sweeps=2", "--grid", "discount=0.95,0.5,0.50")
    assert [(point["name"], point["metrics"]["solved"]) for point in points] == [
        ("discount=0.5", 1),
        ("discount=0.95", 0),
    ]


def test_a_sweep_ranks_within_each_problem(shared):
    sweep = "sweep", "mdp-q-iteration", "--grid", "problem=three-state,Taxi-v4", "--grid", "sweeps=3,998"
    assert [(point["problem"].split(",")[0], point["rank"]) for point in shared.json(*sweep)] == [
        (problem, rank) for problem in ("three-state", "Taxi-v4") for rank in (1, 2)
    ]
    assert "\nOn Taxi-v4, discount 0.99:\nPoint, best first" in shared.run(*sweep).stdout


def test_compare_takes_the_baseline_and_refuses_another_kind_of_score(shared):
    walk, learner = (run["run_id"] for run in shared.json("run", "maze-random-walk", *QUICK))
    assert [run["mean"]["value"] for run in shared.json("compare", walk, learner)["runs"]] == pytest.approx([-46, -4])
    [network] = shared.json("run", "cartpole-pg", "--seeds", "1", "--set", "iterations=1")
    assert "pick one of: solved" in shared.run("compare", learner, network["run_id"], status=2).stderr


def test_a_sweep_with_a_failed_point_is_a_failed_run(shared):
    shared.run("sweep", "mdp-q-iteration", "--grid", "sweeps=1,999", "--require", "converged==1", status=1)
    point, sweep = shared.json("runs", "--status", "failed", "--limit", 2)
    assert (point["name"], sweep["name"]) == ("sweeps=1", "sweep mdp-q-iteration sweeps")
    assert "1 of 2 runs failed.\nsweeps=1: missed converged==1" in shared.run("show", sweep["run_id"]).stdout


def test_a_point_whose_scores_were_edited_is_run_again(shared):
    sweep = "sweep", "mdp-q-iteration", "--grid", "sweeps=7"
    scores = shared.files(shared.json(*sweep)[0]["run_id"]) / "scores.json"
    scores.write_text(scores.read_text() + " ")
    assert [shared.json(*sweep)[0]["reused"] for _ in range(2)] == [False, True]


def test_a_sweep_of_a_thousand_points_with_many_seeds_starts(shared):
    grid = "--grid", f"steps={','.join(map(str, range(100, 1100)))}"
    process, _ = shared.training("sweep", "mdp-q-learning", "--seeds", 200, *grid)
    process.terminate()
    assert process.wait(60) == 130
