"""A table from its creation to its rematch."""

from dataclasses import replace

from hanpan.core import referee
from hanpan.core.errors import SetupError
from hanpan.core.options import options_as_json
from hanpan.play.registry import check_table, find_game
from hanpan.table import commands, moves, positions, rateable
from hanpan.table.context import CommandContext
from hanpan.table.effects import rebuild, reseated, write
from hanpan.table.entries import Created, Entry, Moved, RematchCreated, Started, Stopped
from hanpan.table.errors import NotNowError
from hanpan.table.hosting import possible_hosts
from hanpan.table.seats import Seat, bot_seat, code_for
from hanpan.table.table import Table
from hanpan.table.text import clean_name
from hanpan.table.time_control import DAY


def create(command: commands.CreateTable, context: CommandContext) -> Table:
    rules, me, count = find_game(command.game, command.rules).rules, context.caller, len(command.seats)
    _, options = check_table(rules, count, command.options)
    if command.settings.by_days and (command.settings.turn_seconds or DAY) < DAY:
        raise SetupError("turn_under_a_day", least=DAY)
    names = [None] * count if command.names is None else command.names
    if len(names) != count:
        raise SetupError("expected_one_a_seat", path="names", players=count, found=len(names))
    seats: list[Seat] = []
    for holder, name in zip(command.seats, names, strict=True):
        if holder == "me":
            seats.append(Seat(me.id, me.name if name is None else clean_name(name), code=code_for(me.id, seats)))
        else:
            seats.append(Seat() if holder == "open" else bot_seat(holder, seats, context.rng))
    created = Created(me.name, rules.id, rules.version, options_as_json(options), command.settings, seats, me.id)
    if command.setup is not None:
        created = created._replace(
            setup=positions.checked(rules, count, created.options, command.setup, command.redeal)
        )
    elif command.redeal:
        raise SetupError("redeal_without_setup")
    table = _new_table(command.id, created, context)
    if table.settings.rated:
        rateable.check_new(table)
    return table


def start(table: Table, command: commands.Start, context: CommandContext) -> None:
    table.require_host(context.caller)
    table.require_status("waiting")
    if count := sum(seat.is_open for seat in table.seats):
        raise NotNowError("seats_open", count=count)
    if awaited := [table.label(number) for number, seat in enumerate(table.seats) if seat.awaited]:
        raise NotNowError("players_awaited", names=awaited)
    _begin(table, command.opening, context)


def start_if_all_are_here(table: Table, context: CommandContext) -> None:
    """Start a table that has all its players, unless it is live and one of them isn't there."""
    others = [person for person in table.players if person != context.caller.id]
    activities = (table.activity(person, context.connected, context.now) for person in others)
    if all(map(table.time_control.has_say, activities)) and not any(
        seat.is_open or seat.awaited for seat in table.seats
    ):
        _begin(table, commands.Opening(), context)


def end(table: Table, _: commands.End, context: CommandContext) -> None:
    table.require_host(context.caller)
    table.require_status("waiting", "playing")
    write(table, context, Stopped("ended"))


def rematch(table: Table, command: commands.Rematch, context: CommandContext) -> Table | None:
    """The group's next table, where the second seat goes first; or None if it has one already."""
    me = context.caller
    table.require_seats(me)
    table.require_status("over")
    if table.rematch not in (None, command.deleted_id):
        return None
    tally, order = table.tally, [*range(1, len(table.seats)), 0]
    _, options = reseated(table, order)
    seats = [_seat_at_rematch(table, number, tally[number], me.id) for number in order]
    host = me.id if me.id in possible_hosts(seats) else table.host
    created = Created(
        me.name,
        table.rules.id,
        table.rules.version,
        options,
        table.settings._replace(shuffle=False),
        seats,
        host,
        games_played=table.games_played + bool(table.places),
        removed=sorted(table.removed),
        owner=table.owner if any(seat.person == table.owner for seat in seats) else host,
        figures=[table.figures[number] for number in order],
        setup=table.given_setup,
    )
    following = _new_table(command.new_id, created, context)
    start_if_all_are_here(following, context)
    write(table, context, RematchCreated(command.new_id))
    return following


def _seat_at_rematch(table: Table, number: int, wins: int, asker: str) -> Seat:
    """The seat of someone who had left, or has been deleted, is open. Anyone else's is kept until they join."""
    seat = table.seats[number]
    if seat.person is None:
        return replace(seat, wins=wins)
    if seat.person in table.erased or (seat.bot and seat.person != asker and number not in table.resigned):
        return Seat()
    return replace(seat, wins=wins, bot=None, awaited=seat.person != asker)


def _new_table(table_id: str, created: Created, context: CommandContext) -> Table:
    entry = Entry(1, context.caller.id, context.now, created)
    table = rebuild(table_id, [entry])
    table.new_entries.append(entry)
    return table


def _begin(table: Table, opening: commands.Opening, context: CommandContext) -> None:
    order = list(range(len(table.seats)))
    if table.settings.shuffle:
        context.rng.shuffle(order)
    if table.given_setup is not None:
        setup = positions.dealt(table.rules, len(order), table.options, table.given_setup, context.rng)
        opening = commands.Opening(setup)
    anchors = rateable.anchors(table, [table.seats[seat] for seat in order]) if table.settings.rated else []
    write(table, context, Started(order, opening.setup, anchors))
    for move in opening.moves:
        is_forced = referee.forced_move(table.history.position) is not None
        write(table, context, Moved(move, "chance" if table.turn is None else "automatic" if is_forced else "person"))
    moves.roll_and_draw(table, context)
