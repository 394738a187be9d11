"""A game that is kept beside a real table: its entries, as far as they fit together."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from typing_extensions import TypedDict

from hanpan.coach.replay import uploaded
from hanpan.core import referee
from hanpan.core.errors import HanpanError, IllegalMoveError
from hanpan.core.events import in_full
from hanpan.core.position import CHANCE, Position
from hanpan.kit.definition import move_details
from hanpan.play.corrections import play_line
from hanpan.play.game import MAX_MOVES, opening_position
from hanpan.table.limits import MAX_RECORD_MOVES
from hanpan.table.render import board, refusal
from hanpan.table.updates import Board, Event, Json, Refusal


class KeptEntry(TypedDict):
    """The record's lines for a move of `seat` and the roll after it or, with no seat, for a correction."""

    seat: int | None
    moves: list[str]


class KeptGame(Board):
    """The game after the entries that fit. `events` has a list for each of those, and `record` holds them.

    `misfit` says why the next entry doesn't fit, if there is one. `details` are the legal moves, and `setup` is the
    position for an editor.
    """

    events: list[list[Event]]
    misfit: Refusal | None
    details: dict[str, Json]
    setup: Json | None
    record: str


def kept_game(header: str, entries: Sequence[KeptEntry]) -> KeptGame:
    """`header` is a record's. Nothing is ever rolled here: the table has its own die."""
    record = replace(uploaded(header), moves=[], comments={})
    if sum(max(len(entry["moves"]), 1) for entry in entries) > MAX_RECORD_MOVES:
        raise HanpanError("record_too_long", limit=MAX_RECORD_MOVES)
    position, misfit = opening_position(record), None
    events: list[list[Event]] = []
    for entry in entries:
        try:
            position, made = _after(position, entry)
        except HanpanError as error:
            misfit = refusal(error)
            break
        record.moves += (str(played.move) for played in made)
        happened = (in_full(event).to_dict() for played in made for event in played.events)
        events.append([cast("Event", {**each, "rev": len(record.moves), "source": "game"}) for each in happened])
    view = position.view(position.turn if isinstance(position.turn, int) else None)
    # People may play on past the library's limit, and their record must not be cut off.
    limit = 2 * len(record.moves) if len(record.moves) >= MAX_MOVES else None
    return {
        **board(view),
        "events": events,
        "misfit": misfit,
        "details": move_details(view),
        "setup": referee.rules_of(position).as_setup(referee.state_of(position)),
        "record": replace(record, options=position.options, max_moves=limit).text(),
    }


def _after(before: Position, entry: KeptEntry) -> tuple[Position, list[referee.Played]]:
    """A move that has come to stand in another player's turn doesn't fit, even if that player could make it."""
    if entry["seat"] is not None and not before.is_over and entry["seat"] != before.turn:
        raise IllegalMoveError("another_players_turn")
    position = before.copy()
    made = [play_line(position, line) for line in entry["moves"]]
    if position.turn == CHANCE:
        raise IllegalMoveError("roll_missing")
    return position, made
