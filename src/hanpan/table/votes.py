"""What needs the table's consent: an undo, a lost seat given back, a bot for an absent player.

An undo needs every other player. The other two can't wait for the absent, and need those who are connected.
"""

from collections.abc import Set
from typing import Any

from hanpan.table import seating
from hanpan.table.effects import write
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.log import Call, Occasion
from hanpan.table.match import Made
from hanpan.table.table import Table, Vote, VoteKind

# A player whose page is open counts as absent once their turn has lasted this many seconds.
IDLE_SECONDS = 120

_MOST_OPEN_CLAIMS = 6


def can_undo(table: Table, person: str) -> bool:
    return isinstance(_undo_point(table, person), Made) and not (table.votes and _is_open(table, "undo", person))


def ask_undo(table: Table, call: Call, seq: int | None) -> None:
    person = call.person.id
    table.require_seats(call.person)
    if _is_open(table, "undo", person):
        return
    if seq != table.match.seq:
        raise NotNowError("stale_seq", seq=table.match.seq)
    decision = _undo_point(table, person)
    if not isinstance(decision, Made):
        raise NotNowError(decision)
    assert decision.seat is not None
    if table.players == [person]:
        write(table, call, "undone", from_rev=decision.rev)
    else:
        _ask(table, call, "undo", table.label(decision.seat), decision.seat, from_rev=decision.rev, move=decision.move)


def ask_claim(table: Table, call: Call, seat: int) -> None:
    """Someone whose browser has forgotten them asks for their seat."""
    table.require_status("waiting", "playing")
    if table.seats_of(call.person.id):
        raise NotNowError("already_seated")
    if call.person.id in table.removed:
        raise NotAllowedError("was_removed")
    holder = _holder(table, seat)
    if _is_open(table, "claim", call.person.id):
        return
    if set(table.players) <= {holder} and holder not in call.occasion.present:
        raise NotNowError("nobody_to_ask")
    if sum(vote.kind == "claim" for vote in table.votes.values()) >= _MOST_OPEN_CLAIMS:
        raise NotNowError("too_many_votes")
    _ask(table, call, "claim", call.person.name, seat)


def ask_replace(table: Table, call: Call, seat: int) -> None:
    """Ask that a bot play for an absent player."""
    held = table.require_seats(call.person)
    table.require_status("playing")
    holder, (now, _, present) = _holder(table, seat), call.occasion
    if table.seats[seat].bot or any(vote.kind == "replace" and vote.seat == seat for vote in table.votes.values()):
        return
    idle = table.turn == seat and table.current is not None and now - table.current.began >= IDLE_SECONDS
    if seat not in held and holder in present and not idle:
        raise NotNowError("player_is_here", name=table.label(seat))
    if seat in held or present.isdisjoint(set(table.players) - {holder, call.person.id}):
        seating.hand_to_bot(table, call.occasion, seat)
    else:
        _ask(table, call, "replace", table.label(held[0]), seat)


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


def can_answer(table: Table, vote: Vote, person: str | None) -> bool:
    return person not in (vote.asker.id, *vote.agreed) and person in (*table.players, vote.holder)


def waiting_for(table: Table, vote: Vote, present: Set[str]) -> list[str]:
    """The people whose consent is still needed."""
    silent = [person for person in table.players if person != vote.asker.id and person not in vote.agreed]
    if vote.kind == "undo":
        return silent
    if vote.holder in vote.agreed:
        return []
    if vote.kind == "replace":
        return [person for person in silent if person in present and person != vote.holder]
    # A claim shows a hand, so it never passes for want of anyone to object, nor while the seat's owner looks on.
    here = [person for person in dict.fromkeys([*silent, vote.holder]) if person in present]
    return here if here or vote.agreed else [person for person in silent if person != vote.holder] or [vote.holder]


def settle(table: Table, occasion: Occasion) -> None:
    """Carry out what has been agreed to, and drop what events have overtaken."""
    for vote in list(table.votes.values()):
        if not _still_stands(table, vote):
            write(table, occasion, "closed", vote=vote.id, why="lapsed")
        elif not waiting_for(table, vote, occasion.present):
            write(table, occasion, "closed", vote=vote.id, why="carried")
            _carry_out(table, occasion, vote)
            # That may have decided a vote that was looked at before this one.
            settle(table, occasion)
            return


def _carry_out(table: Table, occasion: Occasion, vote: Vote) -> None:
    if vote.kind == "undo":
        write(table, occasion, "undone", from_rev=vote.from_rev)
    elif vote.kind == "replace":
        seating.hand_to_bot(table, occasion, vote.seat)
    else:
        write(table, occasion, "transferred", old=vote.holder, new=vote.asker.id, why="claimed")
        seating.come_back(table, Call(vote.asker, occasion))


def _still_stands(table: Table, vote: Vote) -> bool:
    seat = table.seats[vote.seat]
    if table.status == "over" or seat.person != vote.holder:
        return False
    if vote.kind == "claim":
        return not table.seats_of(vote.asker.id)
    moved = [made.seat for made in table.match.moves if made.rev > vote.id and made.by in ("person", "order")]
    if vote.kind == "replace":
        return not seat.bot and vote.seat not in moved
    decision = _undo_point(table, vote.asker.id)
    return not moved and isinstance(decision, Made) and decision.rev == vote.from_rev


def _undo_point(table: Table, person: str) -> Made | str:
    """The person's last decision if the table may go back to it, or else the code of the refusal."""
    if table.turn is None and not (table.on_one_device and table.ending == "finished" and not table.rematch):
        return "not_started" if table.status == "waiting" else "game_over"
    seats = [number for number, seat in enumerate(table.seats) if seat.person == person and not seat.bot]
    decision = table.match.last_decision(seats)
    if decision is None:
        return "nothing_to_undo"
    if table.match.gives_hindsight(decision) and not table.on_one_device:
        return "undo_after_reveal"
    return decision


def _holder(table: Table, seat: int) -> str:
    if person := table.seat_at(seat).person:
        return person
    raise NotNowError("nobody_in_seat")


def _is_open(table: Table, kind: VoteKind, asker: str) -> bool:
    return any(vote.kind == kind and vote.asker.id == asker for vote in table.votes.values())


def _ask(table: Table, call: Call, kind: VoteKind, name: str, seat: int, **more: Any) -> None:
    write(table, call, "asked", kind=kind, name=name, seat=seat, holder=table.seats[seat].person, **more)
