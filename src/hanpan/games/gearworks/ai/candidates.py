# Compiled by mypyc.
"""The moves that the search considers: the legal moves, less those that another plainly matches or beats."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import bit, either, holds, lowest, minus, size, without_lowest
from hanpan.games.gearworks.ai.best_builds import best_points, best_points_with
from hanpan.games.gearworks.ai.measures import count_fitting_cells, wanted_lines
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.cards import number_of, numbered, same_colour
from hanpan.games.gearworks.rules.grid import Grid, lines_through
from hanpan.games.gearworks.rules.player import HAND_LIMIT, Player
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import BUILDING, ROUNDS

_SPARE_CARDS: Final = 3


def write_candidates(state: GearworksState, out: vec[i64], with_scraps: bool) -> i64:
    me = state.seats[state.mover]
    spare = _spare_cards(me, state.grid) if with_scraps else i64(0)
    count: i64 = 0
    for index in range(state.legal(out)):
        move = out[index]
        out[count] = move
        count += i64(_is_candidate(state, me, spare, move))
    return count


def _is_candidate(state: GearworksState, me: Player, spare: i64, move: i64) -> bool:
    """A cover must take a line, a scrap must be of spare cards, and the last round's building must score the most."""
    kind = codes.kind_of(move)
    if kind == codes.COVER:
        return minus(lines_through(codes.cell_of(move)), me.lines) != 0
    if kind == codes.SCRAP:
        return holds(spare, codes.card_of(move)) and holds(spare, codes.second_card_of(move))
    if state.phase == BUILDING and state.round == ROUNDS:
        return best_points_with(move, me.contraptions, me.parts) == best_points(me.contraptions, me.parts)
    return True


def _spare_cards(me: Player, grid: Grid) -> i64:
    """The set of the three cards that would be missed least.

    They fit few empty cells, could cover on few lines that the player wants, or the hand has others like them.
    """
    if me.sparks == MAX_SPARKS or me.hand_size > HAND_LIMIT:
        return 0
    if me.hand_size <= _SPARE_CARDS:
        return me.hand
    # The three lowest sort keys. A key is the card's value, with the card itself in its six low bits.
    first = second = third = bit(40)
    on_one, on_both = _cards_covering(grid, minus(wanted_lines(me.contraptions), me.lines))
    cards = me.hand
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        alike = size(me.hand & same_colour(card)) + size(me.hand & numbered(number_of(card), number_of(card)))
        uses = count_fitting_cells(card, grid) + i64(holds(on_one, card)) + i64(holds(on_both, card))
        key = (4 * uses + 16 - alike) << 6 | card
        third = either(key < second, second, either(key < third, key, third))
        second = either(key < first, first, either(key < second, key, second))
        first = either(key < first, key, first)
    return bit(first & 63) | bit(second & 63) | bit(third & 63)


def _cards_covering(grid: Grid, lines: i64) -> tuple[i64, i64]:
    """The sets of cards that could cover on one of these lines, and on a cell where two of them cross."""
    on_one: i64 = 0
    on_both: i64 = 0
    cells = grid.filled()
    while cells:
        cell = lowest(cells)
        cells = without_lowest(cells)
        if lines & lines_through(cell):
            on_one |= grid.fitting(cell)
            on_both |= either(minus(lines_through(cell), lines) == 0, grid.fitting(cell), 0)
    return on_one, on_both
