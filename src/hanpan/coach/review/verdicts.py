"""What a move cost beside the best one, in chance, place and margin, and the verdict that follows."""

import math
from typing import NamedTuple

from hanpan.coach.appraisal import Appraisal
from hanpan.coach.review.types import Basis, Verdict, tenths

# The least severity of each kind of slip.
VERDICTS: dict[Verdict, float] = {"blunder": 15, "mistake": 10, "inaccuracy": 5}

_SEVERITY_PER_PLACE = 25
# The severity of a margin is this times its square root, so that a lost game's waste seldom outranks a lost chance.
_SEVERITY_OF_A_UNIT = 5
# The margin counts only where the best move leaves less than this chance of first place.
_LOST_CHANCE = 0.1
# A move that is better by more than this in chance, or in place, gave up the lesser things on purpose.
_CHANCE_TOLERANCE = 0.01
_PLACE_TOLERANCE = 0.05


class Cost(NamedTuple):
    """What a move gives up: points of the chance of first place, expected places, and units of margin."""

    chance: float
    place: float
    margin: float

    def rounded(self) -> "Cost":
        """As a player reads it. The verdict goes by this, so that it agrees with the number shown."""
        return Cost(round(self.chance), tenths(self.place), tenths(self.margin))

    def severities(self) -> dict[Basis, float]:
        margin = _SEVERITY_OF_A_UNIT * math.sqrt(self.margin)
        return {"chance": self.chance, "place": _SEVERITY_PER_PLACE * self.place, "margin": margin}

    def severity(self) -> float:
        return max(self.severities().values())

    def verdict(self) -> Verdict:
        return verdict_for(self.severity())

    def basis(self) -> Basis:
        """The first of the three that earns the verdict by itself."""
        return next(name for name, each in self.severities().items() if verdict_for(each) == self.verdict())


def verdict_for(severity: float) -> Verdict:
    """The verdict on a move other than the best."""
    return next((name for name, least in VERDICTS.items() if severity >= least), "good")


def cost_of(played: Appraisal, best: Appraisal) -> Cost:
    place_counts = played.chance <= best.chance + _CHANCE_TOLERANCE
    margin_counts = (
        place_counts and played.place >= best.place - _PLACE_TOLERANCE and round(best.chance, 2) < _LOST_CHANCE
    )
    return Cost(
        100 * max(best.chance - played.chance, 0.0),
        max(played.place - best.place, 0.0) if place_counts else 0.0,
        max(best.margin - played.margin, 0.0) if margin_counts else 0.0,
    )
