"""What a game must say about itself, so that nothing else needs to know it."""

from __future__ import annotations

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from hanpan.core.coach import Coach
from hanpan.core.errors import IllegalMoveError, NotationError, SetupError, quoted
from hanpan.core.events import Event, Secret
from hanpan.core.fields import Fields
from hanpan.core.learning import Learning
from hanpan.core.move import Move
from hanpan.core.movebook import MoveBook
from hanpan.core.options import Option, Options, Preset
from hanpan.core.state import NO_TURN, State
from hanpan.core.strategy import Strategy
from hanpan.core.weights import read_weights

if TYPE_CHECKING:
    from hanpan.core.encoder import Encoder
    from hanpan.core.picture import Picture
    from hanpan.core.view import View

S = TypeVar("S", bound=State)

_LONGEST_MOVE = 200
_MOST_SPELLINGS = 20_000


class Benchmark(NamedTuple):
    """Where a random game is cut when its speed is measured, and the OpenSpiel game that it is held against."""

    max_moves: int = 2000
    peer: str | None = None


class Rules(ABC, Generic[S]):
    """One version of one game's rules: the readable half of a game, around its fast `State`.

    Methods that take `known` are given a state from `State.seen_by`, so they can't leak what is hidden.
    """

    id: str
    version: int = 1
    players: range
    best_with: tuple[int, ...]
    minutes: tuple[int, int]
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = (Preset("standard", {}),)
    has_secrets: bool = False
    move_type: type[Move] = Move
    view_type: type[View]
    benchmark: Benchmark = Benchmark()

    def __init__(self) -> None:
        self.book = MoveBook(self.move_type, self.make_move, self.read, self.refusal)
        self._read_before: dict[str, int] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _one_of, (type(self),)

    # States

    @abstractmethod
    def start(self, players: int, options: Options) -> S: ...

    @abstractmethod
    def set_up(self, players: int, options: Options, setup: Fields) -> S:
        """A state written by hand, at the start of a turn."""

    @abstractmethod
    def restore(self, players: int, options: Options, data: Fields) -> S:
        """The state that `describe` described, at any moment."""

    @abstractmethod
    def describe(self, state: S) -> dict[str, Any]:
        """The game's own keys of `to_dict()`. What a state from `seen_by` lacks is None."""

    def fill_in(self, players: int, options: Options, seen: dict[str, Any]) -> dict[str, Any]:
        """A view's dict with what it hides filled in, in any possible way, so that `restore` takes it."""
        return seen

    def scores(self, state: S) -> list[int]:
        raise SetupError("no_scores", game=self.id)

    # Moves

    def read(self, move: object) -> int:
        """The integer for a move or its notation, in any letter case, spacing or width of character."""
        if type(move) is self.move_type:
            return move._code
        if type(move) is str and move in self._read_before:
            return self._read_before[move]
        code = None
        if isinstance(move, Move | str) and len(text := " ".join(str(move).split())) <= _LONGEST_MOVE:
            words = unicodedata.normalize("NFKC", text).lower().split()
            code = self.parse(words) if words else None
        if code is None:
            raise NotationError("not_a_move", text=quoted(str(move) if isinstance(move, Move) else move), game=self.id)
        if move == text and len(self._read_before) < _MOST_SPELLINGS:
            self._read_before[str(move)] = code
        return code

    def refusal(self, state: S, move: int) -> IllegalMoveError:
        return IllegalMoveError("game_over") if state.turn == NO_TURN else self.why_not(state, move)

    @abstractmethod
    def parse(self, words: list[str]) -> int | None:
        """The move that these lower-case words name, or None if they are no move."""

    @abstractmethod
    def make_move(self, key: int) -> Move:
        """The `Move` for a key from `State.move_key`."""

    @abstractmethod
    def why_not(self, state: S, move: int) -> IllegalMoveError:
        """The rule that refuses an illegal move, in a game that isn't over. It uses only what the mover knows."""

    @abstractmethod
    def events(self, before: S, move: int, after: S) -> Sequence[Event | Secret]: ...

    # At a table

    def reference(self) -> dict[str, Any]:
        """The facts that never change and that a page draws, such as the board, as JSON values."""
        return {}

    def details(self, known: S, move: int) -> dict[str, Any]:
        """A legal move's cost and effect, as JSON values. `warnings`, if there, names what a beginner may regret."""
        return {}

    def guide(self, known: S, seat: int | None) -> dict[str, Any]:
        """All else that a page shows and would need a rule to work out, as JSON values.

        A table whose game has no secrets asks once for everyone, as a spectator.
        """
        return {}

    def is_publicly_forced(self, state: S) -> bool:
        """Whether everyone can tell that the player to move has one move only."""
        return not self.has_secrets and len(state.legal_list()) == 1

    def reveals(self, move: int) -> bool:
        """Whether a player's move shows the others something that was hidden."""
        return False

    def stage(self, state: S) -> str:
        """A name for this stretch of the game. A standing order lapses when it changes."""
        return "game"

    # Loaded on demand

    def picture(self) -> type[Picture[Any]]:
        """How a moment is shown in a terminal or a notebook."""
        from hanpan.core.picture import Picture

        return Picture

    def encoder(self) -> Encoder[S]:
        """The game in numbers, for the adapters."""
        from hanpan.core.encoder import Encoder

        return Encoder(self)

    def coach(self) -> Coach[S]:
        """What explains this game's moves. Without one of its own, a hint has its chances and no more."""
        return Coach()

    # For bots

    def greedy_values(self, known: S, moves: list[int]) -> list[float]:
        """What each move is worth to a player who looks one move ahead. More is better."""
        values = []
        for move in moves:
            after = known.copy()
            after.apply(move)
            values.append(-float(after.standings()[known.turn]))
        return values

    def beginner_values(self, known: S, moves: list[int]) -> list[float]:
        """The same, as a beginner sees it. Choosing a move worth up to 1 less must be a believable slip."""
        return self.greedy_values(known, moves)

    def is_waiting(self, known: S, move: int) -> bool:
        """Whether a move is of a kind that players could repeat for ever."""
        return False

    def learning(self) -> Learning | None:
        """The game's trained nets, if it has any."""
        return None

    def strategy(self, like: S) -> Strategy:
        """What the search knows of games like this one. Without nets, nothing: it plays them out at random."""
        learning = self.learning()
        return learning.strategy(read_weights(learning.path), like) if learning else Strategy()


@cache
def _one_of(kind: type[Rules[Any]]) -> Rules[Any]:
    """Unpickled views share their rules, and so one book of moves."""
    return kind()
