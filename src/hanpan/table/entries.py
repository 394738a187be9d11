"""The entries of a table's log, a type for each kind. `codec` gives their stored form."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from hanpan.table.seats import Seat

# Who or what chose a move. "automatic" is a person's move that was no decision, such as their only one. When their
# time has run out, "draft" is what they had chosen and not yet confirmed, and "clock" is a bot's choice.
Chooser = Literal["person", "automatic", "order", "forced", "draft", "clock", "bot", "chance"]
AFTER_TIME_OUT: frozenset[Chooser] = frozenset({"draft", "clock"})
NO_DECISION: frozenset[Chooser] = frozenset({"automatic", "forced"})
SeatChange = Literal["joined", "left", "returned", "removed", "replaced", "substituted"]
SeatMove = Literal["moved_device", "claimed", "recovered", "taken_back", "signed_out"]
VoteKind = Literal["undo", "claim", "replace"]
VoteEnding = Literal["carried", "declined", "withdrew", "expired", "player_back", "voter_left", "played_on", "lapsed"]
Stop = Literal["cut_off", "ended", "resignation"]


class Settings(NamedTuple):
    """A table that is set up `by_days` starts by itself when its last seat is taken."""

    shuffle: bool = False
    auto_forced: bool = False
    turn_seconds: int | None = None
    rated: bool = False
    by_days: bool = False


class Created(NamedTuple):
    """A log's first entry. `name` is its actor's. `setup` is a position to begin at, which may leave cards unknown.

    The four fields before that are a rematch's: `removed` are those whom the group removed earlier, `owner` is the
    usual host if another stands in, and `figures` are the seats' own from the last game.
    """

    name: str
    game: str
    rules: int
    options: Mapping[str, Any]
    settings: Settings
    seats: Sequence[Seat]
    host: str | None
    games_played: int = 0
    removed: Sequence[str] = ()
    owner: str | None = None
    figures: Sequence[int] = ()
    setup: Mapping[str, Any] | None = None


class Seated(NamedTuple):
    seat: int
    holder: Seat
    why: SeatChange


class SeatsMoved(NamedTuple):
    """All the seats of one guest go to another. The last three fields are `Seat`'s; without a `code` it stays."""

    old: str
    new: str
    why: SeatMove
    code: str | None = None
    former: str | None = None
    by_vote: bool = False


class WrongSeatCode(NamedTuple):
    """A failed guess. It is in the log so that the limit on guesses outlasts a restart."""


class HostChanged(NamedTuple):
    seat: int


class HostReturned(NamedTuple):
    """The table's owner is the host again."""


class Resigned(NamedTuple):
    """A player gives the game up, and `bot` plays their seat to the end. A `forfeit` is the table's decision."""

    seat: int
    bot: str
    forfeit: bool = False


class Started(NamedTuple):
    """The game begins. `order` lists the waiting room's seats in playing order.

    A rated game has `anchors`: in that order too, the rating that each bot has for this game.
    """

    order: Sequence[int]
    setup: Mapping[str, Any] | None = None
    anchors: Sequence[int | None] = ()


class Moved(NamedTuple):
    """A move, a roll or a draw. `bot` is the bot that chose it, if one did."""

    move: str
    by: Chooser
    bot: str | None = None


class Undone(NamedTuple):
    from_rev: int


class Stopped(NamedTuple):
    why: Stop


class RematchCreated(NamedTuple):
    table: str


class VoteOpened(NamedTuple):
    """A question about a seat, which is `holder`'s. Only an asker without a seat has a `name` here.

    `voters` must all agree; without them, that is every other player. `seconds_left` were on the clock, if one ran.
    """

    kind: VoteKind
    seat: int
    holder: str
    name: str | None = None
    from_rev: int | None = None
    move: str | None = None
    voters: Sequence[str] | None = None
    holder_connected: bool = False
    seconds_left: float | None = None


class VoteAgreed(NamedTuple):
    vote: int


class VoteClosed(NamedTuple):
    vote: int
    why: VoteEnding


class Chatted(NamedTuple):
    """A line of chat, from a seat or from the spectator of this `name`."""

    seat: int | None
    name: str | None
    text: str


class Reacted(NamedTuple):
    """A quick reaction, from a seat or from the spectator of this `name`."""

    seat: int | None
    name: str | None
    reaction: str


class HintsSet(NamedTuple):
    seat: int
    allowed: bool


class HintUsed(NamedTuple):
    seat: int


class OnlyMovesSet(NamedTuple):
    """Whether the table makes this seat's move when it is its only one. No event tells of it."""

    seat: int
    automatic: bool


class Erased(NamedTuple):
    """The server's host has deleted this guest, whose names and chat the store has overwritten."""

    person: str


Body = (
    Created
    | Seated
    | SeatsMoved
    | WrongSeatCode
    | HostChanged
    | HostReturned
    | Resigned
    | Started
    | Moved
    | Undone
    | Stopped
    | RematchCreated
    | VoteOpened
    | VoteAgreed
    | VoteClosed
    | Chatted
    | Reacted
    | HintsSet
    | HintUsed
    | OnlyMovesSet
    | Erased
)


class Entry(NamedTuple):
    """One thing that happened at a table: its number from 1, the person who did it if any, its time, and what."""

    rev: int
    actor: str | None
    at: float
    body: Body
