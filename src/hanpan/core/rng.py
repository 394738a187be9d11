# Compiled by mypyc.
"""A random generator that is fast when compiled and gives the same numbers when interpreted."""

import math
from typing import Final

from mypy_extensions import i64

_MASK32: Final = 0xFFFFFFFF
_MULTIPLIER: Final = 2083801278
_GOLDEN_RATIO: Final = 0x9E3779B9


def _hash32(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _MASK32
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _MASK32
    return word ^ (word >> 15)


class Rng:
    """A 32-bit multiply-with-carry generator. No step passes 63 bits, so compiled and Python integers agree."""

    def __init__(self, seed: i64) -> None:
        self._state: i64 = 1
        self.reseed(seed)

    def reseed(self, seed: i64) -> None:
        low = _hash32(((seed & _MASK32) + _GOLDEN_RATIO) & _MASK32)
        high = _hash32((((seed >> 32) & _MASK32) + low + _GOLDEN_RATIO) & _MASK32)
        self._state = (((high >> 3) + 1) << 32) | low

    def word(self) -> i64:
        state = _MULTIPLIER * (self._state & _MASK32) + (self._state >> 32)
        self._state = state
        return (state ^ (state >> 32)) & _MASK32

    def below(self, bound: i64) -> i64:
        """A number from 0 up to `bound`, which is far below 2³²."""
        return (self.word() * bound) >> 32

    def uniform(self) -> float:
        """A number strictly between 0 and 1."""
        return (float(self.word()) + 0.5) / 4294967296.0

    def gumbel(self) -> float:
        """Gumbel noise. With it added to each of some logits, the highest is a sample from their softmax."""
        return -math.log(-math.log(self.uniform()))

    def new_seed(self) -> i64:
        return ((self.word() >> 2) << 32) | self.word()
