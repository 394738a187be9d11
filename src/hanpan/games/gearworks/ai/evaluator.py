# Compiled by mypyc.
"""What the search knows of Gearworks: a policy net and a value net.

A simulation is one determinization of the hidden hands. The policy net plays a few turns in it, each seat from its
own view, and the value net evaluates where they lead.
"""

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.evaluator import Evaluator
from hanpan.ai.net import Weights
from hanpan.core.bits import either, size
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN, State
from hanpan.games.gearworks.ai.candidates import write_candidates
from hanpan.games.gearworks.ai.policy_features import PolicyFeatures
from hanpan.games.gearworks.ai.promising import NO_PLAY, PromisingPlacements, best_plain_play
from hanpan.games.gearworks.ai.value_features import ValueFeatures
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.rival import rival_score
from hanpan.games.gearworks.rules.scoring import score
from hanpan.games.gearworks.rules.state import GearworksState
from hanpan.games.gearworks.rules.tabletop import DEALING, MAX_LEGAL_MOVES, OVER, PLAYING, ROUNDS

_MARGIN_PER_POINT: Final = 0.05
_ROLLOUTS_PER_UNIT_OF_WORK: Final = 18
_MUCH_WORK: Final = 15
# About how many turns a rollout lasts, unless the round ends first. In the last round each seat has at least two.
_SHORT_HORIZON: Final = 4
_LONG_HORIZON: Final = 8
# In a rollout the policy net rates only this many placements.
_ROLLOUT_PLACEMENTS: Final = 3
# While more cells than this are empty a rollout never scraps, and at a full table makes a plain play without that net.
# With fewer players, early plays matter too much for that.
_FEW_EMPTY_CELLS: Final = 5
_FULL_TABLE: Final = 4


class GearworksEvaluator(Evaluator):
    def __init__(self, value: Weights, policy: Weights) -> None:
        super().__init__(value, policy)
        self.prior_weight = 0.25
        self.prune_margin = 2.0
        self._horizon: i64 = _SHORT_HORIZON
        self._promising: Final = PromisingPlacements(_ROLLOUT_PLACEMENTS)
        self._value_features: Final = ValueFeatures()
        self._policy_features: Final = PolicyFeatures()
        self._moves: Final = vec[i64]([0] * MAX_LEGAL_MOVES)
        self._ratings: Final = vec[float]([0.0] * MAX_LEGAL_MOVES)

    def budget(self, work: float) -> int:
        """With few rollouts, short ones vary least. More work pays for a longer horizon and unlikelier moves."""
        if work >= _MUCH_WORK:
            self._horizon, self.prune_margin = _LONG_HORIZON, 3.0
        return int(_ROLLOUTS_PER_UNIT_OF_WORK * work)

    def stakes(self, state: State) -> i64:
        """Twice the usual at the end of a round, and in the second half of the last."""
        game = cast(GearworksState, state)
        return 1 + i64(game.phase == PLAYING and size(game.grid.empty) < either(game.round == ROUNDS, 8, 2))

    def prepare_seats(self, state: State) -> None:
        self._value_features.prepare(cast(GearworksState, state))

    def write_seat(self, state: State, seat: i64) -> None:
        self._value_features.write_seat(cast(GearworksState, state), seat, self.seat_features)

    def can_evaluate(self, state: State) -> bool:
        return state.turn != CHANCE_TURN or _is_before_deal(cast(GearworksState, state))

    def current_margin(self, state: State, seat: i64) -> float:
        """The seat's lead in points over the mean of the others."""
        game = cast(GearworksState, state)
        others = rival_score(game)
        for other in range(game.players):
            if other != seat:
                others += score(game.seats[other])
        mean = float(others) / float(game.players - 1) if game.players > 1 else float(others)
        return _MARGIN_PER_POINT * (float(score(game.seats[seat])) - mean)

    def write_candidates(self, state: State, moves: vec[i64]) -> i64:
        return write_candidates(cast(GearworksState, state), moves, with_scraps=True)

    def write_position(self, state: State) -> None:
        self._policy_features.write_position(cast(GearworksState, state), self.position_features)

    def write_move(self, state: State, move: i64) -> None:
        game = cast(GearworksState, state)
        self._policy_features.write_move(game, game.seats[game.mover], move, self.move_features)

    def rollout(self, state: State, seat: i64, rng: Rng) -> None:
        game = cast(GearworksState, state)
        # The turn under way is finished first, so that every candidate is evaluated at the same point.
        turns = i64(game.mover == seat and not game.seats[seat].out)
        # Then each seat has as many turns as the others. Ending just before the seat's own would leave out its plan.
        horizon = max(self._horizon, either(game.round == ROUNDS, 2 * game.players, 0))
        turns += (horizon + game.players // 2) // game.players * game.players
        while game.phase != OVER and not _is_before_deal(game):
            if game.turn == CHANCE_TURN:
                game.apply(game.random_move(rng, self._moves))
            elif turns <= 0 and game.phase == PLAYING:
                return
            else:
                move = self._rollout_move(game)
                turns -= i64(move in (codes.END, codes.PASS))
                game.apply(move)

    def _rollout_move(self, state: GearworksState) -> i64:
        # What could follow a placement can nearly always wait for the next turn.
        if state.placed and state.phase == PLAYING:
            return codes.END
        me, is_early = state.seats[state.mover], size(state.grid.empty) > _FEW_EMPTY_CELLS
        may_play = is_early and state.players == _FULL_TABLE and state.phase == PLAYING and not me.out
        if may_play and (play := best_plain_play(state.grid, me)) != NO_PLAY:
            return play
        count = write_candidates(state, self._moves, with_scraps=not is_early)
        if count > _ROLLOUT_PLACEMENTS + 1:
            count = self._promising.keep(state.grid, me, self._moves, count)
        self.rate_candidates(state, self._moves, count, self._ratings)
        best: i64 = 0
        for index in range(1, count):
            if self._ratings[index] > self._ratings[best]:
                best = index
        return self._moves[best]


def _is_before_deal(state: GearworksState) -> bool:
    return state.phase == DEALING and state.step == 0
