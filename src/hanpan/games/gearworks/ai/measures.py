# Compiled by mypyc.
"""Measures of a position that the nets' inputs, the simple bots and the coach have in common."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import either, holds, lowest, size, without_lowest
from hanpan.games.gearworks.rules.cards import Card
from hanpan.games.gearworks.rules.contraptions import first_part, parts_wanted, second_part
from hanpan.games.gearworks.rules.grid import LINES, Grid, Line, column_of, row_of
from hanpan.games.gearworks.rules.player import Player
from hanpan.games.gearworks.rules.scoring import score
from hanpan.games.gearworks.rules.tabletop import Tabletop

_THREAT_BIN_EDGES: Final = [0, 4, 8, 14, 22, 34, 52]
_THREAT_BIN: Final = vec[i64]([len([edge for edge in _THREAT_BIN_EDGES if eighths > edge]) for eighths in range(54)])


class PlayableCards:
    """The sets of cards that fit one of some cells: on each line, and anywhere."""

    def __init__(self) -> None:
        self.on_line: Final = vec[i64]([0] * LINES)
        self.anywhere: i64 = 0

    def update(self, grid: Grid, cells: i64) -> None:
        on_line = self.on_line
        for line in range(i64(LINES)):
            on_line[line] = 0
        self.anywhere = 0
        while cells:
            cell = lowest(cells)
            cells = without_lowest(cells)
            fitting = grid.fitting(cell)
            on_line[column_of(cell)] |= fitting
            on_line[row_of(cell)] |= fitting
            self.anywhere |= fitting

    def lines_for(self, cards: i64) -> i64:
        """The set of lines that one of these cards could take."""
        lines: i64 = 0
        for line in range(i64(LINES)):
            lines |= i64(self.on_line[line] & cards != 0) << line
        return lines


def count_fitting_cells(card: Card, grid: Grid) -> i64:
    """On how many empty cells a card could be played."""
    count: i64 = 0
    cells = grid.empty
    while cells:
        count += i64(holds(grid.fitting(lowest(cells)), card))
        cells = without_lowest(cells)
    return count


def wanted_lines(contraptions: i64) -> i64:
    """The set of lines whose part one of these contraptions wants."""
    lines: i64 = 0
    while contraptions:
        lines |= parts_wanted(lowest(contraptions))
        contraptions = without_lowest(contraptions)
    return lines


def completing_lines(contraptions: i64, held: i64) -> i64:
    """The set of lines that, with one of those held, give both parts of one of these contraptions."""
    lines: i64 = 0
    while contraptions:
        contraption = lowest(contraptions)
        contraptions = without_lowest(contraptions)
        lines |= i64(holds(held, first_part(contraption))) << second_part(contraption)
        lines |= i64(holds(held, second_part(contraption))) << first_part(contraption)
    return lines


def usefulness(line: Line, wanted: i64, completing: i64) -> i64:
    """0 if the line's part would lie loose, 1 if it would be a contraption's only part, 2 if one of both."""
    return i64(holds(wanted, line)) + i64(holds(completing, line))


def threat(cards: i64, chance_held: i64) -> i64:
    """How many of these cards the opponents are expected to hold, in eight bins. Each one's chance is in 1024ths."""
    eighths = (size(cards) * chance_held + 127) >> 7
    return _THREAT_BIN[either(eighths < 53, eighths, 53)]


def score_without_sparks(player: Player) -> i64:
    """The points that can't be spent."""
    return score(player) - player.sparks


def game_mode(state: Tabletop) -> i64:
    """1 to 3 for that many opponents, and 4 to 6 for a solo game against each Rival."""
    return 3 + state.rival_tries if state.players == 1 else state.players - 1
