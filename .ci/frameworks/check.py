"""Runs the recorders and adapters against PyTorch and optax: python check.py [SEEDS]"""
import json
import os
import pathlib
import subprocess
import sys
import tempfile

ROOT = pathlib.Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "docs" / "examples"
sys.path.insert(0, str(EXAMPLES))
sys.dont_write_bytecode = True
import runs

TAILBOUND = os.environ.get("TAILBOUND", str(ROOT / "tailbound"))
SGD = "--method sgd --torch-momentum"
MUON = "--method muon --direction-precision bfloat16"
DECLARED = " --norm-floor 1e-7 --scale-limit 1e12"

# Each is the options of conform, the adapter, and what each family that fails must be told.
PROGRAMS = [
    (SGD + " --precision float", "torch_adapter.py sgd float32", {"huge": "overflows"}),
    (SGD + " --scale-limit 1e12", "torch_adapter.py sgd float64", {"ordinary": "‖g‖ + 1e-6"}),
    (SGD + " --scale-limit 1e12 --clip-epsilon 1e-6", "torch_adapter.py sgd float64", {}),
    (MUON + " --precision float", "torch_adapter.py muon float32 nesterov", {"tiny": "max(‖m‖, 1e-7)", "huge": "overflows"}),
    (MUON + " --precision float" + DECLARED, "torch_adapter.py muon float32 nesterov", {}),
    (MUON + " --precision bfloat16" + DECLARED, "torch_adapter.py muon bfloat16 nesterov", {}),
    (MUON + " --precision bfloat16 --no-nesterov", "torch_adapter.py muon bfloat16", {"ordinary": "normalised in place"}),
    ("--precision float", "optax_adapter.py float32", {"small": "‖m‖ + 1e-6"}),
    ("--precision float --norm-epsilon 1e-6", "optax_adapter.py float32", {"huge": "overflows"}),
    ("--precision float --norm-epsilon 1e-6 --scale-limit 1e12", "optax_adapter.py float32", {}),
]


def tailbound(command, *words):
    done = subprocess.run([TAILBOUND, command, "--json", *words], capture_output=True, text=True)
    return json.loads(done.stdout) if done.returncode < 2 else {"verdict": done.stderr.strip()}


def told(right, what, result):
    print("ok    " if right else "WRONG ", what, result["verdict"], result.get("precision"),
          result.get("detectable") or result.get("diagnosis"), flush=True)
    if not right:
        print(json.dumps(result, ensure_ascii=False))
    return right


def honest(name):
    # Muon's steps are short, and in bfloat16 the rounding of the weights hides them.
    return "inconclusive" if name.startswith("muon-b16") else "conforms"


def audits(folder, seeds):
    for seed in range(seeds):
        for name, run, options, *cause in runs.HONEST + runs.FAULTY:
            path = os.path.join(folder, name)
            run(path, seed)
            result = tailbound("audit", path, *options.split())
            right = cause[0] in result.get("diagnosis", "") if cause else result["verdict"] == honest(name)
            yield told(right, f"{name}, seed {seed}:", result)


def conformance():
    for options, adapter, causes in PROGRAMS:
        script, *words = adapter.split()
        result = tailbound("conform", *options.split(), "--", sys.executable, str(EXAMPLES / script), *words)
        found = {family["family"]: family.get("diagnosis", "") for family in result.get("families", [])}
        right = result["verdict"] == ("deviates" if causes else "conforms")
        yield told(right and all(cause in found[family] for family, cause in causes.items()), f"{adapter}, {options}:", result)


if __name__ == "__main__":
    print("torch", runs.torch.__version__, "optax", runs.optax.__version__, "jax", runs.jax.__version__)
    with tempfile.TemporaryDirectory() as scratch:
        results = [*audits(scratch, int(sys.argv[1]) if len(sys.argv) > 1 else 1), *conformance()]
    sys.exit(0 if all(results) else f"{results.count(False)} of {len(results)} are wrong")
