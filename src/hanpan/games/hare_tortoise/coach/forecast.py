"""One move played out: where it leaves the mover, what each roll would do, and rollouts as far as its next turn."""

import math
import random
from collections.abc import Callable
from functools import cached_property
from statistics import fmean

from librt.vecs import vec

from hanpan.ai.weights import read_weights
from hanpan.core.state import CHANCE_TURN, NO_TURN
from hanpan.games.hare_tortoise.ai.game_ai import LEARNING
from hanpan.games.hare_tortoise.coach import clear_track
from hanpan.games.hare_tortoise.rules import board, die
from hanpan.games.hare_tortoise.rules.codes import ROLL
from hanpan.games.hare_tortoise.rules.finishing import finish_cost
from hanpan.games.hare_tortoise.rules.state import CHOOSING, MOVING, ROLLING, Race

# The shares of the rollouts from which something counts as probable, and as possible.
PROBABLE, POSSIBLE = 0.75, 0.25
_ROLLOUTS = 20
# Above 1, because people are less sure of the best move than the net is.
_TEMPERATURE = 1.5
_NO_EFFECT = 1


class Forecast:
    """One move, and what is likely to follow. `square`, `carrots`, `lettuces` and `rank` are the mover's after it.

    Attributes:
        finished: The place that the move wins, or 0.
        rolls: The race after each roll, if the move ends on a hare square.
        settled: The race after the move, and after a roll that does nothing if one is due.
        next_turn: The race at the mover's next turn, as things stand.
        place: The best place that is free then.
    """

    def __init__(self, race: Race, move: int) -> None:
        self.before, self.move, self.seat = race, move, race.mover
        self.after = after = race.after_move(move)
        self.square, self.carrots = int(after.square[self.seat]), int(after.carrots[self.seat])
        self.lettuces, self.rank, self.finished = (
            after.lettuces[self.seat],
            after.rank(self.seat),
            after.place[self.seat],
        )
        self.rivals = clear_track.rivals(race, self.seat)
        faces = range(1, die.FACES + 1) if after.phase == ROLLING else ()
        self.rolls = {roll: after.after_move(ROLL + roll) for roll in faces}
        self.settled = self.rolls.get(_NO_EFFECT, after)
        self.next_turn = clear_track.next_turn(self.settled, self.seat)
        self.place = (self.next_turn or race).best_free_place()
        self.eats = after.must_eat(self.seat)
        self.payouts = {} if self.finished else clear_track.payouts(race, self.square)
        self._strategy = LEARNING.strategy(read_weights(LEARNING.path), race)
        self._moves = race.new_scratch()
        self._ratings = vec[float]([0.0] * race.most_moves)

    # What follows from the rules

    @property
    def finish_cost(self) -> int:
        return finish_cost(self.after, self.seat, self.place)

    @property
    def most_to_finish(self) -> int:
        return clear_track.most_to_finish(self.after, self.seat, self.place)

    @property
    def surplus(self) -> int:
        """How many carrots more the mover holds than it could finish with from its square."""
        return max(self.carrots - self.most_to_finish, 0)

    def can_finish(self, payout: int = 0) -> bool:
        """Whether the mover, with no roll due, gets another turn and can then finish with this pay-out."""
        is_open = self.next_turn is not None and not self.rolls
        return is_open and clear_track.can_finish(self.after, self.seat, payout, self.place)

    @property
    def is_ready(self) -> bool:
        """Whether the mover can finish at its next turn, whatever its square then pays."""
        return all(map(self.can_finish, [0, *self.payouts.values()]))

    def always(self, condition: Callable[[Race], bool]) -> bool:
        """Whether a condition holds after the move, and after any roll."""
        return all(map(condition, [self.after, *self.rolls.values()]))

    def rolls_where(self, condition: Callable[[Race], bool]) -> list[int]:
        return [roll for roll, race in self.rolls.items() if condition(race)]

    @cached_property
    def rolls_back(self) -> list[int]:
        return self.rolls_where(lambda race: race.square[self.seat] < self.square)

    @cached_property
    def rolls_to_eat(self) -> list[int]:
        return self.rolls_where(lambda race: race.lettuces[self.seat] < self.lettuces)

    @cached_property
    def rolls_to_refund(self) -> list[int]:
        return self.rolls_where(lambda race: race.carrots[self.seat] > self.carrots)

    @cached_property
    def rolls_again(self) -> list[int]:
        return self.rolls_where(lambda race: (race.turn, race.phase) == (self.seat, MOVING))

    @cached_property
    def rolls_to_finish(self) -> list[int]:
        """The rolls after which the mover has finished, or as things stand can at its next turn."""
        return self.rolls_where(lambda race: any(map(self._is_ready_in, _after_any_choice(race))))

    @cached_property
    def rolls_to_finish_at_once(self) -> list[int]:
        """The rolls that give the mover another turn, in which it can finish."""
        return [roll for roll in self.rolls_again if clear_track.can_finish(self.rolls[roll], self.seat)]

    def _is_ready_in(self, race: Race) -> bool:
        if race.place[self.seat]:
            return True
        then = clear_track.next_turn(race, self.seat)
        return then is not None and clear_track.is_ready(race, self.seat, then.best_free_place())

    def turns_with(self, payout: int) -> int:
        return clear_track.turns_to_home(self.after, self.seat, self.place, payout)

    @cached_property
    def turns_by_roll(self) -> dict[int, int]:
        """The turns to Home after each roll. Another turn at once is not counted."""
        return {
            roll: min(map(self._turns_in, _after_any_choice(race))) - (roll in self.rolls_again)
            for roll, race in self.rolls.items()
        }

    def _turns_in(self, race: Race) -> int:
        return 0 if race.place[self.seat] else clear_track.turns_to_home(race, self.seat, self.place)

    # What rests on rollouts

    @cached_property
    def payout_chances(self) -> dict[int, float]:
        """The chance of each rank that the mover's square pays, at its next turn."""
        ranks = [race.rank(self.seat) for race in self._next_turns] if self.payouts else []
        return {rank: ranks.count(rank) / _ROLLOUTS for rank in self.payouts}

    @property
    def likely_rank(self) -> int | None:
        """The rank for which the mover will probably be paid."""
        return next((rank for rank, chance in self.payout_chances.items() if chance >= PROBABLE), None)

    @property
    def likely_payout(self) -> int:
        return self.payouts[self.likely_rank] if self.likely_rank else 0

    @property
    def expected_payout(self) -> float:
        return sum(chance * self.payouts[rank] for rank, chance in self.payout_chances.items())

    @property
    def turns(self) -> int:
        """The turns to Home with the pay-out that is probable, and before any roll."""
        return self.turns_with(self.likely_payout)

    @property
    def expected_turns(self) -> float:
        """The mean of the turns to Home, over the roll or the pay-out."""
        if self.rolls:
            return fmean(self.turns_by_roll.values())
        unpaid, chances = self.turns_with(0), self.payout_chances.items()
        return unpaid + sum(chance * (self.turns_with(self.payouts[rank]) - unpaid) for rank, chance in chances)

    @property
    def finish_chance(self) -> float:
        """The chance that the mover can finish by its next turn."""
        if self.finished or self.is_ready:
            return 1.0
        if self.rolls:
            return len(self.rolls_to_finish) / die.FACES
        paid = sum(chance for rank, chance in self.payout_chances.items() if self.can_finish(self.payouts[rank]))
        return paid + self.can_finish() * (1 - sum(self.payout_chances.values()))

    def chance_of_next_move(self, move: int) -> float:
        """The chance that this move looks best at the mover's next turn."""
        return self._next_moves.count(move) / _ROLLOUTS

    def best_rated_move(self, race: Race) -> int:
        ratings = self._rate_moves(race)
        return max(ratings, key=ratings.__getitem__)

    @cached_property
    def _next_moves(self) -> list[int]:
        return [self.best_rated_move(race) for race in self._next_turns]

    @cached_property
    def _next_turns(self) -> list[Race]:
        """The race at the mover's next turn, after its pay-out, in each rollout that gets that far."""
        rng = random.Random(0)
        rollouts = (self._rollout(rng) for _ in range(_ROLLOUTS))
        return [race for race in rollouts if race.turn == self.seat]

    def _rollout(self, rng: random.Random) -> Race:
        race = self.after.copy()
        while race.turn != NO_TURN and not race.place[self.seat] and (race.turn, race.phase) != (self.seat, MOVING):
            if race.turn == CHANCE_TURN:
                race.apply(rng.choice(race.legal_list()))
            else:
                ratings = self._rate_moves(race)
                best = max(ratings.values())
                weights = [math.exp((rating - best) / _TEMPERATURE) for rating in ratings.values()]
                race.apply(rng.choices(list(ratings), weights)[0])
        return race

    def _rate_moves(self, race: Race) -> dict[int, float]:
        count = self._strategy.rate_moves(race, self._moves, self._ratings)
        return {self._moves[index]: self._ratings[index] for index in range(count)}


def next_lettuce_square(square: int) -> int | None:
    return next((ahead for ahead in board.SQUARES[board.LETTUCE] if ahead > square), None)


def _after_any_choice(race: Race) -> list[Race]:
    return [race.after_move(move) for move in race.legal_list()] if race.phase == CHOOSING else [race]
