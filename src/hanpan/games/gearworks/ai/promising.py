# Compiled by mypyc.
"""A quick score for placements, so that a rollout has the policy net rate few or none of the dozens that are legal.

It is a linear fit to that net's choices.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import bit, either, holds, lowest, size, without, without_lowest
from hanpan.games.gearworks.ai import measures
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.clicks import clicks
from hanpan.games.gearworks.rules.grid import CELLS, Cell, Grid, cells_on, column_of, row_of
from hanpan.games.gearworks.rules.placing import number_placed
from hanpan.games.gearworks.rules.player import Player

NO_PLAY: Final = -1

_CLICK: Final = 14
_COVER: Final = -40
_COVER_PER_EMPTY_CELL: Final = 1
_ABILITY: Final = -16
_PER_STEP_FROM_FIVE: Final = -1
_NEW_LINE: Final = 4
_PER_USEFULNESS: Final = 2
_FULL_LINE: Final = 5
_PER_EMPTY_CELL_IN_COLUMN: Final = -2

_MOVE_BITS: Final = 20
_LOWEST_KEY: Final = -(1 << 40)


class PromisingPlacements:
    """The filter, which lets `most` placements through."""

    def __init__(self, most: i64) -> None:
        self._cell_scores: Final = vec[i64]([0] * CELLS)
        # The best so far, best first. A key is a score, with the move itself in its low bits.
        self._keys: Final = vec[i64]([0] * most)

    def keep(self, grid: Grid, me: Player, moves: vec[i64], count: i64) -> i64:
        """Remove all but the best placements from the moves, and return how many moves are left."""
        keys, scored_cells, kept = self._keys, i64(0), i64(0)
        most = i64(len(keys))
        for index in range(most):
            keys[index] = _LOWEST_KEY
        wanted = measures.wanted_lines(me.contraptions)
        completing = measures.completing_lines(me.contraptions, me.lines)
        for index in range(count):
            move = moves[index]
            if not codes.is_placement(move):
                moves[kept] = move
                kept += 1
                continue
            cell = codes.cell_of(move)
            if not holds(scored_cells, cell):
                scored_cells |= bit(cell)
                self._cell_scores[cell] = _cell_score(grid, cell, me.lines, wanted, completing)
            key = (self._cell_scores[cell] + _card_score(grid, move)) * (1 << _MOVE_BITS) + move
            at = most
            while at > 0 and keys[at - 1] < key:
                at -= 1
                if at + 1 < most:
                    keys[at + 1] = keys[at]
                keys[at] = key
        for index in range(most):
            if keys[index] != _LOWEST_KEY:
                moves[kept] = keys[index] & ((1 << _MOVE_BITS) - 1)
                kept += 1
        return kept


def best_plain_play(grid: Grid, me: Player) -> i64:
    """The best play that needs no ability, or `NO_PLAY`."""
    wanted = measures.wanted_lines(me.contraptions)
    completing = measures.completing_lines(me.contraptions, me.lines)
    best, best_score, cells = i64(NO_PLAY), i64(_LOWEST_KEY), grid.empty
    while cells:
        cell = lowest(cells)
        cells = without_lowest(cells)
        if cards := me.hand & grid.fitting(cell):
            cell_score = _cell_score(grid, cell, me.lines, wanted, completing)
            while cards:
                move = codes.with_pieces(codes.PLAY, lowest(cards), cell)
                cards = without_lowest(cards)
                if (score := cell_score + _card_score(grid, move)) >= best_score:
                    best, best_score = move, score
    return best


def _cell_score(grid: Grid, cell: Cell, mine: i64, wanted: i64, completing: i64) -> i64:
    empty, column, row = without(grid.empty, cell), column_of(cell), row_of(cell)
    score = either(holds(grid.empty, cell), 0, _COVER + _COVER_PER_EMPTY_CELL * size(empty))
    score += _PER_EMPTY_CELL_IN_COLUMN * size(empty & cells_on(column))
    return (
        score + _line_score(column, empty, mine, wanted, completing) + _line_score(row, empty, mine, wanted, completing)
    )


def _line_score(line: i64, empty: i64, mine: i64, wanted: i64, completing: i64) -> i64:
    if holds(mine, line):
        return 0
    use = measures.usefulness(line, wanted, completing)
    return _NEW_LINE + _PER_USEFULNESS * use + either(empty & cells_on(line) == 0, _FULL_LINE * (1 + use), 0)


def _card_score(grid: Grid, move: i64) -> i64:
    ability = codes.ability_of(move)
    score = _PER_STEP_FROM_FIVE * abs(number_placed(move) - 5) + either(clicks(grid, move), _CLICK, 0)
    return score + either(ability == codes.NO_ABILITY or ability == codes.CHEAP, 0, _ABILITY)
