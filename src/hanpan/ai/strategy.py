# Compiled by mypyc.
"""What the search asks of a game: ratings of its moves (the policy), and an evaluation of a state (the value)."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from hanpan.core.rng import Rng
from hanpan.core.state import MAX_PLAYERS, NO_TURN, State

# A seat's value is a weighted sum: first place above all, then its place, and where those are decided, its margin.
_WIN_WEIGHT: Final = 0.75
_PLACE_WEIGHT: Final = 0.25
MARGIN_WEIGHT: Final = 0.08
# A unit of rating is this much value, at even chances. Where little is at stake it is less, down to the given share.
_VALUE_PER_RATING: Final = 0.025
_LEAST_STAKE: Final = 0.15

_MAX_ROLLOUT_MOVES: Final = 400


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """One game's policy and evaluation. This base rates every move alike, and evaluates by a random rollout.

    An instance holds working memory, so each search needs its own.
    """

    def __init__(self) -> None:
        # The result of `evaluate`, by seat: the chance of first place, the expected place, and the expected margin.
        self.win = vec[float]([0.0] * MAX_PLAYERS)
        self.place = vec[float]([0.0] * MAX_PLAYERS)
        self.margin = vec[float]([0.0] * MAX_PLAYERS)
        # Whether the search grows a tree below its first move. Not with hidden cards: every seat would see them.
        self.grows_tree = False
        # The weight of a move's rating beside its simulated value. It decays as 1/visits.
        self.prior_weight = 0.0
        # A move rated this far below the best is not simulated.
        self.prune_margin = 10.0
        # Scales the log-odds of first place; see `Learning.confidence`.
        self.confidence = 1.0

    def budget(self, work: float) -> int:
        """The number of simulations for this much work, which is about milliseconds. It may also tune `self`."""
        return int(20 * work)

    def stakes(self, state: State) -> i64:
        """How much more than usual the moves here differ in value. The search looks at so many times more of them."""
        return 1

    def trust(self, state: State) -> float:
        """The share, up to a half, that this state's evaluation keeps in a tree, however much is searched below it."""
        return 0.0

    def rate_moves(self, state: State, moves: vec[i64], ratings: vec[float]) -> i64:
        """Write the candidate moves and their log-odds of being best, from what the mover knows. Returns how many."""
        count = state.legal(moves)
        for index in range(count):
            ratings[index] = 0.0
        return count

    def rollout(self, state: State, seat: i64, rng: Rng) -> None:
        """After a move of `seat`, advance `state` to the point at which it is to be evaluated."""
        scratch = state.new_scratch()
        for _ in range(_MAX_ROLLOUT_MOVES):
            if state.turn == NO_TURN:
                return
            state.apply(state.random_move(rng, scratch))

    def can_evaluate(self, state: State) -> bool:
        return state.turn >= 0 or state.turn == NO_TURN

    def evaluate(self, state: State) -> None:
        """Evaluate a whole state, into `win`, `place` and `margin`."""
        places = state.standings()
        winners = places.count(1)
        for seat in range(state.players):
            self.win[seat] = 1.0 / winners if places[seat] == 1 else 0.0
            self.place[seat] = float(places[seat])
            self.margin[seat] = self.current_margin(state, seat)

    def current_margin(self, state: State, seat: i64) -> float:
        """A seat's margin as things stand, such as its lead in points, scaled so that about 1 is a wide one."""
        return 0.0

    def value(self, seat: i64, players: i64) -> float:
        return value_of(self.win[seat], self.place[seat], self.margin[seat], players)


def value_of(win: float, place: float, margin: float, players: i64) -> float:
    last = float(players) if players > 1 else 2.0
    return _WIN_WEIGHT * win + _PLACE_WEIGHT * (last - place) / (last - 1.0) + MARGIN_WEIGHT * margin


def value_per_rating(win: float) -> float:
    """The value that a unit of a trained policy's rating stands for, to a seat with this chance of first place."""
    return _VALUE_PER_RATING * (_LEAST_STAKE + (1.0 - _LEAST_STAKE) * 4.0 * win * (1.0 - win))


def sort_by_rating(moves: vec[i64], ratings: vec[float], count: i64) -> None:
    """Sort the moves in place, best first. An insertion sort, as the lists are short."""
    for index in range(1, count):
        move, rating = moves[index], ratings[index]
        at = index
        while at > 0 and ratings[at - 1] < rating:
            moves[at], ratings[at] = moves[at - 1], ratings[at - 1]
            at -= 1
        moves[at], ratings[at] = move, rating
