# Compiled by mypyc.
"""Random games inside the compiled core, for the benchmark."""

from mypy_extensions import i64

from hanpan.core.rng import Rng
from hanpan.core.state import NO_TURN, State


def play_random_games(start: State, games: i64, max_moves: i64, rng: Rng) -> i64:
    """Each step lists every legal move, picks one and makes it. Returns the number of moves made."""
    moves = start.new_scratch()
    total: i64 = 0
    for _ in range(games):
        state = start.copy()
        made: i64 = 0
        while made < max_moves and state.turn != NO_TURN:
            state.apply(moves[rng.below(state.legal(moves))])
            made += 1
        total += made
    return total
