"""What a reader sees: no text on another or off the picture, names told apart, and numbers in order."""

import random
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.transforms import Bbox

import rlalgos
from rlalgos.curves import Curves
from rlalgos.plots.coordinates import coordinates
from rlalgos.plots.curves import learning_curves
from rlalgos.plots.finite import solution_picture
from rlalgos.plots.labels import distinct
from rlalgos.plots.style import styled
from tests.support import CASES, HEADER


def drawn(figure):
    FigureCanvasAgg(figure).draw()
    whole, page = figure.get_tightbbox(), figure.bbox_inches.padded(0.02)
    assert page.contains(*whole.p0) and page.contains(*whole.p1)
    return figure


def picture(problem, discount=0.9, **options):
    with styled():
        return drawn(solution_picture(rlalgos.solve(problem, discount, **options), "title"))


def random_table(write, states, seed=0):
    rng = random.Random(seed)
    rows = [
        f"warehouse_level_{state},{action},warehouse_level_{following},0.5,{rng.randint(-(10**7), 10**7)}\n"
        for state in range(states)
        for action in ("order_more_stock", "wait")
        for following in rng.sample(range(states), 2)
    ]
    return write("random.csv", HEADER + "".join(rows))


def assert_apart(figure):
    boxes = {text: text.get_window_extent().padded(-1) for text in figure.axes[0].texts}
    assert not [(one, other) for one, other in combinations(boxes, 2) if boxes[one].overlaps(boxes[other])]


def test_the_graph_of_a_replacement_problem():
    figure = picture(CASES / "exact" / "replacement.csv")
    assert_apart(figure)
    assert [text.get_text() for text in figure.axes[0].texts].count("replace: 1 (5000)") == 5


@pytest.mark.parametrize("states", [2, 3, 5, 8])
def test_no_label_of_a_graph_covers_another(write, states):
    assert_apart(picture(random_table(write, states)))


def test_long_names_and_wide_ticks_stay_on_the_picture(write):
    ticks = picture(random_table(write, 14), 0.99).axes[1].get_xticklabels()
    assert len({tick.get_text() for tick in ticks}) == 14


@given(st.sets(st.text("ab_", max_size=40), max_size=8))
def test_shortened_names_differ(names):
    assert len(set(distinct(list(names), 6))) == len(names)


@pytest.mark.parametrize("problem", ["maze", "dyna-maze", "CliffWalking-v1"])
def test_no_arrow_covers_a_value(problem):
    options = {} if problem.endswith("v1") else {"step_reward": -12345}
    [axes] = picture(problem, **options).axes
    arrows = axes.collections[-1]
    tails = axes.transData.transform(arrows.XY)
    tips = axes.transData.transform(arrows.XY + np.column_stack([arrows.U, arrows.V]))
    shafts = [Bbox(np.sort([tail, tip], axis=0)).padded(1) for tail, tip in zip(tails, tips, strict=True)]
    assert not [text for text in axes.texts if text.get_window_extent().padded(-1).count_overlaps(shafts)]


def test_numbered_states_give_lines_in_their_order(write):
    rows = [
        f"{s},{a},{s + a},0.4,{int(s + a == 100)}\n{s},{a},{s - a},0.6,0\n"
        for s in range(99, 0, -1)
        for a in {1, min(s, 100 - s)}
    ]
    values, policy = picture(write("gambler.csv", HEADER + "".join(rows)), 1).axes
    line, endings = values.lines
    assert (line.get_xdata().tolist(), endings.get_xdata().tolist()) == (list(range(1, 100)), [0, 100])
    assert line.get_linestyle() == "-"
    assert line.get_ydata()[[24, 49]] == pytest.approx([0.16, 0.4])
    assert [50, 50] in policy.collections[0].get_offsets().tolist()


def test_pairs_of_numbers_give_maps(write):
    places = [(x, y) for x in (10, 2, 1) for y in (7, 5, 6, 4)]
    rows = [f'"({x}, {y})",{a},done,1,{100 * x + y - (a != x)}\n' for x, y in places for a in (10, 2, 1)]
    values, policy, _ = picture(write("pairs.csv", HEADER + "".join(rows))).axes
    assert values.images[0].get_array().tolist() == [[100 * x + y for x in (1, 2, 10)] for y in (4, 5, 6, 7)]
    assert policy.images[0].get_array().tolist() == [[0, 1, 2]] * 4
    assert [text.get_text() for text in policy.get_legend().texts] == ["1", "2", "10"]


def test_a_noisy_curve_is_smoothed_and_its_band_stays_among_the_returns_seen():
    trend = np.linspace(0.1, 0.9, 100)
    returns = (np.random.default_rng(0).random((2, 100)) < trend) * 1e7
    curves = Curves("episodes", np.arange(1, 101), {"return": returns, "clean": np.stack([trend**2] * 2)})
    with styled():
        noisy, clean = drawn(learning_curves({"a": curves}, "title")).axes
    band = noisy.collections[0].get_paths()[0].vertices[:, 1]
    assert (band.min(), band.max()) == (0, 1e7)
    assert np.std(noisy.lines[0].get_ydata() - 1e7 * trend) < np.std(returns.mean(axis=0) - 1e7 * trend) / 2
    assert clean.lines[0].get_ydata().tolist() == (trend**2).tolist()


@pytest.mark.parametrize("names", ["0000 0001 0010 1000 1100 1111", "1,000 2,000 3,000 4,500", "1.1 1.2 1.9 1.10"])
def test_codes_are_not_taken_for_numbers(names):
    assert coordinates(names.split()) is None


def test_a_lone_named_state_with_numbered_endings_gets_bars(write):
    rows = "".join(f"start,go,{end},0.05,{end}\n" for end in range(20))
    bars = picture(write("ends.csv", HEADER + rows)).axes[0].patches
    assert max(bar.get_height() for bar in bars) == pytest.approx(9.5)
