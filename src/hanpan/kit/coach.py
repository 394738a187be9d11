"""What a game may say about its moves in a player's words, for hints, reviews and puzzles."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple

from typing_extensions import TypedDict

from hanpan.core.events import say_with_names
from hanpan.core.rules import S


class Phrase(TypedDict):
    """A message's key and its parameters. The parameter `other` is a seat, which is shown as that player's name."""

    key: str
    params: dict[str, Any]


class Reason(NamedTuple):
    """A fact in favour of a move.

    Attributes:
        weight: How much it matters, from about 1 (true of many moves) to 10 (it decides the game).
        theme: What a puzzle that turns on this is about. Its name is under ``GAME.theme.THEME``.
    """

    phrase: Phrase
    weight: float
    theme: str | None = None


class Coach(Generic[S]):
    """One game's explanations of moves, and its puzzles. This base has neither.

    `known` is what the mover knows, from `State.seen_by`, so a coach can't give away a hidden card. A `turn` is one or
    more moves that the mover makes in a row, up to a roll or a draw at the latest.
    """

    puzzles: Path | None = None

    def steps(self, known: S, turn: Sequence[int]) -> list[Phrase] | None:
        """The turn as instructions. With None, its notation is shown."""
        return None

    def reasons(self, known: S, turn: Sequence[int], /) -> Iterable[Reason]:
        return []

    def ends_turn(self, move: int) -> bool:
        return True

    def is_free_action(self, move: int) -> bool:
        """Whether a move leaves the turn's real decision still to be made."""
        return False

    def remarks(self, states: Sequence[S], end: S, /) -> Iterable[tuple[int, Phrase]]:
        """What players plainly left unused in a finished game, each with the last of the `states` that offered it.

        The `states` are those before each of the record's moves. They are whole, and so is the `end`.
        """
        return []

    def makes_a_puzzle(self, known: S) -> bool:
        """Whether a puzzle may begin in this state."""
        return True

    def proof(self, known: S, turn: Sequence[int]) -> Phrase | None:
        """A message that this turn wins, if an exhaustive search proves it. That may take a second."""
        return None


def phrase_text(phrase: Phrase, names: Sequence[str] | None = None, language: str = "en") -> str:
    return say_with_names(phrase["key"], phrase["params"], names, language)
