"""A review's summary, read off its graph: the turning points, the slow slides, and each seat's account and accuracy."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import fmean
from typing import Literal

from hanpan.coach.review.graph import start_of
from hanpan.coach.review.types import Decision, Review, SeatSummary, Shift, Slide, TurningPoint, points, tenths
from hanpan.coach.review.verdicts import VERDICTS

_TURNING_POINTS = 3
# A smaller swing is no turning point, even in a game that has no larger one.
_MIN_SWING = 5
_SHIFTS = 2
_MIN_SHIFT = 20
# A slide loses at least this many points, and half of the chance. A fall of `_SHARP_FALL` in one move breaks it,
# and so does a correction.
_MIN_SLIDE = 15
_MIN_SLIDE_MOVES_A_PLAYER = 3
_SHARP_FALL = 10
# Of each end of a slide, this many points are left out, so that it doesn't take in the level stretches beside it.
_SLIDE_TOLERANCE = 1
_NOTABLE_LUCK = 10
# A move of this severity has an accuracy of 1/e.
_ACCURACY_SCALE = 8


def with_summary(review: Review) -> Review:
    """With the summaries of the seats whose decisions are all judged, and with the rest once everyone's are."""
    pending = set(review["pending"])
    waiting = {point["seat"] for point in review["graph"] if point["index"] in pending}
    seats = range(len(review["players"]))
    slides = (_slide(review, seat) for seat in seats if seat not in waiting)
    turning_points = [] if pending else _turning_points(review)
    return {
        **review,
        "turning_points": turning_points,
        "shifts": [] if pending else _shifts(review, {each["number"] for each in turning_points}),
        "slides": [slide for slide in slides if slide],
        "seats": [None if seat in waiting else _seat_summary(review, seat) for seat in seats],
        "estimates": review["estimates"] if pending else [],
    }


def accuracy_of(decisions: Sequence[Decision]) -> float | None:
    return points(fmean(math.exp(-each["severity"] / _ACCURACY_SCALE) for each in decisions)) if decisions else None


def _turning_points(review: Review) -> list[TurningPoint]:
    largest = sorted(_swings(review), key=lambda each: -abs(each["swing"]))[:_TURNING_POINTS]
    return sorted(largest, key=lambda each: each["index"])


def _swings(review: Review) -> Iterator[TurningPoint]:
    """The slips and the luck that moved the graph, less those that the rest of the same move all but undid."""
    graph = review["graph"]
    starts = [start_of(graph, review["luck"]), *(point["chances"] for point in graph)]

    def swing(
        index: int, number: int, cause: Literal["decision", "luck"], seat: int, before: float, after: float
    ) -> Iterator[TurningPoint]:
        change, whole = tenths(after - before), starts[number + 1][seat] - starts[number][seat]
        if abs(change) >= _MIN_SWING and whole / change >= 0.5:
            yield TurningPoint(
                index=index, number=number, cause=cause, seat=seat, before=before, after=after, swing=change
            )

    for each in review["decisions"]:
        if each["verdict"] in VERDICTS:
            yield from swing(
                each["index"], each["number"], "decision", each["seat"], each["best_chance"], each["chance"]
            )
    for luck in review["luck"]:
        seat, change = max(enumerate(luck["swings"]), key=lambda each: (abs(each[1]), each[1]))
        after = graph[luck["number"]]["chances"][seat]
        yield from swing(luck["index"], luck["number"], "luck", seat, tenths(after - change), after)


def _shifts(review: Review, told: set[int]) -> list[Shift]:
    found: list[Shift] = []
    for number, point in enumerate(review["graph"], 1):
        changes = [after - before for before, after in zip(point["chances"], point["after"], strict=True)]
        # The seat that gains, unless another's fall is clearly the larger.
        seat = changes.index(min(changes) if -min(changes) > max(changes) + 1 else max(changes))
        if abs(changes[seat]) >= _MIN_SHIFT and point["seat"] is not None and number not in told:
            before, after = point["chances"][seat], point["after"][seat]
            found.append(
                Shift(index=point["index"], number=number, mover=point["seat"], seat=seat, before=before, after=after)
            )
    largest = sorted(found, key=lambda each: -abs(each["after"] - each["before"]))[:_SHIFTS]
    return sorted(largest, key=lambda each: each["number"])


def _slide(review: Review, seat: int) -> Slide | None:
    """The seat's largest fall that has no sharp one in it and is never made good, if that is a slide."""
    curve = [point["chances"][seat] for point in review["graph"]]
    highest_from = list(accumulate(reversed(curve), max))[::-1]
    peak = first = last = 0
    for step, (before, chance) in enumerate(pairwise(curve), 1):
        if chance >= curve[peak] or before - chance >= _SHARP_FALL or review["graph"][step - 1]["seat"] is None:
            peak = step
        is_slide = chance <= curve[peak] / 2 and highest_from[step] < curve[peak]
        if is_slide and curve[peak] - chance > curve[first] - curve[last]:
            first, last = peak, step
    if curve[first] - curve[last] < _MIN_SLIDE:
        return None
    last = next(step for step in range(first, last + 1) if curve[step] <= curve[last] + _SLIDE_TOLERANCE)
    first = max(step for step in range(first, last) if curve[step] >= curve[first] - _SLIDE_TOLERANCE)
    if last - first < _MIN_SLIDE_MOVES_A_PLAYER * len(review["players"]):
        return None
    numbers, half = range(first + 1, last + 1), (curve[first] - curve[last]) / 2
    lost = sum(each["loss"] for each in review["decisions"] if each["seat"] == seat and each["number"] in numbers)
    luck = sum(each["swings"][seat] for each in review["luck"] if each["number"] in numbers)
    return {
        "seat": seat,
        "number": first + 1,
        "until": last,
        "before": curve[first],
        "after": curve[last],
        "cause": "mixed" if max(lost, -luck) < half else "decisions" if lost >= -luck else "luck",
    }


def _seat_summary(review: Review, seat: int) -> SeatSummary:
    graph, own = review["graph"], [each for each in review["decisions"] if each["seat"] == seat]
    verdicts = Counter(each["verdict"] for each in own)
    start, end = start_of(graph, review["luck"])[seat], graph[-1]["chances"][seat]
    swings = {each["number"]: each["swings"][seat] for each in review["luck"]}
    luck = tenths(sum(swings.values()))
    decisions = tenths(
        sum(
            following["chances"][seat] - point["chances"][seat] - swings.get(number, 0.0)
            for number, (point, following) in enumerate(pairwise(graph), 1)
            if point["seat"] == seat
        )
    )
    return {
        "start": start,
        "luck": luck,
        "decisions": decisions,
        "others": tenths(end - start - luck - decisions),
        "end": end,
        "fortune": "even" if abs(luck) < _NOTABLE_LUCK else "good" if luck > 0 else "bad",
        "accuracy": accuracy_of(own),
        "mean_loss": round(fmean(each["loss"] for each in own), 2) if own else 0.0,
        "inaccuracies": verdicts["inaccuracy"],
        "mistakes": verdicts["mistake"],
        "blunders": verdicts["blunder"],
    }
