"""The bodies of requests, and the messages that a socket takes."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from hanpan.table.limits import MAX_MOVE_LENGTH, MAX_ORDERED_MOVES, MAX_PASSWORD_LENGTH, MAX_WORK

MAX_TURN_SECONDS = 30 * 24 * 3600

Seq = Annotated[int, Field(gt=-(2**53), lt=2**53)]
Notation = Annotated[str, Field(max_length=MAX_MOVE_LENGTH)]
Notations = Annotated[list[Notation], Field(max_length=MAX_ORDERED_MOVES)]


class Body(BaseModel):
    """The base of every request body, and itself the empty object."""

    # A misspelt key would otherwise quietly give a different game from the one that was asked for.
    model_config = ConfigDict(strict=True, extra="forbid")


class Named(Body):
    name: str


class NewTable(Body):
    """A seat is `me`, `open` or a bot. `names` has one entry a seat, for several people on the caller's device.

    `setup` is a position to begin at, and `redeal` the seats whose hidden cards in it are dealt afresh.
    """

    game: str
    seats: list[str]
    options: dict[str, Any] = Field(default_factory=dict)
    names: list[str | None] | None = None
    setup: dict[str, Any] | None = None
    redeal: list[int] = Field(default_factory=list)
    shuffle: bool = False
    auto_forced: bool = False
    turn_seconds: Annotated[int, Field(ge=1, le=MAX_TURN_SECONDS)] | None = None
    rated: bool = False
    by_days: bool = False
    password: Annotated[str, Field(max_length=MAX_PASSWORD_LENGTH)] | None = None


class Join(Body):
    """Joining twice changes nothing, unless `name` brings another person to the caller's device."""

    name: str | None = None


class NewMove(Body):
    """An `automatic` move was no decision of the player's, so an undo goes back past it."""

    seq: Seq
    move: Notation
    automatic: bool = False


class ToJudge(Body):
    """One of a `view` with its `seat`, a whole `position`, and a `record`. With a `seat`, only its view is judged."""

    view: dict[str, Any] | None = None
    position: dict[str, Any] | None = None
    record: str | None = None
    seat: int | None = None
    seed: int = 0


class ChancesWanted(ToJudge):
    work: Annotated[int, Field(ge=0, le=MAX_WORK)] = 0


class HintsWanted(ToJudge):
    work: Annotated[int, Field(ge=1, le=MAX_WORK)] = MAX_WORK
    language: Literal["en", "ko"] = "en"


class MoveMessage(NewMove):
    type: Literal["move"]


class PingMessage(Body):
    """Asks for a heartbeat now."""

    type: Literal["ping"]


class Holder(Body):
    """`open`, or a bot. A seat that a player has is refused without `removes`."""

    holder: str
    removes: bool = False


class Question(Body):
    """An undo is for the caller's own seat, and needs no `seat`; it needs the `seq` that the caller is looking at."""

    kind: Literal["undo", "claim", "replace"]
    seat: int | None = None
    seq: int | None = None


class Answer(Body):
    agree: bool


class NewOrder(Body):
    """`stage` is the table's, as the caller saw it. No moves cancels the order.

    A `draft` is played only if the caller's time runs out. With a `seq`, it is refused once the game has moved on.
    """

    stage: str
    moves: Notations
    repeat: bool = False
    draft: bool = False
    seq: int | None = None


class OnlyMoves(Body):
    automatic: bool


class Chat(Body):
    text: str


class Reaction(Body):
    reaction: str


class Key(Body):
    key: str


class SeatCode(Body):
    code: Annotated[str, Field(max_length=MAX_PASSWORD_LENGTH)]


class SignOut(Body):
    """Signs out the calling device; or the `device` of its guest's with this id; or with `others`, all their others."""

    device: str | None = None
    others: bool = False


class FromDevice(Body):
    """`device` is the id that the page was last told it has."""

    device: str


class HintWanted(Body):
    seq: Seq


class HintsAllowed(Body):
    allowed: bool


class TypedPassword(Body):
    password: Annotated[str, Field(max_length=MAX_PASSWORD_LENGTH)]


class PracticeMove(NewMove):
    """Each of the `outcomes` is rolled or drawn once, as soon as it is possible."""

    kind: Literal["move"]
    outcomes: Notations = []


class PracticeOrder(NewOrder):
    kind: Literal["order"]


class PracticeUndoOrHint(Body):
    kind: Literal["undo", "hint"]
    seq: Seq


class PracticePendingMove(Body):
    """Asks for the move that is due while the table is `automatic`. Another seat makes `move`, or else asks `bot`."""

    kind: Literal["pending"]
    move: Notation | None = None
    bot: str = "random"


class KeptEntryBody(Body):
    seat: int | None
    moves: Annotated[list[str], Field(max_length=MAX_ORDERED_MOVES)]


class KeptCall(Body):
    """A record's header, and the entries of a game at a real table."""

    header: str
    entries: list[KeptEntryBody]


class Calculation(Body):
    game: str
    question: dict[str, Any]


class PracticeCall(Body):
    """`saved` is from the last answer."""

    saved: str
    command: PracticeMove | PracticeOrder | PracticeUndoOrHint | PracticePendingMove = Field(discriminator="kind")
