"""A move as a program sees it."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Move:
    """A move. ``str(move)`` is its notation, and two moves are equal when their notations are.

    Each game's moves have more attributes, such as ``move.cost``, which hold for the position that listed them.

    Attributes:
        kind: The notation's first word, such as ``"go"`` or ``"play"``.
    """

    _code: int
    _notation: str
    kind: str = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", self._notation.partition(" ")[0])

    def __str__(self) -> str:
        return self._notation

    def __repr__(self) -> str:
        return f"<Move {self._notation}>"

    def __eq__(self, other: object) -> bool:
        return self._notation == str(other) if isinstance(other, Move | str) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._notation)

    if TYPE_CHECKING:
        # The game is chosen at run time, so a type checker can't know which attributes its moves have.
        def __getattr__(self, name: str) -> Any: ...
