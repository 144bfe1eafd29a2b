import numpy as np
import pytest
from matplotlib.text import Text
from PIL import Image

import rlalgos
from rlalgos.experiments.results import draw_result
from rlalgos.plots.finite import policy_picture
from rlalgos.plots.style import styled
from tests.support import HEADER, short_settings


@pytest.mark.parametrize(
    ("name", "pictures"),
    [
        ("maze-pg", "policy.png walk.gif learning.gif"),
        ("cliff-sarsa", "policy.png walk.gif learning.gif"),
        ("mdp-q-iteration", "policy.png learning.gif"),
        ("mdp-td0", "policy.png values.png learning.gif"),
        ("chain-simulation", "chain.png long_run.png learning.gif"),
        ("cartpole-pg", "pole.gif"),
        ("vacuum-grid-search", "heat_map.png trail.png"),
    ],
)
def test_each_result_gets_its_pictures(tmp_path, name, pictures):
    result = rlalgos.train(name, seeds=2, **short_settings(name))
    draw_result(result.setup, result.learned, 0, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"curves.png", *pictures.split()}
    for path in tmp_path.iterdir():
        with Image.open(path) as image:
            assert np.asarray(image.convert("L")).std() > 5
            assert (image.n_frames > 1) == (path.suffix == ".gif")


def test_names_stay_text(write, tmp_path):
    names = ["$x^$", "<b>x</b>", "=1+1"]
    solution = rlalgos.solve(write("a.csv", HEADER + "".join(f"{name},go,{name},1,1\n" for name in names)), 0.5)
    with styled():
        figure = policy_picture(solution.mdp, solution.v, solution.mdp.uniform_policy, "$^$")
        figure.savefig(tmp_path / "a.png")  # as mathematics, these would not parse
    assert {f"{name}\n2" for name in names} <= {text.get_text() for text in figure.findobj(Text)}


def test_a_big_mazes_picture_stays_small(tmp_path):
    solution = rlalgos.solve("maze", size=300)
    policy_picture(solution.mdp, solution.v, solution.mdp.certain(solution.pairs), "").savefig(tmp_path / "a.png")
    assert (tmp_path / "a.png").stat().st_size < 1_000_000
