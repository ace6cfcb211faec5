"""Times the Python peers for bench/run, on as many cores as its argument says.

It prints the versions. Then it answers each line `PEER WORK` with the nanoseconds a step, followed
by samples of the query point after the check steps. For `validate`, the line goes on with the number
of trials, the steps and tau, and the samples are the trials' average gradients.
"""

import os
import statistics
import sys
import time

CORES = int(sys.argv[1])
# XLA has no setting for its threads, so both libraries are confined before they load.
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-CORES:])

import jax
import optax
import torch

import trials
import with_jax
import with_torch
from work import SIZES, Work


def nanoseconds(stepper, steps):
    step = stepper.step
    start = time.perf_counter_ns()
    for _ in range(steps):
        step()
    stepper.wait()
    return (time.perf_counter_ns() - start) / steps


def measure(peer, work, *settings):
    if work.method.startswith("validate"):
        return trials.measure(work, *settings)
    if peer in ("PYTORCH", "TORCH_MUON"):
        stepper = with_torch.Stepper(work, stock_muon=peer == "TORCH_MUON")
    else:
        stepper = with_jax.Stepper(work, with_optax=peer == "OPTAX")
    for t in range(len(SIZES)):
        stepper.load(work.gradient(t))
        stepper.step()
    sample = work.sample(stepper.query())
    steps = 1
    while (estimate := nanoseconds(stepper, steps)) * steps < 5e7:
        steps *= 2
    if estimate > 5e8:
        return estimate, sample
    steps = round(1e8 / estimate) + 1
    return statistics.median(nanoseconds(stepper, steps) for _ in range(5)), sample


torch.set_num_threads(CORES)
print(f"PyTorch {torch.__version__}, JAX {jax.__version__}, optax {optax.__version__}", flush=True)
with torch.inference_mode():
    for line in sys.stdin:
        name, description, *more = line.split()
        duration, samples = measure(name, Work.parse(description), *more)
        print(duration, *samples.tolist(), flush=True)
