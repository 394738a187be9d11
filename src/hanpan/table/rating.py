"""How a game changes its players' ratings: openskill's Plackett–Luce model, on the Elo scale of the bots' ratings.

A browser fetches openskill only when it has a game to rate, so nothing on the way of a move may import this.
"""

import math
from collections.abc import Sequence

from openskill.models import PlackettLuce

from hanpan.table.results import INITIAL, Outcome, Rating

# The difference in rating at which the odds of winning a duel are e to 1. On Elo's scale 400 points are 10 to 1.
_SCALE = 400 / math.log(10)
# At a larger table a place owes more to luck, so the same odds take this power of half the seats times the difference.
# docs/figures.md has the measurement. Without it, sitting down with three far stronger bots would raise a rating.
_LUCK_POWER = 0.6
# How far a player's strength may have moved since their last game. It keeps a rating able to follow someone who learns.
_DRIFT = 15.0
# openskill divides by a deviation, so that of an anchor can't be 0.
_LEAST_DEVIATION = 0.01
_FLOOR = 100.0


def rate(outcome: Outcome, ratings: Sequence[Rating | None]) -> Outcome:
    """The rated game with each person's rating before and after it. `ratings` are by seat, and None for a newcomer."""
    # A bot's seat has its anchor already.
    before = [
        (rating or INITIAL) if seat.bot is None else seat.before or INITIAL
        for seat, rating in zip(outcome.seats, ratings, strict=True)
    ]
    after = updated(before, [seat.place for seat in outcome.seats])
    seats = [
        seat if seat.bot else seat._replace(before=old, after=new)
        for seat, old, new in zip(outcome.seats, before, after, strict=True)
    ]
    return outcome._replace(seats=seats)


def weight_of_skill(seats: int) -> float:
    """How much a difference in rating counts at a table of this size, where in a duel it counts 1."""
    return math.pow(seats / 2, -_LUCK_POWER)


def updated(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The ratings after a game that ended in these places. One with no deviation is an anchor, and stays."""
    # openskill adds up the squares of the players' betas. Its default gamma would keep a rating uncertain for far
    # longer than the results warrant.
    beta = _SCALE / weight_of_skill(len(ratings)) / math.sqrt(len(ratings))
    model = PlackettLuce(beta=beta, tau=0.0, gamma=lambda *_: 1.0)
    teams = [
        [model.rating(value, math.hypot(deviation, _DRIFT) if deviation else _LEAST_DEVIATION)]
        for value, deviation, _ in ratings
    ]
    rated = model.rate(teams, ranks=[float(place) for place in places])
    return [
        Rating(max(new.mu, _FLOOR), min(new.sigma, INITIAL.deviation), old.games + 1) if old.deviation else old
        for old, (new,) in zip(ratings, rated, strict=True)
    ]
