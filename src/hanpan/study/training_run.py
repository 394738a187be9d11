"""One run of expert iteration: rounds of self-play and learning, and matches that decide which nets are kept."""

import math
import zlib
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import NamedTuple

import numpy as np

from hanpan.ai.weights import decode_layers, encode_weights
from hanpan.core.errors import HanpanError
from hanpan.study.executor import Executor
from hanpan.study.learner import Learner, policy_loss, random_parameters, value_loss
from hanpan.study.replay_buffer import ReplayBuffer
from hanpan.study.sprt import LEAST_GAMES, Verdict, sequential_test
from hanpan.study.training_games import learning_of, match, self_play

_GAMES_PER_JOB = 25
_BUFFER_ROUNDS = 20
_LAST_RATE = 0.00003
_WARM_UP_ROUNDS = 4
_GAMES_PER_TEST_JOB = 25
_MAX_TEST_GAMES = 3000


@dataclass(frozen=True)
class Plan:
    """All that decides the weights that a run ends with. `start` is the weights to go on from, if any."""

    game: str
    games: int
    round_games: int
    seed: int
    rate: float
    start: bytes | None

    @property
    def rounds(self) -> int:
        return math.ceil(self.games / self.round_games)


class RoundReport(NamedTuple):
    """The mean number of moves in a round's games, and the nets' mean losses."""

    moves: float
    value_loss: float
    policy_loss: float


class TrainingRun:
    """The whole state of a run, which can be pickled."""

    def __init__(self, plan: Plan) -> None:
        learning = learning_of(plan.game)
        self.plan, self._best, self.rounds_done = plan, plan.start, 0
        self._rng = np.random.default_rng(plan.seed)
        shapes = learning.value, learning.policy
        losses = value_loss, policy_loss(learning.temperature)
        self._learners = [
            Learner(random_parameters(shape, self._rng), loss) for shape, loss in zip(shapes, losses, strict=True)
        ]
        self._buffers = [ReplayBuffer(shape.inputs) for shape in shapes]
        self._earlier_games = 0
        if plan.start is not None:
            try:
                value, policy, self._earlier_games = decode_layers(plan.start)
                for learner, layers in zip(self._learners, (value, policy), strict=True):
                    learner.load(layers)
            except (OSError, EOFError, ValueError, KeyError, TypeError, zlib.error):
                raise HanpanError("not_these_weights", game=plan.game) from None

    @property
    def games_done(self) -> int:
        return min(self.rounds_done * self.plan.round_games, self.plan.games)

    def weights(self) -> bytes:
        value, policy = (learner.quantized() for learner in self._learners)
        return encode_weights(value, policy, self._earlier_games + self.games_done)

    def play_round(self, executor: Executor) -> RoundReport:
        plan, progress = self.plan, self.rounds_done / self.plan.rounds
        games = min(plan.round_games, plan.games - self.games_done)
        sizes = [min(_GAMES_PER_JOB, games - first) for first in range(0, games, _GAMES_PER_JOB)]
        jobs = list(zip(sizes, self._seeds("play", len(sizes)), strict=True))
        job = partial(self_play, plan.game, self.weights(), progress)
        values, choices, moves = zip(*executor.map(job, jobs), strict=True)
        self.rounds_done += 1
        rate = _LAST_RATE + (plan.rate - _LAST_RATE) * (1 - progress) * min(1, self.rounds_done / _WARM_UP_ROUNDS)
        # Early examples soon go stale, and late ones have few rounds left to be learned in.
        spread = min(_BUFFER_ROUNDS, self.rounds_done, plan.rounds - self.rounds_done + 1)
        losses = []
        for learner, buffer, examples in zip(self._learners, self._buffers, (values, choices), strict=True):
            buffer.add(examples, spread, self._rng)
            losses.append(fmean(learner.step(batch, rate) for batch in buffer.take_round(self._rng)))
            learner.end_round()
        return RoundReport(sum(moves) / games, *losses)

    def challenge(self, executor: Executor) -> tuple[bytes, Verdict | None]:
        """The best weights after the latest have played those, and the verdict. The first to challenge play nobody."""
        latest, verdict = self.weights(), None
        if self._best:
            job = partial(match, self.plan.game, latest, self._best, _GAMES_PER_TEST_JOB)
            games = min(max(self.plan.games / 10, LEAST_GAMES), _MAX_TEST_GAMES)
            jobs = math.ceil(games / _GAMES_PER_TEST_JOB)
            verdict = sequential_test(executor.map(job, self._seeds("test", jobs)))
            latest = latest if verdict.is_stronger else self._best
        self._best = latest
        return latest, verdict

    def _seeds(self, purpose: str, count: int) -> list[str]:
        earlier = self._earlier_games
        return [f"{self.plan.seed} {earlier} {self.rounds_done} {purpose} {number}" for number in range(count)]
