"""Who is the host. The role is lent to another player while the table's owner is away, and goes back with them."""

from collections.abc import Sequence, Set

from hanpan.table import commands
from hanpan.table.context import CommandContext
from hanpan.table.effects import write_consequence
from hanpan.table.entries import HostChanged, HostReturned
from hanpan.table.seats import Seat
from hanpan.table.table import Table
from hanpan.table.time_control import IDLE_SECONDS_BY_DAYS


def possible_hosts(seats: Sequence[Seat]) -> list[str]:
    return [seat.player for seat in seats if seat.player and not (seat.by_vote or seat.awaited)]


def host_is_absent(table: Table, connected: Set[str], now: float) -> bool:
    """Whether the host is away, with no time to protect them, while someone who could take over is here.

    In a game by days, a host who has no turn to miss keeps the role until they leave the game, are deleted, or have
    let the start wait a week in which nobody came.
    """
    if table.host in connected or table.status == "over" or connected.isdisjoint(possible_hosts(table.seats)):
        return False
    if table.host is None or table.host in table.erased:
        return True
    if table.started and table.host in table.players:
        return table.time_control.is_absent(table.activity(table.host, connected, now))
    if not table.time_control.by_days:
        return True
    if table.started:
        return bool(table.seats_of(table.host))
    return table.waited(table.seated_at, now) >= IDLE_SECONDS_BY_DAYS


def replace_absent_host(table: Table, _: commands.ReplaceAbsentHost, context: CommandContext) -> None:
    if host_is_absent(table, context.connected, context.now):
        _lend(table, context)


def lend_if_host_has_left(table: Table, leaver: str | None, context: CommandContext) -> None:
    """Before the start a host needs no seat, and may give theirs up only to make room."""
    if table.started and leaver == table.host and leaver not in table.players:
        _lend(table, context)


def owner_is_back(table: Table, connected: Set[str]) -> bool:
    owner = table.owner
    if owner == table.host or owner not in connected or owner in table.removed or table.status == "over":
        return False
    return owner in table.players or not table.seats_of(owner)


def give_back(table: Table, context: CommandContext) -> None:
    if owner_is_back(table, context.connected):
        write_consequence(table, context, HostReturned())


def _lend(table: Table, context: CommandContext) -> None:
    """Make another player the host, one who is connected if there is one."""
    others = [person for person in possible_hosts(table.seats) if person != table.host]
    if others and table.status != "over":
        successor = next((person for person in others if person in context.connected), others[0])
        write_consequence(table, context, HostChanged(table.seats_of(successor)[0]))
