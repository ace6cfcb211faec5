"""Real training of a small network, through the recorders of docs/examples."""
import jax
import jax.numpy as jnp
import numpy as np
import optax
import torch

import optax_recorder
from torch_recorder import Recorder

STEPS = 40
jax.config.update("jax_enable_x64", True)


def batches(seed):
    """A regression whose noise has infinite variance."""
    random = np.random.default_rng(seed)
    truth = random.normal(size=(6, 3))
    for _ in range(STEPS):
        x = random.normal(size=(16, 6))
        yield x, 0.3 * np.tanh(x @ truth) + 0.2 * random.standard_t(1.5, size=(16, 3))


def in_torch(make, dtype, tau=None, width=12, bias=True, cosine=False, fault=None):
    def run(path, seed):
        torch.manual_seed(seed)
        layers = torch.nn.Linear(6, width, bias), torch.nn.Tanh(), torch.nn.Linear(width, 3, bias)
        model = torch.nn.Sequential(*layers).to(dtype)
        params = list(model.parameters())
        optimizer = make(params)
        schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, STEPS if cosine else 10**9)
        with Recorder(path, optimizer) as log:
            for t, (x, y) in enumerate(batches(seed), 1):
                optimizer.zero_grad()
                (model(torch.tensor(x, dtype=dtype)) - torch.tensor(y, dtype=dtype)).square().mean().backward()
                if fault == "overflow" and t == 9:
                    params[0].grad[0, 0] = float("inf")
                if fault == "resume" and t == 25:
                    optimizer.state.clear()
                with log.step():
                    for group in [[p] for p in params] if fault == "each" else [params] if tau else []:
                        torch.nn.utils.clip_grad_norm_(group, tau)
                    if all(p.grad.isfinite().all() for p in params):
                        optimizer.step()
                schedule.step()
    return run


def in_optax(make, dtype, rate=0.02, lag=0):
    def run(path, seed):
        random = np.random.default_rng(seed)
        params = {name: jnp.asarray(0.3 * random.normal(size=shape), dtype)
                  for name, shape in {"a": (6, 12), "b": (12,), "c": (12, 3)}.items()}
        schedule = optax.cosine_decay_schedule(rate, STEPS + 5)
        optimizer = make(schedule)
        state = optimizer.init(params)

        def loss(p, x, y):
            return jnp.mean((jnp.tanh(x @ p["a"] + p["b"]) @ p["c"] - y) ** 2)

        @jax.jit
        def step(p, s, x, y):
            grads = jax.grad(loss)(p, x.astype(dtype), y.astype(dtype))
            updates, s = optimizer.update(grads, s, p)
            return grads, optax.apply_updates(p, updates), s

        with open(path, "w") as file:
            for t, (x, y) in enumerate(batches(seed)):
                grads, new, state = step(params, state, x, y)
                optax_recorder.record(file, schedule(t + lag), params, grads, new)
                params = new
    return run


def clipped(*more):
    return optax.chain(optax.clip_by_global_norm(1.0), *more)


def algorithm_1(rate):
    return clipped(optax.ema(0.9, debias=False), optax.normalize_by_update_norm(eps=0.0),
                   optax.scale_by_learning_rate(rate))


def sgd(**options):
    return lambda params: torch.optim.SGD(params, lr=0.05, momentum=0.9, **options)


def adamw(**options):
    return lambda params: torch.optim.AdamW(params, lr=0.02, betas=(0.9, 0.95), weight_decay=0.1, **options)


def muon(**options):
    return lambda params: torch.optim.Muon(params, lr=0.02, **options)


f64, f32, bf16, f16 = torch.float64, torch.float32, torch.bfloat16, torch.float16
SGD = "--method sgd --torch-momentum --beta 0.9"
ADAMW = "--method adamw --beta2 0.95 --weight-decay 0.1"
MUON = "--method muon --direction-precision bfloat16"

# Each is a file's name, how it is made, and the options of audit.
HONEST = [
    ("sgd32.jsonl", in_torch(sgd(), f32, tau=1), SGD + " --tau 1"),
    ("sgd64.npz", in_torch(sgd(nesterov=True), f64, tau=1), SGD + " --tau 1 --nesterov --clip-epsilon 1e-6"),
    ("sgd-b16.jsonl.gz", in_torch(sgd(), bf16, tau=1, cosine=True), SGD + " --tau 1"),
    ("sgd16.npz", in_torch(sgd(weight_decay=0.01), f16, tau=1), SGD + " --tau 1 --weight-decay 0.01 --coupled-decay"),
    ("sgd-wide.npz", in_torch(sgd(foreach=True), f32, tau=1, width=3000), SGD + " --tau 1"),
    ("skipped.jsonl", in_torch(adamw(), f32, tau=1, fault="overflow"), ADAMW + " --tau 1"),
    ("adamw32.npz", in_torch(adamw(fused=True), f32, tau=1, cosine=True), ADAMW + " --tau 1"),
    ("adamw64.jsonl", in_torch(adamw(foreach=True), f64), ADAMW),
    ("adamw-b16.jsonl", in_torch(adamw(), bf16, tau=1), ADAMW + " --tau 1"),
    ("adam32.jsonl", in_torch(lambda p: torch.optim.Adam(p, weight_decay=0.01), f32),
     "--method adam --weight-decay 0.01 --coupled-decay"),
    ("muon32.jsonl", in_torch(muon(), f32, bias=False, cosine=True), MUON),
    ("muon-plain.npz", in_torch(muon(nesterov=False), f32, tau=1, bias=False, width=64), MUON + " --no-nesterov --tau 1"),
    ("muon-b16.jsonl", in_torch(muon(), bf16, bias=False), MUON),
    ("nsgd32.jsonl", in_optax(algorithm_1, jnp.float32), "--tau 1"),
    ("nsgd64.jsonl", in_optax(algorithm_1, jnp.float64), "--tau 1"),
    ("nsgd-b16.jsonl", in_optax(algorithm_1, jnp.bfloat16, rate=0.2), "--tau 1"),
    ("nsgd16.jsonl", in_optax(algorithm_1, jnp.float16, rate=0.2), "--tau 1"),
    ("lion32.jsonl", in_optax(lambda r: optax.lion(r, weight_decay=0.1), jnp.float32), "--method lion --weight-decay 0.1"),
    ("lion-b16.jsonl", in_optax(lambda r: clipped(optax.lion(r, weight_decay=0)), jnp.bfloat16), "--method lion --tau 1"),
    ("lamb32.jsonl", in_optax(lambda r: optax.lamb(r, weight_decay=0.01), jnp.float32), "--method lamb --weight-decay 0.01"),
    ("optax-adamw.jsonl", in_optax(lambda r: clipped(optax.adamw(r, b2=0.95, weight_decay=0.1)), jnp.float32), ADAMW + " --tau 1"),
    ("optax-sgd.jsonl", in_optax(lambda r: optax.sgd(r, 0.9, nesterov=True), jnp.float32), SGD + " --nesterov"),
]

# These also have the words that the diagnosis must hold.
FAULTY = [
    ("beta.jsonl", in_torch(sgd(), f32), "--method sgd --torch-momentum --beta 0.91", "β = 0.900"),
    ("coupled.jsonl", in_torch(sgd(weight_decay=0.01), f32), SGD + " --weight-decay 0.01", "the decay is coupled"),
    ("resume.jsonl", in_torch(adamw(), f32, fault="resume"), ADAMW, "the momentum was reset at step 25"),
    ("each.jsonl", in_torch(adamw(), f32, tau=0.2, fault="each"), ADAMW + " --tau 0.2", "each block is clipped alone"),
    ("lag.jsonl", in_optax(algorithm_1, jnp.float32, lag=1), "--tau 1", "the rate lags the log by one step"),
    ("dampening.jsonl", in_torch(sgd(dampening=0.9), f32), "--method sgd --beta 0.9", "starts at the first gradient"),
    ("rms.jsonl", in_torch(muon(adjust_lr_fn="match_rms_adamw"), f32, bias=False), MUON, "match_rms_adamw"),
    ("cast.jsonl", in_torch(muon(), f32, bias=False), "--method muon", "--direction-precision"),
    ("in-place.jsonl", in_torch(muon(nesterov=False), bf16, bias=False), MUON + " --no-nesterov", "normalised in place"),
]
