"""Prints trajectories.csv, for PeersTest. It needs pytorch, jax and optax."""

import math
from unittest import mock

import jax

jax.config.update("jax_enable_x64", True)
import jax.numpy as jnp
import optax
import torch

torch.set_default_dtype(torch.float64)

SHAPES = [(3, 2), (1, 3), (2, 4)]
START = [math.cos(i) for i in range(17)]
STEPS = 12
PRINTED = {1, 2, 7, STEPS}
# clip_grad_norm_ adds 1e-6 to the norm, which rounding hides at this scale.
LARGE = 1e11


def noise(t, scale=1.0):
    return [scale * math.sin(t * (i + 1) + i * i) * (1 + t % 3) for i in range(len(START))]


def emit(case, t, entries):
    if t in PRINTED:
        print(case, t, *entries, sep=",")


def blocks(entries):
    parts = torch.tensor(entries).split([rows * columns for rows, columns in SHAPES])
    return [part.reshape(shape).clone() for part, shape in zip(parts, SHAPES)]


def record_torch(case, make_optimizers, clipped_cosine=False):
    weights = blocks(START)
    optimizers = make_optimizers(weights)
    cosines = [
        torch.optim.lr_scheduler.CosineAnnealingLR(one, STEPS)
        for one in optimizers
        if clipped_cosine
    ]
    for t in range(1, STEPS + 1):
        for w, g in zip(weights, blocks(noise(t, LARGE if clipped_cosine else 1))):
            w.grad = g
        if clipped_cosine:
            torch.nn.utils.clip_grad_norm_(weights, 5 * LARGE)
        for one in optimizers + cosines:
            one.step()
        emit(case, t, torch.cat([w.flatten() for w in weights]).tolist())


def record_golden(case, nesterov):
    i, j = torch.meshgrid(torch.arange(1.0, 4), torch.arange(1.0, 3), indexing="ij")
    w = (i - j) / 4
    optimizer = torch.optim.Muon([w], lr=0.1, nesterov=nesterov)
    for t in (1, 2, 3):
        w.grad = (t * i + t * t * j + i * j) % 5 - 2
        optimizer.step()
    print(case, 3, *w.flatten().tolist(), sep=",")


def record_optax(case, method, curvature=0.0, answer=None):
    w = jnp.array(START)
    state = method.init(w)
    for t in range(1, STEPS + 1):
        updates, state = method.update(curvature * w + jnp.array(noise(t)), state, w)
        w = optax.apply_updates(w, updates)
        emit(case, t, w.tolist())
        if answer:
            emit(case + "-answer", t, answer(state, w).tolist())


Muon, AdamW = torch.optim.Muon, torch.optim.AdamW
print(f"# torch {torch.__version__}, optax {optax.__version__}: case, step, entries")

record_golden("bfloat16-plain", False)
record_golden("bfloat16-nesterov", True)
# Muon always iterates in bfloat16. Without that one cast, it can be compared to the last digits.
with mock.patch.object(torch.Tensor, "bfloat16", torch.Tensor.clone):
    record_torch("muon", lambda w: [Muon(w, lr=0.05)])
    other = dict(momentum=0.8, nesterov=False, ns_steps=3, adjust_lr_fn="match_rms_adamw")
    record_torch("muon-other", lambda w: [Muon(w, lr=0.05, weight_decay=0.3, **other)])
    record_torch("muon-clipped-cosine", lambda w: [Muon(w, lr=0.05)], True)
    record_torch(
        "muon-with-adamw", lambda w: [Muon(w[::2], lr=0.05), AdamW(w[1:2], lr=0.01)], True
    )

record_torch("adamw", lambda w: [AdamW(w, lr=0.05)])
record_torch("adamw-other", lambda w: [AdamW(w, 0.05, (0.8, 0.95), 1e-2, 0.3)])
record_torch("adamw-clipped-cosine", lambda w: [AdamW(w, lr=0.05)], True)

record_optax("lion", optax.lion(0.05))
record_optax(
    "lion-clipped",
    optax.chain(optax.clip_by_global_norm(5), optax.lion(0.05, 0.5, 0.8, weight_decay=0.3)),
)
for b in (0.9, 0.25):
    free = optax.contrib.schedule_free(optax.sgd(0.05), 0.05, b1=b)
    record_optax(f"schedule-free-{b}", free, 4.0, optax.contrib.schedule_free_eval_params)
