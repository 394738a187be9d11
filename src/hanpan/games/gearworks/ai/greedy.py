"""How the `greedy` bot values a move: by what its lines would then build, its sparks and its cards.

The other bots' strength is measured against this one, so it must not change.
"""

from statistics import fmean

from hanpan.core.bits import bit
from hanpan.games.gearworks.ai.best_builds import best_points, best_points_with
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.clicks import clicks
from hanpan.games.gearworks.rules.grid import lines_through
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS, cost_of
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING

_SPARK_VALUE = 2.0
_CARD_VALUE = 2.5


def greedy_values(state: GearworksState, moves: list[int]) -> list[float]:
    if state.phase == BUILDING:
        me = state.seats[state.mover]
        return [int(best_points_with(move, me.contraptions, me.parts)) for move in moves]
    return [_value(state, move) for move in moves]


def _value(state: GearworksState, move: int) -> float:
    me = state.seats[state.mover]
    kind = codes.kind_of(move)
    lines, sparks, cards = me.lines, me.sparks - cost_of(move), me.hand_size
    outcomes = [me.contraptions]
    if codes.is_placement(move):
        lines |= lines_through(codes.cell_of(move))
        sparks += clicks(state.grid, move)
        cards -= 1
    elif kind == codes.SCRAP:
        sparks += 1
        cards -= 2
    elif kind == codes.BUY_CARD:
        cards += 1
    elif kind in (codes.BUY_PLAN, codes.BUY_PLAN_FREE):
        outcomes = [me.contraptions | bit(drawn) for drawn in state.decks.listed_contraptions()]
    points = fmean(int(best_points(contraptions, lines)) for contraptions in outcomes)
    return points + _SPARK_VALUE * min(int(sparks), MAX_SPARKS) + _CARD_VALUE * int(cards)
