"""The table service: the one way to change a table. It is synchronous, and needs no server and no store."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from hanpan.core.errors import HanpanError
from hanpan.core.position import View, make_view
from hanpan.table import chat, commands, devices, hints, hosting, lifecycle, moves, rated, seating, votes
from hanpan.table.commands import Command, PendingMove
from hanpan.table.context import CommandContext
from hanpan.table.entries import Entry, SeatsMoved
from hanpan.table.table import Order, Table


class Result(NamedTuple):
    """What a command changed, which a host with a store must save before it shows it to anyone.

    Attributes:
        orders_before: The standing orders as they were. They are kept out of the log.
        rematch: The creation of the table that follows this one, to be saved together with this.
        for_rematch: A command for the table that already follows this one, once this is saved.
        refusal: For the caller, once the rest is saved.
    """

    table: Table
    entries: Sequence[Entry]
    orders_before: Mapping[int, Order]
    rematch: "Result | None" = None
    for_rematch: Command | None = None
    refusal: HanpanError | None = None

    @property
    def changed(self) -> bool:
        return bool(self.entries) or self.orders_before != self.table.orders


class TableService:
    """Runs one table. Its host sends people's commands, and a `PlayPending` for each `pending_move`."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @staticmethod
    def create(command: commands.CreateTable, context: CommandContext) -> Result:
        return _result(lifecycle.create(command, context), {})

    def handle(self, command: Command, context: CommandContext) -> Result:
        """Carry out a command and all that follows from it.

        Raises:
            HanpanError: The command is refused, and nothing has changed.
        """
        table, orders, seats = self.table, dict(self.table.orders), self.table.seats[:]
        if table.settings.rated:
            rated.check(table, command, context)
        outcome = _HANDLERS[type(command)](table, command, context)
        moves.cut_off_if_endless(table, context)
        votes.settle(table, context)
        if table.settings.rated:
            rated.settle(table, context)
        hosting.give_back(table, context)
        moves.drop_impossible_order(table)
        result = _result(table, orders)
        if table.rematch and result.entries and isinstance(moved := result.entries[0].body, SeatsMoved):
            before = next(seat for seat in seats if seat.person == moved.old)
            return result._replace(for_rematch=commands.RepeatSeatMove(moved, before))
        if isinstance(outcome, Table):
            return result._replace(rematch=_result(outcome, {}))
        return result._replace(refusal=outcome) if outcome else result

    def pending_move(self, now: float) -> PendingMove | None:
        """The move that is due and that no person will send: a bot's, a standing order's, or a forced one."""
        return moves.pending_move(self.table, now)

    def view_for_bot(self, pending: PendingMove) -> View:
        """All that the bot that chooses a pending move may be given."""
        return make_view(self.table.history.position, pending.seat, self.table.events.of_game(pending.seat))


def _result(table: Table, orders_before: Mapping[int, Order]) -> Result:
    entries, table.new_entries = table.new_entries, []
    return Result(table, entries, orders_before)


_HANDLERS: dict[type[Command], Callable[[Table, Any, CommandContext], Table | HanpanError | None]] = {
    commands.Start: lifecycle.start,
    commands.End: lifecycle.end,
    commands.Rematch: lifecycle.rematch,
    commands.Join: seating.join,
    commands.AssignSeat: seating.assign,
    commands.Leave: seating.leave,
    commands.Return: seating.come_back,
    commands.Resign: seating.resign,
    commands.ForfeitAbandoned: rated.forfeit_abandoned,
    commands.Erase: seating.erase,
    commands.ReplaceAbsentHost: hosting.replace_absent_host,
    # What it asks for follows every command.
    commands.Settle: lambda *_: None,
    commands.EnterSeatCode: devices.enter_code,
    commands.MoveSeats: devices.move_seats,
    commands.TakeSeatsBack: devices.take_back,
    commands.SignOutFormerDevice: devices.sign_out_former,
    commands.RepeatSeatMove: devices.repeat_move,
    commands.Play: moves.play,
    commands.SetOrder: moves.set_order,
    commands.SetOnlyMoves: moves.set_only_moves,
    commands.PlayPending: moves.play_pending,
    commands.AskUndo: votes.ask_undo,
    commands.AskClaim: votes.ask_claim,
    commands.AskStandIn: votes.ask_stand_in,
    commands.AnswerVote: votes.answer,
    commands.Chat: chat.chat,
    commands.React: chat.react,
    commands.AllowHints: hints.allow,
    commands.UseHint: hints.use,
}
