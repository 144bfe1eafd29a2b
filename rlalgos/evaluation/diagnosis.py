"""What the curves and scores of a network's unsolved seeds say about why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from rlalgos.arrays import Array
from rlalgos.curves import Curves
from rlalgos.evaluation.metrics import Metrics
from rlalgos.intervals import exceeds
from rlalgos.problems.actions import Actions
from rlalgos.training.learned import rows_of

PARTS = 5
"""A curve is read in so many stretches, of at least two points each."""
RISE, FALL, GREEDY_LOSS = 0.08, 0.25, 0.25
"""The shares of the return's range that are worth telling of."""
COLLAPSED_SHARE, COLLAPSED_NATS = 0.05, 2.5
"""What is left of a choice's entropy, or what each real number has lost of it."""


def diagnosis(curves: Curves, seeds: Sequence[Metrics], actions: Actions) -> list[str]:
    """Where there is no threshold, every seed may be unsolved."""
    rows = [row for row, metrics in enumerate(seeds) if "return_greedy" in metrics and not metrics.get("solved")]
    if not rows or "episode_return" not in curves.metrics:
        return []
    curves = replace(curves, metrics=rows_of(curves.metrics, rows))
    returns = curves.band("episode_return")[1]
    found = [*_greedy_loss([seeds[row] for row in rows], returns)]
    found += _course(curves, returns, actions, surely_unsolved="solved" in seeds[rows[0]])
    who = "" if len(rows) == len(seeds) else "For the unsolved seed, " if len(rows) == 1 else "For the unsolved seeds, "
    return [who + text if who else text[0].upper() + text[1:] for text in found]


def _greedy_loss(seeds: Sequence[Metrics], returns: Array) -> Iterator[str]:
    reach = np.ptp(returns) if len(returns) else 0
    pairs = [(each["return_sampled"], each["return_greedy"]) for each in seeds if each.get("sampled_better")]
    if worse := [pair for pair in pairs if pair[0] - pair[1] > GREEDY_LOSS * max(*map(abs, pair), reach)]:
        sampled, greedy = np.mean(worse, axis=0)
        some = f" in {len(worse)} of {len(seeds)} seeds" * (len(worse) < len(seeds))
        yield (
            f"the sampled policy does much better than the greedy one{some}: {sampled:.4g} against {greedy:.4g}. "
            "The greedy one may be stuck in a loop. Train for longer, or sample the actions."
        )


def _course(curves: Curves, returns: Array, actions: Actions, surely_unsolved: bool) -> Iterator[str]:
    parts = np.array_split(returns, PARTS)
    if len(returns) > 1 and not np.ptp(returns):
        yield f"every training episode earned {returns[0]:.4g}, so there was nothing to learn from."
    elif len(returns) >= 2 * PARTS:
        means = np.array([part.mean() for part in parts])
        best, reach, fall = int(means.argmax()), np.ptp(means), means.max() - means[-1]
        if exceeds(parts[-1], parts[-2], RISE * reach):
            change = f"from {means[-2]:.4g} to {means[-1]:.4g}"
            yield f"the return was still improving, {change} in the last fifth of training. Raise {curves.unit}."
            return
        if exceeds(parts[best], parts[-1], FALL * reach) and _greedy_fell(curves, best, fall):
            yield f"the return fell from {means[best]:.4g} to {means[-1]:.4g} by the end. Try a lower learning_rate."
    elif surely_unsolved:
        yield f"the training was too short for its curve to show a trend. Raise {curves.unit}."
    rose = len(returns) < 2 or exceeds(returns[-len(returns) // PARTS :], returns[:1])
    if "entropy" in curves.metrics and (surely_unsolved or not rose):
        yield from _collapse(curves.band("entropy")[1], actions)


def _greedy_fell(curves: Curves, best_part: int, fall: float) -> bool:
    """Short episodes finish first, so the start of the training curve can flatter. The greedy one has no such bias."""
    greedy = curves.band("greedy_return")[1] if "greedy_return" in curves.metrics else np.zeros(0)
    parts = np.array_split(greedy, PARTS)
    return len(greedy) >= PARTS and exceeds(parts[best_part], parts[-1], fall / 2)


def _collapse(entropy: Array, actions: Actions) -> Iterator[str]:
    if len(entropy):
        start, end = entropy[0], entropy[-len(entropy) // PARTS :].mean()
        if end < (start - COLLAPSED_NATS * actions.parts if actions.continuous else COLLAPSED_SHARE * start):
            yield (
                f"the entropy collapsed, from {start:.2g} to {end:.2g}, so the policy stopped exploring. "
                "Try a lower learning_rate, or for ppo a higher entropy_bonus."
            )
