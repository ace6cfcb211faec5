"""Times `audit` on 100 steps of a million float parameters: python bench/audit.py [FORM ...]

The peer is the obvious replay in NumPy, which reads the same file and allows for no rounding.
"""
import json
import os
import pathlib
import subprocess
import sys
import tempfile
import time

import numpy as np

ROOT = pathlib.Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "docs" / "examples"))
sys.dont_write_bytecode = True
TAILBOUND = os.environ.get("TAILBOUND", str(ROOT / "tailbound"))
STEPS, SIDE, TAU = 100, 1000, 1000.0
OPTIONS = f"--method adamw --weight-decay 0.01 --tau {TAU} --json".split()


def record(path):
    import torch
    from torch_recorder import Recorder

    torch.manual_seed(1)
    weights = torch.nn.Parameter(0.02 * torch.randn(SIDE, SIDE))
    optimizer = torch.optim.AdamW([weights])
    with Recorder(path, optimizer) as log:
        for t in range(STEPS):
            weights.grad = torch.randn(SIDE, SIDE) * (0.5 + t % 2)
            with log.step():
                torch.nn.utils.clip_grad_norm_([weights], TAU)
                optimizer.step()


def replay(path):
    names = "query", "gradient", "iterate"
    if path.endswith(".npz"):
        arrays = np.load(path)
        steps = zip(*(arrays[name + ".0"] for name in names))
    else:
        steps = ([line[name][0] for name in names] for line in map(json.loads, open(path)))
    m = v = 0
    for t, step in enumerate(steps, 1):
        w, g, after = (np.asarray(field, np.float64) for field in step)
        g = g * min(1, TAU / np.linalg.norm(g))
        m, v = 0.9 * m + 0.1 * g, 0.999 * v + 0.001 * g * g
        due = w * (1 - 1e-5) - 1e-3 * m / (1 - 0.9**t) / (np.sqrt(v / (1 - 0.999**t)) + 1e-8)
        assert np.abs(due - after).max() < 1e-6


def measured(command):
    """Returns the output, the seconds and the peak resident megabytes of a command and its children."""
    began = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.PIPE, env={**os.environ, "JAVA_OPTS": "-Xmx700m"})
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, output
    return output, time.perf_counter() - began, usage.ru_maxrss / 1024


if sys.argv[1:2] in (["record"], ["replay"]):
    globals()[sys.argv[1]](sys.argv[2])
else:
    for form in sys.argv[1:] or ["npz", "jsonl"]:
        with tempfile.TemporaryDirectory() as folder:
            log = os.path.join(folder, "run." + form)
            measured([sys.executable, __file__, "record", log])
            verdict, seconds, memory = measured([TAILBOUND, "audit", log, *OPTIONS])
            _, peer_seconds, peer_memory = measured([sys.executable, __file__, "replay", log])
            print(f"{form}, {os.path.getsize(log) / 1e9:.1f} GB: audit {seconds:.1f} s and {memory:.0f} MB;",
                  f"NumPy {peer_seconds:.1f} s and {peer_memory:.0f} MB;", json.loads(verdict))
