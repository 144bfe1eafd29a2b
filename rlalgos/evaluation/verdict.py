"""Whether a rerun gave the result of the original."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from rlalgos.arrays import PerSeed
from rlalgos.evaluation.metrics import Metrics, shared_headline

STANDARD_ERRORS = 3


@dataclass(frozen=True)
class Outcome:
    seeds: Sequence[int]
    tables: PerSeed
    scores: Sequence[Metrics]


@dataclass(frozen=True)
class Verdict:
    word: Literal["identical", "consistent", "different"]
    reason: str


def verdict(original: Outcome, rerun: Outcome, changes: Sequence[str]) -> Verdict:
    """The rerun may have just some of the original's seeds. `changes` says what else is not the same."""
    rows = [original.seeds.index(seed) for seed in rerun.seeds]
    difference = next(_differences(original, rerun, rows), None)
    if not difference:
        return Verdict("identical", "Every table and score is the same, bit for bit.")
    if not changes:
        return Verdict("different", f"{difference}, on the same code, libraries and machine.")
    if disagreement := next(_disagreements(original, rerun, rows), None):
        return Verdict("different", f"{difference}, and {disagreement}. What changed: {'; '.join(changes)}.")
    return Verdict("consistent", f"The scores agree within the seeds' spread. What changed: {'; '.join(changes)}.")


def _differences(original: Outcome, rerun: Outcome, rows: list[int]) -> Iterator[str]:
    for name in sorted({*original.tables, *rerun.tables}):
        old, new = original.tables.get(name), rerun.tables.get(name)
        if old is None or new is None or (old.shape[1:], old.dtype) != (new.shape[1:], new.dtype):
            yield f"The table {name} is missing from one run, or has another shape"
        elif (unequal := (old[rows] != new) & ~((old[rows] != old[rows]) & (new != new))).any():
            row, *entry = index = tuple(np.argwhere(unequal)[0].tolist())
            yield f"Seed {rerun.seeds[row]}: {name}{entry or ''} was {old[rows][index]} and is {new[index]}"
    for seed, row, scores in zip(rerun.seeds, rows, rerun.scores, strict=True):
        for name in sorted({*original.scores[row], *scores}):
            if original.scores[row].get(name) != scores.get(name):
                yield f"Seed {seed}: {name} was {original.scores[row].get(name)} and is {scores.get(name)}"


def _disagreements(original: Outcome, rerun: Outcome, rows: list[int]) -> Iterator[str]:
    for name in shared_headline(original.scores), "solved", "optimal_value":
        every, old, new = (
            np.array([scores[name] for scores in run if name in scores])
            for run in (original.scores, [original.scores[row] for row in rows], rerun.scores)
        )
        if len(old) and len(new):
            spread = sum(values.var(ddof=1) for values in (every, new if len(new) > 1 else every) if len(values) > 1)
            allowed = STANDARD_ERRORS * (spread / len(new)) ** 0.5 + 1e-6 * (1 + abs(old.mean()))
            if abs(old.mean() - new.mean()) > allowed:
                yield f"{name} went from {old.mean():.6g} to {new.mean():.6g}, past the seeds' spread"
        elif len(old) or len(new):
            yield f"only one of the runs has {name}"
