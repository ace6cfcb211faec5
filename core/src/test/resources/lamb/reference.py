"""Prints optax.csv: LAMB's iterates in float64, for LambTest. It needs jax and optax."""

import jax

jax.config.update("jax_enable_x64", True)
import jax.numpy as jnp
import optax

START = [1.0, -2.0, 0.5, 0.0, 0.0, 30.0, 0.25]
BOUNDARIES = [3, 5, 6]
CASES = {
    "defaults": optax.lamb(0.1),
    "decay": optax.lamb(
        lambda count: 0.05 * jnp.minimum(1, (count.astype("float64") + 1) / 4),
        b1=0.8,
        b2=0.95,
        eps=1e-3,
        weight_decay=0.1,
    ),
}


def gradient(w, t):
    """The last block never has a gradient, and the second starts at 0."""
    i = jnp.arange(len(START))
    return ((i + 1) * w + jnp.sin(1.0 * t * (i + 1))).at[-1].set(0)


print(f"# optax {optax.__version__}, jax {jax.__version__}: case, step, iterate")
for name, method in CASES.items():
    blocks = jnp.split(jnp.array(START), BOUNDARIES)
    state = method.init(blocks)
    for t in range(1, 21):
        g = jnp.split(gradient(jnp.concatenate(blocks), t), BOUNDARIES)
        updates, state = method.update(g, state, blocks)
        blocks = optax.apply_updates(blocks, updates)
        print(name, t, *jnp.concatenate(blocks).tolist(), sep=",")
