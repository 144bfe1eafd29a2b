"""Tiny environments, each of which only one kind of bug can fail."""

import asyncio
import os
import signal
import sys
import time
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium import spaces


class Probe(gymnasium.Env):
    observation_space = spaces.Discrete(3)
    action_space = spaces.Discrete(2)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.place = 0
        return 0, {}


class Endless(Probe):
    """Each step earns 1. Only the time limit stops it, unless it `ends`."""

    def __init__(self, ends=False):
        self.ends = ends

    def step(self, action):
        return 0, 1.0, self.ends, False, {}


class FinalSight(Probe):
    """One step, into an observation from which no step is ever taken."""

    def step(self, action):
        return 1, 1.0, True, False, {}


class Offset(Probe):
    action_space = spaces.Discrete(3, start=5)

    def step(self, action):
        assert action in self.action_space
        return 0, float(action == 7), True, False, {}


class Late(Probe):
    """The first action is paid for by the second step. The wrong one pays a little at once."""

    def step(self, action):
        if self.place:
            return self.place, float(self.place == 2), True, False, {}
        self.place = 1 + int(action)
        return self.place, 0.25 * (action == 0), False, False, {}


class Nested(Probe):
    """The right action is hidden in a dictionary."""

    observation_space = spaces.Dict({"noise": spaces.Box(0, 1, (2, 2)), "hint": spaces.Discrete(2)})

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.seen = {"noise": self.np_random.random((2, 2), np.float32), "hint": self.np_random.integers(2)}
        return self.seen, {}

    def step(self, action):
        return self.seen, float(action == self.seen["hint"]), True, False, {}


class Unseeded(Probe):
    def step(self, action):
        return 0, float(os.urandom(1)[0]), True, False, {}


class Broken(Probe):
    def __init__(self, after=0):
        self.left = after

    def step(self, action):
        if not self.left:
            raise RuntimeError("the belt snapped")
        self.left -= 1
        return 0, 0.0, False, False, {}


class Quitting(Probe):
    def __init__(self, at_once=False, cancelled=False):
        self.cancelled = cancelled
        if at_once:
            sys.exit(0)

    def step(self, action):
        if self.cancelled:
            raise asyncio.CancelledError
        sys.exit(0)


class Hanging(Probe):
    """It leaves the file `hanging` when it begins to."""

    def __init__(self, at_once_with_the_gil=False):
        if at_once_with_the_gil:
            Path("hanging").touch()
            sum(range(10**13))

    def step(self, action):
        Path("hanging").touch()
        time.sleep(3600)


class Faulty(Probe):
    def __init__(self, fault):
        self.fault = fault

    def step(self, action):
        if self.fault == "crash":
            os.kill(os.getpid(), signal.SIGSEGV)
        if self.fault == "exit":
            os._exit(3)
        Path("hanging").touch()
        sum(range(10**13))


class Paying(Probe):
    """Each step pays what `pay` has for the action, up to `most`."""

    def __init__(self, pay=(0, 0), most=0, **others):
        self.pay, self.most = pay, most

    def step(self, action):
        return 0, float(min(self.pay[action], self.most)), True, False, {}


for probe in Endless, FinalSight, Offset, Late, Nested, Unseeded, Broken, Quitting, Hanging, Faulty, Paying:
    gymnasium.register(f"{probe.__name__}-v0", probe, max_episode_steps=3)
