# Compiled by mypyc.
"""A random generator that is fast when compiled and gives the same numbers when interpreted."""

from typing import Final

from mypy_extensions import i64

_WORD: Final = 0xFFFFFFFF
_MULTIPLIER: Final = 2083801278
_GOLDEN: Final = 0x9E3779B9


def _scramble(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


class Rng:
    """Multiply-with-carry on 32-bit words. No step passes 63 bits, so compiled and Python integers agree."""

    def __init__(self, seed: i64) -> None:
        self._state: i64 = 1
        self.reseed(seed)

    def reseed(self, seed: i64) -> None:
        low = _scramble(((seed & _WORD) + _GOLDEN) & _WORD)
        high = _scramble((((seed >> 32) & _WORD) + low + _GOLDEN) & _WORD)
        self._state = (((high >> 3) + 1) << 32) | low

    def word(self) -> i64:
        state = _MULTIPLIER * (self._state & _WORD) + (self._state >> 32)
        self._state = state
        return (state ^ (state >> 32)) & _WORD

    def below(self, bound: i64) -> i64:
        """A number from 0 up to `bound`, which is far below 2³²."""
        return (self.word() * bound) >> 32

    def uniform(self) -> float:
        """A number strictly between 0 and 1."""
        return (float(self.word()) + 0.5) / 4294967296.0

    def new_seed(self) -> i64:
        return ((self.word() >> 2) << 32) | self.word()
