"""The base of what a game does with a record that leaves cards unknown, as one kept beside a real table does."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from hanpan.core.fields import Fields
from hanpan.core.referee import Played
from hanpan.core.rules import S


class UnknownCards(ABC, Generic[S]):
    """One game's unknown cards.

    A state counts an unknown card where it is, and leaves it among the unseen ones. No card stands in for it, so
    nothing can depend on one. The state's legal moves are those that need no unknown card.
    """

    @abstractmethod
    def set_up(self, start: S, setup: Fields, /) -> None:
        """As `Rules.set_up`, in place, where the set-up may have "?" for a card."""

    @abstractmethod
    def play(self, state: S, line: str, /) -> Played:
        """Plays a record's line, in place: a move, an unknown draw, or the naming of an unknown card."""

    @abstractmethod
    def unknown_draw(self, state: S, /) -> str | None:
        """The line that makes the draw that is due and leaves it unknown, or None if all can see that card."""

    @abstractmethod
    def holds_unknown(self, state: S, seat: int, /) -> bool: ...

    @abstractmethod
    def holds_known(self, state: S, seat: int, /) -> bool:
        """Whether a seat has a hidden card that is not unknown."""

    @abstractmethod
    def forget(self, state: S, seat: int, /) -> None:
        """Makes a seat's hidden cards unknown, in place."""

    @abstractmethod
    def knows_moves(self, state: S, /) -> bool:
        """Whether the mover has the same legal moves, whatever the unknown cards are."""

    @abstractmethod
    def deal(self, state: S, rng: random.Random, /) -> None:
        """Makes a state whole, in place, by dealing its unknown cards uniformly."""

    @abstractmethod
    def describe(self, state: S, /) -> Mapping[str, Any]:
        """As `Rules.describe`, with "?" for each unknown card."""

    @abstractmethod
    def details(self, known: S, move: int, /) -> Mapping[str, Any]:
        """As `PageData.details`."""

    @abstractmethod
    def guide(self, state: S, /) -> Mapping[str, Any]:
        """What a page needs to ask which card an unknown one is. It joins the keys of `PageData.guide`."""
