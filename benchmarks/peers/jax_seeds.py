"""A JAX function of one seed, compiled for many and timed."""

import os
import time

import jax


def use_cores(sharded):
    """XLA keeps a loop on one core. `sharded` makes each core a device, which has to come before JAX's first use."""
    jax.config.update("jax_num_cpu_devices", cores := os.cpu_count() if sharded else 1)
    return cores


def timed(train, seeds, sharded):
    cores = use_cores(sharded)
    keys, batch = jax.random.split(jax.random.PRNGKey(0), seeds), jax.vmap(train)
    if sharded:
        keys = keys.reshape(cores, seeds // cores, -1)
    began = time.perf_counter()
    compiled = (jax.pmap if sharded else jax.jit)(batch).lower(keys).compile()
    compile_seconds = time.perf_counter() - began
    began = time.perf_counter()
    results = jax.block_until_ready(compiled(keys))
    timing = {"seconds": time.perf_counter() - began, "compile_seconds": compile_seconds}
    results = jax.device_get(results)
    return jax.tree.map(lambda part: part.reshape(seeds, *part.shape[1 + sharded :]), results), timing
