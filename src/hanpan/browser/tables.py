"""Tables that a browser keeps, where one guest holds every seat that is not a bot's.

The page passes in a table as it is stored, and stores what comes back before it asks to see it. The tables in memory
are a cache by that text, so a change that could not be stored, or that another tab got ahead of, is never shown.
"""

import base64
import pickle
import random
import time
from collections.abc import Mapping
from datetime import timedelta, timezone
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from hanpan.coach import accuracy
from hanpan.coach import hints as coach
from hanpan.coach.replay import Replay, replay_of
from hanpan.play.bots import bot
from hanpan.table import commands, pages, render, updates
from hanpan.table import hints as table_hints
from hanpan.table.context import CommandContext
from hanpan.table.entries import Settings
from hanpan.table.errors import NotNowError
from hanpan.table.ids import new_table_id
from hanpan.table.records import file_name, record_of
from hanpan.table.results import GameResult, Outcome
from hanpan.table.saved import UNREADABLE, SavedTable
from hanpan.table.seats import Person
from hanpan.table.service import Result, TableService
from hanpan.table.summary import Summary
from hanpan.table.table import Table

# The guest's id is the same in every browser, so that an imported game is its importer's.
GUEST = "me"
_MAX_CACHED = 8

_COMMANDS = {
    command.__name__: command
    for command in (
        commands.Start,
        commands.End,
        commands.Join,
        commands.AssignSeat,
        commands.Leave,
        commands.Return,
        commands.Resign,
        commands.ForfeitAbandoned,
        commands.Play,
        commands.SetOrder,
        commands.AskUndo,
        commands.AllowHints,
        commands.UseHint,
    )
}


class Stored(TypedDict):
    """A table as the browser keeps it: `saved` is a `SavedTable`'s text."""

    id: str
    saved: str


class Written(Stored):
    """A table to be stored, with its line in the list of games, and its result if it has one."""

    summary: updates.TableSummary
    result: GameResult | None


class RecordFile(TypedDict):
    name: str
    text: str


class _Cached(NamedTuple):
    text: str
    saved: SavedTable


_cache: dict[str, _Cached] = {}
_rng: random.Random = random.SystemRandom()


def create(name: str, new: Mapping[str, Any]) -> Written:
    """`new` is a `NewTable` of the HTTP API."""
    settings = Settings(
        new.get("shuffle", False), new.get("auto_forced", False), new.get("turn_seconds"), rated=new.get("rated", False)
    )
    command = commands.CreateTable(
        new_table_id(),
        new["game"],
        new["seats"],
        new.get("options", {}),
        settings,
        new.get("names"),
        setup=new.get("setup"),
        redeal=new.get("redeal", ()),
    )
    return _created(TableService.create(command, _context(name)))


def check(stored: Stored) -> Written:
    """An imported table, once it has been played through."""
    return _written(_open(stored))


def handle(stored: Stored, name: str, kind: str, fields: Mapping[str, Any]) -> list[Written]:
    """The tables that a command of the guest's has changed or made."""
    command = commands.Rematch(new_table_id()) if kind == "Rematch" else _COMMANDS[kind](**fields)
    return _run(stored, command, _context(name))


def play_pending(stored: Stored) -> list[Written]:
    """The table after the move that is due and that no person will send; nothing if there is none."""
    service = _open(stored).service
    pending = service.pending_move(time.time())
    if pending is None:
        return []
    move = pending.move or str(bot(pending.bot, _rng.getrandbits(32)).choose(service.view_for_bot(pending)))
    return _run(stored, commands.PlayPending(pending, move), _context(None))


def restart_clock(stored: Stored) -> None:
    """Give a whole turn to a player whose time ran out while the table was closed."""
    _restart_clock(_open(stored).table)


def show(stored: Stored, seat: int | None, since: int) -> updates.Table:
    table, viewer = _open(stored).table, render.Viewer(GUEST, seat)
    render.check_seat(table, viewer)
    shown, batches = pages.seen_in_batches(render.Snapshot(table, time.time(), {GUEST}), viewer, since, is_paged=True)
    # No other device can reach this table, so a code would get no seat back.
    return {**shown, "seat_code": None, "events": [event for batch in batches for event in batch]}


def earlier_events(stored: Stored, until: int) -> updates.EventPage:
    return pages.earlier_page(_open(stored).table, render.Viewer(GUEST), until)


def why_not(stored: Stored, seat: int | None, move: str) -> updates.WhyNot:
    return render.why_not(_open(stored).table, render.Viewer(GUEST, seat), move)


def view_for_hint(stored: Stored, seq: int) -> str:
    """The mover's view, pickled for `hints`, which another worker runs."""
    view = table_hints.view_for_hint(_open(stored).table, Person(GUEST, ""), seq)
    return base64.b64encode(pickle.dumps(view)).decode()


def hints(view: str) -> list[coach.Hint]:
    return coach.hints(pickle.loads(base64.b64decode(view)))


def replay(stored: Stored, seat: int | None, cards_open: bool) -> Replay:
    table = _open(stored).table
    table.require_status("over")
    return replay_of(record_of(table), render.players_with_figures(table), seat, cards_open)


def record(stored: Stored, language: str, utc_offset: int) -> RecordFile:
    """`utc_offset` is in minutes, for the record's date."""
    game = record_of(_open(stored).table, language, timezone(timedelta(minutes=utc_offset)))
    return {"name": file_name(game), "text": game.text()}


def own_moves(stored: Stored) -> accuracy.OwnMoves:
    return accuracy.own_moves(_open(stored).table, GUEST)


def _context(name: str | None) -> CommandContext:
    return CommandContext(None if name is None else Person(GUEST, name), time.time(), _rng, {GUEST})


def _open(stored: Stored) -> SavedTable:
    cached = _cache.get(stored["id"])
    if cached and cached.text == stored["saved"]:
        return cached.saved
    try:
        saved = SavedTable.load(stored["id"], stored["saved"])
    except UNREADABLE:
        raise NotNowError("table_damaged") from None
    _restart_clock(saved.table)
    _keep(stored["saved"], saved)
    return saved


def _restart_clock(table: Table) -> None:
    now = time.time()
    if table.current_turn and table.deadline is not None and table.deadline <= now:
        table.current_turn.deadline = table.time_control.deadline(now)


def _keep(text: str, saved: SavedTable) -> None:
    _cache.pop(saved.table.id, None)
    _cache[saved.table.id] = _Cached(text, saved)
    if len(_cache) > _MAX_CACHED:
        del _cache[next(iter(_cache))]


def _run(stored: Stored, command: commands.Command, context: CommandContext) -> list[Written]:
    saved = _open(stored)
    rev = saved.table.rev
    try:
        result = saved.handle(command, context)
    except BaseException:
        # A refusal changes nothing, but a fault may have left the command half done.
        if saved.table.rev != rev:
            del _cache[stored["id"]]
        raise
    return [*([_written(saved)] if result.changed else []), *([_created(result.rematch)] if result.rematch else [])]


def _created(result: Result) -> Written:
    return _written(SavedTable(result.table.id, result.entries))


def _written(saved: SavedTable) -> Written:
    text = saved.text()
    _keep(text, saved)
    summary, outcome = Summary.of(saved.table).seen_by(GUEST), Outcome.of(saved.table)
    return {"id": saved.table.id, "saved": text, "summary": summary, "result": outcome and outcome.seen_by(GUEST)}
