"""The settings and gradients of a piece of work. Work.java is the same in Java."""

from dataclasses import dataclass

import numpy as np

ETA, BETA, TAU, RADIUS = 1e-3, 0.9, 1.0, 1.0
ALPHA = 1 - BETA
SIZES = (3.0, 0.5, 2.0)
SAMPLES = 8


def pattern(t, count):
    """Numbers in (0, 1) that both languages compute alike."""
    return ((np.arange(count, dtype=np.int64) * 7919 + t * 104729) % 2003 + 0.25) / 2003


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

    def gradient(self, t):
        scale = SIZES[t] * 12**0.5 / self.dimension ** (1 / self.q)
        return (scale * (pattern(t, self.dimension) - 0.5)).astype(self.dtype)

    def sample(self, point):
        return np.asarray(point)[np.arange(SAMPLES) * 7919 % self.dimension]
