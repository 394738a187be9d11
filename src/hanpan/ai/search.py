# Compiled by mypyc.
"""The search's root, for any game: sequential halving over the best-rated moves.

Each round simulates every remaining move equally often, and drops the worse half. The search is given only what one
seat knows, so each simulation begins with a determinization: a random deal of the hidden cards.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.strategy import Strategy, sort_by_rating
from hanpan.ai.tree import Node, Tree
from hanpan.core.rng import Rng
from hanpan.core.state import State

_TIE_BREAK: Final = 1e-5


class SearchConfig:
    """How much to search.

    Attributes:
        simulations: About how many are run in all, if there are `breadth` moves worth simulating; else fewer.
        breadth: How many moves are simulated. Where `Strategy.stakes` are high there are more, and more simulations.
        exploration: For training, the scale of the Gumbel noise with which the moves after the best-rated one are
            sampled. At 0 the best-rated ones are taken.
    """

    def __init__(self, simulations: int, breadth: int, exploration: float = 0.0) -> None:
        self.simulations: Final = simulations
        self.breadth: Final = breadth
        self.exploration: Final = exploration


class Candidate:
    """A move at the root, with its rating and the results of its simulations."""

    def __init__(self, move: i64, rating: float, players: i64) -> None:
        self.move = move
        self.rating = rating
        self.node = Node(players)


class SearchResult:
    """The `best` move, and all the `candidates` with what the search found of each, the best-rated first."""

    def __init__(self, best: Candidate, candidates: list[Candidate]) -> None:
        self.best: Final = best
        self.candidates: Final = candidates


def rated_moves(known: State, strategy: Strategy) -> list[Candidate]:
    """The strategy's candidates, best first."""
    moves = known.new_scratch()
    ratings = vec[float]([0.0] * known.most_moves)
    count = strategy.rate_moves(known, moves, ratings)
    sort_by_rating(moves, ratings, count)
    return [Candidate(moves[index], ratings[index], known.players) for index in range(count)]


def shortlist(rated: list[Candidate], breadth: int, margin: float) -> list[Candidate]:
    """The `breadth` best-rated candidates within the pruning `margin`, and all that tie with the first."""
    best = rated[0].rating
    return [
        candidate
        for index, candidate in enumerate(rated)
        if candidate.rating == best or (index < breadth and candidate.rating > best - margin)
    ]


def _sampled(known: State, strategy: Strategy, breadth: int, margin: float, noise: float, rng: Rng) -> list[Candidate]:
    """The best-rated move, and a sample of the others without replacement, by the Gumbel top-k trick.

    One that is beyond the pruning margin even with its noise is left out.
    """
    moves = known.new_scratch()
    ratings = vec[float]([0.0] * known.most_moves)
    count = strategy.rate_moves(known, moves, ratings)
    keys = ratings[:count]
    chosen: list[Candidate] = []
    for _ in range(min(breadth, int(count))):
        top: i64 = 0
        for index in range(count):
            if len(chosen) == 1:
                keys[index] += noise * rng.gumbel()
            if keys[index] > keys[top]:
                top = index
        if chosen and keys[top] < chosen[0].rating - margin:
            break
        keys[top] = -math.inf
        chosen.append(Candidate(moves[top], ratings[top], known.players))
    return chosen


class Simulator:
    """Simulates candidates for the seat to move in `known`.

    All get the same determinizations, rolls and draws (common random numbers), so chance favours none of them.
    """

    def __init__(self, known: State, strategy: Strategy, rng: Rng) -> None:
        self._known = known
        self._strategy = strategy
        self._rng = rng
        self._chance_rng = Rng(0)
        self._tree = Tree(strategy, known, self._chance_rng)

    def run(self, candidates: list[Candidate], simulations: int) -> int:
        """Share out this many simulations, at least one for each candidate. Returns how many were run."""
        each = max(1, simulations // len(candidates))
        for _ in range(each):
            determinized = self._known.determinize(self._rng)
            seed = self._rng.new_seed()
            for candidate in candidates:
                state = determinized.copy()
                state.apply(candidate.move)
                self._chance_rng.reseed(seed)
                self._tree.visit(candidate.node, state, self._known.turn)
        return each * len(candidates)

    def best_first(self, candidates: list[Candidate]) -> list[Candidate]:
        return sorted(candidates, key=lambda candidate: -self._score(candidate))

    def _score(self, candidate: Candidate) -> float:
        """The simulated value, plus the rating with a weight that decays as 1/visits."""
        node = candidate.node
        rating_weight = self._strategy.prior_weight / float(node.visits) + _TIE_BREAK
        return node.value(self._known.turn) + rating_weight * candidate.rating


def search(known: State, strategy: Strategy, config: SearchConfig, rng: Rng) -> SearchResult:
    stakes = int(strategy.stakes(known))
    breadth, margin = 1 + stakes * (config.breadth - 1), stakes * strategy.prune_margin
    if config.exploration:
        candidates = _sampled(known, strategy, breadth, margin, stakes * config.exploration, rng)
    else:
        candidates = shortlist(rated_moves(known, strategy), breadth, margin)
    if len(candidates) == 1:
        return SearchResult(candidates[0], candidates)
    simulator, remaining = Simulator(known, strategy, rng), candidates
    left = config.simulations * min(len(candidates), breadth) // config.breadth
    while len(remaining) > 1 and left > 0:
        left -= simulator.run(remaining, left // (len(remaining) - 1).bit_length())
        remaining = simulator.best_first(remaining)[: (len(remaining) + 1) // 2]
    return SearchResult(remaining[0], candidates)
