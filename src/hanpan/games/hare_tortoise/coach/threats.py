"""What the rivals are about to do, and what a move does about it."""

from collections.abc import Iterator
from typing import NamedTuple

from hanpan.games.hare_tortoise.coach import claims, clear_track
from hanpan.games.hare_tortoise.coach.clear_track import can_finish, turns_to_home
from hanpan.games.hare_tortoise.coach.forecast import Forecast, next_lettuce_square
from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.codes import GO
from hanpan.games.hare_tortoise.rules.state import Race
from hanpan.games.hare_tortoise.rules.turns import begin_turn
from hanpan.kit.coach import Weighted

# A rival with no more turns to Home than these is worth a warning.
_NEAR_TURNS = 3


def threats(race: Race) -> Iterator[Weighted]:
    place, lettuce = race.best_free_place(), next_lettuce_square(race.square[race.mover])
    for other in clear_track.rivals(race, race.mover):
        rank, payouts = race.rank(other), clear_track.payouts(race, race.square[other])
        due = payouts.get(rank, 0)
        if clear_track.is_ready(race, other, place):
            yield 9, claims.WillFinish(other, place)
        elif can_finish(race, other, due) and can_finish(race, other):
            spoiling = next(each for each, payout in payouts.items() if not can_finish(race, other, payout))
            yield 10, claims.FinishesUnlessPaid(other, spoiling, payouts[spoiling])
        elif can_finish(race, other, due):
            yield 10, claims.FinishesIfPaid(other, rank, due)
        elif (turns := turns_to_home(race, other, place, due)) <= _NEAR_TURNS:
            yield 6 - turns, claims.NearsHome(other, turns)
        if lettuce and race.allows(GO + lettuce):
            theirs = race.copy()
            begin_turn(theirs, other)
            if theirs.allows(GO + lettuce):
                yield 2, claims.WantsLettuce(other, lettuce)


def rivals_stopped(this: Forecast) -> Iterator[int]:
    """The rivals that could finish in the rank that they had, and not in the one that any roll leaves them."""
    before = this.before
    for rival in this.rivals:
        ranks = [race.rank(rival) for race in (before, this.after, *this.rolls.values())]
        could, *can = (can_finish(before, rival, board.payout(before.square[rival], rank)) for rank in ranks)
        if could and not any(can):
            yield rival


class RankChange(NamedTuple):
    """A rival's rank after one move and after another, with what its square pays for each."""

    other: int
    rank: int
    payout: int
    other_rank: int
    other_payout: int


def rank_changes(this: Forecast, other: Forecast) -> Iterator[RankChange]:
    """The rivals whose pay-out depends on which move is made. No roll after this move changes their rank again."""
    for rival in this.rivals:
        square, rank, other_rank = this.before.square[rival], this.after.rank(rival), other.after.rank(rival)
        change = RankChange(rival, rank, board.payout(square, rank), other_rank, board.payout(square, other_rank))
        is_steady = all(race.rank(rival) == rank for race in this.rolls.values())
        if change.payout != change.other_payout and is_steady:
            yield change


def payout_helps(race: Race, seat: int, payout: int) -> bool:
    """Whether a pay-out brings a runner no further from Home, and no surplus."""
    place = race.best_free_place()
    if race.carrots[seat] > clear_track.most_to_finish(race, seat, place):
        return False
    return turns_to_home(race, seat, place, payout) <= turns_to_home(race, seat, place)
