"""The updates as an optax chain and in plain JAX, each under jit with its state donated."""

import math
from functools import partial

import jax
import jax.numpy as jnp
import optax

from work import ALPHA, BETA, DECAY, ETA, QUINTIC, RADIUS, TAU

jax.config.update("jax_enable_x64", True)
# Handing each call to another thread only slows a core that has both to run.
jax.config.update("jax_cpu_enable_async_dispatch", False)

CLIP = optax.clip_by_global_norm(TAU)
CHAINS = {
    "nsgd": optax.chain(CLIP, optax.ema(BETA, debias=False), optax.normalize_by_update_norm(-ETA, eps=0.0)),
    "adamw": optax.chain(CLIP, optax.adamw(ETA, BETA, weight_decay=DECAY)),
    "lion": optax.chain(CLIP, optax.lion(ETA, BETA, weight_decay=DECAY)),
}


def chained(chain, state, g):
    updates, inner = chain.update(g, state[1], state[0])
    return optax.apply_updates(state[0], updates), inner


def mixed(m, g, norm):
    return BETA * m + ALPHA * jnp.minimum(1, TAU / norm) * g


def nsgd(state, g):
    m = mixed(state[1], g, jnp.sqrt(g @ g))
    return state[0] - ETA / jnp.sqrt(m @ m) * m, m


def nigt(state, g):
    w, m = nsgd(state[1:], g)
    return w - BETA / ALPHA * ETA / jnp.sqrt(m @ m) * m, w, m


def power(x, exponent):
    """Faster than jnp.power, and less accurate far from 1."""
    return jnp.exp(exponent * jnp.log(x))


def nsgd_with_powers(raised, q, state, g):
    m = mixed(state[1], g, raised(jnp.abs(g), q).sum() ** (1 / q))
    h = jnp.copysign(raised(jnp.abs(m), q - 1), m)
    return state[0] - ETA / (h @ m) ** (1 - 1 / q) * h, m


def anytime(state, g):
    x, w, squares, rounds = state
    squares += g @ g
    w -= 2 * RADIUS / jnp.sqrt(2 * squares) * g
    w *= jnp.minimum(1, RADIUS / jnp.sqrt(w @ w))
    return x + (w - x) * (1 / (rounds + 2)), w, squares, rounds + 1


def clipped(g):
    return jnp.minimum(1, TAU / jnp.sqrt(g @ g)) * g


def adamw(state, g):
    w, m, v, t = state
    g, t = clipped(g), t + 1
    m, v = BETA * m + ALPHA * g, 0.999 * v + 0.001 * g * g
    root = jnp.sqrt(-jnp.expm1(t * math.log(0.999)))
    return (1 - ETA * DECAY) * w - ETA * root / (1 - BETA**t) * m / (jnp.sqrt(v) + 1e-8 * root), m, v, t


def lion(state, g):
    (w, m), g = state, clipped(g)
    return (1 - ETA * DECAY) * w - ETA * jnp.sign(BETA * m + ALPHA * g), 0.99 * m + 0.01 * g


def muon(rows, state, g):
    g = ALPHA * clipped(g)
    m = BETA * state[1] + g
    u = BETA * m + g
    x = (u / jnp.sqrt(u @ u)).reshape(rows, -1)
    first, third, fifth = QUINTIC
    for _ in range(5):
        gram = x @ x.T
        x = first * x + (third * gram + fifth * (gram @ gram)) @ x
    return (1 - ETA * DECAY) * state[0] - ETA * x.ravel(), m


class Stepper:
    """The first part of each state is the query point."""

    def __init__(self, work, with_optax):
        def zeros(*shapes):
            return tuple(jnp.zeros(shape, work.dtype) for shape in shapes)

        n = work.dimension
        if with_optax:
            chain = CHAINS[work.method]
            update, self.state = partial(chained, chain), (*zeros(n), chain.init(*zeros(n)))
        elif work.rows:
            update, self.state = partial(muon, work.rows), zeros(n, n)
        elif work.method == "adamw":
            update, self.state = adamw, zeros(n, n, n, ())
        elif work.method == "lion":
            update, self.state = lion, zeros(n, n)
        elif work.method == "anytime":
            update, self.state = anytime, zeros(n, n, (), ())
        elif work.method == "nigt":
            update, self.state = nigt, zeros(n, n, n)
        else:
            raised = jnp.power if work.method == "nsgd-pow" else power
            update = nsgd if work.q == 2 else partial(nsgd_with_powers, raised, work.q)
            self.state = zeros(n, n)
        self.update = jax.jit(update, donate_argnums=0, keep_unused=True)
        self.g = None

    def load(self, gradient):
        self.g = jnp.array(gradient)

    def step(self):
        self.state = self.update(self.state, self.g)

    def wait(self):
        self.state[0].block_until_ready()

    def query(self):
        return self.state[0]
