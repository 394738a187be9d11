# Compiled by mypyc.
"""Where a Python loop meets the compiled state: one shared `Move` object for each move, and no wrapper between."""

from collections.abc import Callable
from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.state import NO_TURN, State

# A slice of these makes a new list in one step.
_BLANKS: Final[list[Any]] = [None] * 512


class MoveBook:
    """One game's `Move` objects, each made when first needed."""

    def __init__(
        self,
        move_type: Any,
        make: Callable[[int], Any],
        read: Callable[[Any], int],
        refusal: Callable[[Any, int], Exception],
    ) -> None:
        self.move_type = move_type
        self.read = read
        self.refusal = refusal
        self._make = make
        self._moves: list[Any] = []

    def by_key(self, key: i64) -> Any:
        if key < len(self._moves):
            move = self._moves[key]
            if move is not None:
                return move
        return self._add(key)

    def by_keys(self, keys: vec[i64], count: i64) -> list[Any]:
        found: list[Any] = _BLANKS[: int(count)] if count <= len(_BLANKS) else [None] * int(count)
        made = self._moves
        for index in range(count):
            key = keys[index]
            move = made[key] if key < len(made) else None
            found[index] = self._add(key) if move is None else move
        return found

    def _add(self, key: int) -> Any:
        self._moves.extend([None] * (key + 1 - len(self._moves)))
        move = self._moves[key] = self._make(key)
        return move


class Cursor:
    """Lists and makes moves on one state."""

    def __init__(self, book: MoveBook, state: State) -> None:
        self._book = book
        self._state = state
        self._scratch = vec[i64]()

    @property
    def is_over(self) -> bool:
        return self._state.turn == NO_TURN

    def legal_moves(self) -> list[Any]:
        keys = self._room()
        count = self._state.legal(keys)
        self._state.turn_into_keys(keys, count)
        return self._book.by_keys(keys, count)

    def play(self, move: Any) -> None:
        code: i64 = move._code if type(move) is self._book.move_type else self._book.read(move)
        if not self._state.is_legal(code, self._room()):
            raise self._book.refusal(self._state, code)
        self._state.apply(code)

    def _room(self) -> vec[i64]:
        if len(self._scratch) == 0:
            self._scratch = self._state.new_scratch()
        return self._scratch
