# Compiled by mypyc.
"""What a player's next placement could gain, and what they can still afford, for the nets' inputs."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import either, holds, lowest, without_lowest
from hanpan.games.gearworks.ai.measures import usefulness
from hanpan.games.gearworks.rules.grid import LINES, Grid, column_of, row_of
from hanpan.games.gearworks.rules.player import FITTER, Player
from hanpan.games.gearworks.rules.sparks import COVER_COST, MAX_SPARKS
from hanpan.games.gearworks.rules.tabletop import ROUNDS, Tabletop

# A placement's grade is a rough measure of its points: for each line that it takes, 1 plus that line's `usefulness`.
GRADES: Final = 7
_MOST_COVERS: Final = 3


class Prospects:
    """For each grade, the sets of cards that could make a play or a cover of at least that grade."""

    def __init__(self) -> None:
        self.plays: Final = vec[i64]([0] * GRADES)
        self.covers: Final = vec[i64]([0] * GRADES)
        self._line_grades: Final = vec[i64]([0] * LINES)

    def update(self, grid: Grid, held: i64, wanted: i64, completing: i64) -> None:
        plays, covers, line_grades = self.plays, self.covers, self._line_grades
        for line in range(i64(LINES)):
            line_grades[line] = either(holds(held, line), 0, 1 + usefulness(line, wanted, completing))
        for grade in range(i64(GRADES)):
            plays[grade] = covers[grade] = 0
        cells = grid.cells
        while cells:
            cell = lowest(cells)
            cells = without_lowest(cells)
            grade = line_grades[column_of(cell)] + line_grades[row_of(cell)]
            if holds(grid.empty, cell):
                plays[grade] |= grid.fitting(cell)
            else:
                covers[grade] |= grid.fitting(cell)
        for grade in range(i64(GRADES - 1), 0, -1):
            plays[grade - 1] |= plays[grade]
            covers[grade - 1] |= covers[grade]

    def best_play(self, cards: i64) -> i64:
        return _best_grade(self.plays, cards)

    def best_cover(self, cards: i64) -> i64:
        return _best_grade(self.covers, cards)


def _best_grade(by_grade: vec[i64], cards: i64) -> i64:
    best: i64 = 0
    for grade in range(1, i64(GRADES)):
        best += i64(by_grade[grade] & cards != 0)
    return best


def covers_within_reach(player: Player) -> i64:
    """How many covers the player could pay for, after rejoining and scrapping all their other cards; up to three."""
    sparks = player.sparks - i64(player.out) + i64(player.ready_tinkerer() == FITTER)
    count: i64 = 0
    for covers in range(1, min(player.hand_size, _MOST_COVERS) + 1):
        count += i64(sparks + ((player.hand_size - covers) >> 1) >= COVER_COST * covers)
    return count


def sparks_at_the_end(player: Player) -> i64:
    """The sparks that the player would score if they only scrapped from now on."""
    return min(player.sparks + (player.hand_size >> 1), MAX_SPARKS)


def nearness_to_the_end(state: Tabletop, empty_cells: i64) -> i64:
    """0 before the last round, and in it 1, then 2 with under four empty cells."""
    return either(state.round == ROUNDS, 1 + i64(empty_cells < 4), 0)
