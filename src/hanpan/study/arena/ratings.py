"""Ratings from the finishing orders of games: a maximum-likelihood fit of the Plackett–Luce model, on Elo's scale.

A bot that is rated 400 points above another finishes ahead of it at odds of 10 to 1, whoever else is playing. With
two seats this is the Bradley–Terry model. The fit is plain Python because the arena must run without NumPy.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import chain, permutations, product
from typing import NamedTuple

from hanpan.study.arena.intervals import Interval, Z

AVERAGE = 1500.0
_POINTS = 400 / math.log(10)
# Newton's method overshoots from far away, so a step is at most this long, in units of log-odds.
_MAX_STEP = 1.0
_MAX_ITERATIONS = 200
_TOLERANCE = 1e-7

Matrix = list[list[float]]
# For each group of bots, how often each of them came first among that group.
Contests = dict[tuple[int, ...], dict[int, float]]


class Rating(NamedTuple):
    """A rating, with the 95 % interval of its distance from the average, by the likelihood's curvature."""

    value: float
    interval: Interval


def ratings_of(bots: int, games: Iterable[Mapping[int, int]], draws: float = 1.0) -> list[Rating]:
    """The ratings of two or more bots, with an average of 1500. A game gives the place of each bot that played.

    Each bot is given so many `draws`, shared out among all others, so that one that never lost has a finite rating.
    """
    contests = _contests(bots, games, draws)
    strengths = [0.0] * bots
    for _ in range(_MAX_ITERATIONS):
        gradient, information = _derivatives(contests, strengths)
        # Only differences count. Adding a constant to the matrix pins the mean, and adds that to its inverse.
        inverse = _inverse([[cell + 1 / bots for cell in row] for row in information])
        step = [sum(cell * slope for cell, slope in zip(row, gradient, strict=True)) for row in inverse]
        if (length := max(map(abs, step))) < _TOLERANCE:
            break
        strengths = [old + move * min(1, _MAX_STEP / length) for old, move in zip(strengths, step, strict=True)]
    values = [AVERAGE + _POINTS * strength for strength in strengths]
    margins = [Z * _POINTS * math.sqrt(inverse[bot][bot] - 1 / bots) for bot in range(bots)]
    return [Rating(value, (value - margin, value + margin)) for value, margin in zip(values, margins, strict=True)]


def _contests(bots: int, games: Iterable[Mapping[int, int]], draws: float) -> Contests:
    """An order is a contest for first place, another among the rest, and so on. A tie counts as each of its orders."""
    contests: Contests = defaultdict(lambda: defaultdict(float))
    for bot, other in permutations(range(bots), 2):
        contests[min(bot, other), max(bot, other)][bot] += 0.5 * draws / (bots - 1)
    for result, count in Counter(tuple(sorted(game.items())) for game in games).items():
        ties = [[bot for bot, place in result if place == tied] for tied in sorted(set(dict(result).values()))]
        orders = [list(chain(*parts)) for parts in product(*map(permutations, ties))]
        for order in orders:
            for index, bot in enumerate(order[:-1]):
                contests[tuple(sorted(order[index:]))][bot] += count / len(orders)
    return contests


def _derivatives(contests: Contests, strengths: list[float]) -> tuple[list[float], Matrix]:
    """The log-likelihood's gradient, and the negative of its Hessian."""
    odds = [math.exp(strength) for strength in strengths]
    gradient, information = [0.0] * len(odds), [[0.0] * len(odds) for _ in odds]
    for group, wins in contests.items():
        count, total = sum(wins.values()), sum(odds[bot] for bot in group)
        for bot in group:
            expected = count * odds[bot] / total
            gradient[bot] += wins.get(bot, 0.0) - expected
            for other in group:
                information[bot][other] += expected * ((bot == other) - odds[other] / total)
    return gradient, information


def _inverse(matrix: Matrix) -> Matrix:
    """By Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    size = len(matrix)
    rows = [[*row, *(float(column == index) for column in range(size))] for index, row in enumerate(matrix)]
    for index in range(size):
        pivot = [cell / rows[index][index] for cell in rows[index]]
        rows = [[cell - row[index] * each for cell, each in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[size:] for row in rows]
