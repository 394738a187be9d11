# Compiled by mypyc.
"""The contraptions, each of which wants two parts. Notation and JSON call a contraption a ``plan``."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.bits import bit, either, lowest, members, minus, size, without_lowest
from hanpan.games.gearworks.rules.grid import LINE_NAMES, LINES, Line

Contraption = i64  # Its index in CONTRAPTION_NAMES.
Copies = i64  # Some of the cards of a `ContraptionDeck`.

# Any two lines are a contraption. The standard deck has one of each of the first 25.
CONTRAPTIONS: Final = 36
STANDARD_CONTRAPTIONS: Final = 25
_OF_TWO_COLUMNS: Final = ["A+B", "B+C", "C+D", "D+E", "A+E"]
_NOT_STANDARD: Final = ["A+C", "A+D", "B+D", "B+E", "C+E", "1+2", "1+3", "1+4", "2+3", "2+4", "3+4"]
_CROSSING: Final = [f"{column}+{row}" for column in "ABCDE" for row in "1234"]
CONTRAPTION_NAMES: Final = _CROSSING + _OF_TWO_COLUMNS + _NOT_STANDARD

# Which of its parts a contraption is built with.
FIRST_PART: Final = 1
SECOND_PART: Final = 2
BOTH_PARTS: Final = 3

_FIRST: Final = vec[i64]([LINE_NAMES.index(name[0]) for name in CONTRAPTION_NAMES])
_SECOND: Final = vec[i64]([LINE_NAMES.index(name[2]) for name in CONTRAPTION_NAMES])
_BOTH: Final = vec[i64]([bit(_FIRST[index]) | bit(_SECOND[index]) for index in range(CONTRAPTIONS)])


def first_part(contraption: Contraption) -> Line:
    return _FIRST[contraption]


def second_part(contraption: Contraption) -> Line:
    return _SECOND[contraption]


def parts_wanted(contraption: Contraption) -> i64:
    return _BOTH[contraption]


def parts_used(contraption: Contraption, which: i64) -> i64:
    """The set of parts in a contraption built with its `FIRST_PART`, `SECOND_PART` or `BOTH_PARTS`."""
    if which == BOTH_PARTS:
        return parts_wanted(contraption)
    return bit(either(which == FIRST_PART, first_part(contraption), second_part(contraption)))


class ContraptionDeck:
    """The contraption cards of one game, among which a contraption may repeat.

    Each card has a bit, and the copies of one contraption have adjacent bits. Copies are alike, so `Copies` that hold
    n of them always hold the lowest n, and tell nothing of where the others are. Where nothing repeats, a card's bit
    is its contraption's.
    """

    def __init__(self, contraptions: list[int]) -> None:
        self._repeats = len(set(contraptions)) < len(contraptions)
        self._contraption: Final = vec[i64](sorted(contraptions) if self._repeats else list(range(CONTRAPTIONS)))
        self._copies: Final = vec[i64]([0] * CONTRAPTIONS)
        self._wanting: Final = vec[i64]([0] * LINES)
        self.all: Copies = 0
        for index, contraption in enumerate(sorted(contraptions)):
            card = bit(index if self._repeats else contraption)
            self.all |= card
            self._copies[contraption] |= card
            self._wanting[first_part(contraption)] |= card
            self._wanting[second_part(contraption)] |= card
        self.size = size(self.all)

    def contraption_at(self, index: i64) -> Contraption:
        return self._contraption[index]

    def copies_of(self, contraption: Contraption) -> Copies:
        return self._copies[contraption]

    def wanting(self, part: Line) -> Copies:
        return self._wanting[part]

    def with_one(self, copies: Copies, contraption: Contraption) -> Copies:
        missing = minus(self._copies[contraption], copies)
        return copies | (missing & -missing)

    def without_one(self, copies: Copies, contraption: Contraption) -> Copies:
        alike = self._copies[contraption]
        return minus(copies, alike) | (((copies & alike) >> 1) & alike)

    def plus(self, copies: Copies, cards: i64) -> Copies:
        if not self._repeats:
            return copies | cards
        while cards:
            copies = self.with_one(copies, self._contraption[lowest(cards)])
            cards = without_lowest(cards)
        return copies

    def less(self, copies: Copies, cards: i64) -> Copies:
        if not self._repeats:
            return minus(copies, cards)
        while cards:
            copies = self.without_one(copies, self._contraption[lowest(cards)])
            cards = without_lowest(cards)
        return copies

    def distinct(self, cards: i64) -> i64:
        """The set of contraptions among these cards."""
        if not self._repeats:
            return cards
        contraptions: i64 = 0
        while cards:
            contraptions |= bit(self._contraption[lowest(cards)])
            cards = without_lowest(cards)
        return contraptions

    def listed(self, cards: i64) -> list[int]:
        """The contraption of each of these cards."""
        return [self._contraption[index] for index in members(cards)]

    def names(self, cards: i64) -> list[str]:
        return [CONTRAPTION_NAMES[self._contraption[index]] for index in members(cards)]
