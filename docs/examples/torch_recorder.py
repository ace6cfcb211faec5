"""Records the steps of a PyTorch optimiser for `tailbound audit`."""
import contextlib
import gzip
import json

import numpy as np


class Recorder(contextlib.AbstractContextManager):
    """Writes JSON Lines as it goes, gzipped for .gz. For .npz it holds the steps until the end."""

    def __init__(self, path, optimizer):
        self.path, self.groups, self.steps = str(path), optimizer.param_groups, []
        opener = gzip.open if self.path.endswith(".gz") else open
        self.file = None if self.path.endswith(".npz") else opener(self.path, "wt")

    @contextlib.contextmanager
    def step(self):
        """Goes around the clip and optimizer.step(), after backward() and any unscale_()."""
        rates = {float(group["lr"]) for group in self.groups}
        if len(rates) > 1:
            raise ValueError(f"the groups have the rates {rates}, and a log has one")
        params = [p for group in self.groups for p in group["params"] if p.grad is not None]
        fields = {"query": copies(params), "gradient": copies(p.grad for p in params)}
        yield
        fields["iterate"] = copies(params)
        if self.file:
            lists = {name: [a.tolist() for a in arrays] for name, arrays in fields.items()}
            print(json.dumps({"lr": rates.pop(), **lists}), file=self.file, flush=True)
        else:
            named = {f"{name}.{k}": a for name, arrays in fields.items() for k, a in enumerate(arrays)}
            self.steps.append({"lr": rates.pop(), **named})

    def __exit__(self, *failure):
        if self.file:
            self.file.close()
        elif self.steps:
            np.savez(self.path, **{name: np.array([s[name] for s in self.steps]) for name in self.steps[0]})


def copies(tensors):
    # NumPy has no bfloat16, and a float32 holds every 16-bit number.
    return [np.array((t if t.element_size() > 2 else t.float()).detach().cpu().numpy(), ndmin=1) for t in tensors]
