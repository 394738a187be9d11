"""The habit that a slip in Gearworks shows: what the turn played did, and the better turn did not."""

from collections.abc import Sequence

from hanpan.core.bits import minus, size
from hanpan.games.gearworks.ai.best_builds import best_points_with
from hanpan.games.gearworks.ai.measures import wanted_lines
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.clicks import clicks
from hanpan.games.gearworks.rules.grid import lines_through
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS, cost_of
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING, PLAYING
from hanpan.kit.review_coach import Instance, Slip

_BUY_CONTRAPTION = {codes.BUY_PLAN, codes.BUY_PLAN_FREE}


def habit_in(slip: Slip[GearworksState]) -> Instance | None:
    """The most particular habit that fits."""
    if slip.known.phase == BUILDING:
        return _building(slip)
    if slip.known.phase != PLAYING:
        return None
    return _free_action(slip) or _passing(slip) or _placing(slip)


def _building(slip: Slip[GearworksState]) -> Instance | None:
    me = slip.known.seats[slip.known.mover]
    played, better = (best_points_with(turn[0], me.contraptions, me.parts) for turn in (slip.played, slip.better))
    return Instance("building", better - played) if better > played else None


def _free_action(slip: Slip[GearworksState]) -> Instance | None:
    played, kinds_better = slip.played[0], {codes.kind_of(move) for move in slip.better}
    if codes.kind_of(played) == codes.SCRAP and codes.SCRAP not in kinds_better:
        return Instance("scrapping")
    if played in (codes.BUY_CARD, codes.BUY_PLAN) and not kinds_better & {played, codes.BUY_PLAN_FREE}:
        return Instance("buying", cost_of(played))
    if slip.better[0] in _BUY_CONTRAPTION and _BUY_CONTRAPTION.isdisjoint(slip.played):
        return Instance("no_contraption")
    return None


def _passing(slip: Slip[GearworksState]) -> Instance | None:
    if slip.played[0] == codes.PASS and _placement(slip.better) is not None:
        return Instance("staying_out" if slip.known.seats[slip.known.mover].out else "early_pass")
    if codes.PASS in slip.better and _placement(slip.played) is not None:
        return Instance("late_pass")
    return None


def _placing(slip: Slip[GearworksState]) -> Instance | None:
    """The slip is a placement, where another was better."""
    grid, me = slip.known.grid, slip.known.seats[slip.known.mover]
    played, better = slip.played[0], _placement(slip.better)
    if not codes.is_placement(played) or better is None:
        return None
    taken, missed = (minus(lines_through(codes.cell_of(move)), me.lines) for move in (played, better))
    if codes.kind_of(played) == codes.COVER and codes.kind_of(better) == codes.PLAY:
        return Instance("covering", cost_of(played))
    if missed & wanted_lines(me.contraptions) and not taken & wanted_lines(me.contraptions):
        return Instance("wanted_line")
    if clicks(grid, better) and not clicks(grid, played) and me.sparks < MAX_SPARKS:
        return Instance("click")
    return Instance("fewer_lines") if size(missed) > size(taken) else None


def _placement(turn: Sequence[int]) -> int | None:
    return next((move for move in turn if codes.is_placement(move)), None)
