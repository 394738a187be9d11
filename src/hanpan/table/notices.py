"""What a table has to tell the people who are not looking at it. A notice holds only what a spectator may know."""

from typing import Literal, NamedTuple

from hanpan.table.entries import VoteKind
from hanpan.table.table import Table
from hanpan.table.time_control import DAY
from hanpan.table.votes import can_answer

# "ready" tells the host that every seat is taken. "invited" is for someone who has no seat yet, so no table gives it.
Kind = Literal["turn", "reminder", "ready", "replaced", "forfeited", "over", "rematch", "invited", VoteKind]


class Notice(NamedTuple):
    """One thing for a person to know, about `seat` if it has one. With another `occasion` it is news again."""

    person: str
    kind: Kind
    seat: int | None = None
    occasion: str | float | None = None


def reminder_seconds(turn_seconds: int) -> float:
    """How long before its deadline a turn of a day or more gets its reminder."""
    return min(turn_seconds / 4, DAY)


def current(table: Table, waits_on_person: bool) -> list[Notice]:
    """Each person's most pressing notice, the turn's reminder, and the stand-ins. A pending move calls nobody."""
    if table.status == "over":
        kind: Kind = "rematch" if table.rematch else "over"
        seated = dict.fromkeys(seat.person for seat in table.seats)
        return [Notice(person, kind) for person in seated if person and person not in table.erased]
    found: dict[str, Notice] = {}
    reminders, turn = [], table.turn
    if waits_on_person and turn is not None and (mover := table.seats[turn].player):
        found[mover] = Notice(mover, "turn", turn, table.stage)
        if (table.settings.turn_seconds or 0) >= DAY and table.deadline is not None:
            reminders.append(Notice(mover, "reminder", turn, table.deadline))
    elif not table.started and table.host and not any(seat.is_open or seat.awaited for seat in table.seats):
        found[table.host] = Notice(table.host, "ready")
    for vote in table.votes.values():
        asked = (person for person in (*vote.voters, vote.holder) if can_answer(vote, person))
        found |= {person: Notice(person, vote.kind, vote.seat, vote.id) for person in asked}
    return [*found.values(), *reminders, *_about_stand_ins(table)]


def _about_stand_ins(table: Table) -> list[Notice]:
    """For each person in whose seat a bot plays. One who has left of their own accord is the actor, and isn't told."""
    return [
        Notice(seat.person, "forfeited" if number in table.forfeited else "replaced", number)
        for number, seat in enumerate(table.seats)
        if seat.bot and seat.person and (number in table.forfeited or number not in table.resigned)
    ]
