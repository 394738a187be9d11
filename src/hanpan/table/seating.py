"""Coming and going: taking a seat, leaving it, and resigning."""

from dataclasses import replace

from hanpan.table import commands, hosting, lifecycle
from hanpan.table.context import CommandContext
from hanpan.table.effects import write, write_consequence
from hanpan.table.entries import Erased, Resigned, Seated, Stopped
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.opponents import OPPONENTS
from hanpan.table.seats import Seat, bot_seat, code_for, playable
from hanpan.table.table import Table
from hanpan.table.text import clean_name


def join(table: Table, command: commands.Join, context: CommandContext) -> None:
    me = context.caller
    name = None if command.name is None else clean_name(command.name)
    held = [table.seats[number] for number in table.seats_of(me.id)]
    table.require_status("waiting")
    if any(seat.awaited for seat in held):
        for kept in table.seats_of(me.id):
            write(table, context, Seated(kept, replace(table.seats[kept], awaited=False), "joined"))
        lifecycle.start_if_all_are_here(table, context)
        return
    if any(name in (None, seat.name) for seat in held):
        return
    table.require_not_removed(me)
    # One guest's seats move between devices together, so a seat of their own can't go with one that a vote gave.
    if any(seat.by_vote for seat in held):
        raise NotNowError("already_seated")
    number = next((number for number, seat in enumerate(table.seats) if seat.is_open), None)
    if number is None:
        raise NotNowError("table_full")
    seat = replace(table.seats[number], person=me.id, name=name or me.name, code=code_for(me.id, table.seats))
    write(table, context, Seated(number, seat, "joined"))
    if table.settings.by_days:
        lifecycle.start_if_all_are_here(table, context)


def assign(table: Table, command: commands.AssignSeat, context: CommandContext) -> None:
    opens = command.holder == "open"
    table.require_host(context.caller)
    table.require_status(*(("waiting",) if opens else ("waiting", "playing")))
    before = table.seat_at(command.seat)
    if before.person and not (command.removes or table.may_be_freed(command.seat)):
        raise NotNowError("seat_taken", name=table.label(command.seat))
    after = Seat() if opens else bot_seat(command.holder, table.seats, context.rng)
    if before.is_bots_own and after.bot:
        # An opponent brings its own name, but the log of a game under way has called the seat by the one it has.
        is_renamed = not table.started and after.bot != before.bot and OPPONENTS.keys() & {before.bot, after.bot}
        after = after if is_renamed else replace(before, bot=after.bot)
    if after != before and not (after.is_open and before.is_open):
        write(table, context, Seated(command.seat, after, "removed" if before.person else "joined"))


def leave(table: Table, command: commands.Leave, context: CommandContext) -> None:
    for number in _own_seats(table, command.seat, context):
        if not table.seats[number].bot:
            write(table, context, Seated(number, _with_stand_in(table, number) if table.started else Seat(), "left"))
    hosting.lend_if_host_has_left(table, context.caller.id, context)


def come_back(table: Table, command: commands.Return, context: CommandContext) -> None:
    own = _own_seats(table, command.seat, context)
    if own and set(own) <= set(table.resigned):
        raise NotNowError("has_resigned")
    dismiss_stand_ins(table, own, context)


def dismiss_stand_ins(table: Table, numbers: list[int], context: CommandContext) -> None:
    for number in numbers:
        if table.seats[number].bot and number not in table.resigned:
            write(table, context, Seated(number, replace(table.seats[number], bot=None), "returned"))


def resign(table: Table, command: commands.Resign, context: CommandContext) -> None:
    """The game ends if that leaves a single seat, or bots alone."""
    held = table.require_seats(context.caller)
    if command.seat is None and len(held) > 1:
        raise NotNowError("say_which_seat")
    number = held[0] if command.seat is None else command.seat
    if number not in held:
        raise NotAllowedError("not_your_seat")
    if number in table.resigned:
        return
    table.require_status("playing")
    if table.seats[number].by_vote:
        raise NotAllowedError("resign_needs_code")
    if not table.is_contending(number):
        raise NotNowError("has_finished")
    write(table, context, Resigned(number, playable(table.time_control.stand_in)))
    _go_on_without(table, number, context)


def forfeit(table: Table, number: int, context: CommandContext) -> None:
    """The table resigns for a player."""
    write_consequence(table, context, Resigned(number, playable(table.time_control.stand_in), forfeit=True))
    _go_on_without(table, number, context)


def _go_on_without(table: Table, number: int, context: CommandContext) -> None:
    others = [seat for other, seat in enumerate(table.seats) if other not in table.resigned]
    if len(others) == 1 or not any(seat.person for seat in others):
        write_consequence(table, context, Stopped("resignation"))
    hosting.lend_if_host_has_left(table, table.seats[number].person, context)


def erase(table: Table, _: commands.Erase, context: CommandContext) -> None:
    write_consequence(table, context, Erased(context.caller.id))
    if table.status != "over" and table.seats_of(context.caller.id):
        leave(table, commands.Leave(), context)


def seat_stand_in(table: Table, number: int, context: CommandContext) -> None:
    write_consequence(table, context, Seated(number, _with_stand_in(table, number), "replaced"))
    hosting.lend_if_host_has_left(table, table.seats[number].person, context)


def _with_stand_in(table: Table, number: int) -> Seat:
    return replace(table.seats[number], bot=playable(table.time_control.stand_in))


def _own_seats(table: Table, only: int | None, context: CommandContext) -> list[int]:
    """All the caller's seats, or on a shared device, just that of the one who comes or goes."""
    held = table.require_seats(context.caller)
    table.require_status("waiting", "playing")
    return [number for number in held if only in (None, number)]
