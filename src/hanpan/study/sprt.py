"""A sequential probability ratio test of whether a challenger is stronger, as chess engines' authors use."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean, pvariance
from typing import NamedTuple

# The two hypotheses are a mean score of 0, and of this.
_GAIN = 0.02
_ERROR_RATE = 0.1
# With fewer, the variance is too uncertain to go by.
LEAST_GAMES = 100
_BOUND = math.log((1 - _ERROR_RATE) / _ERROR_RATE)


class Verdict(NamedTuple):
    """Whether the challenger is taken as stronger, after how many games, and with what mean score."""

    is_stronger: bool
    games: int
    score: float


def sequential_test(batches: Iterable[Sequence[float]]) -> Verdict:
    """Reads batches of scores until they decide. If they run out first, the likelier hypothesis is taken.

    With fewer than `LEAST_GAMES`, nothing is known, and the challenger has not won.
    """
    scores: list[float] = []
    for batch in batches:
        scores += batch
        mean = fmean(scores)
        # The log-likelihood ratio in the normal approximation, times the variance, which may be 0.
        evidence = len(scores) * _GAIN * (mean - _GAIN / 2)
        if len(scores) >= LEAST_GAMES and abs(evidence) > _BOUND * pvariance(scores, mean):
            return Verdict(evidence > 0, len(scores), mean)
    return Verdict(len(scores) >= LEAST_GAMES and fmean(scores) > _GAIN / 2, len(scores), fmean(scores))
