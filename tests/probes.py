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
            signal.signal(signal.SIGSEGV, signal.SIG_DFL)  # pygame, once imported, would turn it into an abort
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


class Aim(gymnasium.Env):
    """Each of two numbers should be as far along its range as the observation says."""

    observation_space = spaces.Box(0, 1, (2,))
    action_space = spaces.Box(np.float32([10, -0.003]), np.float32([50, -0.001]))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.target = self.np_random.random(2, np.float32)
        return self.target, {}

    def step(self, action):
        assert action in self.action_space
        along = (action - self.action_space.low) / (self.action_space.high - self.action_space.low)
        return self.target, -np.square(along - self.target).sum(), True, False, {}


class Steady(Endless):
    action_space = spaces.Box(-1, 1, (1,))

    def step(self, action):
        return 0, 1000.0, self.ends, False, {}


class Invest(gymnasium.Env):
    """The first action costs a quarter of what it earns in the second step."""

    observation_space, action_space = spaces.Box(-1, 1, (2,)), spaces.Box(-1, 1, (1,))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.seen = np.zeros(2, np.float32)
        return self.seen, {}

    def step(self, action):
        if self.seen[0]:
            return self.seen, self.seen[1], True, False, {}
        self.seen = np.float32([1, action[0]])
        return self.seen, -action[0] / 4, False, False, {}


class Switches(Probe):
    def __init__(self, binary=False):
        counts, starts = [[3, 2], [4, 2]], [[0, 5], [-2, 0]]
        self.action_space = spaces.MultiBinary(4) if binary else spaces.MultiDiscrete(counts, start=starts)
        self.best = [1, 0, 0, 1] if binary else [[2, 5], [-1, 1]]

    def step(self, action):
        assert action in self.action_space
        return 0, (action == self.best).sum(), True, False, {}


class Masked(gymnasium.Env):
    """An action pays its number. The best one is forbidden at every second step, and the first one always."""

    action_space = spaces.Discrete(4)

    def __init__(self, convention="info"):
        self.convention, self.observation_space = convention, spaces.Discrete(2)
        if convention == "observation":
            self.observation_space = spaces.Dict(a=spaces.Discrete(2), action_mask=spaces.MultiBinary(4))
        if convention == "method":
            self.action_masks = lambda: [bool(flag) for flag in self.mask]

    def seen(self):
        self.mask = np.int8([0, 1, 1, 1 - self.place])
        if self.convention == "attribute":
            self.action_masks = self.mask
        observation = {"a": self.place, "action_mask": self.mask} if self.convention == "observation" else self.place
        return observation, {"action_mask": self.mask} if self.convention == "info" else {}

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.place = 0
        return self.seen()

    def step(self, action):
        assert self.mask[action]
        self.place = 1 - self.place
        observation, info = self.seen()
        return observation, float(action), False, False, info


class Units(gymnasium.Env):
    """Say whether a number is above the middle of its range."""

    observation_space = spaces.Box(-1e9, 1e9, (1,))

    def __init__(self, size=1, pay=1, real=False):
        self.size, self.pay, self.action_space = size, pay, spaces.Box(0, 1, ()) if real else spaces.Discrete(2)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.number = self.np_random.uniform(3, 5)
        return np.float32([self.size * self.number]), {}

    def step(self, action):
        return np.float32([0]), self.pay * (1 - abs(float(action) - (self.number > 4))), True, False, {}


class Picture(gymnasium.Env):
    """Say in which half of a picture the dot is."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 2}
    observation_space = spaces.Dict(image=spaces.Box(0, 255, (6, 6, 1), np.uint8), turn=spaces.Discrete(2))

    def __init__(self, render_mode=None, real=False):
        self.render_mode, self.action_space = render_mode, spaces.Box(0, 1, (1,)) if real else spaces.Discrete(2)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.image, (self.row, column) = np.zeros((6, 6, 1), np.uint8), self.np_random.integers(5, size=2)
        self.image[self.row, column] = 255
        return {"image": self.image, "turn": 0}, {}

    def step(self, action):
        reward = 1 - abs(action - float(self.row >= 3))
        return self.reset()[0], reward, False, False, {}

    def render(self):
        return self.image.repeat(3, axis=2)


class Answering(gymnasium.Env):
    """It gives the test's own answers. By default they are sound, and no episode ends."""

    action_space = spaces.Discrete(2)

    def __init__(self, space=None, first=None, answer=None):
        self.observation_space = space or spaces.Box(0, 1, (2,))
        self.first, self.answer = first or ([0, 0], {}), answer or ([0, 0], 1, False, False, {})

    def reset(self, *, seed=None, options=None):
        return self.first

    def step(self, action):
        return self.answer


gymnasium.register("Answering-v0", Answering)
for probe in (
    *(Endless, FinalSight, Offset, Late, Nested, Unseeded, Broken, Quitting, Hanging, Faulty, Paying),
    *(Aim, Steady, Invest, Switches, Masked, Units, Picture),
):
    gymnasium.register(f"{probe.__name__}-v0", probe, max_episode_steps=3)
