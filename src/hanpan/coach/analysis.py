"""What the coach says of the position at the end of a record. It knows only what the record holds."""

from typing_extensions import TypedDict

from hanpan.coach.averaging import mean_chances, mean_hints
from hanpan.coach.chances import searched_chances
from hanpan.coach.explanations import Explanation
from hanpan.coach.hints import Hint, explain, hints
from hanpan.coach.replay import uploaded
from hanpan.core import referee
from hanpan.core.errors import IllegalMoveError
from hanpan.core.position import CHANCE
from hanpan.kit.coach import Phrase
from hanpan.play import partial
from hanpan.play.game import replay

_CHANCES_WORK = 40
_MEAN_WORK = 100


class Analysis(TypedDict):
    """Every seat's chance of first place, from 0 to 1, and the best moves: both as the seat to move can judge them.

    `note` says what unknown cards mean for them.
    """

    chances: list[float]
    hints: list[Hint]
    note: Phrase | None


def analyse(data: bytes) -> Analysis:
    record = uploaded(data)
    game = partial.replay(record)
    position, seat = game.position, game.turn
    if position.turn == CHANCE and partial.leaves_cards_unknown(record):
        return {"chances": mean_chances(position, _MEAN_WORK), "hints": [], "note": _note("turned_up")}
    if seat is None:
        return {"chances": searched_chances(position, _CHANCES_WORK), "hints": [], "note": None}
    unknown, state = partial.unknown_cards_of(position), referee.state_of(position)
    if unknown is None or not unknown.holds_unknown(state, seat):
        view = game.view(seat)
        return _with_hints(searched_chances(view, _CHANCES_WORK), hints(view), seat, None)
    chances = mean_chances(position, _MEAN_WORK)
    if unknown.knows_moves(state):
        return _with_hints(chances, mean_hints(position, seat), seat, _note("averaged"))
    return {"chances": chances, "hints": [], "note": _note("name_them", other=seat)}


def _note(name: str, **params: int) -> Phrase:
    return {"key": f"coach.unknown.{name}", "params": params}


def _with_hints(chances: list[float], found: list[Hint], seat: int, note: Phrase | None) -> Analysis:
    # The deeper search knows the mover's own chance better, and the two figures stand side by side.
    mine, others = found[0]["chance"], sum(chances) - chances[seat]
    shares = [chance * (1 - mine) / others if others else 0.0 for chance in chances]
    shares[seat] = mine
    return {"chances": shares, "hints": found, "note": note}


def explanation(data: str | bytes, move: str, instead_of: str | None) -> Explanation:
    game = replay(uploaded(data))
    if game.turn is None:
        raise IllegalMoveError("game_over" if game.is_over else "not_your_turn")
    return explain(game.view(game.turn), move, instead_of)
