"""A table's state. Only its log's entries change it, apart from its standing orders, deadline and outages."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal, NamedTuple

from hanpan.core import referee
from hanpan.core.errors import SetupError, quoted
from hanpan.play.registry import begin, find_game
from hanpan.table.entries import Created, Entry, Stop, VoteKind
from hanpan.table.errors import NotAllowedError, NotNowError
from hanpan.table.events import EventLog
from hanpan.table.history import History
from hanpan.table.seats import Person, Seat, labels
from hanpan.table.time_control import Activity, Outage, time_control

Status = Literal["waiting", "playing", "over"]
Ending = Literal["finished", Stop]


class Order(NamedTuple):
    """A seat's standing order or draft. It is kept out of the log, whose `rev` would tell the others of it."""

    stage: str
    moves: list[str]
    repeat: bool
    draft: bool = False


@dataclass
class Vote:
    """An open question about `seat`, which was `holder`'s when it was asked. Its `id` is the `rev` that asked."""

    id: int
    kind: VoteKind
    asker: Person
    seat: int
    holder: str
    holder_connected: bool
    voters: list[str]
    opened_at: float
    from_rev: int | None = None
    move: str | None = None
    agreed: set[str] = field(default_factory=set)


class Pause(NamedTuple):
    """A clock that stands at `seconds_left` while a vote is open, at most `until` that expires."""

    vote: int
    until: float
    seconds_left: float


@dataclass
class Turn:
    """One seat's unbroken run of moves, which is what the clock times.

    `timed_out` is the last `Chooser` to have moved since the time ran out.
    """

    seat: int
    stage: str
    idle_since: float
    deadline: float | None
    timed_out: str | None = None
    pause: Pause | None = None
    was_paused: bool = False


class FormerPlayer(NamedTuple):
    name: str
    until_rev: int


def places_after_resigning(standings: list[int], resigned: Sequence[int]) -> list[int]:
    """The standings, with those who resigned below all the others. Who resigned first is last."""
    if not resigned:
        return standings
    others = [place for number, place in enumerate(standings) if number not in resigned]
    # Someone who plays alone resigns to the game itself.
    last = max(len(standings), 2)
    return [
        last - resigned.index(number) if number in resigned else 1 + sum(each < place for each in others)
        for number, place in enumerate(standings)
    ]


class Table:
    """One game with its seats, votes and events.

    Attributes:
        owner: The guest who set the table up. Another is its `host` only while they are away.
        figures: By seat, the number of its colour and shape, which a player keeps through a shuffle and a rematch.
        given_setup: The position that it was created with, if any. `setup` is that with its unknown cards dealt.
        resigned: The seats that have resigned, in that order. Those in `forfeited` had no say in it.
        first_seats: The seats as the game began. If it is rated, `anchors` are the ratings of its bots.
        played_at: When the present turn began, or the game ended.
        longest_turns: In a rated game, by seat, the seconds of the longest turn that it has finished.
        removed: The guests whom a host has removed, at this table or before a rematch.
        has_removed: Whether anyone was removed at this very table, and so still has its link.
        freed: The guests whose seat a host has freed while it was kept for them, and who haven't sat down since.
        erased: The guests who have been deleted from the server.
        former_players: By seat, a player who was removed from it during the game.
        timed_out: The guests whose clock has run out since they last did anything.
        wrong_codes: When each wrong seat code was tried.
        seating_rev: The `rev` of the last entry that was no move, and so may have changed who holds what.
        seated_at: Before the start, when a seat or the host last changed, or the host did anything.
        outages: In a game by days, those since it was set up. A store gives them.
        new_entries: Those written by the command in progress.
    """

    def __init__(self, table_id: str, created: Created, at: float) -> None:
        self.id = table_id
        self.game = find_game(created.game, created.rules)
        self.rules = self.game.rules
        self.options = created.options
        self.settings = created.settings
        self.time_control = time_control(created.settings.turn_seconds, created.settings.by_days)
        self.seats = list(created.seats)
        self.host = created.host
        self.owner = created.owner or created.host
        self.figures = list(created.figures or range(len(self.seats)))
        self.resigned: list[int] = []
        self.forfeited: set[int] = set()
        self.first_seats: Sequence[Seat] = ()
        self.anchors: Sequence[int | None] = ()
        self.games_played = created.games_played
        self.given_setup = created.setup
        self.setup: Mapping[str, Any] | None = None
        self.history = self.new_history()
        self.started = False
        self.stopped: Stop | None = None
        self.rematch: str | None = None
        self.removed = set(created.removed)
        self.has_removed = False
        self.freed: set[str] = set()
        self.erased: set[str] = set()
        self.former_players: dict[int, FormerPlayer] = {}
        self.votes: dict[int, Vote] = {}
        self.orders: dict[int, Order] = {}
        self.current_turn: Turn | None = None
        self.longest_turns = [0.0] * len(self.seats)
        self.timed_out: set[str] = set()
        self.wrong_codes: list[float] = []
        self.recent_chat: list[Entry] = []
        self.hints_used = [0] * len(self.seats)
        self.hinted_seq: int | None = None
        self.events = EventLog(self.rules.id)
        self.rev = self.seating_rev = 1
        self.created_at = self.updated_at = self.played_at = self.seated_at = at
        self.outages: Sequence[Outage] = ()
        self.new_entries: list[Entry] = []

    def new_history(self) -> History:
        return History(begin(self.game, len(self.seats), self.options, self.setup))

    @property
    def ending(self) -> Ending | None:
        return "finished" if self.history.is_over else self.stopped

    @property
    def status(self) -> Status:
        if self.stopped or self.history.is_over:
            return "over"
        return "playing" if self.started else "waiting"

    @property
    def turn(self) -> int | None:
        return self.history.turn if self.started and not self.stopped else None

    @property
    def stage(self) -> str:
        return self.history.stage

    @property
    def is_paused(self) -> bool:
        """Whether all the people have left a game that one of them could still take up again."""
        if any(seat.player for seat in self.seats) or self.status != "playing":
            return False
        return any(seat.person and self.is_contending(number) for number, seat in enumerate(self.seats))

    @property
    def places(self) -> list[int] | None:
        """The result, once there is one. A game that the host ended has none."""
        if self.ending in (None, "ended"):
            return None
        return places_after_resigning(self.history.position.standings(), self.resigned)

    @property
    def earned_places(self) -> list[int | None] | None:
        """The result, with no place for a person whose result is a bot's doing."""
        if (places := self.places) is None:
            return None
        return [None if self.was_played_by_bot(number) else place for number, place in enumerate(places)]

    @property
    def tally(self) -> list[int]:
        """Each seat's wins in this run of rematches, this game included. Nobody wins by a bot's play."""
        places = self.places
        return [
            seat.wins + bool(places and places[number] == 1 and not self.was_played_by_bot(number))
            for number, seat in enumerate(self.seats)
        ]

    @property
    def deadline(self) -> float | None:
        """When the person to move runs out of time."""
        turn = self.current_turn
        if turn is None or turn.deadline is None or self.turn is None or self.seats[self.turn].bot:
            return None
        # The store corrects a deadline after an outage, and knows of no pause.
        return max(turn.deadline, turn.pause.until + turn.pause.seconds_left) if turn.pause else turn.deadline

    @property
    def is_corrected_after_outage(self) -> bool:
        """Whether a store then changes its deadline or its `outages`."""
        return self.deadline is not None or (self.time_control.by_days and self.status != "over")

    @property
    def players(self) -> list[str]:
        """The people who are making their own moves, each once, in the order of their seats."""
        return list(dict.fromkeys(seat.player for seat in self.seats if seat.player))

    @property
    def on_one_device(self) -> bool:
        return len({seat.person for seat in self.seats if seat.person}) == 1

    def seats_of(self, person: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.person == person] if person else []

    def active_seat(self, held: Sequence[int]) -> int:
        """Of the seats on one device, the one to move, or else the one that moved last."""
        if len(held) == 1:
            return held[0]
        latest_first = chain([self.turn], (played.seat for played in reversed(self.history.moves)))
        return next((seat for seat in latest_first if seat is not None and seat in held), held[0])

    def down_seconds(self, since: float) -> float:
        return sum(max(ended - max(began, since), 0) for began, ended in self.outages)

    def waited(self, since: float, now: float) -> float:
        """The time between the two in which players could have come."""
        return now - since - self.down_seconds(since) if self.outages else now - since

    def activity(self, person: str, connected: Set[str], now: float) -> Activity:
        turn = self.current_turn
        has_turn = self.turn is not None and self.seats[self.turn].player == person
        idle = self.waited(turn.idle_since, now) if turn and has_turn else 0
        return Activity(person in connected, idle, person in self.timed_out)

    def is_contending(self, seat: int) -> bool:
        return seat not in self.resigned and not referee.has_finished(self.history.position, seat)

    def may_be_freed(self, number: int) -> bool:
        """Whether the seat is only being kept: at a rematch, or before the start for an owner who is away."""
        seat = self.seats[number]
        return not self.started and (seat.awaited or seat.person == self.owner != self.host)

    def was_played_by_bot(self, number: int) -> bool:
        """Whether a person's result is a bot's doing."""
        seat = self.seats[number]
        return seat.person is not None and self.history.was_played_by_bot(number, seat.bot is not None)

    def may_have_hints(self, number: int) -> bool:
        """Unless the host has said otherwise, only someone who is alone with bots. Nobody in a rated game."""
        seat = self.seats[number]
        alone = sum(not other.is_bots_own for other in self.seats) == 1
        return not (seat.is_bots_own or self.settings.rated) and (alone if seat.hints is None else seat.hints)

    def is_in_group(self, person: str | None) -> bool:
        """Whether someone is given the chat and the way to the rematch.

        A player who was removed here still has this table's link, and could come back as any spectator.
        """
        if person in self.removed:
            return False
        return not self.has_removed or person == self.host or bool(self.seats_of(person))

    def label(self, seat: int) -> str:
        return labels(self.seats)[seat] or ""

    def require_seats(self, person: Person) -> list[int]:
        if seats := self.seats_of(person.id):
            return seats
        raise NotAllowedError("no_seat")

    def why_bot_has(self, seat: int) -> str:
        """The code of the refusal for someone whose seat a bot is playing."""
        return "has_resigned" if seat in self.resigned else "bot_has_seat"

    def require_not_removed(self, person: Person) -> None:
        if person.id in self.removed:
            raise NotAllowedError("was_removed")

    def require_host(self, person: Person) -> None:
        if person.id != self.host:
            raise NotAllowedError("not_host")

    def require_status(self, *wanted: Status) -> None:
        if self.status not in wanted:
            raise NotNowError({"waiting": "not_started", "playing": "in_play", "over": "game_over"}[self.status])

    def seat_at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise SetupError("unknown_seat", value=quoted(number), high=len(self.seats) - 1)
        return self.seats[number]
