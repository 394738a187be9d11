"""Judges one decision, on what its player could know then. The search goes on only while the verdict is in doubt."""

import math
from itertools import islice

from hanpan.coach.appraisal import Appraisal, appraise, compare, comparisons
from hanpan.coach.review.types import Decision, points, tenths
from hanpan.coach.review.verdicts import VERDICTS, cost_of
from hanpan.core import referee
from hanpan.core.move import Move
from hanpan.core.position import CHANCE, Position, View
from hanpan.kit.definition import definition_of
from hanpan.play.corrections import play_line
from hanpan.play.game import opening_position
from hanpan.play.record import Record

# For the first look at all of a game's moves, so that a long game takes no longer than a short one.
_GAME_WORK = 3600
_MAX_WORK = 40
_MIN_WORK = 4
# The highest of several noisy estimates is biased upwards, so a move that looks this bad is measured again, with fresh
# luck, beside the best few.
_SUSPECT_SEVERITY = 3
_RIVALS = 2
_RECHECK_FACTOR = 2
_MAX_RECHECKS = 3
# After the first recheck, a severity this near to a threshold leaves the verdict in doubt.
_DOUBT = 2


def judge_decision(record: Record, index: int) -> Decision:
    """The decision at one of an outline's `pending` indexes."""
    position, numbers = position_before(record, index), _move_numbers(record)
    view = position.view(referee.state_of(position).turn)
    return judge_move(view, record.moves[index], work_for(numbers[-1]), index, numbers[index])


def _move_numbers(record: Record) -> list[int]:
    """The number that is shown for each of a record's moves. A roll or a draw has that of the move before it."""
    position, numbers = opening_position(record), [0]
    for move in record.moves:
        numbers.append(numbers[-1] + (position.turn != CHANCE))
        play_line(position, move)
    return numbers[1:]


def position_before(record: Record, index: int) -> Position:
    position = opening_position(record)
    for move in record.moves[:index]:
        play_line(position, move)
    return position


def work_for(length: int) -> int:
    """The work for the first look at one decision, in a game in which the players made this many moves."""
    return max(_MIN_WORK, min(_GAME_WORK // length, _MAX_WORK))


def judge_move(view: View, move: Move | str, work: int, index: int, number: int = 1) -> Decision:
    made = referee.legal_move(view, move)
    ranked = _ranking(view, made, work, index)
    best, played = ranked[0], _find(made, ranked)
    cost = cost_of(played, best).rounded()
    # What the best move leaves is rounded, and so is the cost. The rest follows, so that the three add up.
    best_chance, best_place = round(100 * best.chance), tenths(best.place)
    return {
        "index": index,
        "number": number,
        "seat": referee.state_of(view).turn,
        "move": str(played.move),
        "best": str(best.move),
        "chance": best_chance - round(100 * (best.chance - played.chance)),
        "best_chance": best_chance,
        "loss": cost.chance,
        "noise": points(played.noise),
        "place": tenths(best_place + tenths(played.place - best.place)),
        "best_place": best_place,
        "place_loss": cost.place,
        "margin_loss": cost.margin,
        "severity": math.floor(10 * cost.severity()) / 10,
        "basis": cost.basis(),
        "merit": round(_merit(view, ranked, work, index), 2) if best is played else 0.0,
        "verdict": "best" if best is played else cost.verdict(),
    }


def _ranking(view: View, made: Move, work: int, index: int) -> list[Appraisal]:
    """The move made and its nearest rivals, best first."""
    first = appraise(view, work, 3 * index, also=[made])
    played = _find(made, first)
    rivals = [each.move for each in first if cost_of(played, each).severity() >= _SUSPECT_SEVERITY][:_RIVALS]
    if not rivals or played is first[0]:
        return first
    rechecks = comparisons(view, [made, *rivals], _RECHECK_FACTOR * work, 3 * index + 1)
    severity = cost_of(played, first[0]).severity()
    for count, ranked in enumerate(islice(rechecks, _MAX_RECHECKS), 1):
        earlier, severity = severity, cost_of(_find(made, ranked), ranked[0]).severity()
        # Only an exact figure comes out the same twice.
        if severity == earlier or all(abs(severity - least) > _DOUBT / count for least in VERDICTS.values()):
            break
    return ranked


def _merit(view: View, ranked: list[Appraisal], work: int, index: int) -> float:
    """What the best move gains over a beginner's. If it is the beginner's, a hundredth of its gain over the next."""
    best, known = ranked[0], referee.state_of(view)
    codes = known.legal_list()
    values = dict(zip(codes, definition_of(view).ai.beginner_values(known, codes), strict=True))
    obvious = referee.move_for(view, max(codes, key=values.__getitem__))
    if obvious == best.move:
        return min(cost_of(ranked[1], best).severity() / 100, 1.0) if ranked[1:] else 0.0
    if all(each.move != obvious for each in ranked):
        ranked = compare(view, [best.move, obvious], max(work // 4, 1), 3 * index + 2)
    return cost_of(_find(obvious, ranked), _find(best.move, ranked)).severity()


def _find(move: Move, appraisals: list[Appraisal]) -> Appraisal:
    return next(each for each in appraisals if each.move == move)
