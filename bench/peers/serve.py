"""Times the Python peers for bench/run, on as many cores as its argument says.

It prints the versions, and then answers each line with numbers.
  start PEER WORK                 Samples of the query point after the check steps.
  turn PEER MILLISECONDS          The nanoseconds a step, over about that long.
  validate WORK TRIALS STEPS TAU  The nanoseconds a step, and the trials' average gradients.
"""

import os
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
    began = time.perf_counter_ns()
    for _ in range(steps):
        step()
    stepper.wait()
    return (time.perf_counter_ns() - began) / steps


def start(peer, description):
    work = Work.parse(description)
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
    started[peer] = stepper, estimate
    return sample.tolist()


def turn(peer, milliseconds):
    stepper, estimate = started[peer]
    # A step of seconds, as in bfloat16 without the instructions, is timed just once.
    if estimate > 1e9:
        return [estimate]
    # The other contenders have had the cache.
    nanoseconds(stepper, 1)
    return [nanoseconds(stepper, int(1e6 * int(milliseconds) / estimate) + 1)]


def validate(description, *settings):
    duration, averages = trials.measure(Work.parse(description), *settings)
    return [duration, *averages.tolist()]


started = {}
torch.set_num_threads(CORES)
print(f"PyTorch {torch.__version__}, JAX {jax.__version__}, optax {optax.__version__}", flush=True)
with torch.inference_mode():
    for line in sys.stdin:
        request, *operands = line.split()
        answer = {"start": start, "turn": turn, "validate": validate}[request]
        print(*answer(*operands), flush=True)
