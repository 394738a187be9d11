"""Moves at a table: a person's, standing orders, chance, and the pending moves of bots and clocks."""

from collections.abc import Sequence
from dataclasses import replace

from hanpan.core import referee
from hanpan.core.errors import NotationError
from hanpan.core.position import CHANCE
from hanpan.play.game import MAX_MOVES
from hanpan.table import commands
from hanpan.table.commands import PendingMove
from hanpan.table.context import CommandContext
from hanpan.table.effects import write, write_consequence
from hanpan.table.entries import Moved, OnlyMovesSet, Seated, Stopped
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.seats import playable
from hanpan.table.table import Order, Table

# After this many moves without a person's, only bots are left: the people have finished, left or stopped answering.
_UNATTENDED_MOVES = 100


def play(table: Table, command: commands.Play, context: CommandContext) -> None:
    held = table.require_seats(context.caller)
    if _is_repeat(table, held, command):
        return
    seat_to_move(table, [seat for seat in held if command.seat in (None, seat)], command.seq)
    notation = _legal_notation(table, command.move)
    no_decision = command.automatic or referee.forced_move(table.history.position) is not None
    write(table, context, Moved(notation, "automatic" if no_decision else "person"))
    roll_and_draw(table, context)


def seat_to_move(table: Table, held: Sequence[int], seq: int) -> int:
    """The one of these seats that a person may move for at `seq`. If there is none, the refusal says why."""
    if seq != table.history.seq:
        raise NotNowError("stale_seq", seq=table.history.seq)
    table.require_status("playing")
    turn = table.turn
    if turn is None or turn not in held:
        raise NotAllowedError("not_your_turn")
    if table.seats[turn].bot:
        raise NotNowError(table.why_bot_has(turn))
    return turn


def _legal_notation(table: Table, move: str) -> str:
    """The move as the game spells it. One that the rules refuse raises, with the table untouched."""
    return str(referee.legal_move(table.history.position, move))


def _is_repeat(table: Table, held: Sequence[int], command: commands.Play) -> bool:
    played = table.history.accepted_at(command.seq)
    if played is None or played.seat not in held:
        return False
    try:
        return table.rules.read(command.move) == table.rules.read(played.move)
    except NotationError:
        return False


def roll_and_draw(table: Table, context: CommandContext) -> None:
    """Make chance's moves until a player is to move."""
    while table.history.position.turn == CHANCE:
        outcome = context.rng.choice(table.history.position.legal_moves())
        write_consequence(table, context, Moved(str(outcome), "chance"))


def set_order(table: Table, command: commands.SetOrder, context: CommandContext) -> None:
    held = table.require_seats(context.caller)
    seat = table.active_seat(held) if command.seat is None else command.seat
    if seat not in held:
        raise NotAllowedError("not_your_seat")
    if not command.moves:
        table.orders.pop(seat, None)
        return
    table.require_status("playing")
    if table.seats[seat].bot:
        raise NotNowError(table.why_bot_has(seat))
    if command.stage != table.stage or command.seq not in (None, table.history.seq):
        raise NotNowError("order_too_late")
    for move in command.moves:
        table.rules.read(move)
    if seat == table.turn:
        _legal_notation(table, command.moves[0])
    table.orders[seat] = Order(command.stage, list(command.moves), command.repeat and not command.draft, command.draft)


def set_only_moves(table: Table, command: commands.SetOnlyMoves, context: CommandContext) -> None:
    if command.seat not in table.require_seats(context.caller):
        raise NotAllowedError("not_your_seat")
    table.require_status("waiting", "playing")
    if table.seats[command.seat].auto_only_moves != command.automatic:
        write(table, context, OnlyMovesSet(command.seat, command.automatic))


def pending_move(table: Table, now: float) -> PendingMove | None:
    """The move that is due now and that no person will send, if there is one."""
    turn = table.turn
    if turn is None:
        return None
    if table.seats[turn].auto_only_moves and (only := _only_move(table, turn)):
        return only
    if order := table.orders.get(turn):
        if not order.draft:
            return PendingMove(table.history.seq, turn, "order", move=order.moves[0])
        if _is_out_of_time(table, now):
            return PendingMove(table.history.seq, turn, "draft", move=order.moves[0])
    return public_pending_move(table, now)


def _only_move(table: Table, turn: int) -> PendingMove | None:
    """A standing order names that same move, and is left to make it, so that it goes on to its next."""
    order, legal = table.orders.get(turn), table.history.position.legal_moves()
    if len(legal) > 1 or table.seats[turn].bot or (order and not order.draft):
        return None
    return PendingMove(table.history.seq, turn, "automatic", move=str(legal[0]))


def public_pending_move(table: Table, now: float) -> PendingMove | None:
    """The pending move as far as everyone can tell, which is without standing orders and secret only moves."""
    turn, seq = table.turn, table.history.seq
    if turn is None:
        return None
    bot = table.seats[turn].bot
    if bot and table.is_paused:
        return None
    if (bot or table.settings.auto_forced) and (forced := referee.forced_move(table.history.position)):
        return PendingMove(seq, turn, "forced", move=str(forced))
    if bot:
        return PendingMove(seq, turn, "bot", bot=playable(bot))
    if _is_out_of_time(table, now):
        return PendingMove(seq, turn, "clock", bot=playable(table.time_control.stand_in))
    return None


def _is_out_of_time(table: Table, now: float) -> bool:
    deadline = table.deadline
    return deadline is not None and now >= deadline


def play_pending(table: Table, command: commands.PlayPending, context: CommandContext) -> None:
    pending, by = command.pending, command.pending.by
    if pending_move(table, context.now) != pending:
        return
    notation, seat = _legal_notation(table, command.move), table.seats[pending.seat]
    if by in ("order", "draft"):
        order = table.orders.pop(pending.seat)
        first, *rest = order.moves
        if left := [*rest, first] if order.repeat else rest:
            table.orders[pending.seat] = order._replace(moves=left)
        by = "automatic" if by == "order" and referee.forced_move(table.history.position) else by
    elif by == "bot" and pending.bot != seat.bot:
        write_consequence(table, context, Seated(pending.seat, replace(seat, bot=pending.bot), "substituted"))
    write_consequence(table, context, Moved(notation, by, command.bot or pending.bot or None))
    roll_and_draw(table, context)


def drop_impossible_order(table: Table) -> None:
    turn = table.turn
    if turn is None:
        table.orders.clear()
    elif turn in table.orders and referee.why_not(table.history.position.view(turn), table.orders[turn].moves[0]):
        del table.orders[turn]


def cut_off_if_endless(table: Table, context: CommandContext) -> None:
    played = table.history.moves
    if len(played) < MAX_MOVES or table.status != "playing":
        return
    if not table.players or not any(move.by in ("person", "automatic") for move in played[-_UNATTENDED_MOVES:]):
        write_consequence(table, context, Stopped("cut_off"))
