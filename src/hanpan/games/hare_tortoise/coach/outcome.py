"""Where a move leaves the mover, in carrots and turns to Home, and what each roll would make of that."""

from collections.abc import Iterator

from hanpan.games.hare_tortoise.coach import claims
from hanpan.games.hare_tortoise.coach.clear_track import NEVER
from hanpan.games.hare_tortoise.coach.forecast import Forecast
from hanpan.games.hare_tortoise.coach.threats import rivals_stopped
from hanpan.kit.coach import Claim, Weighted

# A smaller refund is not worth a mention.
NOTABLE_REFUND = 10


def outcome(this: Forecast) -> Iterator[Claim]:
    """Where a roll can finish the race in this very turn, the odds speak for the turns to Home."""
    if this.finished:
        yield claims.Place(this.finished)
        return
    yield claims.Carrots(this.carrots)
    if this.likely_rank:
        yield claims.LikelyPayout(this.likely_rank, this.likely_payout)
    turns = list(this.turns_by_roll.values()) or [this.turns]
    if this.is_ready:
        yield claims.ReadyToFinish()
    elif this.next_turn and min(turns) > 0 and max(turns) < NEVER - 1:
        yield claims.TurnsByRoll(min(turns), max(turns)) if this.rolls else claims.Turns(this.turns)
    yield from map(claims.Stops, rivals_stopped(this))


def odds(this: Forecast) -> Iterator[Weighted]:
    """The rolls that change something. Those that move the runner back are never the ones left out."""
    seat, squares = this.seat, {roll: race.square[this.seat] for roll, race in this.rolls.items()}
    home = this.rolls_where(lambda race: race.square[seat] > this.square and race.place[seat] > 0)
    if this.rolls_to_finish != home:
        yield 6, claims.RollsReady(this.rolls_to_finish)
    for roll in home:
        yield 6, claims.RollFinishes(roll)
    for roll, claim in zip(sorted(this.rolls_back, key=squares.__getitem__), _DROPS, strict=False):
        yield 5, claim(roll, squares[roll])
    if on := [roll for roll, square in squares.items() if square > this.square and roll not in home]:
        roll = max(on, key=squares.__getitem__)
        yield 4, claims.RollMovesOn(roll, squares[roll])
    for roll in this.rolls_to_eat:
        yield 4, claims.RollTakesLettuce(roll)
    for roll in this.rolls_again:
        yield 3, claims.RollRepeats(roll)
    for roll in this.rolls_to_refund:
        if this.after.last_cost >= NOTABLE_REFUND:
            yield 2, claims.RollRefunds(roll, this.after.last_cost)


_DROPS = (claims.RollDrops, claims.RollDropsLess)
