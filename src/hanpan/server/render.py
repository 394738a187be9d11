"""A table as one caller may see it. All that is said of the game here comes from that seat's view."""

from collections.abc import Sequence, Set
from typing import NamedTuple, cast

import orjson

from hanpan.core import referee
from hanpan.core.errors import SetupError
from hanpan.core.view import View
from hanpan.server import shapes
from hanpan.server.presence import SPECTATOR, Viewer
from hanpan.table import moves, votes
from hanpan.table.errors import NotAllowedError
from hanpan.table.seats import Seat, labels
from hanpan.table.table import Table, Vote


def encode(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)


def board(view: View) -> shapes.Board:
    return {
        "turn": view.turn if isinstance(view.turn, int) else None,
        "view": view.to_dict(),
        "guide": referee.guide(view),
        "standings": view.standings(),
        "is_over": view.is_over,
        "places": view.places() if view.is_over else None,
        "scores": _scores(view),
    }


def _scores(view: View) -> list[int] | None:
    try:
        return view.scores() if view.is_over else None
    except SetupError:
        return None


def players(seats: Sequence[Seat]) -> list[shapes.Player]:
    return [
        {"name": name, "name_key": seat.name_key, "person": seat.person is not None, "bot": seat.bot}
        for seat, name in zip(seats, labels(seats), strict=True)
    ]


def check_seat(table: Table, viewer: Viewer) -> None:
    if viewer.seat not in (None, SPECTATOR, *table.seats_of(viewer.person)):
        raise NotAllowedError("not_your_seat")


def seat_shown(table: Table, viewer: Viewer) -> int | None:
    """The seat asked for; or else, of the viewer's own, the one to move or the one that moved last."""
    held = table.seats_of(viewer.person)
    if not held or viewer.seat == SPECTATOR:
        return None
    for wanted in (viewer.seat, table.turn):
        if wanted in held:
            return wanted
    if len(held) == 1:
        return held[0]
    return next((made.seat for made in reversed(table.match.moves) if made.seat in held), held[0])


class _SeatPart(NamedTuple):
    board: shapes.Board
    move_details: dict[str, shapes.Json]


class Snapshot:
    """A table at one moment. What several viewers have in common is worked out once."""

    def __init__(self, table: Table, now: float, present: Set[str], spectators: int) -> None:
        self.table = table
        self._seconds_left = None if table.deadline is None else round(max(table.deadline - now, 0), 2)
        self._present = present
        self._spectators = spectators
        self._connected = [seat.person in present if seat.person else not seat.is_open for seat in table.seats]
        self._server_moves = moves.open_duty(table, now) is not None
        self._parts: dict[int | None, _SeatPart] = {}

    def heartbeat(self, version: str) -> shapes.Heartbeat:
        return {
            "type": "heartbeat",
            "rev": self.table.rev,
            "connected": self._connected,
            "spectators": self._spectators,
            "version": version,
        }

    def message(self, viewer: Viewer, since: int) -> str:
        message: shapes.TableMessage = {"type": "table", "table": self.seen_by(viewer, since)}
        return encode(message).decode()

    def seen_by(self, viewer: Viewer, since: int) -> shapes.Table:
        table, person = self.table, viewer.person
        held, seat = table.seats_of(person), seat_shown(table, viewer)
        part = self._part(seat)
        order = None if seat is None else table.orders.get(seat)
        # People who share a screen share its log, which must then show nobody's cards.
        reader = seat if len(held) == 1 or viewer.seat == seat else None
        settings = table.settings
        return {
            "id": table.id,
            "game": table.rules.id,
            "rules": table.rules.version,
            "options": table.options,
            "settings": {
                "shuffle": settings.shuffle,
                "auto_forced": settings.auto_forced,
                "turn_seconds": settings.turn_seconds,
            },
            "status": table.status,
            "ending": table.ending,
            "rev": table.rev,
            "seq": table.match.seq,
            "seat": seat,
            "my_seats": held,
            "is_host": person is not None and person == table.host,
            "seats": self._seats(),
            "spectators": self._spectators,
            **part.board,
            "turn": table.turn,
            "is_over": table.status == "over",
            "places": table.places,
            "legal_moves": list(part.move_details),
            "move_details": part.move_details,
            "automatic": self._server_moves or (order is not None and seat == table.turn),
            "stage": table.stage,
            "order": order and {"moves": order.moves, "repeat": order.repeat},
            "seconds_left": self._seconds_left,
            "can_undo": bool(person and held and votes.can_undo(table, person)),
            "votes": [self._vote(vote, person) for vote in table.votes.values()],
            "games_played": table.games_played + bool(table.places),
            "rematch": table.rematch,
            "events": cast("list[shapes.Event]", table.events.since(since, reader)),
        }

    def _part(self, seat: int | None) -> _SeatPart:
        if seat not in self._parts:
            table = self.table
            view = table.match.position.view(seat)
            to_move = seat is not None and seat == table.turn and not table.seats[seat].bot
            self._parts[seat] = _SeatPart(board(view), referee.move_details(view) if to_move else {})
        return self._parts[seat]

    def _seats(self) -> list[shapes.Seat]:
        table = self.table
        return [
            {
                **player,
                "host": seat.person is not None and seat.person == table.host,
                "connected": connected,
                "wins": wins,
                "hints": table.may_have_hints(number),
            }
            for number, (player, seat, connected, wins) in enumerate(
                zip(players(table.seats), table.seats, self._connected, table.tally, strict=True)
            )
        ]

    def _vote(self, vote: Vote, person: str | None) -> shapes.Vote:
        table = self.table
        return {
            "id": vote.id,
            "kind": vote.kind,
            "name": vote.asker.name,
            "seat": vote.seat,
            "move": vote.move,
            "from_rev": vote.from_rev,
            "waiting_for": [table.seats_of(voter)[0] for voter in votes.waiting_for(table, vote, self._present)],
            "mine": person == vote.asker.id,
            "can_answer": votes.can_answer(table, vote, person),
        }
