"""The game at a table: its position, and the moves that led there."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from hanpan.core import referee
from hanpan.core.position import Position

# Who or what chose a move. "automatic" is a person's move that was no decision, such as their only one.
Chooser = Literal["person", "automatic", "order", "forced", "clock", "bot", "chance"]


class Made(NamedTuple):
    rev: int
    seat: int | None
    move: str
    by: Chooser
    reveals: bool


class Match:
    def __init__(self, opening: Position) -> None:
        self._opening = opening
        self.position = opening.copy()
        self.moves: list[Made] = []
        self.seq = 0
        self.undos = 0
        self.undos_with_hindsight = 0
        # By the `seq` that it answered. An undo leaves these, so that a late repeat is still known for one.
        self._accepted: list[Made | None] = []

    def play(self, rev: int, move: str, by: Chooser) -> referee.Played:
        played = referee.play(self.position, move)
        made = Made(rev, played.seat, str(played.move), by, played.reveals)
        self.moves.append(made)
        self._accepted += [*[None] * (self.seq - len(self._accepted)), made]
        self.seq += 1
        return played

    def accepted_at(self, seq: int) -> Made | None:
        return self._accepted[seq] if 0 <= seq < len(self._accepted) else None

    def last_decision(self, seats: Collection[int]) -> Made | None:
        for made in reversed(self.moves):
            if made.seat in seats and made.by not in ("automatic", "forced"):
                return made
        return None

    def gives_hindsight(self, decision: Made) -> bool:
        """Whether a roll, a draw or another player's card has been seen since this decision."""
        for made in reversed(self.moves):
            if made.rev <= decision.rev:
                break
            if made.reveals and made.seat != decision.seat:
                return True
        return False

    def take_back(self, from_rev: int) -> Made:
        """Go back to just before the move of this `rev`, and return that move."""
        kept = [made for made in self.moves if made.rev < from_rev]
        decision = self.moves[len(kept)]
        self.undos += 1
        self.undos_with_hindsight += self.gives_hindsight(decision)
        self.moves = kept
        self.position = self._opening.copy()
        for made in kept:
            self.position.play(made.move)
        self.seq += 1
        return decision
