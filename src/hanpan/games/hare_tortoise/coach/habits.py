"""The habit that a slip in a race shows: what the move played did, and the better move did not."""

from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.board import HARE, LETTUCE, cost_of
from hanpan.games.hare_tortoise.rules.codes import BACK, FINISH, GIVE, GO, TAKE, move_kind
from hanpan.games.hare_tortoise.rules.state import MOVING, Race
from hanpan.kit.review_coach import Instance, Slip

# Smaller differences between two moves forward are no matter of habit.
_NOTABLE_CARROTS = 10
_NOTABLE_SQUARES = 3


def habit_in(slip: Slip[Race]) -> Instance | None:
    """The most particular habit that fits."""
    race, played, better = slip.known, slip.played[0], slip.better[0]
    if race.phase != MOVING or move_kind(played) == FINISH:
        return None
    if move_kind(better) == FINISH:
        return Instance("finish")
    if _goes_to(better, LETTUCE) and not _goes_to(played, LETTUCE):
        return Instance("lettuce")
    if move_kind(better) == BACK:
        return Instance("tortoise", race.after_move(better).carrots[race.mover] - race.carrots[race.mover])
    if move_kind(better) == GO and move_kind(played) != GO:
        return Instance("waiting" if played in (TAKE, GIVE) else "retreat")
    if _goes_to(played, HARE) and not _goes_to(better, HARE):
        return Instance("gamble")
    if move_kind(played) != GO:
        return None
    return Instance("impatience") if better in (TAKE, GIVE) else _choice_of_square(race, played, better)


def _choice_of_square(race: Race, played: int, better: int) -> Instance | None:
    origin = race.square[race.mover]
    if (extra := cost_of(played - origin) - cost_of(better - origin)) >= _NOTABLE_CARROTS:
        return Instance("overspending", extra)
    if _payout(race, better) and not _payout(race, played):
        return Instance("payout")
    return Instance("creeping") if better - played >= _NOTABLE_SQUARES else None


def _goes_to(move: int, kind: int) -> bool:
    return move_kind(move) == GO and board.kind_of(move) == kind


def _payout(race: Race, square: int) -> int:
    """What the square would pay the mover at the rank that going there gives."""
    return board.payout(square, race.after_move(GO + square).rank(race.mover))
