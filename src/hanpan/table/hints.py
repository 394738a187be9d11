"""Who may have a hint. The log says that one was used, and never what it said."""

from hanpan.core.position import View
from hanpan.table import commands
from hanpan.table.context import CommandContext
from hanpan.table.effects import write
from hanpan.table.entries import HintsSet, HintUsed
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.moves import seat_to_move
from hanpan.table.seats import Person
from hanpan.table.table import Table


def allow(table: Table, command: commands.AllowHints, context: CommandContext) -> None:
    table.require_host(context.caller)
    table.require_status("waiting", "playing")
    if table.settings.rated:
        raise NotAllowedError("rated_no_hints")
    if table.seat_at(command.seat).is_bots_own:
        raise NotNowError("hints_for_bot")
    if table.seats[command.seat].hints != command.allowed:
        write(table, context, HintsSet(command.seat, command.allowed))


def view_for_hint(table: Table, person: Person, seq: int) -> View:
    """All that a hint may be worked out from. It is refused wherever the caller's move would be."""
    return table.history.position.view(_asking_seat(table, person, seq))


def use(table: Table, command: commands.UseHint, context: CommandContext) -> None:
    seat = _asking_seat(table, context.caller, command.seq)
    if table.hinted_seq != command.seq:
        write(table, context, HintUsed(seat))


def _asking_seat(table: Table, person: Person, seq: int) -> int:
    seat = seat_to_move(table, table.require_seats(person), seq)
    if not table.may_have_hints(seat):
        raise NotAllowedError("rated_no_hints" if table.settings.rated else "hints_off")
    return seat
