# Compiled by mypyc.
"""The score, its tie-break, and the places."""

from typing import Final

from mypy_extensions import i64

from hanpan.core.bits import bit, lowest, minus, size, without_lowest
from hanpan.games.gearworks.rules.contraptions import BOTH_PARTS, parts_used
from hanpan.games.gearworks.rules.grid import LINES
from hanpan.games.gearworks.rules.player import Player
from hanpan.games.gearworks.rules.rival import rival_score
from hanpan.games.gearworks.rules.tabletop import Tabletop

POINTS_BOTH_PARTS: Final = 9
POINTS_ONE_PART: Final = 4
POINTS_LOOSE_PART: Final = 2


def score(player: Player) -> i64:
    built = POINTS_BOTH_PARTS * built_with_both_parts(player) + POINTS_ONE_PART * built_with_one_part(player)
    return built + POINTS_LOOSE_PART * player.loose_count + player.sparks


def points_for_build(which: i64) -> i64:
    return POINTS_BOTH_PARTS if which == BOTH_PARTS else POINTS_ONE_PART


def built_with_both_parts(player: Player) -> i64:
    return size(player.built_with_first & player.built_with_second)


def built_with_one_part(player: Player) -> i64:
    return size(minus(player.built(), player.built_with_first & player.built_with_second))


def kinds_of_part(player: Player) -> i64:
    """The tie-break: how many different kinds of part the player has, built or loose."""
    kinds: i64 = 0
    for part in range(i64(LINES)):
        if player.loose_of_kind(part):
            kinds |= bit(part)
    built = player.built()
    while built:
        card = lowest(built)
        built = without_lowest(built)
        kinds |= parts_used(player.contraption_deck.contraption_at(card), player.which_parts_in(card))
    return size(kinds)


def standings(state: Tabletop) -> list[int]:
    """Players who are still tied share a place (1, 1, 3). A solo player must score more than the Rival."""
    if state.players == 1:
        return [1 if score(state.seats[0]) > rival_score(state) else 2]
    results = [(score(player), kinds_of_part(player)) for player in state.seats]
    return [1 + len([other for other in results if other > result]) for result in results]
