"""Coming and going: taking a seat, leaving it, and who is the host."""

from dataclasses import asdict, replace

from hanpan.table.effects import write
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.log import Call, Occasion
from hanpan.table.seats import Seat, bot_seat, stand_in
from hanpan.table.table import Table
from hanpan.table.text import clean_name


def join(table: Table, call: Call, name: str | None = None) -> None:
    """Take the first open seat. Asking again changes nothing, unless it is for someone of another name."""
    person = call.person
    name = None if name is None else clean_name(name)
    held = table.seats_of(person.id)
    table.require_status("waiting")
    if any(name in (None, table.seats[number].name) for number in held):
        return
    if person.id in table.removed:
        raise NotAllowedError("was_removed")
    number = next((number for number, seat in enumerate(table.seats) if seat.is_open), None)
    if number is None:
        raise NotNowError("table_full")
    _seat(table, call, number, replace(table.seats[number], person=person.id, name=name or person.name), "joined")


def assign(table: Table, call: Call, number: int, holder: str) -> None:
    """The host opens a seat or gives it to a bot. Whoever sat there is removed for good."""
    table.require_host(call.person)
    table.require_status(*(("waiting",) if holder == "open" else ("waiting", "playing")))
    before = table.seat_at(number)
    after = Seat() if holder == "open" else bot_seat(holder, table.seats, call.occasion.rng)
    if before.person is None and after.bot and before.bot:
        after = replace(before, bot=after.bot)
    if after != before and not (after.is_open and before.is_open):
        _seat(table, call, number, after, "removed" if before.person else "joined")


def leave(table: Table, call: Call, only: int | None = None) -> None:
    """Before the start the seat is free again. Later a bot plays it, until its owner is back."""
    held = _own_seats(table, call, only)
    table.require_status("waiting", "playing")
    for number in held:
        seat = table.seats[number]
        if not seat.bot:
            _seat(table, call, number, replace(seat, bot=stand_in()) if table.started else Seat(), "left")
    if table.host == call.person.id and table.host not in table.players:
        pass_host(table, call.occasion)


def come_back(table: Table, call: Call, only: int | None = None) -> None:
    held = _own_seats(table, call, only)
    table.require_status("waiting", "playing")
    for number in held:
        if table.seats[number].bot:
            _seat(table, call, number, replace(table.seats[number], bot=None), "returned")


def hand_to_bot(table: Table, occasion: Occasion, number: int) -> None:
    _seat(table, occasion, number, replace(table.seats[number], bot=stand_in()), "replaced")
    if table.seats[number].person == table.host and table.host not in table.players:
        pass_host(table, occasion)


def move_seats(table: Table, call: Call, old: str) -> None:
    """The caller takes over the seats that they held as another guest, on another device."""
    if table.seats_of(call.person.id):
        raise NotNowError("already_seated")
    if not table.seats_of(old):
        raise NotAllowedError("no_seat")
    write(table, call, "transferred", old=old, new=call.person.id, why="moved_device")


def pass_host(table: Table, occasion: Occasion) -> None:
    """Make another player the host, one who is connected if there is one."""
    others = [person for person in table.players if person != table.host]
    if others and table.status != "over":
        heir = next((person for person in others if person in occasion.present), others[0])
        write(table, occasion, "host", seat=table.seats_of(heir)[0])


def _own_seats(table: Table, call: Call, only: int | None) -> list[int]:
    """All the caller's seats, or on a shared device, just that of the one who comes or goes."""
    return [number for number in table.require_seats(call.person) if only in (None, number)]


def _seat(table: Table, by: Call | Occasion, number: int, holder: Seat, why: str) -> None:
    write(table, by, "seated", seat=number, holder=asdict(holder), why=why)
