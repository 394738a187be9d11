"""A workshop in a few lines of text."""

from hanpan.core.bits import members
from hanpan.core.contract import Summary
from hanpan.games.gearworks.cards import CARD_NAMES, LINE_NAMES, number_of
from hanpan.games.gearworks.grid import NO_CARD, Grid, cells_on
from hanpan.games.gearworks.phases import ROUNDS
from hanpan.games.gearworks.pieces import line_names
from hanpan.games.gearworks.position import Workshop
from hanpan.locales import say

_CELL_WIDTH = 6


def summary(shop: Workshop) -> Summary:
    lines = [say("gearworks.summary.round", {"round": shop.round, "rounds": ROUNDS}), "", *_picture(shop.grid)]
    if shop.players == 1:
        lines += ["", say("gearworks.summary.rival", {"score": shop.rival_score()})]
    seats: list[dict[str, int | str]] = [
        {
            "score": player.score(),
            "sparks": player.sparks,
            "cards": player.hand_size,
            "plans": player.plan_count,
            "lines": " ".join(line_names(player.lines)),
        }
        for player in shop.seats
    ]
    return Summary(seats, lines)


def _picture(grid: Grid) -> list[str]:
    rows = [[" ", *LINE_NAMES[: grid.columns]]]
    rows += [
        [row, *(_cell(grid, cell) for cell in members(cells_on(LINE_NAMES.index(row)) & grid.cells))] for row in "1234"
    ]
    return [f"{label}  {''.join(cell.ljust(_CELL_WIDTH) for cell in cells)}".rstrip() for label, *cells in rows]


def _cell(grid: Grid, cell: int) -> str:
    """A ground card shows what it counts as: ``5b=6``."""
    card, number = grid.card[cell], grid.number[cell]
    if card == NO_CARD:
        return "."
    return CARD_NAMES[card] if number == number_of(card) else f"{CARD_NAMES[card]}={number}"
