"""Serves a PyTorch optimiser to `tailbound conform`: python torch_adapter.py sgd|muon DTYPE [nesterov]"""
import json, math, sys
import torch

name, dtype, nesterov = sys.argv[1], getattr(torch, sys.argv[2]), "nesterov" in sys.argv
make = {"sgd": torch.optim.SGD, "muon": torch.optim.Muon}[name]  # Put your own here.

def tensors(flat):
    parts = torch.tensor(flat, dtype=dtype).split([math.prod(shape) for shape in run["blocks"]])
    return [part.reshape(shape).clone() for part, shape in zip(parts, run["blocks"])]

for request in map(json.loads, sys.stdin):
    if request["op"] == "start":
        run = request
        params = tensors(run["start"])
        optimizer = make(params, lr=run["eta"], momentum=run["beta"], nesterov=nesterov and run["beta"] > 0)
    else:
        for param, gradient in zip(params, tensors(request["gradient"])):
            param.grad = gradient
        if run["tau"] is not None:
            torch.nn.utils.clip_grad_norm_(params, run["tau"])
        optimizer.step()
    point = torch.cat([param.flatten() for param in params]).tolist()
    print(json.dumps({"query": point, "iterate": point}), flush=True)
