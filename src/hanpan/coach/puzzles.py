"""The puzzles that ship: positions with one clearly best move. `hanpan.study.mining` finds them."""

import json
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from hanpan.kit.coach import Phrase
from hanpan.kit.definition import GameDefinition

Difficulty = Literal["easy", "medium", "hard"]


class Puzzle(TypedDict):
    """`record` ends where `seat` is to find `move`, among all its legal moves but those `barred`: the free actions.

    `chance` is the winning chance after that move, and `next_chance` after the next best, in per cent. The `reasons`
    tell the move apart from `next_best`.
    With a `proof`, the move wins whatever happens. An `id` stays the same when the puzzles are mined again.
    One that was not among the first has the date on which it was `added`, so that it changes no earlier day's puzzle.
    """

    id: str
    record: str
    seat: int
    move: str
    next_best: NotRequired[str]
    barred: list[str]
    theme: str
    difficulty: Difficulty
    chance: int
    next_chance: int
    steps: list[Phrase]
    reasons: list[Phrase]
    proof: Phrase | None
    added: NotRequired[str]


def puzzles_of(game: GameDefinition[Any]) -> list[Puzzle]:
    path = game.coach.puzzles
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path else []
