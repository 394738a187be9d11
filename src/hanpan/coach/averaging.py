"""Chances and hints for a position whose mover holds unknown cards: means over deals of those cards.

The deals depend on nothing but what is known, so a position always gets the same advice.
"""

import random
from collections import Counter, defaultdict
from statistics import fmean

from hanpan.coach.appraisal import HINT_WORK, Appraisal, appraise, compare
from hanpan.coach.chances import searched_chances
from hanpan.coach.explanations import steps_only
from hanpan.coach.hints import Hint
from hanpan.core.move import Move
from hanpan.core.position import Position
from hanpan.play.partial import dealt

_DEALS = 20
_CANDIDATES = 5


def _deals(position: Position) -> list[Position]:
    rng = random.Random(0)
    return [dealt(position, rng) for _ in range(_DEALS)]


def mean_chances(position: Position, work: int) -> list[float]:
    """Each seat's chance, as the mover could judge it; or before a draw, from every hand."""
    seat = position.turn
    known = [deal.view(seat) if isinstance(seat, int) else deal for deal in _deals(position)]
    found = [searched_chances(each, work // _DEALS, seed) for seed, each in enumerate(known)]
    return [fmean(chances) for chances in zip(*found, strict=True)]


def mean_hints(position: Position, seat: int, count: int = 3) -> list[Hint]:
    """The best moves on average, where every deal allows the same ones. They have no reasons, as those would vary."""
    views, work = [deal.view(seat) for deal in _deals(position)], HINT_WORK // _DEALS
    votes = Counter(each.move for seed, view in enumerate(views) for each in appraise(view, work // 2, seed))
    candidates = [move for move, _ in votes.most_common(_CANDIDATES)]
    appraisals: defaultdict[Move, list[Appraisal]] = defaultdict(list)
    for seed, view in enumerate(views):
        for each in compare(view, candidates, work, seed):
            appraisals[each.move].append(each)
    found: list[Hint] = [
        {
            **steps_only(position.view(seat), [move]),
            "chance": round(fmean(each.chance for each in appraisals[move]), 2),
            "place": round(fmean(each.place for each in appraisals[move]), 1),
        }
        for move in sorted(candidates, key=lambda move: -fmean(each.value for each in appraisals[move]))
    ]
    return sorted(found, key=lambda hint: -hint["chance"])[:count]
