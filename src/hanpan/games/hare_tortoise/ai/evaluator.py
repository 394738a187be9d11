# Compiled by mypyc.
"""What the search knows of a race: a policy net and a value net. Nothing is hidden, so it grows a tree."""

import math
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.evaluator import Evaluator
from hanpan.ai.net import Weights
from hanpan.core.rng import Rng
from hanpan.core.state import State
from hanpan.games.hare_tortoise.ai import policy_features
from hanpan.games.hare_tortoise.ai.projection import Outlook, Projection
from hanpan.games.hare_tortoise.ai.value_features import hindmost, write_player
from hanpan.games.hare_tortoise.rules.codes import FINISH, move_kind, move_number
from hanpan.games.hare_tortoise.rules.state import Race

_MARGIN_PER_TURN: Final = -0.05
_FINISHING_LEAD: Final = 8.0
_SIMULATIONS_PER_WORK: Final = 108
# Below 1, because a deeper tree costs more for each simulation, and gains less from it.
_WORK_EXPONENT: Final = 0.82
_TRUST_AT_START: Final = 0.35
_OPENING_SQUARES: Final = 32


class RaceEvaluator(Evaluator):
    def __init__(self, value: Weights, policy: Weights, like: Race) -> None:
        super().__init__(value, policy)
        self.grows_tree = True
        self.prior_weight = 0.05
        self.prune_margin = 6.0
        self._runners: Final = like.runners
        self._projection: Final = Projection(like)
        self._after: Final = Outlook()

    def budget(self, work: float) -> int:
        """The simulations for this much work. Each evaluates every runner."""
        return int(_SIMULATIONS_PER_WORK * math.pow(work, _WORK_EXPONENT)) * 4 // max(int(self._runners), 4)

    def trust(self, state: State) -> float:
        """The value net has met each opening so often that it judges them better than the positions far below them."""
        race = cast(Race, state)
        left: i64 = _OPENING_SQUARES
        for runner in range(self._runners):
            left = min(left, _OPENING_SQUARES - race.square[runner])
        return _TRUST_AT_START * float(left) / _OPENING_SQUARES if left > 0 else 0.0

    def settled_place(self, state: State, seat: i64) -> i64:
        return cast(Race, state).place_of(seat)

    def prepare_seats(self, state: State) -> None:
        self._projection.update(cast(Race, state))

    def write_seat(self, state: State, seat: i64) -> None:
        write_player(cast(Race, state), self._projection, seat, self.seat_features)

    def write_position(self, state: State) -> None:
        self._projection.update(cast(Race, state))
        policy_features.write_position(cast(Race, state), self._projection, self.position_features)

    def write_move(self, state: State, move: i64) -> None:
        policy_features.write_move(cast(Race, state), self._projection, move, self._after, self.move_features)

    def rate_moves(self, state: State, moves: vec[i64], ratings: vec[float]) -> i64:
        """Taking the best free place for good is known to be best, even where a lead makes every move look as good."""
        race, count = cast(Race, state), super().rate_moves(state, moves, ratings)
        best = ratings[0]
        for index in range(count):
            best = max(best, ratings[index])
        for index in range(count):
            move = moves[index]
            is_last = move_kind(move) == FINISH and not race.is_first_home(race.runner_of(move))
            if is_last and move_number(move) <= race.best_free_place():
                ratings[index] = best + _FINISHING_LEAD
        return count

    def rollout(self, state: State, seat: i64, rng: Rng) -> None:
        """There is no rollout: the search tree looks ahead instead."""

    def evaluate(self, state: State) -> None:
        super().evaluate(state)
        race = cast(Race, state)
        # The net predicts the margin at the end, which is the same for a leader who delays. Nearness to Home is not.
        for seat in range(race.players):
            turns = i64(0) if race.place_of(seat) else hindmost(race, self._projection, seat).turns
            self.margin[seat] = _MARGIN_PER_TURN * float(turns)
