"""The fused network, held to plain PyTorch in double precision."""

import os
import platform
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
import torch
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rlalgos.compiled.lanes import REGISTER, WIDTH
from rlalgos.neural.dense_network import DenseNetwork
from rlalgos.neural.fast import operation
from rlalgos.neural.modules import Module, minimise, trainable
from tests.support import ROOT


def module_of(sizes, activation="tanh", seeds=2):
    network = DenseNetwork(tuple(sizes), activation)
    weights = np.random.default_rng(0).normal(0, max(sizes) ** -0.5, (seeds, network.size)).astype("f")
    return Module(network, trainable("net", weights), "net")


def plain(network, weights, units):
    layers = weights.split([outputs * (inputs + 1) for inputs, outputs in pairwise(network.sizes)], dim=1)
    for index, (layer, shape) in enumerate(zip(layers, network.shapes, strict=True)):
        layer = layer.reshape(-1, *shape)
        units = getattr(torch.nn.functional, network.activation)(units) if index else units
        units = layer[..., :-1] @ units + layer[..., -1:]
    return units


def doubled(tensor):
    return tensor.detach().double().requires_grad_()


def noise(*shape):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(sum(shape)))


def assert_close(ours, exact):
    np.testing.assert_allclose(ours.detach(), exact.detach(), atol=2e-5 * max(1, exact.detach().abs().max()))


@settings(max_examples=60)
@given(
    sizes=st.lists(st.integers(1, 70), min_size=2, max_size=5),
    activation=st.sampled_from(["elu", "relu", "tanh"]),
    seeds=st.integers(1, 3),
    samples=st.integers(1, 300),
    most_kept=st.sampled_from([0, 2**20]),
)
@example(sizes=[1, 1, 1], activation="elu", seeds=1, samples=16, most_kept=2**20)
@example(sizes=[3, 513, 300, 18], activation="tanh", seeds=2, samples=160, most_kept=2**20)
def test_outputs_and_gradients_are_pytorchs(sizes, activation, seeds, samples, most_kept):
    module, inputs = module_of(sizes, activation, seeds), (3 * noise(seeds, sizes[0], samples)).requires_grad_()
    slopes, exact = noise(seeds, sizes[-1], samples), (doubled(module.parameters), doubled(inputs))
    slopes[..., 128:256] = 0  # a block that is skipped
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(operation, "MOST_KEPT", most_kept)
        outputs, expected = module(inputs), plain(module.network, *exact)
        module.frozen(noise(seeds, sizes[0], samples + 1))  # it shares their scratch space
        outputs.backward(slopes)
    expected.backward(slopes.double())
    for ours, theirs in (outputs, expected), (module.parameters.grad, exact[0].grad), (inputs.grad, exact[1].grad):
        assert_close(ours, theirs)


def test_a_gradient_passes_through_a_frozen_network_to_the_one_before():
    actor, critic, inputs = module_of([3, 9, 2]), module_of([5, 7, 1], "elu"), noise(2, 3, 32)
    critic.frozen(torch.cat([inputs, actor(inputs).tanh()], dim=1)).sum().backward()
    weights = doubled(actor.parameters)
    both = torch.cat([inputs.double(), plain(actor.network, weights, inputs.double()).tanh()], dim=1)
    plain(critic.network, doubled(critic.parameters), both).sum().backward()
    assert_close(actor.parameters.grad, weights.grad)
    assert critic.parameters.grad is None


@pytest.mark.parametrize("sizes", [[2, 1], [3, 9, 2]])
def test_adam_is_pytorchs(sizes):
    module = module_of(sizes, seeds=1)
    weights = doubled(module.parameters)
    optimiser = torch.optim.Adam([weights], lr=0.1)
    for samples in range(1, 6):
        inputs, shares = noise(1, sizes[0], 32 * samples), noise(1, sizes[-1], 32 * samples) * 0.1 ** (samples % 3)
        minimise(module(inputs), shares, [module], 0.1, 2.5)
        optimiser.zero_grad()
        plain(module.network, weights, inputs.double()).backward(shares.double())
        torch.nn.utils.clip_grad_norm_(weights, 2.5)
        optimiser.step()
    assert_close(module.parameters, weights)


@pytest.mark.slow
@pytest.mark.skipif(platform.machine() != "x86_64", reason="the targets are x86's")
def test_the_kernels_for_the_other_register_size(tmp_path):
    """A machine with AVX2 alone gets the layout for AVX-512, in instructions that it can run."""
    features = "+avx2,+fma" if REGISTER == WIDTH else "+avx2,+fma,+avx512f,-avx512f"
    target = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": features, "NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-m", "pytest", "-q", "-m", "not slow", "-p", "no:cacheprovider", __file__]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | target, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout
