"""The best few moves, each with its winning chance and its reasons. All of it comes from the mover's view alone."""

import random
from collections.abc import Sequence

from typing_extensions import TypedDict

from hanpan.ai.search import rated_moves
from hanpan.coach.appraisal import HINT_WORK, Appraisal, appraise
from hanpan.core import referee
from hanpan.core.move import Move
from hanpan.core.position import View
from hanpan.kit.coach import Phrase, Reason
from hanpan.kit.definition import definition_of

_MAX_REASONS = 2
# The later moves of a turn get the first move's work, divided by this.
_FOLLOW_UP_DIVISOR = 8
# Below this chance of winning, the moves are ordered by value, and so mostly by place.
_MIN_CHANCE_TO_RANK_BY = 0.05


class Explanation(TypedDict):
    """What the coach says of a move, to the player who would make it. Each list has the most important first.

    Attributes:
        turn: The move and those meant to follow it, as far as the next roll or draw.
        steps: That turn in words.
        outcome: Where it leaves the player, in the game's units: a few words for each, not sentences.
        reasons: What it does, and the move that it is compared with does not.
        drawbacks: What is wrong with the move that it is compared with. They name no move, and begin with "It".
        threats: What the others are about to do, as things stand before the move.
        odds: The rolls or draws on which the turn depends.
    """

    move: str
    turn: list[str]
    steps: list[Phrase]
    outcome: list[Phrase]
    reasons: list[Phrase]
    drawbacks: list[Phrase]
    threats: list[Phrase]
    odds: list[Phrase]


class Hint(Explanation):
    """`chance` is that of first place, from 0 to 1, and `place` is the place to be expected."""

    chance: float
    place: float


def hints(view: View, count: int = 3, work: int = HINT_WORK, seed: int = 0) -> list[Hint]:
    """The mover's best moves, best first. Moves that only put the same turn in another order count as one."""
    found: list[Hint] = []
    turns: list[list[Move]] = []
    best = []
    for each in _in_order_shown(appraise(view, work, seed)):
        turn = intended_turn(view, each.move, work // _FOLLOW_UP_DIVISOR, seed)
        if not any(set(turn) == set(other) for other in turns):
            turns.append(turn)
            best.append(each)
        if len(turns) == count:
            break
    all_reasons = [reasons_for(view, turn) for turn in turns]
    for index, (each, turn) in enumerate(zip(best, turns, strict=True)):
        against = next((reasons for other, reasons in enumerate(all_reasons) if other != index), [])
        explanation = explanation_of(view, turn, reasons_to_show(all_reasons[index], against))
        found.append({**explanation, "chance": round(each.chance, 2), "place": round(each.place, 1)})
    return found


def _in_order_shown(ranked: list[Appraisal]) -> list[Appraisal]:
    """The moves in order of the rounded percentages that a player reads."""
    if ranked[0].chance < _MIN_CHANCE_TO_RANK_BY:
        return ranked
    return sorted(ranked, key=lambda each: -round(100 * each.chance))


def explain(view: View, move: Move | str, instead_of: Move | str | None = None) -> Explanation:
    """The reasons for a legal move, above all those that `instead_of` lacks. It makes no search."""
    turn = intended_turn(view, move)
    against = [] if instead_of is None else reasons_for(view, intended_turn(view, instead_of))
    return explanation_of(view, turn, reasons_to_show(reasons_for(view, turn), against))


def intended_turn(view: View, move: Move | str, work: int = 0, seed: int = 0) -> list[Move]:
    """The move, and the best way to go on with the turn. Without `work`, that is the way that looks best at once."""
    game, seat, turn = definition_of(view), view.seat, [referee.legal_move(view, move)]
    # Any deal of the unseen cards looks the same from this seat, and only the seat's own moves are made in it.
    position = view.sample(random.Random(0))
    position.play(turn[0])
    while position.turn == seat and not game.coach.ends_turn(game.rules.read(turn[-1])):
        now = position.view(seat)
        if work and len(now.legal_moves()) > 1:
            turn.append(appraise(now, work, seed)[0].move)
        else:
            known = referee.state_of(now)
            turn.append(referee.move_for(now, rated_moves(known, game.ai.strategy(known))[0].move))
        position.play(turn[-1])
    return turn


def reasons_for(view: View, turn: Sequence[Move]) -> list[Reason]:
    """The coach's reasons for a turn, the most important first."""
    found = definition_of(view).coach.reasons(referee.state_of(view), referee.codes_of(view, turn))
    return sorted(found, key=lambda reason: -reason.weight)


def distinguishes(reason: Reason, against: Sequence[Reason]) -> bool:
    """Whether the alternative move, whose reasons are `against`, lacks this reason or has it with less weight."""
    return not any(other.phrase["key"] == reason.phrase["key"] and other.weight >= reason.weight for other in against)


def reasons_to_show(reasons: Sequence[Reason], against: Sequence[Reason], most: int = _MAX_REASONS) -> list[Reason]:
    """The reasons to show: the most important, then those that the alternative lacks, and no two of a kind."""
    chosen: dict[str, Reason] = {}
    for reason in [*reasons[:1], *sorted(reasons[1:], key=lambda reason: not distinguishes(reason, against))]:
        chosen.setdefault(reason.phrase["key"], reason)
    return list(chosen.values())[:most]


def _steps(view: View, turn: Sequence[Move]) -> list[Phrase]:
    steps = definition_of(view).coach.steps(referee.state_of(view), referee.codes_of(view, turn))
    return steps or [{"key": "coach.notation", "params": {"move": str(move)}} for move in turn]


def explanation_of(view: View, turn: Sequence[Move], reasons: Sequence[Reason]) -> Explanation:
    phrases = [reason.phrase for reason in reasons]
    if len(view.legal_moves()) == 1:
        phrases = [{"key": "coach.reason.only", "params": {}}]
    return {
        "move": str(turn[0]),
        "turn": [str(move) for move in turn],
        "steps": _steps(view, turn),
        "outcome": [],
        "reasons": phrases,
        "drawbacks": [],
        "threats": [],
        "odds": [],
    }
