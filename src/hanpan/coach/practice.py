"""Practice tables: the table service with no store, for a tutorial, a puzzle or a game to try again.

One person plays one seat. Between calls the caller holds the table, as the text `saved`.
"""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from hanpan.coach.hints import Hint, hints
from hanpan.coach.outcomes import ScriptedChance
from hanpan.coach.replay import uploaded
from hanpan.core.errors import HanpanError, SetupError, quoted
from hanpan.core.position import checked_seat
from hanpan.play.bots import bot, fast_bots
from hanpan.play.game import replay
from hanpan.table import codec, commands, limits, updates
from hanpan.table.context import CommandContext
from hanpan.table.effects import rebuild
from hanpan.table.entries import Entry, Moved, Settings
from hanpan.table.hints import view_for_hint
from hanpan.table.render import Snapshot, Viewer
from hanpan.table.seats import Person
from hanpan.table.service import TableService
from hanpan.table.table import Order

_TABLE_ID = "practice"
_PLAYER = Person("player", "Player")
_MAX_LOG_BYTES = 2 * limits.MAX_RECORD_BYTES
# Loading an undo replays the game, so the number of entries times the number that aren't moves is limited.
_MAX_WORK = 250_000


class MakePendingMove(NamedTuple):
    """A request for the move that no person will send. If another seat has a choice, it makes `move` or asks `bot`."""

    move: str | None
    bot: str


class PracticeUpdate(TypedDict):
    """A practice table after a call. `moves` is the whole game so far, and `hints` are those that were asked for."""

    saved: str
    table: updates.Table
    moves: list[str]
    hints: list[Hint]


def begin(data: str | bytes, seat: int, auto_forced: bool) -> PracticeUpdate:
    """A table at the position where this record ends, with the person in `seat`."""
    record = uploaded(data)
    # This refuses what can't be played, and names the line.
    count = replay(record).position.player_count
    checked_seat(seat, count)
    # The other seats are bots' seats. Each `MakePendingMove` says who really chooses for them.
    seats = ["me" if number == seat else "random" for number in range(count)]
    settings = Settings(auto_forced=auto_forced)
    create = commands.CreateTable(_TABLE_ID, record.game, seats, record.options, settings, rules=record.rules)
    practice = _PracticeTable(TableService.create(create, _context()).entries)
    practice.handle(commands.Start(commands.Opening(record.setup, record.moves)))
    return practice.update(since=0)


def advance(saved: str, command: commands.Command | MakePendingMove, outcomes: Sequence[str] = ()) -> PracticeUpdate:
    """The table after this command. `outcomes` are as for `ScriptedChance`."""
    practice = _PracticeTable.load(saved)
    table, rev = practice.service.table, practice.service.table.rev
    if isinstance(command, MakePendingMove):
        practice.make_pending_move(command)
    else:
        practice.handle(command, outcomes)
    found = hints(view_for_hint(table, _PLAYER, command.seq)) if isinstance(command, commands.UseHint) else []
    return {**practice.update(since=rev), "hints": found}


class _PracticeTable:
    """A table's service and its log."""

    def __init__(self, log: Sequence[Entry]) -> None:
        self.service = TableService(rebuild(_TABLE_ID, log))
        self._log = list(log)

    @classmethod
    def load(cls, saved: str) -> "_PracticeTable":
        try:
            stored, people, orders = json.loads(
                zlib.decompressobj().decompress(base64.b64decode(saved), _MAX_LOG_BYTES)
            )
            names = codec.Names(Person(*person) for person in people)
            log = [codec.decode(codec.StoredEntry(*entry), names) for entry in stored]
            _check_length(log)
            practice = cls(log)
            practice.service.table.orders = {seat: Order(*order) for seat, order in orders}
        except HanpanError:
            raise
        except (zlib.error, ValueError, TypeError, LookupError, AttributeError, AssertionError, RecursionError):
            raise HanpanError("practice_unreadable") from None
        return practice

    def handle(self, command: commands.Command, outcomes: Sequence[str] = ()) -> None:
        self._log += self.service.handle(command, _context(outcomes)).entries

    def make_pending_move(self, request: MakePendingMove) -> None:
        if request.bot not in fast_bots():
            raise SetupError("unknown_bot", value=quoted(request.bot), bots=list(fast_bots()))
        if pending := self.service.pending_move(now=0):
            move = pending.move or request.move or str(bot(request.bot).choose(self.service.view_for_bot(pending)))
            self.handle(commands.PlayPending(pending, move))

    def update(self, since: int) -> PracticeUpdate:
        table, names = self.service.table, codec.Names()
        state = json.dumps([[codec.encode(entry, names) for entry in self._log], names.people, [*table.orders.items()]])
        return {
            "saved": base64.b64encode(zlib.compress(state.encode())).decode(),
            "table": Snapshot(table, 0, {_PLAYER.id}).seen_by(Viewer(_PLAYER.id), since),
            "moves": [played.move for played in table.history.moves],
            "hints": [],
        }


def _context(outcomes: Sequence[str] = ()) -> CommandContext:
    return CommandContext(_PLAYER, 0, ScriptedChance(outcomes), {_PLAYER.id})


def _check_length(log: Sequence[Entry]) -> None:
    moves = sum(isinstance(entry.body, Moved) for entry in log)
    if moves > limits.MAX_RECORD_MOVES or len(log) * (len(log) - moves) > _MAX_WORK:
        raise HanpanError("practice_too_long")
