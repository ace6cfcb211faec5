"""The trials of `tailbound validate` in JAX: a scan over time, with a batch of trials in each step.

The objective is the sum of log(1 + x^2), and the noise is Pareto with probability 0.1 and otherwise
the constant that centres it. Like `validate`, it keeps the mean gradient norm and the largest error
of the momentum.
"""

import time

import jax
import jax.numpy as jnp
import numpy as np

from with_jax import power
from work import ALPHA, BETA, ETA, SIZES, TAU, pattern

TAIL_INDEX, CHANCE = 1.9, 0.1
USUAL = -CHANCE * TAIL_INDEX / ((TAIL_INDEX - 1) * (1 - CHANCE))
TRIALS, STEPS = 512, 4000


def norms(v):
    return jnp.sqrt((v * v).sum(axis=0))


def run(uniforms, inputs, shape):
    """Trials lie along the last axis, so that every operation vectorises across them."""

    def step(state, source):
        w, m, total, worst = state
        u = uniforms(source)
        exact = 2 * w / (1 + w * w)
        g = exact + jnp.where(u <= CHANCE, power(u / CHANCE, -1 / TAIL_INDEX), USUAL)
        m = BETA * m + ALPHA * jnp.minimum(1, TAU / norms(g)) * g
        w -= ETA / norms(m) * m
        return (w, m, total + norms(exact), jnp.maximum(worst, norms(m - exact))), None

    start = jnp.ones(shape), jnp.zeros(shape), jnp.zeros(shape[1]), jnp.zeros(shape[1])
    return jax.lax.scan(step, start, inputs)[0]


def check(work):
    """Returns how far one trial moves on fixed draws."""
    draws = np.stack([pattern(t, work.dimension) for t in range(len(SIZES))])[..., None]
    return run(lambda u: u, draws, (work.dimension, 1))[0][:, 0] - 1


def nanoseconds(work):
    shape = work.dimension, TRIALS
    keys = jax.random.split(jax.random.key(1), STEPS)
    trials = jax.jit(lambda keys: run(lambda key: 1 - jax.random.uniform(key, shape), keys, shape))
    jax.block_until_ready(trials(keys))
    start = time.perf_counter_ns()
    jax.block_until_ready(trials(keys))
    return (time.perf_counter_ns() - start) / (TRIALS * STEPS)
