"""The adapters' actions and observations. docs/adapters.md describes each part of an observation."""

import random
from collections.abc import Mapping, Sequence
from itertools import combinations, product

from hanpan.core.bits import members
from hanpan.core.errors import SetupError
from hanpan.games.gearworks.presentation.determinization import determinize
from hanpan.games.gearworks.presentation.dicts import PHASE_NAMES
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.cards import CARDS, COLOURS, NUMBERS, colour_of
from hanpan.games.gearworks.rules.contraptions import BOTH_PARTS, FIRST_PART, SECOND_PART, STANDARD_CONTRAPTIONS
from hanpan.games.gearworks.rules.deal import CARDS_DEALT
from hanpan.games.gearworks.rules.grid import CELLS, COLUMNS, LINES, ROWS
from hanpan.games.gearworks.rules.player import HAND_LIMIT, TINKERER_NAMES, Player
from hanpan.games.gearworks.rules.rival import RIVAL_TRIES
from hanpan.games.gearworks.rules.scoring import score
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import ROUNDS
from hanpan.kit.encoder import Encoder, Floats, from_seat

_SEATS = 4
_SHAPES = {
    "grid_number": (ROWS, COLUMNS, NUMBERS),
    "grid_colour": (ROWS, COLUMNS, COLOURS),
    "hand": (NUMBERS, COLOURS),
    "discards": (NUMBERS, COLOURS),
    "unseen": (NUMBERS, COLOURS),
    "plans": (STANDARD_CONTRAPTIONS,),
    "lines": (_SEATS, LINES),
    "parts": (_SEATS, LINES),
    "loose": (_SEATS, LINES),
    "built": (_SEATS, 2, STANDARD_CONTRAPTIONS),
    "tinkerer": (_SEATS, len(TINKERER_NAMES)),
    "counts": (_SEATS, 5),
    "flags": (_SEATS, 4),
    "round": (ROUNDS,),
    "phase": (len(PHASE_NAMES),),
    "placed": (1,),
    "small_grid": (1,),
    "rival_lines": (LINES,),
    "rival": (2,),
}
# A little more than the highest possible score.
_SCORE_SCALE = 128
_ABILITIES = (codes.NO_ABILITY, codes.PAINT, codes.UP, codes.DOWN)
_PLACEMENTS = [kind + ability for kind in (codes.PLAY, codes.COVER) for ability in _ABILITIES]
_PLACEMENTS.append(codes.COVER + codes.CHEAP)
_SIMPLE = [codes.PASS, codes.END, codes.DONE, codes.REJOIN, codes.BUY_CARD, codes.BUY_PLAN, codes.BUY_PLAN_FREE]


def _set_ones(part: Floats, things: int) -> None:
    if things:
        part.put(list(members(things)), 1)


class GearworksEncoder(Encoder[GearworksState]):
    shapes = _SHAPES

    def check(self, options: Mapping[str, object]) -> None:
        if "contraptions" in options:
            raise SetupError("adapters_need_standard_deck")

    def moves(self) -> list[int]:
        choices = FIRST_PART, SECOND_PART, BOTH_PARTS
        return [
            *(codes.with_pieces(*placement) for placement in product(_PLACEMENTS, range(CARDS), range(CELLS))),
            *(codes.with_pieces(codes.SCRAP, *cards) for cards in combinations(range(CARDS), 2)),
            *(codes.with_pieces(codes.BUILD, *build) for build in product(range(STANDARD_CONTRAPTIONS), choices)),
            *(codes.DROP + card for card in range(CARDS)),
            *_SIMPLE,
        ]

    def outcomes(self) -> list[int]:
        return [*range(codes.CARD, codes.CARD + CARDS), *range(codes.PLAN, codes.PLAN + STANDARD_CONTRAPTIONS)]

    def write(self, known: GearworksState, seat: int, parts: Mapping[str, Floats]) -> None:
        grid = known.grid
        for cell in members(grid.filled()):
            row, column = divmod(cell, COLUMNS)
            parts["grid_number"][row, column, grid.number[cell] - 1] = 1
            parts["grid_colour"][row, column, colour_of(grid.card[cell])] = 1
        _set_ones(parts["hand"], known.seats[seat].hand)
        _set_ones(parts["discards"], known.decks.discards)
        _set_ones(parts["unseen"], known.decks.cards)
        _set_ones(parts["plans"], known.seats[seat].contraptions)
        for row, other in enumerate(from_seat(seat, known.players)):
            player = known.seats[other]
            _write_player(player, row, parts)
            parts["flags"][row] = player.out, player.ability_used, other == known.mover, other == known.first
        parts["round"][known.round - 1] = 1
        parts["phase"][known.phase] = 1
        parts["placed"][0] = known.placed
        parts["small_grid"][0] = grid.columns < COLUMNS
        _set_ones(parts["rival_lines"], known.rival_lines)
        parts["rival"][:] = known.rival_tries / max(RIVAL_TRIES.values()), known.rival_parts / (ROUNDS * LINES)

    def redeal(self, start: GearworksState, history: Sequence[int], seat: int, rng: random.Random) -> list[int]:
        return determinize(start, history, seat, rng)


def _write_player(player: Player, row: int, parts: Mapping[str, Floats]) -> None:
    _set_ones(parts["lines"][row], player.lines)
    _set_ones(parts["parts"][row], player.parts)
    if player.loose_count:
        parts["loose"][row] = [min(player.loose_of_kind(line) / ROUNDS, 1) for line in range(LINES)]
    _set_ones(parts["built"][row, 0], player.built_with_first)
    _set_ones(parts["built"][row, 1], player.built_with_second)
    parts["tinkerer"][row, player.tinkerer] = 1
    parts["counts"][row] = (
        player.sparks / MAX_SPARKS,
        player.hand_size / (HAND_LIMIT + CARDS_DEALT),
        player.contraption_count / STANDARD_CONTRAPTIONS,
        player.parts_won / LINES,
        min(score(player) / _SCORE_SCALE, 1),
    )
