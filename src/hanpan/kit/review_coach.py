"""What a game may add to a review: the habits behind a player's slips, and how a line of play ends."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from hanpan.core.rules import S
from hanpan.kit.coach import Phrase


class Slip(NamedTuple, Generic[S]):
    """A move that a review found to have cost something.

    Attributes:
        known: What its player knew then.
        played: The move, and that player's later moves in the same turn, without the rolls and draws between them.
        better: The better move and those meant to follow it, as far as the next roll or draw.
    """

    known: S
    played: Sequence[int]
    better: Sequence[int]


class Instance(NamedTuple):
    """One showing of a habit, whose messages are ``GAME.habit.NAME`` and ``GAME.habit.NAME.advice``.

    `amount` is in the game's units. The message is given the sum of all instances' amounts, as `total`.
    """

    name: str
    amount: int = 0


class Ending(NamedTuple):
    """Where a line of play leaves a seat.

    `figures` are those that the phrases give, the weightiest first, and each with the sign that makes more better.
    """

    phrases: list[Phrase]
    figures: tuple[int, ...]


class ReviewCoach(Generic[S]):
    """One game's habits and endings. This base knows no habit, and ends a line with the standings.

    Attributes:
        line_lengths: For `ends_line`. A longer one is tried only if lines of the one before don't show a slip's loss.
    """

    line_lengths: tuple[int, ...] = (3, 4, 6)

    def habit_in(self, slip: Slip[S], /) -> Instance | None:
        return None

    def ends_line(self, start: S, state: S, turns: int, length: int, /) -> bool:
        """Whether a line from `start` has this length, now that the turn has come back to its mover `turns` times."""
        return turns >= length

    def ending(self, start: S, end: S, turns: int, /) -> Ending:
        """How a line has left the mover of `start`. It names nothing that is hidden from that seat."""
        place = end.standings()[start.turn]
        return Ending([{"key": "review.ending", "params": {"place": place}}], (-place,))
