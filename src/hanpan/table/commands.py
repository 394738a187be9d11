"""The commands that a table takes. Each is plain data; `service` says which function carries it out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hanpan.table.entries import Chooser, SeatsMoved, Settings
from hanpan.table.seats import Seat


class Command:
    """Something that a person, or the program that runs the table, asks of a table."""


# From set-up to rematch


@dataclass(frozen=True)
class CreateTable:
    """A new table. A seat is ``"me"``, ``"open"`` or a bot. `names`, one a seat, are for the caller's own seats.

    It begins at the position of `setup`, if there is one, with the hidden cards of the seats in `redeal` dealt afresh.
    """

    id: str
    game: str
    seats: Sequence[str]
    options: Mapping[str, object] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    names: Sequence[str | None] | None = None
    rules: int | None = None
    setup: Mapping[str, Any] | None = None
    redeal: Sequence[int] = ()


class Opening(NamedTuple):
    """A start other than the usual one: a set-up, and the moves already made from it, chance included."""

    setup: Mapping[str, Any] | None = None
    moves: Sequence[str] = ()


@dataclass(frozen=True)
class Start(Command):
    opening: Opening = field(default_factory=Opening)


class End(Command):
    """The host stops the game, which then has no result."""


@dataclass(frozen=True)
class Rematch(Command):
    """`deleted_id` is that of a rematch which is no longer stored, and which a new one is to replace."""

    new_id: str
    deleted_id: str | None = None


# Seats


@dataclass(frozen=True)
class Join(Command):
    """Take the seat that is kept for the caller, or the first open one.

    Asking again changes nothing, unless it is for someone of another name.
    """

    name: str | None = None


@dataclass(frozen=True)
class AssignSeat(Command):
    """The host opens a seat (``"open"``) or gives it to a bot.

    A player is put out, for good, only with `removes`: someone may have sat down just before the host's tap arrives.
    """

    seat: int
    holder: str
    removes: bool = False


@dataclass(frozen=True)
class Leave(Command):
    """Leave one of the caller's seats, or all. Before the start it is open again; later a bot stands in.

    When the last person has left, the game waits for one of them to return.
    """

    seat: int | None = None


@dataclass(frozen=True)
class Return(Command):
    """Take over again from the bot that stood in."""

    seat: int | None = None


@dataclass(frozen=True)
class Resign(Command):
    """Give the game up for good, and take the last place that is left. A bot plays the seat if the game goes on."""

    seat: int | None = None


@dataclass(frozen=True)
class ForfeitAbandoned(Command):
    """The player to move in a rated game forfeits, if it has waited too long for them.

    If the table `is_deleted` they do so at once, and the game ends as it stands.
    """

    is_deleted: bool = False


class Erase(Command):
    """The caller is being deleted from the server: they leave their seats, and no code brings them back."""


class ReplaceAbsentHost(Command):
    """Lend the host's role to another. It is sent once `hosting.host_is_absent` has held for the table's patience."""


class Settle(Command):
    """Judge the open votes and the hosting again, since time has passed and people may have come or gone."""


# Seats and devices


@dataclass(frozen=True)
class EnterSeatCode(Command):
    """Get the seats that have this code."""

    code: str


@dataclass(frozen=True)
class MoveSeats(Command):
    """Get the seats of `holder`, whose private link the caller has shown.

    Unless the link `is_recovery` of a lost device, the holder's device can take the seats back.
    """

    holder: str
    is_recovery: bool = False


class TakeSeatsBack(Command):
    """Bring seats back to the device that had them before a move to another, or before a vote."""


@dataclass(frozen=True)
class SignOutFormerDevice(Command):
    """End the right of the device from which the caller's seats came to take them back.

    With `renews_code` the seats get a new code even if there is no such device.
    """

    renews_code: bool = False


@dataclass(frozen=True)
class RepeatSeatMove(Command):
    """Do at a rematch what was just done with a seat, which stood as `before`, at the table that it follows."""

    moved: SeatsMoved
    before: Seat


# Moves


@dataclass(frozen=True)
class Play(Command):
    """A person's move, for `seat` or for whichever of theirs is to move. An `automatic` one was no decision."""

    seq: int
    move: str
    seat: int | None = None
    automatic: bool = False


@dataclass(frozen=True)
class SetOrder(Command):
    """Leave moves to be made when the seat's turn comes, in this `stage`. No moves cancels the order.

    A `draft` is a choice that is not yet confirmed, and is made only if the player's time runs out. With a `seq`, it is
    refused once the game has moved on.
    """

    seat: int | None
    stage: str
    moves: Sequence[str]
    repeat: bool = False
    draft: bool = False
    seq: int | None = None


@dataclass(frozen=True)
class SetOnlyMoves(Command):
    """Have the move of one of the caller's seats made for them whenever it is their only one, or no longer."""

    seat: int
    automatic: bool


class PendingMove(NamedTuple):
    """A move that no person will send: either `move` itself, or whatever `bot` chooses."""

    seq: int
    seat: int
    by: Chooser
    move: str = ""
    bot: str = ""


@dataclass(frozen=True)
class PlayPending(Command):
    """Make the pending move, unless the table has changed meanwhile. `bot` is the one that really chose it."""

    pending: PendingMove
    move: str
    bot: str | None = None


# Votes


@dataclass(frozen=True)
class AskUndo(Command):
    seq: int | None


@dataclass(frozen=True)
class AskClaim(Command):
    """Someone whose browser has forgotten them asks for a seat that hides nothing."""

    seat: int


@dataclass(frozen=True)
class AskStandIn(Command):
    """Ask that a bot play for an absent player."""

    seat: int


@dataclass(frozen=True)
class AnswerVote(Command):
    vote: int
    agree: bool


# Chat and hints


@dataclass(frozen=True)
class Chat(Command):
    text: str
    seat: int | None = None


@dataclass(frozen=True)
class React(Command):
    reaction: str
    seat: int | None = None


@dataclass(frozen=True)
class AllowHints(Command):
    seat: int
    allowed: bool


@dataclass(frozen=True)
class UseHint(Command):
    """Note that the caller had a hint. Looking again at the same one is not another."""

    seq: int
