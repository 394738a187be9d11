"""Gearworks' side of the contract."""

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
from hanpan.games.gearworks import beginner, codes, dicts, events, greedy, guide, loading, notation, refusals
from hanpan.games.gearworks.cards import COLUMNS
from hanpan.games.gearworks.phases import BUILDING, DEALING, DROPPING, OVER
from hanpan.games.gearworks.player import TINKERER_NAMES
from hanpan.games.gearworks.position import Workshop
from hanpan.games.gearworks.rival import NO_RIVAL, RIVAL_TRIES
from hanpan.games.gearworks.view import WorkshopView

if TYPE_CHECKING:
    from hanpan.core.encoder import Encoder
    from hanpan.core.picture import Picture

_STAGES = {DEALING: "deal", DROPPING: "deal", BUILDING: "build", OVER: "over"}


class Gearworks(Rules[Workshop]):
    id = events.GAME
    players = range(1, 5)
    best_with = (4,)
    minutes = (30, 45)
    options = (
        Option("grid", ("full", "small")),
        Option("tinkerers", tuple(TINKERER_NAMES), per_seat=True, repeatable=("none",)),
        Option("rival", ("normal", "easy", "hard"), solo_only=True),
    )
    presets = (Preset("standard", {}), Preset("printed", {"grid": "small"}))
    has_secrets = True
    move_type = notation.WorkshopMove
    view_type = WorkshopView
    benchmark = Benchmark(peer="hearts")

    def start(self, players: int, options: Options) -> Workshop:
        columns = COLUMNS if options["grid"] == "full" else COLUMNS - 1
        tinkerers = [TINKERER_NAMES.index(name) for name in options["tinkerers"]]
        return Workshop(columns, tinkerers, RIVAL_TRIES[str(options["rival"])] if players == 1 else NO_RIVAL)

    def set_up(self, players: int, options: Options, setup: Fields) -> Workshop:
        return loading.set_up(self.start(players, options), setup)

    def restore(self, players: int, options: Options, data: Fields) -> Workshop:
        return loading.restore(self.start(players, options), data)

    def describe(self, state: Workshop) -> dict[str, Any]:
        return dicts.describe(state)

    def fill_in(self, players: int, options: Options, seen: dict[str, Any]) -> dict[str, Any]:
        return loading.fill_in(self.start(players, options), seen)

    def scores(self, state: Workshop) -> list[int]:
        return [player.score() for player in state.seats]

    def parse(self, words: list[str]) -> int | None:
        return notation.parse(words)

    def make_move(self, key: int) -> Move:
        return notation.make_move(key)

    def why_not(self, state: Workshop, move: int) -> IllegalMoveError:
        return refusals.why_not(state, move)

    def events(self, before: Workshop, move: int, after: Workshop) -> Sequence[Event | Secret]:
        return events.events(before, move, after)

    def reference(self) -> dict[str, Any]:
        return guide.reference()

    def details(self, known: Workshop, move: int) -> dict[str, Any]:
        return guide.details(known, move)

    def guide(self, known: Workshop, seat: int | None) -> dict[str, Any]:
        return guide.guide(known, seat)

    def is_publicly_forced(self, state: Workshop) -> bool:
        player = state.seats[state.mover]
        if state.phase == BUILDING:
            return not player.parts or not player.plan_count
        # Whether a held card fits anywhere is the holder's secret. Every other move depends on counts alone.
        might_place = player.hand_size > 0 and not state.placed and not player.out
        return not might_place and len(state.legal_list()) == 1

    def reveals(self, move: int) -> bool:
        return codes.kind_of(move) in (codes.PLAY, codes.COVER, codes.SCRAP, codes.BUILD, codes.DROP)

    def stage(self, state: Workshop) -> str:
        return f"{_STAGES.get(state.phase, 'play')} {state.round}"

    def picture(self) -> type[Picture[Any]]:
        from hanpan.games.gearworks.picture import WorkshopPicture

        return WorkshopPicture

    def encoder(self) -> Encoder[Workshop]:
        from hanpan.games.gearworks.encoding import WorkshopEncoder

        return WorkshopEncoder(self)

    def coach(self) -> Coach[Workshop]:
        from hanpan.games.gearworks.coach import WorkshopCoach

        return WorkshopCoach()

    def greedy_values(self, known: Workshop, moves: list[int]) -> list[float]:
        return greedy.greedy_values(known, moves)

    def beginner_values(self, known: Workshop, moves: list[int]) -> list[float]:
        return beginner.beginner_values(known, moves)

    def learning(self) -> Learning:
        from hanpan.games.gearworks.learning import LEARNING

        return LEARNING
