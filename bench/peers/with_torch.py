"""The updates in PyTorch: in place, with norms by dot and scalars kept in Python."""

import torch

from work import ALPHA, BETA, ETA, RADIUS, TAU


def power_(x, exponent):
    """Faster than pow_, and less accurate far from 1."""
    return x.log_().mul_(exponent).exp_()


class Stepper:
    def __init__(self, work):
        self.q = work.q
        self.power = torch.Tensor.pow_ if work.method == "nsgd-pow" else power_
        self.g = torch.tensor(work.gradient(0))
        self.w, self.m, self.spare = (torch.zeros_like(self.g) for _ in range(3))
        self.squares, self.points = 0.0, 1
        self.step, self.point = {
            "nsgd": (self.nsgd if work.q == 2 else self.nsgd_with_powers, self.w),
            "nsgd-pow": (self.nsgd_with_powers, self.w),
            "nigt": (self.nigt, self.spare),
            "anytime": (self.anytime, self.spare),
        }[work.method]

    def load(self, gradient):
        self.g.copy_(torch.from_numpy(gradient))

    def wait(self):
        pass

    def query(self):
        return self.point.numpy()

    def nsgd(self):
        g, m = self.g, self.m
        m.mul_(BETA).add_(g, alpha=ALPHA * min(1.0, TAU / g.dot(g).item() ** 0.5))
        rate = ETA / m.dot(m).item() ** 0.5
        self.w.add_(m, alpha=-rate)
        return rate

    def nigt(self):
        torch.add(self.w, self.m, alpha=-BETA / ALPHA * self.nsgd(), out=self.spare)

    def nsgd_with_powers(self):
        g, m, h, q = self.g, self.m, self.spare, self.q
        norm = self.power(torch.abs(g, out=h), q).sum().item() ** (1 / q)
        m.mul_(BETA).add_(g, alpha=ALPHA * min(1.0, TAU / norm))
        self.power(torch.abs(m, out=h), q - 1).copysign_(m)
        self.w.add_(h, alpha=-ETA / h.dot(m).item() ** (1 - 1 / q))

    def anytime(self):
        g, w = self.g, self.w
        self.squares += g.dot(g).item()
        w.add_(g, alpha=-2 * RADIUS / (2 * self.squares) ** 0.5)
        norm = w.dot(w).item() ** 0.5
        if norm > RADIUS:
            w.mul_(RADIUS / norm)
        self.points += 1
        self.spare.lerp_(w, 1 / self.points)
