"""The rules of a rated game: what it forbids, and when a player forfeits it.

Whatever would let a player escape a loss, or have a bot play for them, is either refused or ends in a resignation.
"""

import math
from itertools import groupby

from hanpan.core.errors import SetupError
from hanpan.table import commands, rateable, seating
from hanpan.table.context import CommandContext
from hanpan.table.effects import write_consequence
from hanpan.table.entries import Stopped
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.seats import Seat, seatable_bot
from hanpan.table.table import Table
from hanpan.table.text import clean_name
from hanpan.table.time_control import DAY, IDLE_SECONDS

# A player forfeits once a bot has had to choose for them in this many turns, because their time ran out.
MAX_TIME_OUTS = 3
# A player forfeits who has let their turn wait this long, after any time that its clock gave them.
ABANDONED_SECONDS = 14 * DAY


def check(table: Table, command: commands.Command, context: CommandContext) -> None:
    """Refuses what a rated table doesn't allow. Hints, undo and claims are refused where they are offered."""
    match command:
        case commands.End() | commands.AssignSeat() if table.status == "playing":
            table.require_host(context.caller)
            raise NotAllowedError("rated_under_way")
        case commands.AssignSeat(holder=holder) if holder != "open":
            rateable.anchors(table, [Seat(bot=seatable_bot(holder))])
        case commands.Join(name=name) if name is not None and table.status == "waiting":
            held = [table.seats[number] for number in table.seats_of(context.caller.id)]
            if held and not held[0].awaited and held[0].name != clean_name(name):
                raise SetupError("rated_one_device")
        case commands.Start() if table.status == "waiting":
            _check_presence(table, context)
        case commands.AskStandIn(seat=number) if table.status == "playing":
            _check_absence(table, number, context)


def _check_presence(table: Table, context: CommandContext) -> None:
    """Someone who sat down long ago and has gone would lose a game of which they never knew."""
    table.require_host(context.caller)
    here, has_say = {*context.connected, context.caller.id}, table.time_control.has_say
    away = [
        table.label(number)
        for number, seat in enumerate(table.seats)
        if seat.person and not seat.awaited and not has_say(table.activity(seat.person, here, context.now))
    ]
    if away:
        raise NotNowError("rated_players_away", names=away)


def _check_absence(table: Table, number: int, context: CommandContext) -> None:
    """A stand-in costs a player the game, so a connection that has just dropped is not enough for one.

    They have as long as anyone else has taken, or a loser could stall until they left, and then have them replaced.
    """
    table.require_seats(context.caller)
    if (player := table.seat_at(number).player) and player != context.caller.id:
        activity = table.activity(player, context.connected, context.now)
        control = table.time_control
        allowed = max(IDLE_SECONDS, *table.longest_turns[:number], *table.longest_turns[number + 1 :])
        if control.turn_seconds is None and not control.by_days and activity.idle_seconds < allowed:
            raise NotNowError("rated_not_absent", name=table.label(number), minutes=math.ceil(allowed / 60))


def settle(table: Table, context: CommandContext) -> None:
    """Whoever has a stand-in, or has run out of time too often, forfeits."""
    for number, seat in enumerate(table.seats):
        is_out = seat.person and (seat.bot or (seat.person in table.timed_out and _too_many_time_outs(table, number)))
        if is_out and table.status == "playing" and table.is_contending(number):
            seating.forfeit(table, number, context)


def _too_many_time_outs(table: Table, number: int) -> bool:
    turns = groupby((move for move in table.history.moves if move.seat is not None), key=lambda move: move.seat)
    return sum(seat == number and any(move.by == "clock" for move in moves) for seat, moves in turns) >= MAX_TIME_OUTS


def forfeit_abandoned(table: Table, command: commands.ForfeitAbandoned, context: CommandContext) -> None:
    if not table.settings.rated or table.turn is None:
        return
    # A clock ends the game sooner, except in a browser, where it runs only while the table is open.
    is_overdue = table.waited(table.played_at, context.now) >= ABANDONED_SECONDS + (
        table.time_control.turn_seconds or 0
    )
    if table.seats[table.turn].player and (is_overdue or command.is_deleted):
        seating.forfeit(table, table.turn, context)
    if command.is_deleted and table.status == "playing":
        write_consequence(table, context, Stopped("resignation"))
