"""A recorded game as steps to look through."""

from collections.abc import Sequence
from typing import Any, cast

from hanpan.core import referee
from hanpan.core.errors import HanpanError
from hanpan.core.events import as_seen_by, default_name, in_full
from hanpan.core.position import CHANCE, checked_seat
from hanpan.play.game import opening_position, replay
from hanpan.play.reader import read_record
from hanpan.play.record import Record
from hanpan.server import shapes
from hanpan.server.render import board
from hanpan.table.text import LONGEST_NAME, visible

MOST_MOVES = 5000


def from_upload(data: bytes, seat: int | None, cards_open: bool) -> shapes.Replay:
    record = read_record(data)
    names = [""] * opening_position(record).player_count if isinstance(record.players, int) else record.players
    seats: list[shapes.Player] = [
        {"name": visible(name)[:LONGEST_NAME] or default_name(number), "name_key": None, "person": True, "bot": None}
        for number, name in enumerate(names)
    ]
    return steps_of(record, seats, seat, cards_open)


def steps_of(record: Record, seats: Sequence[shapes.Player], seat: int | None, cards_open: bool) -> shapes.Replay:
    """As `seat` saw the game. With the cards open, the guide is `seat`'s, or else that of whoever is to move."""
    if len(record.moves) > MOST_MOVES:
        raise HanpanError("record_too_long", limit=MOST_MOVES)
    # This refuses what can't be played, and names the line.
    game = replay(record)
    position = opening_position(record)
    checked_seat(seat, position.player_count)
    steps: list[shapes.Step] = []
    events: list[dict[str, Any]] = []
    last: referee.Played | None = None

    def add_step() -> None:
        turn = position.turn
        shown = turn if cards_open and seat is None and isinstance(turn, int) else seat
        step: shapes.Step = {
            **board(position.view(shown)),
            "mover": last.seat if last else None,
            "move": str(last.move) if last else None,
            "seat": shown,
            "events": cast("list[shapes.Event]", events[:]),
        }
        if cards_open:
            step["view"] = position.to_dict()
        steps.append(step)
        events.clear()

    for number, move in enumerate(game.moves, start=1):
        if position.turn != CHANCE:
            add_step()
        played = referee.play(position, move)
        last = last if played.seat is None else played
        for happening in played.events:
            event = in_full(happening) if cards_open else as_seen_by(happening, seat)
            events.append({**event.to_dict(), "rev": number, "source": "game"})
    add_step()
    if game.cut_off:
        steps[-1].update({"turn": None, "is_over": True, "places": game.places()})
    return {
        "game": position.game,
        "rules": record.rules,
        "options": position.options,
        "seats": [*seats],
        "steps": steps,
    }
