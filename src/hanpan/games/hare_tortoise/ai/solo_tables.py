# Compiled by mypyc.
"""Tables of the exact number of turns that a lone runner needs to finish, with no die and no pay-outs.

A table is built by retrograde analysis, from the finish backwards. A set of carrot amounts is the bits of one integer,
so a shift pays or receives carrots for all amounts at once.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from hanpan.core.bits import lowest, without_lowest
from hanpan.games.hare_tortoise.rules import board, finishing
from hanpan.games.hare_tortoise.rules.board import HOME, Carrots, Place, Square
from hanpan.games.hare_tortoise.rules.square_sets import contains

_CARROT_COUNTS: Final = 1024
_EVERY_AMOUNT: Final = (1 << _CARROT_COUNTS) - 1
_UNREACHED: Final = 99


class SoloTable:
    """The turns to one finish square and place, by a runner's square, lettuces and carrots."""

    def __init__(self, finish: Square, place: Place, most_lettuces: int) -> None:
        counts = most_lettuces + 1
        self._lettuce_counts: i64 = counts
        self._turns = vec[u8]([_UNREACHED] * (HOME * counts * _CARROT_COUNTS))
        allowed = (1 << (int(finishing.carrot_limit(place)) + 1)) - 1
        # For each square and number of lettuces, the carrot amounts that finish in `turns` turns, and in one fewer.
        latest = [0] * (HOME * counts)
        for square in range(HOME):
            latest[square * counts] = (allowed << int(board.cost_of(finish - square))) & _EVERY_AMOUNT
        earlier = [0] * len(latest)
        seen = [0] * len(latest)
        turns = 1
        while any(latest) or any(earlier):
            for index, amounts in enumerate(latest):
                if amounts:
                    seen[index] |= amounts
                    self._store(index, amounts, turns)
            latest, earlier = _one_turn_before(counts, latest, earlier, seen), latest
            turns += 1

    def _store(self, index: int, amounts: int, turns: int) -> None:
        start = i64(index * _CARROT_COUNTS)
        for byte in amounts.to_bytes(_CARROT_COUNTS // 8, "little"):
            bits = i64(byte)
            while bits:
                self._turns[start + lowest(bits)] = turns
                bits = without_lowest(bits)
            start += 8

    def turns(self, square: Square, carrots: Carrots, lettuces: i64) -> i64:
        """The turns for a runner that need not eat first. Past the table's end, giving up ten carrots takes a turn."""
        row = (square * self._lettuce_counts + lettuces) * _CARROT_COUNTS
        if carrots < _CARROT_COUNTS:
            return i64(self._turns[row + carrots])
        return i64(self._turns[row + _CARROT_COUNTS - 1]) + (carrots - _CARROT_COUNTS) // board.CARROTS_GIVEN + 1


def _one_turn_before(counts: int, latest: list[int], earlier: list[int], seen: list[int]) -> list[int]:
    """The amounts not `seen` from which one turn leads into `latest`, or two, a move and eating, into `earlier`."""
    before = [0] * len(seen)
    for lettuces in range(counts):
        open_squares = board.forward_squares(lettuces)
        # The squares further on that are worth going to, with the amounts to arrive with.
        targets: list[tuple[int, int]] = []
        for square in range(HOME - 1, -1, -1):
            index = square * counts + lettuces
            if seen[index] != _EVERY_AMOUNT:
                amounts = _without_going_on(square, index, counts, latest)
                for ahead, arrivals in targets:
                    if (cost := int(board.cost_of(ahead - square))) < _CARROT_COUNTS:
                        amounts |= arrivals << cost
                before[index] = amounts & (_EVERY_AMOUNT ^ seen[index])
            if square != board.START and contains(open_squares, square):
                eats = board.kind_of(square) == board.LETTUCE
                if arrivals := earlier[index - 1] >> board.CARROTS_PER_LETTUCE if eats else latest[index]:
                    targets.append((square, arrivals))
    return before


def _without_going_on(square: int, index: int, counts: int, latest: list[int]) -> int:
    """The amounts that lead into `latest` by going back, or by taking or giving carrots."""
    amounts = 0
    behind = int(board.tortoise_behind(square))
    if behind != board.START:
        amounts |= latest[index - (square - behind) * counts] >> (board.CARROTS_PER_SQUARE_BACK * (square - behind))
    if board.kind_of(square) == board.CARROT:
        amounts |= latest[index] >> board.CARROTS_TAKEN | latest[index] << board.CARROTS_GIVEN
    return amounts


_TABLES: Final[dict[int, SoloTable]] = {}


def solo_table(finish: Square, place: Place, most_lettuces: i64 = board.STARTING_LETTUCES) -> SoloTable:
    key = int((finish * 8 + place) * 8 + most_lettuces)
    if key not in _TABLES:
        _TABLES[key] = SoloTable(finish, place, most_lettuces)
    return _TABLES[key]
