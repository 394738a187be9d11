# Compiled by mypyc.
"""Monte Carlo tree search below one candidate move, with PUCT selection. Each seat maximises its own value."""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.strategy import MARGIN_WEIGHT, Strategy, sort_by_rating, value_of, value_per_rating
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN, NO_TURN, State

# The exploration constant: the weight of a move's prior beside its value.
_C_PUCT: Final = 0.13
# A move that is this many units of rating worse for its player is expected 1/e times as often.
_REPLY_TEMPERATURE: Final = 0.8
# The weight of a state's own evaluation beside one simulation below it. It decays as 1/√simulations.
_EVALUATION_WEIGHT: Final = 0.3
_NO_MOVES: Final = vec[i64]()
_NO_NUMBERS: Final = vec[float]()


class Node:
    """The search's statistics for one state."""

    def __init__(self, players: i64) -> None:
        self.visits: i64 = 0
        self.players = players
        # Each seat's value, then each seat's chance of first place, then each seat's place.
        self.means = vec[float]([0.0] * (3 * players))
        # Filled on the second visit, or at chance on the first. Children are made in the order of `moves`.
        self.moves = _NO_MOVES
        self.priors = _NO_NUMBERS
        self.evaluation = _NO_NUMBERS  # `means` after the first visit.
        self.trust = 0.0  # See `Strategy.trust`.
        self.children: list[Node] = []
        self.weight = 0.0  # Among its siblings.

    def value(self, seat: i64) -> float:
        return self.means[seat]

    def win(self, seat: i64) -> float:
        return self.means[self.players + seat]

    def place(self, seat: i64) -> float:
        return self.means[2 * self.players + seat]

    def margin(self, seat: i64) -> float:
        """The mean margin, which is had from the value, since that is linear in it."""
        return (self.value(seat) - value_of(self.win(seat), self.place(seat), 0.0, self.players)) / MARGIN_WEIGHT

    def add_evaluation(self, strategy: Strategy) -> None:
        players, share = self.players, 1.0 / float(self.visits)
        for seat in range(players):
            self.means[seat] += share * (strategy.value(seat, players) - self.value(seat))
            self.means[players + seat] += share * (strategy.win[seat] - self.win(seat))
            self.means[2 * players + seat] += share * (strategy.place[seat] - self.place(seat))

    def back_up_chance(self) -> None:
        """The mean of the outcomes."""
        self._clear()
        for child in self.children:
            self._add(child.means, 1.0 / float(len(self.children)))

    def back_up_choice(self, seat: i64) -> None:
        """The mean of the moves tried, by a softmax of their values to the mover, and `trust` or more of `evaluation`.

        Among moves that are about as good for its player, a rival may choose any, however they differ for the others.
        Counting on the best one makes a deep search foretell the game worse than a shallow one.
        """
        temperature = _REPLY_TEMPERATURE * value_per_rating(self.evaluation[self.players + seat])
        best, total = self.children[0].value(seat), 0.0
        for child in self.children:
            if child.value(seat) > best:
                best = child.value(seat)
        for child in self.children:
            child.weight = math.exp((child.value(seat) - best) / temperature)
            total += child.weight
        kept = self.trust + _EVALUATION_WEIGHT / math.sqrt(float(self.visits - 1)) if len(self.moves) > 1 else 0.0
        self._clear()
        self._add(self.evaluation, kept)
        for child in self.children:
            self._add(child.means, (1.0 - kept) * child.weight / total)

    def _clear(self) -> None:
        for index in range(i64(len(self.means))):
            self.means[index] = 0.0

    def _add(self, added: vec[float], share: float) -> None:
        means = self.means
        for index in range(i64(len(means))):
            means[index] += share * added[index]


class Tree:
    """Runs simulations below any `Node`, in games with the players and options of `like`."""

    def __init__(self, strategy: Strategy, like: State, rng: Rng) -> None:
        self._strategy = strategy
        self._rng = rng
        self._moves = like.new_scratch()
        self._ratings = vec[float]([0.0] * like.most_moves)

    def visit(self, node: Node, state: State, seat: i64) -> None:
        """Run one simulation from `state`, which `seat` has just moved into. It changes `state`."""
        node.visits += 1
        if not self._strategy.grows_tree or state.turn == NO_TURN:
            self._evaluate_leaf(node, state, seat)
        elif state.turn == CHANCE_TURN:
            self._visit_chance(node, state, seat)
        elif node.visits == 1:
            self._evaluate_leaf(node, state, seat)
        else:
            self._visit_decision(node, state)

    def _evaluate_leaf(self, node: Node, state: State, seat: i64) -> None:
        self._strategy.rollout(state, seat, self._rng)
        self._strategy.evaluate(state)
        node.add_evaluation(self._strategy)

    def _visit_chance(self, node: Node, state: State, seat: i64) -> None:
        """Visit the outcomes in rotation and weigh them equally, which leaves no sampling noise."""
        players = state.players
        if node.visits == 1:
            node.moves = self._moves[: state.legal(self._moves)]
            for outcome in node.moves:
                after = state.copy()
                after.apply(outcome)
                node.children.append(Node(players))
                self.visit(node.children[-1], after, seat)
        else:
            index = node.visits % len(node.moves)
            state.apply(node.moves[index])
            self.visit(node.children[index], state, seat)
        node.back_up_chance()

    def _visit_decision(self, node: Node, state: State) -> None:
        seat, players = state.turn, state.players
        if len(node.moves) == 0:
            count = self._strategy.rate_moves(state, self._moves, self._ratings)
            sort_by_rating(self._moves, self._ratings, count)
            node.moves = self._moves[:count]
            node.priors = _softmax(self._ratings, count)
            node.evaluation, node.trust = node.means[:], self._strategy.trust(state)
        index = self._select_by_puct(node, seat)
        if index == len(node.children):
            node.children.append(Node(players))
        state.apply(node.moves[index])
        self.visit(node.children[index], state, seat)
        node.back_up_choice(seat)

    def _select_by_puct(self, node: Node, seat: i64) -> i64:
        """The index of the move with the highest PUCT score. The next untried move has its parent's value."""
        exploration = _C_PUCT * math.sqrt(float(node.visits))
        best: i64 = len(node.children)
        best_score = -1e9
        if best < len(node.moves):
            best_score = node.value(seat) + exploration * node.priors[best]
        for index in range(i64(len(node.children))):
            child = node.children[index]
            score = child.value(seat) + exploration * node.priors[index] / float(1 + child.visits)
            if score > best_score:
                best, best_score = index, score
        return best


def _softmax(ratings: vec[float], count: i64) -> vec[float]:
    """The probabilities for the first `count` ratings, of which the highest comes first."""
    priors = ratings[:count]
    total = 0.0
    for index in range(count):
        priors[index] = math.exp(ratings[index] - ratings[0])
        total += priors[index]
    for index in range(count):
        priors[index] /= total
    return priors
