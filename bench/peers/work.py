"""The settings and gradients of a piece of work. Work.java is the same in Java."""

from dataclasses import dataclass

import numpy as np

ETA, BETA, TAU, RADIUS = 1e-3, 0.9, 1.0, 1.0
DECAY = 0.1
QUINTIC = 3.4445, -4.7750, 2.0315
ALPHA = 1 - BETA
SIZES = (3.0, 0.5, 2.0)
SAMPLES = 8


def pattern(t, count, scrambled=False):
    """Numbers in (0, 1) that both languages compute alike."""
    index = np.arange(count, dtype=np.int64)
    if scrambled:
        index = index * index % 1_000_003 * index % 1_000_003
    return ((index * 7919 + t * 104729) % 2003 + 0.25) / 2003


@dataclass(frozen=True)
class Work:
    method: str
    dtype: type
    dimension: int
    q: float

    @staticmethod
    def parse(text):
        method, precision, dimension, q, _threads = text.split(":")
        dtype = np.float32 if precision == "float" else np.float64
        return Work(method, dtype, int(dimension), float(q))

    @property
    def rows(self):
        """Those of Muon's matrix, which is never tall here; or 0."""
        return int(self.method[5:]) if self.method.startswith("muon-") else 0

    def gradient(self, t):
        scale = SIZES[t] * 12**0.5 / self.dimension ** (1 / self.q)
        return (scale * (pattern(t, self.dimension, self.rows > 0) - 0.5)).astype(self.dtype)

    def sample(self, point):
        return np.asarray(point)[np.arange(SAMPLES) * 7919 % self.dimension]
