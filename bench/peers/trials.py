"""The trials of `tailbound validate` in JAX: a scan over time, with a batch of trials in each step.

Trials lie along the last axis, so that every operation vectorises across them. Like `validate`, it
keeps the mean gradient norm and the largest error of the momentum. ValidationSpeed.java names the
same problems.
"""

import math
import time

import jax
import jax.numpy as jnp
import numpy as np

from with_jax import power
from work import ALPHA, BETA, ETA

TAIL_INDEX, CHANCE = 1.9, 0.1
SIDE = 4

# Each problem's slope and starting coordinate.
LOG_SQUARE = lambda w: 2 * w / (1 + w * w), 1.0
PROBLEMS = {"cosine": (jnp.sin, math.pi / 2), "log-cosh": (jnp.tanh, 2.0)}


def pareto(u, _):
    usual = -CHANCE * TAIL_INDEX / ((TAIL_INDEX - 1) * (1 - CHANCE))
    return jnp.where(u <= CHANCE, power(u / CHANCE, -1 / TAIL_INDEX), usual)


def student(u, v):
    """Bailey's formula, which needs no rejection and so is far faster than jax.random.t."""
    return jnp.sqrt(TAIL_INDEX * (power(u, -2 / TAIL_INDEX) - 1)) * jnp.cos(2 * math.pi * v)


def stable(u, v):
    """Chambers, Mallows and Stuck's formula, at full skew."""
    a, angle = TAIL_INDEX, math.pi * (v - 0.5)
    shift = math.tan(math.pi * a / 2)
    turned = a * angle + math.atan(shift)
    tail = power(jnp.cos(angle - turned) / -jnp.log(u), (1 - a) / a)
    return math.hypot(1, shift) ** (1 / a) * jnp.sin(turned) * power(jnp.cos(angle), -1 / a) * tail


def lq(q):
    """Returns the function that gives the norm of v, and sign(v)|v|^(q - 1) with its divisor."""

    def aim(v):
        if q == 2:
            norm = jnp.sqrt((v * v).sum(axis=0))
            return norm, v, norm
        heading = v * jnp.abs(v) if q == 3 else jnp.sign(v) * power(jnp.abs(v), q - 1)
        total = (heading * v).sum(axis=0)
        norm = power(total, 1 / q)
        return norm, heading, total / norm

    return aim


def nuclear(v):
    return jnp.linalg.svd(v.T.reshape(-1, SIDE, SIDE), compute_uv=False).sum(axis=1)


def newton_schulz(v):
    def times(a, b):
        return sum(a[:, k, None] * b[None, k] for k in range(SIDE))

    def iterate(_, x):
        gram = times(x, x.swapaxes(0, 1))
        return 3.4445 * x + times(-4.7750 * gram + 2.0315 * times(gram, gram), x)

    x = (v / lq(2)(v)[0]).reshape(SIDE, SIDE, -1)
    return jax.lax.fori_loop(0, 5, iterate, x).reshape(v.shape)


def run(work, trials, tau, keys):
    variant = work.method.removeprefix("validate").lstrip("-")
    slope, coordinate = PROBLEMS.get(variant, LOG_SQUARE)
    noise = {"student": student, "stable": stable}.get(variant, pareto)
    muon, n, aim = variant == "muon", work.dimension, lq(work.q)
    dual = nuclear if muon else lambda v: aim(v)[0]
    entries = np.arange(n)[:, None]

    def sample(exact, key):
        draws = 1 - jax.random.uniform(key, (1 if noise is pareto and not muon else 2, trials))
        u, v = draws[0], draws[-1]
        if variant == "multiplicative":
            return exact * ((TAIL_INDEX - 1) / TAIL_INDEX * power(u, -1 / TAIL_INDEX))
        along = entries == jnp.ceil(n * v) - 1 if muon else (-1.0) ** entries / n ** (1 / work.q)
        return exact + noise(u, v) * along

    def step(state, key):
        w, m, total, worst = state
        exact = slope(w)
        g = sample(exact, key)
        g *= jnp.minimum(1, tau / aim(g)[0])
        u = m = BETA * m + ALPHA * g
        if muon:
            u = BETA * m + ALPHA * g
            w -= ETA * newton_schulz(u)
        else:
            _, heading, divisor = aim(m)
            w -= ETA / divisor * heading
        return (w, m, total + dual(exact), jnp.maximum(worst, dual(u - exact))), None

    hadamard = [(-1.0) ** (i // SIDE & i % SIDE).bit_count() if muon else 1.0 for i in range(n)]
    w = jnp.tile(coordinate * np.array(hadamard)[:, None], (1, trials))
    start = w, jnp.zeros_like(w), jnp.zeros(trials), jnp.zeros(trials)
    return jax.lax.scan(step, start, keys)[0]


def measure(work, trials, steps, tau):
    """Returns the nanoseconds a step, and each trial's average gradient."""
    trials, steps = int(trials), int(steps)
    keys = jax.random.split(jax.random.key(1), steps)
    compiled = jax.jit(lambda keys: run(work, trials, float(tau), keys))
    jax.block_until_ready(compiled(keys))
    start = time.perf_counter_ns()
    totals = jax.block_until_ready(compiled(keys))[2]
    return (time.perf_counter_ns() - start) / (trials * steps), totals / steps
