"""What the coach says of the position at the end of a record. It knows only what the record holds."""

from typing_extensions import TypedDict

from hanpan.coach.chances import searched_chances
from hanpan.coach.hints import Explanation, Hint, explain, hints
from hanpan.coach.replay import uploaded
from hanpan.core.errors import IllegalMoveError
from hanpan.play.game import replay

_CHANCES_WORK = 40


class Analysis(TypedDict):
    """Every seat's chance of first place, from 0 to 1, and the best moves: both as the seat to move can judge them."""

    chances: list[float]
    hints: list[Hint]


def analyse(data: str | bytes) -> Analysis:
    game = replay(uploaded(data))
    if game.turn is None:
        return {"chances": searched_chances(game.position, _CHANCES_WORK), "hints": []}
    view = game.view(game.turn)
    found, chances = hints(view), searched_chances(view, work=_CHANCES_WORK)
    # The deeper search knows the mover's own chance better, and the two figures stand side by side.
    mine, others = found[0]["chance"], sum(chances) - chances[game.turn]
    shares = [chance * (1 - mine) / others if others else 0.0 for chance in chances]
    shares[game.turn] = mine
    return {"chances": shares, "hints": found}


def explanation(data: str | bytes, move: str, instead_of: str | None) -> Explanation:
    game = replay(uploaded(data))
    if game.turn is None:
        raise IllegalMoveError("game_over" if game.is_over else "not_your_turn")
    return explain(game.view(game.turn), move, instead_of)
