"""Hare & Tortoise's side of the contract."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from hanpan.core.coach import Coach
from hanpan.core.contract import Benchmark, Rules
from hanpan.core.errors import IllegalMoveError
from hanpan.core.events import Event, Secret
from hanpan.core.fields import Fields
from hanpan.core.learning import Learning
from hanpan.core.move import Move
from hanpan.core.options import Option, Options, Preset
from hanpan.games.hare_tortoise import beginner, dicts, events, greedy, guide, notation, refusals
from hanpan.games.hare_tortoise.codes import GIVE, TAKE
from hanpan.games.hare_tortoise.position import MOVING, Race
from hanpan.games.hare_tortoise.view import RaceView

if TYPE_CHECKING:
    from hanpan.core.encoder import Encoder
    from hanpan.core.picture import Picture


class HareTortoise(Rules[Race]):
    id = events.GAME
    players = range(2, 7)
    best_with = (4, 5)
    minutes = (45, 45)
    options = (
        Option("lettuce", ("flat", "rank")),
        Option("stuck", ("tortoise", "restart")),
        Option("finish", ("home", "stones")),
    )
    presets = (Preset("standard", {}), Preset("printed", {"lettuce": "rank", "stuck": "restart"}))
    move_type = notation.RaceMove
    view_type = RaceView
    benchmark = Benchmark(max_moves=200, peer="maedn(players=4)")

    def start(self, players: int, options: Options) -> Race:
        return Race(players, options["lettuce"] == "rank", options["stuck"] == "restart", options["finish"] == "stones")

    def set_up(self, players: int, options: Options, setup: Fields) -> Race:
        return dicts.set_up(self.start(players, options), setup)

    def restore(self, players: int, options: Options, data: Fields) -> Race:
        return dicts.restore(self.start(players, options), data)

    def describe(self, state: Race) -> dict[str, Any]:
        return dicts.describe(state)

    def parse(self, words: list[str]) -> int | None:
        return notation.parse(words)

    def make_move(self, key: int) -> Move:
        return notation.make_move(key)

    def why_not(self, state: Race, move: int) -> IllegalMoveError:
        return refusals.why_not(state, move)

    def events(self, before: Race, move: int, after: Race) -> Sequence[Event | Secret]:
        return events.events(before, move, after)

    def reference(self) -> dict[str, Any]:
        return guide.reference()

    def details(self, known: Race, move: int) -> dict[str, Any]:
        return guide.details(known, move)

    def guide(self, known: Race, seat: int | None) -> dict[str, Any]:
        return guide.guide(known)

    def picture(self) -> type[Picture[Any]]:
        from hanpan.games.hare_tortoise.picture import RacePicture

        return RacePicture

    def encoder(self) -> Encoder[Race]:
        from hanpan.games.hare_tortoise.encoding import RaceEncoder

        return RaceEncoder(self)

    def coach(self) -> Coach[Race]:
        from hanpan.games.hare_tortoise.coach import RaceCoach

        return RaceCoach()

    def greedy_values(self, known: Race, moves: list[int]) -> list[float]:
        return greedy.greedy_values(known, moves)

    def beginner_values(self, known: Race, moves: list[int]) -> list[float]:
        return beginner.beginner_values(known, moves)

    def is_waiting(self, known: Race, move: int) -> bool:
        return known.phase == MOVING and move in (TAKE, GIVE)

    def learning(self) -> Learning:
        from hanpan.games.hare_tortoise.learning import LEARNING

        return LEARNING
