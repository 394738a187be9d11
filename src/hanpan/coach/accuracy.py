"""One person's accuracy and slips in a finished game: the little of its review that their profile keeps.

Only their own decisions are judged, each exactly as a review judges it. The steps are `plan`, then `judge` for a few of
its `pending` decisions at a time, and `summarise`.
"""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import TypedDict

from hanpan.coach.habits import instances_by_habit
from hanpan.coach.review import Decision, review_key
from hanpan.coach.review.decisions import judge_decision
from hanpan.coach.review.summary import accuracy_of
from hanpan.coach.review.verdicts import VERDICTS
from hanpan.play.game import opening_position
from hanpan.play.reader import read_record
from hanpan.table.errors import NotAllowedError
from hanpan.table.limits import MAX_RECORD_MOVES, MAX_SLIPS
from hanpan.table.records import record_of
from hanpan.table.table import Table

# A mean of fewer says nothing of a player.
MIN_DECISIONS = 5


class OwnMoves(TypedDict):
    """A finished game's record, and the `indexes` of the moves that one person made in it, at `seat`."""

    table_id: str
    game: str
    finished_at: float
    record: str
    seat: int
    indexes: list[int]


class Plan(TypedDict):
    """The decisions to judge, by index. A review that is kept under `digest` may have judged them already."""

    digest: str
    pending: list[int]


class SlipCount(TypedDict):
    """How often a habit showed in one game. `number` is the move at which it cost most."""

    habit: str
    count: int
    number: int


class GameAccuracy(TypedDict):
    """One person's play in one game. This is a stored format, on a server and in a browser.

    `accuracy` is None, and nothing is counted, where they had too few `decisions`.
    """

    table_id: str
    game: str
    finished_at: float
    seat: int
    decisions: int
    accuracy: float | None
    inaccuracies: int
    mistakes: int
    blunders: int
    slips: list[SlipCount]


def own_moves(table: Table, person: str) -> OwnMoves:
    """Leaves out the moves that a bot chose, as a stand-in or when the person's time ran out.

    Raises:
        HanpanError: The game is not over, or the person has no seat, or has several and so may have made any move.
    """
    table.require_status("over")
    seats = table.seats_of(person)
    if len(seats) != 1:
        raise NotAllowedError("shared_device_game" if seats else "no_seat")
    (seat,) = seats
    # No review takes a longer game, so nothing of it counts.
    moves = table.history.moves if len(table.history.moves) <= MAX_RECORD_MOVES else []
    return {
        "table_id": table.id,
        "game": table.rules.id,
        "finished_at": table.played_at,
        "record": record_of(table).text(),
        "seat": seat,
        "indexes": [index for index, played in enumerate(moves) if played.seat == seat and not played.bot],
    }


def plan(own: OwnMoves) -> Plan:
    record, made = read_record(own["record"]), set(own["indexes"])
    position, pending = opening_position(record), []
    for index, move in enumerate(record.moves):
        if index in made and len(position.legal_moves()) > 1:
            pending.append(index)
        position.play(move)
    if len(pending) < MIN_DECISIONS:
        return {"digest": "", "pending": []}
    return {"digest": review_key(own["record"]).digest, "pending": pending}


def judge(record: str, indexes: Sequence[int]) -> list[Decision]:
    game = read_record(record)
    return [judge_decision(game, index) for index in indexes]


def summarise(own: OwnMoves, decisions: Sequence[Decision]) -> GameAccuracy:
    """`decisions` are all those of the plan, in any order."""
    verdicts = Counter(each["verdict"] for each in decisions)
    return {
        "table_id": own["table_id"],
        "game": own["game"],
        "finished_at": own["finished_at"],
        "seat": own["seat"],
        "decisions": len(decisions),
        "accuracy": accuracy_of(decisions),
        "inaccuracies": verdicts["inaccuracy"],
        "mistakes": verdicts["mistake"],
        "blunders": verdicts["blunder"],
        "slips": _slip_counts(own, decisions),
    }


def _slip_counts(own: OwnMoves, decisions: Sequence[Decision]) -> list[SlipCount]:
    slips = [each for each in decisions if each["verdict"] in VERDICTS]
    worst_first = sorted(slips, key=lambda each: (-each["severity"], each["index"]))[:MAX_SLIPS]
    better_moves = {each["index"]: each["best"] for each in worst_first}
    counts: list[SlipCount] = []
    for habit, instances in instances_by_habit(read_record(own["record"]), own["seat"], better_moves).items():
        worst = next(each for each in worst_first if each["index"] in instances)
        counts.append({"habit": habit, "count": len(instances), "number": worst["number"]})
    return counts
