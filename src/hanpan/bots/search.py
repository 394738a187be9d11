# Compiled by mypyc.
"""The search, for any game. It is given what one seat knows, and never the true hidden cards.

The best-rated moves are tried in the same sampled worlds with the same luck, and the worse half is dropped again
and again until one is left (sequential halving).
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.bots.tree import Node, Tree, sort_by_rating
from hanpan.core.rng import Rng
from hanpan.core.state import State
from hanpan.core.strategy import Strategy

_TIE_BREAK: Final = 1e-5


class Candidate:
    def __init__(self, move: i64, rating: float, players: i64) -> None:
        self.move = move
        self.rating = rating
        self.node = Node(players)


def rated_moves(known: State, strategy: Strategy) -> list[Candidate]:
    """The strategy's candidates, best first."""
    moves = known.new_scratch()
    ratings = vec[float]([0.0] * known.most_moves)
    count = strategy.rate_moves(known, moves, ratings)
    sort_by_rating(moves, ratings, count)
    return [Candidate(moves[index], ratings[index], known.players) for index in range(count)]


def search(known: State, strategy: Strategy, simulations: int, breadth: int, rng: Rng) -> int:
    """The best move that this many simulations find, among the `breadth` best-rated and any rated like the first."""
    rated = rated_moves(known, strategy)
    best = rated[0].rating
    field = [
        candidate
        for index, candidate in enumerate(rated)
        if candidate.rating == best or (index < breadth and candidate.rating > best - strategy.hopeless)
    ]
    rounds = (len(field) - 1).bit_length()
    luck = Rng(0)
    tree = Tree(strategy, known, luck)
    for _ in range(rounds):
        for _ in range(max(1, simulations // (rounds * len(field)))):
            world = strategy.sample(known, rng)
            seed = rng.new_seed()
            for candidate in field:
                state = world.copy()
                state.apply(candidate.move)
                luck.reseed(seed)
                tree.visit(candidate.node, state, known.turn)
        field.sort(key=lambda candidate: -_promise(candidate, known.turn, strategy))
        field = field[: (len(field) + 1) // 2]
    return field[0].move


def _promise(candidate: Candidate, seat: i64, strategy: Strategy) -> float:
    """The rating counts for less, the more simulations there are to overrule it."""
    node = candidate.node
    return node.worth[seat] + (strategy.trust / float(node.visits) + _TIE_BREAK) * candidate.rating
