# Compiled by mypyc.
"""Self-play with a small search at each move, and the training examples that it gives.

The policy net learns the search's values of its candidates, and the value net a λ-return of the search's best values.

The search runs on the whole state, which is one fair determinization of the mover's view. Over many games the policy
net, which sees only that view, learns the mean over deals. Where the state hides something the search's choice would
be a cheat's, so the best-rated move is played instead.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64

from hanpan.ai.evaluator import Evaluator
from hanpan.ai.game_ai import Learning
from hanpan.ai.net import Features
from hanpan.ai.search import Candidate, SearchConfig, search
from hanpan.ai.strategy import value_per_rating
from hanpan.ai.tree import Node
from hanpan.core.bits import holds
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN, NO_TURN, State

_MAX_MOVES: Final = 500


class Examples:
    """Training examples: rows of net inputs, each with four `targets`.

    A group of rows is the seats of one position, or the candidate moves of one decision.
    """

    def __init__(self) -> None:
        self.inputs = vec[i16]()
        self.row_ends = vec[i32]()
        self.group_ends = vec[i32]()
        self.targets = vec[float]()

    def add_inputs(self, features: Features) -> None:
        inputs = self.inputs
        for index in range(features.count):
            inputs = append(inputs, i16(features.inputs[index]))
        self.inputs = inputs

    def end_row(self, a: float, b: float, c: float, d: float) -> None:
        self.inputs = append(self.inputs, 0)  # Input 0 is the bias.
        self.row_ends = append(self.row_ends, i32(len(self.inputs)))
        self.targets = append(append(append(append(self.targets, a), b), c), d)

    def end_group(self) -> None:
        self.group_ends = append(self.group_ends, i32(len(self.row_ends)))


class _Step:
    """One step of a game. Its return is `best` + `td_lambda` × (the next step's return − `played`).

    `played` is what was expected after the move that was made and any roll or draw after it. Taking it off leaves out
    of the return both the cost of exploring and the luck of that chance. Without `best`, the return is the next one.
    """

    def __init__(self, kept: State | None, td_lambda: float) -> None:
        self.kept: Final = kept  # The position, if it was sampled as an example for the value net.
        self.td_lambda: Final = td_lambda
        self.best: Node | None = None
        self.played: Node | None = None


class SelfPlay:
    """Plays games, and collects their examples.

    The targets of a row in `values` are a seat's chance to win, the contenders ahead of it, its margin, and a code: 1
    in a solo game, 2 if first place is taken, else 0. The first of a row in `choices` is the move's rating.
    """

    def __init__(self, rng: Rng, config: SearchConfig, learning: Learning) -> None:
        self.values: Final = Examples()
        self.choices: Final = Examples()
        self.moves: i64 = 0
        self._rng: Final = rng
        self._config: Final = config
        self._no_search: Final = SearchConfig(0, 1, config.exploration)
        self._search_rate: Final = learning.search_rate
        self._epsilon: Final = learning.epsilon
        self._td_lambda: Final = learning.td_lambda
        self._sample_rate: Final = learning.sample_rate

    def play(self, state: State, strategy: Evaluator) -> None:
        steps: list[_Step] = []
        scratch, last = state.new_scratch(), self.moves + _MAX_MOVES
        while state.turn != NO_TURN and (self.moves < last or state.turn == CHANCE_TURN):
            if state.turn != CHANCE_TURN:
                steps.append(self._decide(state, strategy))
                continue
            if strategy.can_evaluate(state):
                # The net learns what a deal is worth from how it turns out, and the steps before it from the net.
                steps.append(_Step(None, 1.0))
                steps[-1].best = _evaluation(state, strategy)
                steps.append(_Step(state.copy(), 1.0))
                before = steps[-2]
            else:
                before = steps[-1]
            while state.turn == CHANCE_TURN:
                state.apply(state.random_move(self._rng, scratch))
            before.played = _evaluation(state, strategy)
        self._add_values(steps, _evaluation(state, strategy), strategy)

    def _decide(self, state: State, strategy: Evaluator) -> _Step:
        step = _Step(state.copy() if self._rng.uniform() < self._sample_rate else None, self._td_lambda)
        is_searched = self._rng.uniform() < self._search_rate * float(strategy.stakes(state))
        config = self._config if is_searched else self._no_search
        result = search(state, strategy, config, self._rng)
        self.moves += 1
        chosen = result.best if strategy.grows_tree else result.candidates[0]
        if len(result.candidates) > 1:
            step.best = chosen.node
            self._add_choice(state, strategy, result.candidates)
            if self._rng.uniform() < self._epsilon:
                chosen = result.candidates[self._rng.below(len(result.candidates))]
            step.played = chosen.node
        state.apply(chosen.move)
        return step

    def _add_choice(self, state: State, strategy: Evaluator, candidates: list[Candidate]) -> None:
        # The net's own chance. Scaling by the one that a simulation found would bias the targets against its move.
        strategy.evaluate(state)
        unit = value_per_rating(strategy.win[state.turn])
        strategy.write_position(state)
        for candidate in candidates:
            strategy.write_move(state, candidate.move)
            self.choices.add_inputs(strategy.position_features)
            self.choices.add_inputs(strategy.move_features)
            self.choices.end_row(candidate.node.value(state.turn) / unit, 0.0, 0.0, 0.0)
        self.choices.end_group()

    def _add_values(self, steps: list[_Step], outcome: Node, strategy: Evaluator) -> None:
        """Goes from the last step back. `outcome` starts as the result, and becomes each step's return."""
        returns = outcome.means
        for step in reversed(steps):
            best, played, kept = step.best, step.played, step.kept
            if best is not None and played is not None:
                for index in range(i64(len(returns))):
                    returns[index] = best.means[index] + step.td_lambda * (returns[index] - played.means[index])
            if kept is not None:
                self._add_value(kept, outcome, strategy)

    def _add_value(self, state: State, outcome: Node, strategy: Evaluator) -> None:
        strategy.find_contenders(state)
        strategy.prepare_seats(state)
        code = 1.0 if state.players == 1 else 0.0 if strategy.open_places[0] == 1.0 else 2.0
        for seat in range(state.players):
            if holds(strategy.contenders, seat):
                strategy.write_seat(state, seat)
                self.values.add_inputs(strategy.seat_features)
                ahead = strategy.contenders_ahead(outcome.place(seat))
                self.values.end_row(outcome.win(seat), ahead, outcome.margin(seat), code)
        self.values.end_group()


def _evaluation(state: State, strategy: Evaluator) -> Node:
    node = Node(state.players)
    node.visits = 1
    strategy.evaluate(state)
    node.add_evaluation(strategy)
    return node
