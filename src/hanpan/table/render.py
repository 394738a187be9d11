"""A table as one viewer may see it. All that is said of the game here comes from that seat's view."""

from collections.abc import Sequence, Set
from functools import cache
from typing import NamedTuple, cast

from hanpan.core import referee
from hanpan.core.errors import HanpanError, SetupError
from hanpan.core.position import View
from hanpan.kit import definition
from hanpan.table import devices, moves, updates, votes
from hanpan.table.errors import NotAllowedError
from hanpan.table.events import Reader
from hanpan.table.seats import Seat, labels
from hanpan.table.table import Table, Vote

SPECTATOR = -1

_reader = cache(Reader)


class Viewer(NamedTuple):
    """Who is looking, and the seat that they asked for: a number, `SPECTATOR`, or None for whichever is theirs."""

    person: str | None
    seat: int | None = None


def board(view: View) -> updates.Board:
    turn = view.turn
    return {
        "turn": turn if isinstance(turn, int) else None,
        "view": view.to_dict(),
        "guide": definition.guide(view),
        "standings": view.standings(),
        "is_over": turn is None,
        "places": view.places() if turn is None else None,
        "scores": _scores(view) if turn is None else None,
    }


def _scores(view: View) -> list[int] | None:
    try:
        return view.scores()
    except SetupError:
        return None


def players(seats: Sequence[Seat]) -> list[updates.Player]:
    return [_player(seat, name) for seat, name in zip(seats, labels(seats), strict=True)]


def _player(seat: Seat, name: str | None) -> updates.Player:
    player = updates.Player(name=name, name_key=seat.name_key, person=seat.person is not None, bot=seat.bot)
    if number := seat.name_number:
        player["name_number"] = number
    return player


def players_with_figures(table: Table) -> list[updates.PlayerWithFigure]:
    return [{**player, "figure": figure} for player, figure in zip(players(table.seats), table.figures, strict=True)]


def seats_connected(table: Table, connected: Set[str]) -> list[bool]:
    return [seat.person in connected if seat.person else not seat.is_open for seat in table.seats]


def check_seat(table: Table, viewer: Viewer) -> None:
    if viewer.seat not in (None, SPECTATOR) and viewer.seat not in table.seats_of(viewer.person):
        raise NotAllowedError("not_your_seat")


def seat_shown(table: Table, held: Sequence[int], asked: int | None) -> int | None:
    """Of the seats that a viewer holds, the one that they asked for, or else the active one."""
    if not held or asked == SPECTATOR:
        return None
    return asked if asked in held else table.active_seat(held)


def refusal(error: HanpanError) -> updates.Refusal:
    return {"error": error.code, "message": str(error), "params": error.params}


def why_not(table: Table, viewer: Viewer, move: str) -> updates.WhyNot:
    """Why the viewer may not make this move now, judged from their view alone."""
    check_seat(table, viewer)
    table.require_status("playing")
    seat = seat_shown(table, table.seats_of(viewer.person), viewer.seat)
    reason = referee.why_not(table.history.position.view(seat), move)
    return {"reason": refusal(reason) if reason else None}


class _Holding(NamedTuple):
    """A person's seats at a table. `parts` has their own keys as seen from each, or from none, before any move."""

    seats: list[int]
    is_in_group: bool
    parts: dict[int | None, updates.OwnTable]


def _seated_part(table: Table, person: str | None, holding: _Holding, seat: int | None) -> updates.OwnTable:
    held, own = holding.seats, None if seat is None else table.seats[seat]
    return {
        "my_seats": held,
        "is_host": person is not None and person == table.host,
        "can_take_back": not held and devices.seat_to_take_back(table, person) is not None,
        "was_removed": person in table.removed,
        "was_freed": not held and person in table.freed,
        "rematch": table.rematch if holding.is_in_group else None,
        "seat": seat,
        "legal_moves": [],
        "move_details": {},
        "automatic": False,
        "order": None,
        "draft": None,
        "can_undo": False,
        "why_no_undo": "no_seat",
        "can_resign": False,
        "seat_code": own.code if own and not own.by_vote else None,
        "has_former_device": own is not None and devices.has_former_device(own),
        "claimable": [],
        "votes": [],
    }


class SeatCache:
    """Who sits where, as everyone sees it and as each person does. No move changes that, so the last are kept."""

    def __init__(self) -> None:
        self._seating: tuple[Table, int] | None = None
        self._holdings: dict[str | None, _Holding] = {}
        self._made_from: object = None
        self._seats: list[updates.Seat] = []

    def follow(self, table: Table) -> None:
        if self._seating != (table, table.seating_rev):
            self._seating, self._holdings, self._made_from = (table, table.seating_rev), {}, None

    def holding(self, table: Table, person: str | None) -> _Holding:
        if known := self._holdings.get(person):
            return known
        held, is_in_group = table.seats_of(person), table.is_in_group(person)
        holding = _Holding(held, is_in_group, {})
        # There may be any number of spectators.
        if held:
            self._holdings[person] = holding
        return holding

    def seats(self, table: Table, connected: list[bool], places: list[int] | None) -> list[updates.Seat]:
        if self._made_from != (connected, places, table.timed_out):
            self._made_from = connected, places, table.timed_out.copy()
            self._seats = [
                {
                    **player,
                    "host": seat.person is not None and seat.person == table.host,
                    "connected": connected[number],
                    "wins": table.tally[number],
                    "hints": table.may_have_hints(number),
                    "timed_out": seat.person in table.timed_out,
                    "awaited": seat.awaited,
                    "may_be_freed": table.may_be_freed(number),
                    "resigned": number in table.resigned,
                    "forfeited": number in table.forfeited,
                    "played_by_bot": places is not None and table.was_played_by_bot(number),
                }
                for number, (player, seat) in enumerate(zip(players_with_figures(table), table.seats, strict=True))
            ]
        return self._seats


class Snapshot:
    """A table at one moment, to be shown to its viewers. What they have in common is worked out once.

    Attributes:
        public: The keys that are the same for everyone.
        public_view: A spectator's view, from which alone `public_facts` and the standings and scores come.
        public_facts: The dict of `public_view`.
    """

    def __init__(
        self, table: Table, now: float, connected: Set[str], spectators: int = 0, cache: SeatCache | None = None
    ) -> None:
        self.table = table
        self._now = now
        self._connected = connected
        self._cache = cache or SeatCache()
        self._cache.follow(table)
        self.public_view = table.history.position.view(None)
        self.public_facts = self.public_view.to_dict()
        self.public = self._public_part(spectators)
        self._is_automatic = moves.public_pending_move(table, now) is not None
        self._views: dict[int, View] = {}

    def seen_by(self, viewer: Viewer, since: int) -> updates.Table:
        """The table, with its events after the rev `since`."""
        own, reader = self.own_part(viewer, since)
        view = self.view(own["seat"])
        facts = {} if view is self.public_view else definition.own_facts(view, self.public_facts)
        return {
            **self.public,
            **own,
            "view": {**self.public_facts, **facts},
            "guide": definition.guide(view),
            "events": cast("list[updates.Event]", self.table.events.since(since, reader)),
        }

    def view(self, seat: int | None) -> View:
        """The view that a seat is shown, which is the public one unless the game has secrets."""
        return self._seat_view(seat) if seat is not None and self.table.rules.has_secrets else self.public_view

    def own_part(self, viewer: Viewer, since: int) -> tuple[updates.OwnTable, Reader]:
        """A viewer's own keys, and how they read the events after `since`. Most viewers read those alike."""
        table, person = self.table, viewer.person
        held, is_in_group, parts = holding = self._cache.holding(table, person)
        seat = held[0] if len(held) == 1 and viewer.seat is None else seat_shown(table, held, viewer.seat)
        if seat not in parts:
            parts[seat] = _seated_part(table, person, holding, seat)
        part = parts[seat].copy()
        part["automatic"] = self._is_automatic
        if person and held:
            part["why_no_undo"] = why_no_undo = votes.why_no_undo(table, person, held)
            part["can_undo"] = why_no_undo is None
            if table.time_control.by_days and self.public["status"] == "playing":
                part["absent"] = votes.absent_seats(table, self._connected, self._now)
        elif not part["was_removed"]:
            part["claimable"] = votes.claimable(table, self._connected, self._now)
        if table.votes:
            part["votes"] = [self._vote(vote, person) for vote in table.votes.values()]
        if seat is not None and self.public["status"] == "playing":
            self._add_play(part, seat)
        # People who share a screen share its log, which must then show nobody's cards.
        shows_cards = table.events.secret_revs.get(seat, 0) > since and (len(held) == 1 or viewer.seat == seat)
        return part, _reader(seat if shows_cards else None, is_in_group)

    def _add_play(self, part: updates.OwnTable, seat: int) -> None:
        table, has_turn = self.table, seat == self.public["turn"]
        part["can_resign"] = table.is_contending(seat)
        if has_turn and not table.seats[seat].bot:
            part["move_details"] = details = definition.move_details(self._seat_view(seat))
            part["legal_moves"] = list(details)
        if table.seats[seat].auto_only_moves:
            part["auto_only_moves"] = True
            part["automatic"] |= len(part["legal_moves"]) == 1
        if (order := table.orders.get(seat)) and order.draft:
            part["draft"] = order.moves
        elif order:
            part["order"] = {"moves": order.moves, "repeat": order.repeat}
            part["automatic"] |= has_turn

    def _public_part(self, spectators: int) -> updates.PublicTable:
        table, view = self.table, self.public_view
        settings, status, deadline = table.settings, table.status, table.deadline
        ending, places = (table.ending, table.places) if status == "over" else (None, None)
        pause = table.current_turn.pause if table.current_turn and deadline is not None else None
        left = pause.seconds_left if pause else deadline and max(deadline - self._now, 0)
        return {
            "id": table.id,
            "game": table.rules.id,
            "rules": table.rules.version,
            "options": table.options,
            "settings": {
                "shuffle": settings.shuffle,
                "auto_forced": settings.auto_forced,
                "turn_seconds": settings.turn_seconds,
                "rated": settings.rated,
                "by_days": settings.by_days,
            },
            "status": status,
            "ending": ending,
            "rev": table.rev,
            "seq": table.history.seq,
            "seats": self._cache.seats(table, seats_connected(table, self._connected), places),
            "spectators": spectators,
            "turn": table.turn,
            "standings": view.standings(),
            "is_over": status == "over",
            "places": places,
            "scores": _scores(view) if ending == "finished" else None,
            "stage": table.stage,
            "seconds_left": left and round(left, 2),
            "clock_paused": pause is not None,
            "is_paused": table.is_paused,
            "games_played": table.games_played + bool(places),
        }

    def _seat_view(self, seat: int) -> View:
        if seat not in self._views:
            self._views[seat] = self.table.history.position.view(seat)
        return self._views[seat]

    def _vote(self, vote: Vote, person: str | None) -> updates.Vote:
        table = self.table
        voters = votes.waiting_for(vote, self._now)
        return {
            "id": vote.id,
            "kind": vote.kind,
            "name": vote.asker.name,
            "seat": vote.seat,
            "move": vote.move,
            "from_rev": vote.from_rev,
            "waiting_for": [table.seats_of(voter)[0] for voter in voters],
            "mine": person == vote.asker.id,
            "can_answer": votes.can_answer(vote, person),
            "seconds_left": round(votes.seconds_left(table, vote, self._now), 2),
            "seconds_to_object": votes.seconds_to_object(vote, self._now),
        }
