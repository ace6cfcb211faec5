"""The updates in PyTorch: in place, with norms by dot and scalars kept in Python."""

import torch

from work import ALPHA, BETA, DECAY, ETA, QUINTIC, RADIUS, TAU


def power_(x, exponent):
    """Faster than pow_, and less accurate far from 1."""
    return x.log_().mul_(exponent).exp_()


class Stepper:
    def __init__(self, work, stock_muon):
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
            "adamw": (self.adamw, self.w),
            "lion": (self.lion, self.w),
            "muon": (self.stock_muon if stock_muon else self.muon, self.w),
        }["muon" if work.rows else work.method]
        self.rows, self.count = work.rows, torch.zeros(())
        self.scratch = torch.zeros_like(self.g) if work.method == "adamw" else None
        if stock_muon:
            matrix = self.w.view(self.rows, -1)
            matrix.grad = self.spare.view(self.rows, -1)
            self.optimizer = torch.optim.Muon([matrix], lr=ETA, momentum=BETA, weight_decay=DECAY)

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

    def clip_factor(self):
        return min(1.0, TAU / self.g.dot(self.g).item() ** 0.5)

    def adamw(self):
        """The fused kernel, without its Python wrapper."""
        self.count += 1
        clipped = torch.mul(self.g, self.clip_factor(), out=self.scratch)
        torch._fused_adamw_([self.w], [clipped], [self.m], [self.spare], [], [self.count], lr=ETA, beta1=BETA,
                            beta2=0.999, weight_decay=DECAY, eps=1e-8, amsgrad=False, maximize=False)

    def lion(self):
        factor = self.clip_factor()
        torch.add(self.m, self.g, alpha=ALPHA / BETA * factor, out=self.spare).sign_()
        self.w.mul_(1 - ETA * DECAY).add_(self.spare, alpha=-ETA)
        self.m.mul_(0.99).add_(self.g, alpha=0.01 * factor)

    def muon(self):
        weight = ALPHA * self.clip_factor()
        self.m.mul_(BETA).add_(self.g, alpha=weight)
        u = torch.add(self.m, self.g, alpha=weight / BETA, out=self.spare)
        x = u.div_(u.dot(u).item() ** 0.5).view(self.rows, -1)
        first, third, fifth = QUINTIC
        for _ in range(5):
            gram = x @ x.T
            x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=third, alpha=fifth), x, beta=first)
        self.w.mul_(1 - ETA * DECAY).add_(x.view(-1), alpha=-ETA)

    def stock_muon(self):
        torch.mul(self.g, self.clip_factor(), out=self.spare)
        self.optimizer.step()
