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
# While more cells than this are empty, a rollout never scraps.
_FEW_EMPTY_CELLS: Final = 5
# With fewer players, early plays matter too much for a plain play.
_FULL_TABLE: Final = 4


class Rollouts:
    """How rollouts are played.

    Attributes:
        per_work: How many a unit of work pays for.
        horizon: About how many turns one lasts, unless the round ends first. In the last round each seat has two.
        placements: The policy net rates only this many placements.
        plays_plainly: Whether early plays at a full table are made without that net.
        temperature: Of the choice among the rated moves. At 0 the best-rated one is made.
    """

    def __init__(self, per_work: float, horizon: i64, placements: i64, plays_plainly: bool, temperature: float) -> None:
        self.per_work: Final = per_work
        self.horizon: Final = horizon
        self.placements: Final = placements
        self.plays_plainly: Final = plays_plainly
        self.temperature: Final = temperature


# With little work the error is mostly that of sampling, so rollouts are many and short. With much, it is mostly that
# they all play alike, and unlike real players.
_QUICK: Final = Rollouts(per_work=18.0, horizon=4, placements=3, plays_plainly=True, temperature=0.0)
_THOROUGH: Final = Rollouts(per_work=8.0, horizon=8, placements=6, plays_plainly=False, temperature=0.5)
# With a few hundred, quick rollouts play clearly better.
_MUCH_WORK: Final = 90


class GearworksEvaluator(Evaluator):
    def __init__(self, value: Weights, policy: Weights) -> None:
        super().__init__(value, policy)
        self.prior_weight = 0.25
        self.prune_margin = 2.0
        self._rollouts = _QUICK
        self._promising = PromisingPlacements(_QUICK.placements)
        # Apart from the draws' generator, so that every candidate's rollout gets the same draws.
        self._choice_rng: Final = Rng(0)
        self._value_features: Final = ValueFeatures()
        self._policy_features: Final = PolicyFeatures()
        self._moves: Final = vec[i64]([0] * MAX_LEGAL_MOVES)
        self._ratings: Final = vec[float]([0.0] * MAX_LEGAL_MOVES)

    def budget(self, work: float) -> int:
        """Much work pays for thorough rollouts, and for unlikelier moves."""
        if work >= _MUCH_WORK:
            self._rollouts, self.prune_margin = _THOROUGH, 3.0
            self._promising = PromisingPlacements(_THOROUGH.placements)
        return int(self._rollouts.per_work * work)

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
        horizon = max(self._rollouts.horizon, either(game.round == ROUNDS, 2 * game.players, 0))
        turns += (horizon + game.players // 2) // game.players * game.players
        if self._rollouts.temperature > 0.0:
            self._choice_rng.reseed(rng.new_seed())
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
        is_plain = self._rollouts.plays_plainly and is_early and state.players == _FULL_TABLE
        if is_plain and state.phase == PLAYING and not me.out:
            play = best_plain_play(state.grid, me)
            if play != NO_PLAY:
                return play
        count = write_candidates(state, self._moves, with_scraps=not is_early)
        if count > self._rollouts.placements + 1:
            count = self._promising.keep(state.grid, me, self._moves, count)
        self.rate_candidates(state, self._moves, count, self._ratings)
        return self._moves[self._chosen_index(count)]

    def _chosen_index(self, count: i64) -> i64:
        """One of the rated moves, by a softmax of their ratings: the best after Gumbel noise."""
        ratings, temperature = self._ratings, self._rollouts.temperature
        best: i64 = 0
        for index in range(count):
            if temperature > 0.0 and count > 1:
                ratings[index] += temperature * self._choice_rng.gumbel()
            if ratings[index] > ratings[best]:
                best = index
        return best


def _is_before_deal(state: GearworksState) -> bool:
    return state.phase == DEALING and state.step == 0
