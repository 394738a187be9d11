"""A table as a viewer is shown it. These are plain dicts: mypy checks them and OpenAPI describes them."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from hanpan.table.entries import VoteKind
from hanpan.table.table import Ending, Status

Json = Mapping[str, Any]


class Event(TypedDict):
    """One thing that happened, with its details as further keys.

    Its message is under `GAME.event.TYPE`, or under `table.event.TYPE` if its source is the table.
    A game's event has `bot` if that bot chose the move, and not the seat's present holder; `timed_out` if it
    was made because the time ran out; and `former_names`, by seat, if a player has been removed since.
    """

    rev: int
    source: Literal["game", "table"]
    type: str
    undone: NotRequired[bool]
    bot: NotRequired[str]
    timed_out: NotRequired[bool]
    former_names: NotRequired[list[str | None]]


class Player(TypedDict):
    """Who holds a seat. `name` is None if it is open, and has a number if two are equal.

    A bot's name is in English, and `name_key` is the key of its message. `name_number` follows that, where a table
    has the same opponent more than once.
    A seat with both `person` and `bot` is a person's, played by a bot until they come back.
    """

    name: str | None
    name_key: str | None
    name_number: NotRequired[int]
    person: bool
    bot: str | None


class PlayerWithFigure(Player):
    """`figure` numbers the colour and shape that a player keeps through a random order and a rematch."""

    figure: int


class Seat(PlayerWithFigure):
    """`wins` is the group's running tally, and `hints` says whether the seat may have them.

    `timed_out` says that its player's clock has run out since they last did anything. `awaited` says that it is
    kept for someone who has yet to join a rematch, and `played_by_bot` that a bot played so much of the finished game
    that its result is not its player's. The host can open a seat that `may_be_freed` without shutting anyone out.
    A seat that has `forfeited` was resigned by the rules of a rated game, and not by its player.
    """

    host: bool
    connected: bool
    wins: int
    hints: bool
    timed_out: bool
    awaited: bool
    may_be_freed: bool
    resigned: bool
    forfeited: bool
    played_by_bot: bool


class Settings(TypedDict):
    shuffle: bool
    auto_forced: bool
    turn_seconds: int | None
    rated: bool
    by_days: bool


class Vote(TypedDict):
    """A question to the table. `name` asks, about `seat`. An undo takes back `move` and all from `from_rev` on.

    It expires in `seconds_left`. A connected player whom a bot would replace has `seconds_to_object`.
    """

    id: int
    kind: VoteKind
    name: str
    seat: int
    move: str | None
    from_rev: int | None
    waiting_for: list[int]
    mine: bool
    can_answer: bool
    seconds_left: float
    seconds_to_object: float | None


class Order(TypedDict):
    """The moves that the seat will make when its turn comes."""

    moves: list[str]
    repeat: bool


class Board(TypedDict):
    """A game at one moment, as one seat may see it. `guide` is for our page, and may change."""

    turn: int | None
    view: Json
    guide: Json
    standings: list[int]
    is_over: bool
    places: list[int] | None
    scores: list[int] | None


class PublicTable(TypedDict):
    """The part of a table that is the same for every viewer.

    `is_paused` says that everyone has left and the bots wait, and `clock_paused` that `seconds_left` stands for a vote.
    """

    id: str
    game: str
    rules: int
    options: Json
    settings: Settings
    status: Status
    ending: Ending | None
    rev: int
    seq: int
    seats: list[Seat]
    spectators: int
    turn: int | None
    standings: list[int]
    is_over: bool
    places: list[int] | None
    scores: list[int] | None
    stage: str
    seconds_left: float | None
    clock_paused: bool
    is_paused: bool
    games_played: int


class OwnTable(TypedDict):
    """The part of a table that is one viewer's own, but for their cards and events.

    On a socket that asked for pages, `earlier` is the rev up to which most of the table's own events are left out.
    In a game by days, a player is told the seats that are `absent`, for which they may ask a stand-in.
    `auto_only_moves` is there if the table makes the seat's move whenever it is its only one.
    """

    my_seats: list[int]
    is_host: bool
    can_take_back: bool
    was_removed: bool
    was_freed: bool
    rematch: str | None
    seat: int | None
    legal_moves: list[str]
    move_details: dict[str, Json]
    automatic: bool
    order: Order | None
    draft: list[str] | None
    can_undo: bool
    why_no_undo: str | None
    can_resign: bool
    seat_code: str | None
    has_former_device: bool
    claimable: list[int]
    votes: list[Vote]
    earlier: NotRequired[int]
    absent: NotRequired[list[int]]
    auto_only_moves: NotRequired[bool]


class Table(Board, PublicTable, OwnTable):
    """A table as the caller may see it. Before the start, `view` is the empty opening position and `turn` is None.

    `seat_code` gets the caller's seats back on any device. `can_take_back` says that their seats have gone to another
    device, `has_former_device` that another could take them back, and `claimable` which seats they may ask a vote for.
    `draft` is what will be played for the seat if its time runs out, and `why_no_undo` is the code of an error.
    """

    events: list[Event]


class EventPage(TypedDict):
    """Some of the table's own events. `earlier` is the rev of the one before them, or 0."""

    events: list[Event]
    earlier: int


class Refusal(TypedDict):
    """A refusal, as in every 4xx. The message for `error` is under the key `error.CODE`, filled from `params`."""

    error: str
    message: str
    params: Json


class WhyNot(TypedDict):
    """`reason` is None if the move may be made."""

    reason: Refusal | None


class Due(TypedDict):
    """What a table needs of the caller first, and how long they have for it, if there is a limit."""

    what: Literal["move", "vote", "rematch"]
    seconds_left: float | None
    is_urgent: bool


class TableSummary(TypedDict):
    """`due` is there if the table waits for the caller, unless it is a live game of their own with no clock."""

    id: str
    game: str
    status: Status
    seats: list[Player]
    my_seats: list[int]
    turn: int | None
    my_turn: bool
    places: list[int | None] | None
    resigned: list[int]
    rated: bool
    updated_at: float
    due: NotRequired[Due]
