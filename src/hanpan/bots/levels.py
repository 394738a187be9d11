"""The ladder. A level is a fixed amount of work, never of time."""

import random
from dataclasses import dataclass

from hanpan.bots.search import rated_moves, search
from hanpan.bots.simple import moves_to_choose_from
from hanpan.core import referee
from hanpan.core.contract import Rules
from hanpan.core.move import Move
from hanpan.core.rng import Rng
from hanpan.core.state import State
from hanpan.core.view import View


@dataclass(frozen=True)
class Level:
    """How a level thinks. Without `work` it doesn't search, but weighs each move once.

    Attributes:
        naivety: How far it goes by a beginner's rule of thumb, from 0 to 1. The trained nets make up the rest.
        slip: How much worse than its best a move may look and still be chosen, in believable slips.
        work: How much it searches; see `Strategy.budget`.
        breadth: How many moves it searches.
    """

    naivety: float = 0.0
    slip: float = 0.0
    work: int = 0
    breadth: int = 1


LEVELS = {
    "level1": Level(naivety=1.0, slip=1.0),
    "level2": Level(naivety=0.6, slip=1.0),
    "level3": Level(naivety=0.35, slip=0.7),
    "level4": Level(work=3, breadth=6),
    "level5": Level(work=13, breadth=6),
    "level6": Level(work=170, breadth=8),
}
# Two players may each do best to wait for the other, for ever. So this share of waits gives way to plain progress.
_IMPATIENCE = 0.1


class LevelBot:
    def __init__(self, level: Level, seed: int | None = None) -> None:
        self._level = level
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        if len(moves) == 1:
            return moves[0]
        think = self._search if self._level.work else self._glance
        return referee.move_for(view, think(referee.rules_of(view), referee.state_of(view)))

    def _search(self, rules: Rules[State], known: State) -> int:
        strategy = rules.strategy(known)
        simulations = strategy.budget(self._level.work)
        move = search(known, strategy, simulations, self._level.breadth, Rng(self._rng.getrandbits(62)))
        if rules.is_waiting(known, move) and self._rng.random() < _IMPATIENCE:
            moves = known.legal_list()
            progress = dict(zip(moves, rules.greedy_values(known, moves), strict=True))
            return max([move, *moves], key=progress.__getitem__)
        return move

    def _glance(self, rules: Rules[State], known: State) -> int:
        """The noise is bounded, so a move that is plainly worse is never chosen."""
        naivety = self._level.naivety
        if naivety == 1:
            learned = dict.fromkeys(known.legal_list(), 0.0)
        else:
            strategy = rules.strategy(known)
            learned = {each.move: each.rating / strategy.slip for each in rated_moves(known, strategy)}
        naive = dict(zip(learned, rules.beginner_values(known, list(learned)), strict=True))
        noise = {move: self._level.slip * self._rng.random() for move in learned}
        return max(learned, key=lambda move: naivety * naive[move] + (1 - naivety) * learned[move] + noise[move])
