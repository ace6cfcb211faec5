"""The updates as an optax chain and in plain JAX, each under jit with its state donated."""

from functools import partial

import jax
import jax.numpy as jnp
import optax

from work import ALPHA, BETA, ETA, RADIUS, TAU

jax.config.update("jax_enable_x64", True)
# Handing each call to another thread only slows a core that has both to run.
jax.config.update("jax_cpu_enable_async_dispatch", False)

CHAIN = optax.chain(
    optax.clip_by_global_norm(TAU),
    optax.ema(BETA, debias=False),
    optax.normalize_by_update_norm(-ETA, eps=0.0),
)


def chained(state, g):
    updates, inner = CHAIN.update(g, state[1])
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


class Stepper:
    """The first part of each state is the query point."""

    def __init__(self, work, with_optax):
        def zeros(*shapes):
            return tuple(jnp.zeros(shape, work.dtype) for shape in shapes)

        n = work.dimension
        if with_optax:
            update, self.state = chained, (*zeros(n), CHAIN.init(*zeros(n)))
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
