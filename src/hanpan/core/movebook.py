# Compiled by mypyc.
"""Hands out one shared `Move` object for each move, so that listing legal moves allocates only the list."""

from collections.abc import Callable
from typing import Any

from mypy_extensions import i64

from hanpan.core.state import State


class MoveBook:
    def __init__(self, make: Callable[[int], Any]) -> None:
        self._make = make
        self._moves: list[Any] = []

    def by_key(self, key: i64) -> Any:
        moves = self._moves
        if key >= len(moves):
            moves.extend([None] * (int(key) + 1 - len(moves)))
        move = moves[key]
        if move is None:
            move = moves[key] = self._make(key)
        return move

    def legal(self, state: State) -> list[Any]:
        codes = state.new_scratch()
        count = state.legal(codes)
        moves: list[Any] = [None] * int(count)
        for index in range(count):
            moves[index] = self.by_key(state.move_key(codes[index]))
        return moves
