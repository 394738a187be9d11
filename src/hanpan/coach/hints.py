"""The best few moves, each with its reasons and its winning chance. All of it comes from the mover's view alone."""

import random

from hanpan.ai.search import rated_moves
from hanpan.coach.appraisal import HINT_WORK, Appraisal, appraise
from hanpan.coach.explanations import Explanation, Turn
from hanpan.core import referee
from hanpan.core.move import Move
from hanpan.core.position import View
from hanpan.kit.definition import definition_of

# The rest of the best turn is searched with less work in all than the first move's, divided by this.
_FOLLOW_UP_DIVISOR = 4
# Below this chance of winning, the moves are ordered by value, and so mostly by place.
_MIN_CHANCE_TO_RANK_BY = 0.05
# Moves whose chances are closer than this are about as good as each other.
_NOTABLE_GAP = 0.02


class Hint(Explanation):
    """`chance` is that of first place, from 0 to 1, and `place` is the place to be expected.

    The first hint is compared with one of the next best turns, so its `drawbacks` are that turn's. Each other hint is
    compared with the first, and its `drawbacks` are its own.
    """

    chance: float
    place: float


def hints(view: View, count: int = 3, work: int = HINT_WORK, seed: int = 0) -> list[Hint]:
    """The mover's best moves, best first. Turns that differ only in their order, or in a detail, count as one."""
    turns: dict[Turn, Appraisal] = {}
    for each in _in_order_shown(appraise(view, work, seed)):
        turn = Turn(view, intended_turn(view, each.move, 0 if turns else work // _FOLLOW_UP_DIVISOR, seed))
        if not any(map(turn.is_like, turns)):
            turns[turn] = each
    best, *others = turns
    explanations = [
        best.as_better_than(_to_compare_with(turns) or _next_best_turn(view, best)),
        *(other.as_worse_than(best) for other in others[: count - 1]),
    ]
    return [
        {**explanation, "chance": round(each.chance, 2), "place": round(each.place, 1)}
        for explanation, each in zip(explanations, turns.values(), strict=False)
    ]


def _to_compare_with(turns: dict[Turn, Appraisal]) -> Turn | None:
    """The next best turn that there is something to say against, and if there is one, that is really worse.

    One that only prepares comes last beside one that acts: why to play a card here is not why not to buy first.
    """
    best, *others = turns
    as_good = turns[best].chance - _NOTABLE_GAP
    in_order = sorted(others, key=lambda other: (best.acts and other.only_prepares, turns[other].chance > as_good))
    return next((other for other in in_order if best.reasons(other)), others[0] if others else None)


def _in_order_shown(ranked: list[Appraisal]) -> list[Appraisal]:
    """The moves in order of the rounded percentages that a player reads."""
    if ranked[0].chance < _MIN_CHANCE_TO_RANK_BY:
        return ranked
    return sorted(ranked, key=lambda each: -round(100 * each.chance))


def explain(view: View, move: Move | str, instead_of: Move | str | None = None) -> Explanation:
    """Why a legal move is better than `instead_of`, or without that, than the next best. It makes no search.

    `instead_of` is judged alone: how its player went on with the turn is not known here. So a free action that could
    follow either move is no part of the comparison.
    """
    turn = Turn(view, intended_turn(view, move))
    played = None if instead_of is None else referee.legal_move(view, instead_of)
    if played is None or played == turn.moves[0]:
        return turn.as_better_than(_next_best_turn(view, turn))
    if (whole := Turn(view, intended_turn(view, played))).is_same_as(turn):
        return turn.as_same_as(whole)
    alone = Turn(view, [played])
    return turn.as_far_as(alone).as_better_than(alone)


def intended_turn(view: View, move: Move | str, work: int = 0, seed: int = 0) -> list[Move]:
    """The move, and the way to go on with the turn that looks best at once.

    With `work`, what follows a free action is searched for, with half as much after each further one.
    """
    game, seat, moves = definition_of(view), view.seat, [referee.legal_move(view, move)]
    # Any deal of the unseen cards looks the same from this seat, and only the seat's own moves are made in it.
    position = view.sample(random.Random(0))
    position.play(moves[0])
    while position.turn == seat and not game.coach.ends_turn(code := game.rules.read(moves[-1])):
        now = position.view(seat)
        work = work // 2 if game.coach.is_free_action(code) else 0
        moves.append(appraise(now, work, seed)[0].move if work and len(now.legal_moves()) > 1 else _by_rating(now)[0])
        position.play(moves[-1])
    return moves


def _next_best_turn(view: View, turn: Turn) -> Turn | None:
    """The other turn that looks best at once, if there is one."""
    moves = (move for move in dict.fromkeys([*_by_rating(view), *view.legal_moves()]) if move != turn.moves[0])
    others = (Turn(view, intended_turn(view, move)) for move in moves)
    return next((other for other in others if not other.is_like(turn)), None)


def _by_rating(view: View) -> list[Move]:
    known = referee.state_of(view)
    return [referee.move_for(view, each.move) for each in rated_moves(known, definition_of(view).ai.strategy(known))]
