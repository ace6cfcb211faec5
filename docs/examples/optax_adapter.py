"""Serves optax's chain for Algorithm 1 to `tailbound conform`: python optax_adapter.py DTYPE"""
import json, math, sys
import jax, numpy as np, optax

jax.config.update("jax_enable_x64", sys.argv[1] == "float64")

def make(eta, beta, tau):  # Put your own here.
    clip = optax.identity() if tau is None else optax.clip_by_global_norm(tau)
    return optax.chain(clip, optax.ema(beta, debias=False), optax.normalize_by_update_norm(), optax.scale(-eta))

def tree(flat):
    parts = np.split(np.array(flat), np.cumsum([math.prod(shape) for shape in run["blocks"]])[:-1])
    return [jax.numpy.asarray(part.reshape(shape), sys.argv[1]) for part, shape in zip(parts, run["blocks"])]

for request in map(json.loads, sys.stdin):
    if request["op"] == "start":
        run, optimizer = request, make(request["eta"], request["beta"], request["tau"])
        params = tree(run["start"])
        state = optimizer.init(params)
    else:
        updates, state = optimizer.update(tree(request["gradient"]), state, params)
        params = optax.apply_updates(params, updates)
    point = [float(entry) for param in params for entry in np.ravel(param)]
    print(json.dumps({"query": point, "iterate": point}), flush=True)
