"""The calls that the page can make, by name. web/src/backend/browser/calls.ts has their types."""

import base64
import json
from collections.abc import Callable
from typing import Any

from hanpan.browser import ratings, reviews, tables
from hanpan.coach import accuracy, analysis, attempts, calculator, continuation, habits, keeper, practice, replay
from hanpan.coach.puzzles import puzzles_of
from hanpan.core.errors import HanpanError
from hanpan.play.registry import find_game
from hanpan.table.matchmaking import opponents_for
from hanpan.table.render import refusal
from hanpan.table.text import clean_name

CALLS: dict[str, Callable[..., object]] = {
    "clean_name": clean_name,
    "create_table": tables.create,
    "check_table": tables.check,
    "handle": tables.handle,
    "play_pending": tables.play_pending,
    "restart_clock": tables.restart_clock,
    "show": tables.show,
    "earlier_events": tables.earlier_events,
    "why_not": tables.why_not,
    "view_for_hint": tables.view_for_hint,
    "hints": tables.hints,
    "replay_table": tables.replay,
    "record": tables.record,
    "rate": ratings.rate,
    "opponents": opponents_for,
    "replay": replay.from_upload,
    "line": replay.extend,
    "kept_game": keeper.kept_game,
    "calculate": calculator.calculate,
    "begin_practice": practice.begin,
    "advance_practice": practice.advance,
    "analyse": analysis.analyse,
    "explain": analysis.explanation,
    "continuations": continuation.continuations,
    "judge_attempt": attempts.judge_attempt,
    "habits": habits.habits_in_upload,
    "own_moves": tables.own_moves,
    "plan_accuracy": accuracy.plan,
    "judge_decisions": accuracy.judge,
    "summarise_accuracy": accuracy.summarise,
    "identify_review": reviews.identify,
    "review_step": reviews.step,
    "puzzles": lambda game: puzzles_of(find_game(game)),
}


def call(name: str, arguments: str) -> str:
    """The `result` or the `refusal`, as JSON. `arguments` is a JSON list, with bytes as `{"base64": …}`."""
    try:
        return json.dumps({"result": CALLS[name](*map(_decoded, json.loads(arguments)))})
    except HanpanError as error:
        return json.dumps({"refusal": refusal(error)})


def _decoded(argument: Any) -> Any:
    return base64.b64decode(argument["base64"]) if isinstance(argument, dict) and "base64" in argument else argument
