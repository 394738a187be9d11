"""The two yardsticks. They stay as they are, so that figures measured against them keep their meaning."""

import random

from hanpan.core import referee
from hanpan.core.errors import IllegalMoveError
from hanpan.core.move import Move
from hanpan.core.view import View

_TIE = 1e-9


def moves_to_choose_from(view: View) -> list[Move]:
    moves = view.legal_moves()
    if not moves:
        raise IllegalMoveError("game_over" if view.is_over else "not_your_turn")
    return moves


class RandomBot:
    """Plays any legal move, each as often as the others."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(moves_to_choose_from(view))


class GreedyBot:
    """Looks one move ahead, by the game's own plain measure. Ties fall at random."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = moves_to_choose_from(view)
        if len(moves) == 1:
            return moves[0]
        known = referee.state_of(view)
        values = referee.rules_of(view).greedy_values(known, known.legal_list())
        best = max(values)
        return self._rng.choice([move for move, value in zip(moves, values, strict=True) if value >= best - _TIE])
