"""Judges a player's second try at a decision in which they slipped."""

from typing import Literal

from typing_extensions import TypedDict

from hanpan.coach.appraisal import appraise, compare
from hanpan.coach.hints import explain
from hanpan.coach.replay import uploaded
from hanpan.coach.review.verdicts import VERDICTS, cost_of
from hanpan.core import referee
from hanpan.core.errors import IllegalMoveError
from hanpan.core.move import Move
from hanpan.core.position import View
from hanpan.kit.coach import Phrase
from hanpan.kit.definition import definition_of
from hanpan.play.game import replay

Outcome = Literal["found", "unfinished", "close", "missed"]

_WORK = 120
_LEAST_SLIP = min(VERDICTS.values())


class Attempt(TypedDict):
    """What came of a try. `steps` are the move in words, and `reasons` say what it does well or badly.

    It is `found` if it is no slip and makes up at least half of what the slip lost, and `close` if it is only no slip.
    A harmless free action leaves the turn `unfinished`.
    """

    outcome: Outcome
    steps: list[Phrase]
    reasons: list[Phrase]


def judge_attempt(data: str | bytes, move: str, slip: str | None, better: str | None) -> Attempt:
    """A try at the end of a record, where a review found `slip` and `better`. An unfinished try leaves neither."""
    game = replay(uploaded(data))
    if game.turn is None:
        raise IllegalMoveError("game_over" if game.is_over else "not_your_turn")
    view = game.view(game.turn)
    tried = referee.legal_move(view, move)
    best = referee.legal_move(view, better) if better else appraise(view, _WORK, also=[tried])[0].move
    outcome = _outcome(view, tried, referee.legal_move(view, slip) if slip else None, best)
    own = explain(view, tried, slip)
    if outcome == "found":
        return {"outcome": outcome, "steps": own["steps"], "reasons": own["reasons"]}
    drawbacks = [] if outcome == "unfinished" else explain(view, best, tried)["drawbacks"]
    return {"outcome": outcome, "steps": own["steps"][:1], "reasons": drawbacks}


def _outcome(view: View, tried: Move, slip: Move | None, best: Move) -> Outcome:
    """The review's own two moves are not judged again, so that this never contradicts it."""
    if tried in (best, slip):
        return "found" if tried == best else "missed"
    found = {each.move: each for each in compare(view, filter(None, [tried, best, slip]), _WORK)}
    severity = {move: cost_of(each, found[best]).rounded().severity() for move, each in found.items()}
    if severity[tried] >= _LEAST_SLIP:
        return "missed"
    game = definition_of(view)
    if tried.kind != best.kind and game.coach.is_free_action(game.rules.read(tried)):
        return "unfinished"
    return "close" if slip and 2 * severity[tried] > max(severity[slip], _LEAST_SLIP) else "found"
