import numpy as np

from rlalgos.problems.mdp import Mdp
from rlalgos.settings import AlgorithmSettings

PROBLEMS = (Mdp,)


class Settings(AlgorithmSettings):
    def budget(self):
        return 2, "steps"


def start(mdp, settings, seeds):
    return {"steps": np.zeros(len(seeds), int)}


def advance(mdp, settings, state, chunk):
    state["steps"] += len(chunk)
    return {"effort": state["steps"]}


def learned(mdp, settings, state):
    return {"policy": np.tile(mdp.actions_of(mdp.first_pair[:-1]), (len(state["steps"]), 1))}
