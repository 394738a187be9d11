"""The value and winning chance of each of the best few moves, from the mover's view alone."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import fmean, stdev
from typing import NamedTuple

from hanpan.ai.search import Candidate, Simulator, rated_moves, shortlist
from hanpan.ai.strategy import Strategy
from hanpan.coach.chances import calibrated_strategy
from hanpan.core import referee
from hanpan.core.move import Move
from hanpan.core.position import View
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN, NO_TURN, State
from hanpan.play.bots import moves_to_choose_from

# A browser on a slow phone takes eight times as long, and has 1.5 s for a hint.
HINT_WORK = 100

_BREADTH = 12
_FINALISTS = 3
# The finalists' half of the work is done in this many batches, and how far those disagree is the noise.
_BATCHES = 8
# What no amount of work removes: the evaluator's own error in the gap between two moves, at even chances.
_EVALUATOR_NOISE = 0.015
# A player may make any move, so this search prunes less than a bot's.
_PRUNE_MARGIN_FACTOR = 2.5
# A wide margin, which is 1 to a strategy, is this many of a game's own units.
_UNITS_IN_A_WIDE_MARGIN = 20


class Appraisal(NamedTuple):
    """The search's estimates for one move, for the seat that would make it.

    Attributes:
        chance: Of first place, from 0 to 1.
        place: The expected place.
        margin: The expected margin, in the game's unit, such as points or turns. Only its differences mean anything.
        value: What a bot plays for, and moves are ranked by: mostly `chance`, then `place`.
        noise: The standard error of the gap between the best move's chance and this one's.
    """

    move: Move
    chance: float
    place: float
    margin: float
    value: float
    noise: float


def appraise(view: View, work: int, seed: int = 0, also: Iterable[Move | str] = ()) -> list[Appraisal]:
    """The three best moves and those in `also`, best first. `work` is about milliseconds.

    Raises:
        IllegalMoveError: The seat is not to move, or may not make a move in `also`.
    """
    wanted = _legal_codes(view, also)
    known, strategy = referee.state_of(view), calibrated_strategy(view)
    simulations = strategy.budget(work)
    rated = rated_moves(known, strategy)
    by_move = {each.move: each for each in rated}
    requested = [by_move.get(move) or Candidate(move, rated[-1].rating, known.players) for move in wanted]
    margin = _PRUNE_MARGIN_FACTOR * float(strategy.stakes(known)) * strategy.prune_margin
    candidates = _union(shortlist(rated, _BREADTH, margin), rated[:_FINALISTS])
    simulator = Simulator(known, strategy, Rng(seed))
    rounds = ((len(candidates) - 1) // _FINALISTS).bit_length()
    for _ in range(rounds):
        simulator.run(_union(candidates, requested), simulations // (2 * rounds))
        candidates = simulator.best_first(candidates)[: max(_FINALISTS, (len(candidates) + 1) // 2)]
    finalists = _union(candidates, requested)
    return next(_final_rounds(view, strategy, simulator, finalists, simulations // 2 if rounds else simulations))


def compare(view: View, moves: Iterable[Move | str], work: int, seed: int = 0) -> list[Appraisal]:
    """Just these moves, best first, with all of the work shared among them."""
    return next(comparisons(view, moves, work, seed))


def comparisons(view: View, moves: Iterable[Move | str], work: int, seed: int = 0) -> Iterator[list[Appraisal]]:
    """Like `compare`, without end: each result adds this much work to all that was done before it."""
    codes = _legal_codes(view, moves)
    known, strategy = referee.state_of(view), calibrated_strategy(view)
    candidates = [Candidate(move, 0.0, known.players) for move in codes]
    return _final_rounds(view, strategy, Simulator(known, strategy, Rng(seed)), candidates, strategy.budget(work))


def _legal_codes(view: View, moves: Iterable[Move | str]) -> list[int]:
    moves_to_choose_from(view)
    return referee.codes_of(view, dict.fromkeys(referee.legal_move(view, move) for move in moves))


def _union(some: list[Candidate], more: list[Candidate]) -> list[Candidate]:
    return list(dict.fromkeys([*some, *more]))


def _final_rounds(
    view: View, strategy: Strategy, simulator: Simulator, candidates: list[Candidate], simulations: int
) -> Iterator[list[Appraisal]]:
    """The candidates' ranking after each further round of this many simulations, which are run in batches."""
    known = referee.state_of(view)
    seat = known.turn
    histories = {each: [(each.node.visits, each.node.win(seat))] for each in candidates}
    while True:
        for _ in range(_BATCHES):
            simulator.run(candidates, simulations // _BATCHES)
            for each, history in histories.items():
                history.append((each.node.visits, each.node.win(seat)))
        ranked = simulator.best_first(candidates)
        yield [
            Appraisal(
                referee.move_for(view, each.move),
                each.node.win(seat),
                each.node.place(seat),
                _UNITS_IN_A_WIDE_MARGIN * _margin(each, known, strategy),
                each.node.value(seat),
                0.0 if each is ranked[0] else _standard_error(histories[ranked[0]], histories[each]),
            )
            for each in ranked
        ]


def _margin(candidate: Candidate, known: State, strategy: Strategy) -> float:
    """The mean margin at the ends of the rollouts.

    A tree's leaves lie at different depths, where margins can't be compared. So there it is that just after the move.
    """
    node, seat = candidate.node, known.turn
    if strategy.grows_tree:
        return _margin_after(known, candidate.move, seat, strategy)
    return node.margin(seat)


def _margin_after(state: State, move: int, seat: int, strategy: Strategy) -> float:
    after = state.copy()
    after.apply(move)
    if after.turn == CHANCE_TURN:
        return fmean(_margin_after(after, outcome, seat, strategy) for outcome in after.legal_list())
    strategy.evaluate(_ended_by_reply(after, seat, strategy) or after)
    return strategy.margin[seat]


def _ended_by_reply(state: State, seat: int, strategy: Strategy) -> State | None:
    """The end of the game, if the next player's best-rated move brings it. The seat's progress then never counts."""
    after, mover = state.copy(), seat
    while mover in (seat, CHANCE_TURN) and after.turn != NO_TURN:
        mover = after.turn
        after.apply(after.legal_list()[0] if mover == CHANCE_TURN else rated_moves(after, strategy)[0].move)
    return after if after.turn == NO_TURN else None


def _standard_error(best: list[tuple[int, float]], other: list[tuple[int, float]]) -> float:
    """The standard error of the gap between two chances, by batch means.

    Each history has the visits and the running mean after every batch, from which the batch's own mean follows.
    """
    gaps = [(visits, first - second) for (visits, first), (_, second) in zip(best, other, strict=True)]
    batches = [(after * new - before * old) / (after - before) for (before, old), (after, new) in pairwise(gaps)]
    # 1 at even chances, and 0 once the result is certain.
    openness = max(4 * chance * (1 - chance) for chance in (best[-1][1], other[-1][1]))
    return math.sqrt(stdev(batches) ** 2 / len(batches) + _EVALUATOR_NOISE**2 * max(openness, 0.0))
