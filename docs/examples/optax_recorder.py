"""Records the steps of an optax optimiser for `tailbound audit`."""
import json

import jax
import numpy as np


def record(file, lr, params, grads, new_params):
    """Writes one step to an open text file. Call it outside jit, with the gradients before any clip."""
    trees = {"query": params, "gradient": grads, "iterate": new_params}
    line = {name: [np.array(leaf, np.float64, ndmin=1).tolist() for leaf in jax.tree.leaves(tree)]
            for name, tree in trees.items()}
    print(json.dumps({"lr": float(lr), **line}), file=file, flush=True)
