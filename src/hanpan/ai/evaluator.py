# Compiled by mypyc.
"""The base of a strategy that rates moves with a trained policy net, and evaluates states with a value net.

The policy net sees what the mover knows of the position, and one move at a time. Its first output is the rating.

The value net sees one seat at a time, so one net serves every number of players. Of its three outputs:

1. a softmax of the first, over the seats, gives the chances of first place;
2. the second is a Bradley-Terry strength, which gives for each pair of seats the chance that one ends ahead;
3. the third is the seat's margin at the end.

A solo player is compared with an opponent whose outputs are 0.
"""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.ai.net import Features, Net, Weights
from hanpan.ai.strategy import Strategy
from hanpan.core.bits import bit, holds
from hanpan.core.state import MAX_PLAYERS, NO_TURN, State


class Evaluator(Strategy):
    def __init__(self, value: Weights, policy: Weights) -> None:
        super().__init__()
        self._value: Final = Net(value)
        self._policy: Final = Net(policy)
        self.seat_features: Final = Features()
        self.position_features: Final = Features()
        self.move_features: Final = Features()
        # Set by `find_contenders`: the seats whose place is still open, and the places left for them, best first.
        self.contenders: i64 = 0
        self.open_places = vec[float]([0.0] * (MAX_PLAYERS + 1))
        self._open_count: i64 = 0
        self._win_weights = vec[float]([0.0] * (MAX_PLAYERS + 1))
        self._strengths = vec[float]([0.0] * (MAX_PLAYERS + 1))

    def settled_place(self, state: State, seat: i64) -> i64:
        """The place that a seat has for good while the game goes on, or 0."""
        return 0

    def prepare_seats(self, state: State) -> None:
        """Work out what `write_seat` needs for every seat."""

    def write_seat(self, state: State, seat: i64) -> None:
        """Write a seat's inputs for the value net to `seat_features`. `prepare_seats` has been called."""
        raise NotImplementedError

    def write_candidates(self, state: State, moves: vec[i64]) -> i64:
        """Write the moves that are worth rating, and return their number."""
        return state.legal(moves)

    def write_position(self, state: State) -> None:
        """Write the policy net's inputs for the mover's position to `position_features`."""
        raise NotImplementedError

    def write_move(self, state: State, move: i64) -> None:
        """Write its inputs for a move to `move_features`. `write_position` has been called."""
        raise NotImplementedError

    def rate_moves(self, state: State, moves: vec[i64], ratings: vec[float]) -> i64:
        count = self.write_candidates(state, moves)
        self.rate_candidates(state, moves, count, ratings)
        return count

    def rate_candidates(self, state: State, moves: vec[i64], count: i64, ratings: vec[float]) -> None:
        ratings[0] = 0.0
        if count > 1:
            self.write_position(state)
            self._policy.set_shared_inputs(self.position_features)
            for index in range(count):
                self.write_move(state, moves[index])
                ratings[index] = self._policy.first_output(self.move_features)

    def evaluate(self, state: State) -> None:
        if state.turn == NO_TURN:
            super().evaluate(state)
            return
        self.find_contenders(state)
        self.prepare_seats(state)
        total = 0.0
        for seat in range(state.players):
            if holds(self.contenders, seat):
                self.write_seat(state, seat)
                self._value.run(self.seat_features)
                self._win_weights[seat] = math.exp(self.confidence * self._value.first)
                self._strengths[seat] = math.exp(self._value.second)
                self.margin[seat] = self._value.third
                total += self._win_weights[seat]
        solo = 1.0 if state.players == 1 else 0.0
        for seat in range(state.players):
            if holds(self.contenders, seat):
                self.win[seat] = self._win_weights[seat] / (total + solo) if self.open_places[0] == 1.0 else 0.0
                mine = self._strengths[seat]
                ahead = solo / (solo + mine)
                for other in range(state.players):
                    if other != seat and holds(self.contenders, other):
                        ahead += self._strengths[other] / (self._strengths[other] + mine)
                self.place[seat] = self._expected_place(ahead)

    def find_contenders(self, state: State) -> None:
        self.contenders = 0
        taken: i64 = 0
        for seat in range(state.players):
            place = self.settled_place(state, seat)
            if place:
                taken |= bit(place)
                self.win[seat] = 1.0 if place == 1 else 0.0
                self.place[seat] = float(place)
                self.margin[seat] = self.current_margin(state, seat)
            else:
                self.contenders |= bit(seat)
        self._open_count = 0
        for place in range(1, state.players + 2):
            if not holds(taken, place):
                self.open_places[self._open_count] = float(place)
                self._open_count += 1

    def _expected_place(self, ahead: float) -> float:
        """A contender's expected place, interpolated between the open places from the mean number ahead of it."""
        index: i64 = 0
        while ahead > 1.0 and index + 2 < self._open_count:
            ahead -= 1.0
            index += 1
        return self.open_places[index] + ahead * (self.open_places[index + 1] - self.open_places[index])

    def contenders_ahead(self, place: float) -> float:
        """The inverse of `_expected_place`, in the state whose contenders were last found."""
        index: i64 = 0
        while index + 2 < self._open_count and place > self.open_places[index + 1]:
            index += 1
        low = self.open_places[index]
        return float(index) + (place - low) / (self.open_places[index + 1] - low)
