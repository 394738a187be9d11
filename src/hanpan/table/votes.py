"""What needs the table's consent: an undo, a lost seat given back, a bot for an absent player."""

from collections.abc import Sequence
from typing import Any

from hanpan.table import seating
from hanpan.table.effects import write
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.log import Call, Occasion
from hanpan.table.match import Made
from hanpan.table.table import Table, Vote, VoteKind

# A player whose page is open counts as absent once their turn has lasted this many seconds.
IDLE_SECONDS = 120

_MOST_OPEN_VOTES = 8


def undo_point(table: Table, person: str) -> Made:
    """The person's last decision, if the table may go back to it."""
    seats = [number for number in table.seats_of(person) if not table.seats[number].bot]
    if not (table.on_one_device and table.ending == "finished" and not table.rematch):
        table.require_status("playing")
    decision = table.match.last_decision(seats)
    if decision is None:
        raise NotNowError("nothing_to_undo")
    if not table.on_one_device and table.match.gives_hindsight(decision):
        raise NotNowError("undo_after_reveal")
    return decision


def can_undo(table: Table, person: str) -> bool:
    try:
        undo_point(table, person)
    except NotNowError:
        return False
    return not _is_open(table, "undo", person)


def ask_undo(table: Table, call: Call, seq: int | None) -> None:
    person = call.person.id
    table.require_seats(call.person)
    if _is_open(table, "undo", person):
        return
    if seq != table.match.seq:
        raise NotNowError("stale_seq", seq=table.match.seq)
    decision = undo_point(table, person)
    assert decision.seat is not None
    if voters := [other for other in table.players if other != person]:
        name = table.label(decision.seat)
        _ask(table, call, "undo", name, decision.seat, voters, from_rev=decision.rev, move=decision.move)
    else:
        write(table, call, "undone", from_rev=decision.rev)


def ask_claim(table: Table, call: Call, seat: int) -> None:
    """Someone whose browser has forgotten them asks for their seat. Those who are connected decide."""
    table.require_status("waiting", "playing")
    if table.seats_of(call.person.id):
        raise NotNowError("already_seated")
    if call.person.id in table.removed:
        raise NotAllowedError("was_removed")
    holder = _holder(table, seat)
    if _is_open(table, "claim", call.person.id):
        return
    here = [person for person in table.players if person in call.occasion.present]
    voters = here or [person for person in table.players if person != holder]
    if not voters:
        raise NotNowError("nobody_to_ask")
    _ask(table, call, "claim", call.person.name, seat, voters)


def ask_replace(table: Table, call: Call, seat: int) -> None:
    """Ask that a bot play for an absent player. The others who are connected decide."""
    held = table.require_seats(call.person)
    table.require_status("playing")
    holder, (now, _, present) = _holder(table, seat), call.occasion
    if table.seats[seat].bot or any(vote.kind == "replace" and vote.seat == seat for vote in table.votes.values()):
        return
    idle = table.turn == seat and table.current is not None and now - table.current.began >= IDLE_SECONDS
    if holder in present and holder != call.person.id and not idle:
        raise NotNowError("player_is_here", name=table.label(seat))
    voters = [person for person in table.players if person in present and person not in (holder, call.person.id)]
    if voters and holder != call.person.id:
        _ask(table, call, "replace", table.label(held[0]), seat, voters)
    else:
        seating.hand_to_bot(table, call.occasion, seat)


def answer(table: Table, call: Call, vote_id: int, agree: bool) -> None:
    person = call.person.id
    vote = table.votes.get(vote_id)
    if vote is None:
        raise NotNowError("vote_closed")
    if person == vote.asker.id:
        if not agree:
            write(table, call, "closed", vote=vote.id, why="withdrew")
    elif can_answer(table, vote, person):
        if agree:
            write(table, call, "agreed", vote=vote.id)
        else:
            write(table, call, "closed", vote=vote.id, why="declined")
    elif person not in vote.agreed:
        raise NotAllowedError("not_your_vote")


def waiting_for(table: Table, vote: Vote) -> list[str]:
    return [person for person in vote.voters if person not in vote.agreed and person in table.players]


def can_answer(table: Table, vote: Vote, person: str | None) -> bool:
    """The owner of the seat in question always has a say, even if they were away when it was asked."""
    if person is None or person == vote.asker.id or person in vote.agreed:
        return False
    return person in waiting_for(table, vote) or person == table.seats[vote.seat].person


def settle(table: Table, occasion: Occasion) -> None:
    """Carry out what everyone has agreed to, and drop what events have overtaken."""
    while vote := next((vote for vote in table.votes.values() if _is_decided(table, vote)), None):
        carried = _still_stands(table, vote) and bool(vote.agreed)
        write(table, occasion, "closed", vote=vote.id, why="carried" if carried else "lapsed")
        if not carried:
            continue
        if vote.kind == "undo":
            write(table, occasion, "undone", from_rev=vote.from_rev)
        elif vote.kind == "replace":
            seating.hand_to_bot(table, occasion, vote.seat)
        else:
            write(table, occasion, "transferred", old=vote.holder, new=vote.asker.id, why="claimed")
            seating.come_back(table, Call(vote.asker, occasion))


def _is_decided(table: Table, vote: Vote) -> bool:
    return not _still_stands(table, vote) or not waiting_for(table, vote)


def _still_stands(table: Table, vote: Vote) -> bool:
    seat = table.seats[vote.seat]
    if table.status == "over" or seat.person != vote.holder:
        return False
    if vote.kind == "claim":
        return not table.seats_of(vote.asker.id)
    moved = [made.seat for made in table.match.moves if made.rev > vote.id and made.by == "person"]
    if vote.kind == "replace":
        return not seat.bot and vote.seat not in moved
    try:
        return not moved and undo_point(table, vote.asker.id).rev == vote.from_rev
    except NotNowError:
        return False


def _holder(table: Table, seat: int) -> str:
    if person := table.seat_at(seat).person:
        return person
    raise NotNowError("nobody_in_seat")


def _is_open(table: Table, kind: VoteKind, asker: str) -> bool:
    return any(vote.kind == kind and vote.asker.id == asker for vote in table.votes.values())


def _ask(table: Table, call: Call, kind: VoteKind, name: str, seat: int, voters: Sequence[str], **more: Any) -> None:
    if len(table.votes) >= _MOST_OPEN_VOTES:
        raise NotNowError("too_many_votes")
    holder = table.seats[seat].person
    write(table, call, "asked", kind=kind, name=name, seat=seat, holder=holder, voters=voters, **more)
