"""What each kind of entry does to a table, the same when it is written and when it is read back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from hanpan.table.length import check_length
from hanpan.table.log import Call, Entry, Occasion
from hanpan.table.seats import Person, Seat
from hanpan.table.table import Table, Turn, Vote

_TALK_REMEMBERED = 100


def write(table: Table, by: Call | Occasion, kind: str, /, **data: Any) -> None:
    """Add an entry to the log. Whoever calls this has already made every other check."""
    if isinstance(by, Call):
        check_length(table, by.person.id, kind)
    actor, occasion = (by.person.id, by.occasion) if isinstance(by, Call) else (None, by)
    entry = Entry(table.rev + 1, kind, actor, occasion.now, data)
    _apply(table, entry)
    table.unsaved.append(entry)


def rebuild(table_id: str, entries: Sequence[Entry]) -> Table:
    created, *later = entries
    table = Table(table_id, created)
    _tell(table, "created", name=created.data["name"])
    catch_up(table, later)
    return table


def catch_up(table: Table, entries: Sequence[Entry]) -> None:
    """Take in entries that are already stored."""
    for entry in entries:
        _apply(table, entry)


def reseated(table: Table, order: Sequence[int]) -> tuple[list[Seat], dict[str, Any]]:
    """The seats in this order, and the options with each seat's own following it."""
    options = {
        name: [value[seat] for seat in order] if isinstance(value, list) else value
        for name, value in table.options.items()
    }
    return [table.seats[seat] for seat in order], options


def _apply(table: Table, entry: Entry) -> None:
    table.rev, table.updated_at = entry.rev, entry.at
    _EFFECTS[entry.kind](table, entry)


def _tell(table: Table, kind: str, /, **details: Any) -> None:
    table.events.add(table.rev, {"type": kind, **details})


def _tell_of_seat(table: Table, kind: str, seat: int, /, **details: Any) -> None:
    if name_key := table.seats[seat].name_key:
        details["name_key"] = name_key
    _tell(table, kind, seat=seat, name=table.label(seat), **details)


def _begin_turn(table: Table, at: float) -> None:
    if table.turn is not None:
        seconds = table.settings.turn_seconds
        table.current = Turn(table.turn, table.stage, at, at + seconds if seconds else None)


def _seated(table: Table, entry: Entry) -> None:
    number, why = entry.data["seat"], entry.data["why"]
    before, after = table.seats[number], Seat(**entry.data["holder"])
    if why in ("left", "removed"):
        _tell_of_seat(table, why, number)
    table.seats[number] = after
    if why not in ("left", "removed") and not after.is_open:
        _tell_of_seat(table, why, number)
    if why == "removed" and before.person and not table.seats_of(before.person) and before.person != table.host:
        table.removed.add(before.person)
    table.orders.pop(number, None)
    if why == "returned" and table.turn == number:
        _begin_turn(table, entry.at)


def _started(table: Table, entry: Entry) -> None:
    table.seats, table.options = reseated(table, entry.data["order"])
    table.setup = entry.data.get("setup")
    table.match = table.new_match()
    table.match.seq = 1
    table.started = True
    _tell(table, "started")
    _begin_turn(table, entry.at)


def _move(table: Table, entry: Entry) -> None:
    by, turn = entry.data["by"], table.current
    if by == "clock" and turn and not turn.timed_out:
        turn.timed_out = True
        _tell_of_seat(table, "timed_out", turn.seat)
    for happening in table.match.play(entry.rev, entry.data["move"], by).events:
        table.events.add(entry.rev, happening)
    stage = table.stage
    table.orders = {seat: order for seat, order in table.orders.items() if order.stage == stage}
    # Someone who plays alone is always to move, so there the clock times each move.
    if turn is None or (turn.seat, turn.stage) != (table.turn, stage) or len(table.seats) == 1:
        _begin_turn(table, entry.at)


def _undone(table: Table, entry: Entry) -> None:
    from_rev = entry.data["from_rev"]
    decision = table.match.take_back(from_rev)
    assert decision.seat is not None
    table.events.take_back(from_rev)
    table.orders = {
        seat: order for seat, order in table.orders.items() if seat != decision.seat and order.stage == table.stage
    }
    _tell_of_seat(table, "undone", decision.seat, from_rev=from_rev, move=decision.move)
    _begin_turn(table, entry.at)


def _stopped(table: Table, entry: Entry) -> None:
    table.stopped = entry.data["why"]
    table.match.seq += 1
    _tell(table, entry.data["why"])


def _host(table: Table, entry: Entry) -> None:
    table.host = table.seats[entry.data["seat"]].person
    _tell_of_seat(table, "host_changed", entry.data["seat"])


def _asked(table: Table, entry: Entry) -> None:
    data = dict(entry.data)
    vote = Vote(entry.rev, asker=Person(str(entry.actor), data.pop("name")), **data)
    table.votes[vote.id] = vote
    _tell(table, f"asked_{vote.kind}", name=vote.asker.name, seat=vote.seat, about=table.label(vote.seat))


def _agreed(table: Table, entry: Entry) -> None:
    table.votes[entry.data["vote"]].agreed.add(str(entry.actor))
    _tell_of_seat(table, "agreed", table.seats_of(entry.actor)[0])


def _closed(table: Table, entry: Entry) -> None:
    vote, why = table.votes.pop(entry.data["vote"]), entry.data["why"]
    if why == "declined":
        _tell_of_seat(table, why, table.seats_of(entry.actor)[0])
    elif why != "carried":
        _tell(table, why, name=vote.asker.name)


def _transferred(table: Table, entry: Entry) -> None:
    old, new = entry.data["old"], entry.data["new"]
    numbers = table.seats_of(old)
    for number in numbers:
        table.seats[number] = replace(table.seats[number], person=new)
    if table.host == old:
        table.host = new
    _tell_of_seat(table, entry.data["why"], numbers[0])


def _talk(table: Table, entry: Entry) -> None:
    table.recent_talk = [*table.recent_talk[-_TALK_REMEMBERED:], entry]
    _tell(table, entry.kind, **entry.data)


def _hints_set(table: Table, entry: Entry) -> None:
    number, allowed = entry.data["seat"], entry.data["allowed"]
    table.seats[number] = replace(table.seats[number], hints=allowed)
    # An open seat has no name to tell of, and whoever comes can see which seats have hints.
    if not table.seats[number].is_open:
        _tell_of_seat(table, "hints_on" if allowed else "hints_off", number)


def _hinted(table: Table, entry: Entry) -> None:
    table.hinted_seq = table.match.seq
    table.hints_used[entry.data["seat"]] += 1
    _tell_of_seat(table, "hinted", entry.data["seat"])


def _rematch(table: Table, entry: Entry) -> None:
    table.rematch = entry.data["table"]
    _tell_of_seat(table, "rematch", table.seats_of(entry.actor)[0], table=table.rematch)


_EFFECTS: dict[str, Callable[[Table, Entry], None]] = {
    "seated": _seated,
    "started": _started,
    "move": _move,
    "undone": _undone,
    "stopped": _stopped,
    "host": _host,
    "asked": _asked,
    "agreed": _agreed,
    "closed": _closed,
    "transferred": _transferred,
    "chat": _talk,
    "reacted": _talk,
    "hints_set": _hints_set,
    "hinted": _hinted,
    "rematch": _rematch,
}
