# Compiled by mypyc.
"""A state as JSON values, for `to_dict()`."""

from typing import Final, get_args

from hanpan.core.bits import members
from hanpan.games.gearworks.presentation.shapes import BuiltDict, Controller, Phase, PlayerDict, StateDict
from hanpan.games.gearworks.rules.cards import CARD_NAMES, card_names
from hanpan.games.gearworks.rules.contraptions import CONTRAPTION_NAMES, parts_used
from hanpan.games.gearworks.rules.grid import CELL_NAMES, LINE_NAMES, LINES, line_names
from hanpan.games.gearworks.rules.player import Player
from hanpan.games.gearworks.rules.state import GearworksState

# In the order of the phases in `rules.tabletop`.
PHASE_NAMES: Final[tuple[Phase, ...]] = get_args(Phase)


def describe(state: GearworksState) -> StateDict:
    grid = state.grid
    return {
        "phase": PHASE_NAMES[state.phase],
        "mover": state.mover,
        "placed": state.placed,
        "step": state.step,
        "round": state.round,
        "first": state.first,
        "grid": {
            CELL_NAMES[cell]: {"card": CARD_NAMES[grid.card[cell]], "number": grid.number[cell]}
            for cell in members(grid.filled())
        },
        "covered": card_names(state.decks.covered),
        "control": control(state),
        "discards": card_names(state.decks.discards),
        "deck_size": state.decks.card_count,
        "plan_deck_size": state.decks.contraption_count,
        "rival_parts": state.rival_parts,
        "parts_won": [player.parts_won for player in state.seats],
        "players": [_player(player) for player in state.seats],
    }


def control(state: GearworksState) -> dict[str, Controller]:
    controllers: dict[int, Controller] = {}
    for line in members(state.rival_lines):
        controllers[line] = "rival"
    for seat, player in enumerate(state.seats):
        for line in members(player.lines):
            controllers[line] = seat
    return {LINE_NAMES[line]: controllers[line] for line in sorted(controllers)}


def loose_parts(player: Player) -> list[str]:
    if not player.loose_count:
        return []
    return [LINE_NAMES[part] for part in range(LINES) for _ in range(player.loose_of_kind(part))]


def built_by(player: Player) -> list[BuiltDict]:
    found: list[BuiltDict] = []
    for card in members(player.built()):
        contraption = player.contraption_deck.contraption_at(card)
        parts = parts_used(contraption, player.which_parts_in(card))
        found.append({"plan": CONTRAPTION_NAMES[contraption], "parts": line_names(parts)})
    return found


def _player(player: Player) -> PlayerDict:
    return {
        "hand": card_names(player.hand) if player.is_known else None,
        "hand_size": player.hand_size,
        "plans": player.contraption_deck.names(player.copies) if player.is_known else None,
        "plan_count": player.contraption_count,
        "sparks": player.sparks,
        "out": player.out,
        "ability_used": player.ability_used,
        "parts": line_names(player.parts),
        "built": built_by(player),
        "loose": loose_parts(player),
    }
