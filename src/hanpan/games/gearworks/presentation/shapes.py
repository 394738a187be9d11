"""The types of the game's JSON, from which the page's types are generated. docs/library.md explains most keys.

Cards, cells, lines, parts, contraptions (``plan``) and moves are all given in notation.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Phase = Literal["deal", "play", "draw_card", "draw_plan", "rival", "build", "drop", "over"]
Controller = int | Literal["rival"]
Direction = Literal["open", "rising", "falling"]
EventType = Literal[
    "laid", "dealt_card", "dealt_card_hidden", "dealt_plan", "dealt_plan_hidden", "dropped", "leads", "caught_up",
    "round_began", "played", "covered", "used_paint", "used_up", "used_down", "used_cheap", "took_line", "clicked",
    "scrapped", "sparks_lost", "bought_card", "bought_plan", "designed", "reshuffled", "drew_card", "drew_card_hidden",
    "drew_plan", "drew_plan_hidden", "ended", "passed", "stayed_out", "rejoined", "rival_played", "rival_missed",
    "round_over", "won_parts", "won_nothing", "rival_won_parts", "built", "done", "left_loose", "ability_unused",
    "new_deal", "game_over", "named_card", "named_plan", "named_hidden",
]  # fmt: skip


class BuiltDict(TypedDict):
    plan: str
    parts: list[str]


class PlacedDict(TypedDict):
    card: str
    number: int


class PlayerDict(TypedDict):
    hand: list[str] | None
    hand_size: int
    plans: list[str] | None
    plan_count: int
    sparks: int
    out: bool
    ability_used: bool
    parts: list[str]
    built: list[BuiltDict]
    loose: list[str]


class StateDict(TypedDict):
    phase: Phase
    mover: int
    placed: bool
    step: int
    round: int
    first: int
    grid: dict[str, PlacedDict]
    covered: list[str]
    control: dict[str, Controller]
    discards: list[str]
    deck_size: int
    plan_deck_size: int
    rival_parts: int
    parts_won: list[int]
    players: list[PlayerDict]


class OptionsDict(TypedDict):
    grid: str
    tinkerers: list[str]
    rival: NotRequired[str]
    contraptions: NotRequired[list[str]]


class ViewDict(StateDict):
    """A view's `to_dict()`: the game's own keys, and those that every game has."""

    game: str
    rules: int
    player_count: int
    options: OptionsDict
    turn: int | Literal["chance"] | None


class Score(TypedDict):
    """`whole` and `half` count the contraptions built with both parts and with one. `kinds` of part break a tie."""

    total: int
    whole: int
    half: int
    loose: int
    sparks: int
    kinds: int


class Build(TypedDict):
    kind: str
    cost: int
    plan: str
    parts: list[str]
    points: int


class Building(TypedDict):
    """The `best` builds and their `points`, from a seat's parts or else its lines; while building, all `possible`."""

    best: list[str]
    points: int
    possible: dict[str, Build]


class Unknown(TypedDict):
    """The `cards` and `plans` that an unknown one may be.

    `turned_up` is set while the game waits to be told a card that all can see: a cell, or ``rival``.
    """

    cards: list[str]
    plans: list[str]
    turned_up: str | None


class Guide(TypedDict):
    """`fits` has, for each card in hand, the empty cells that would take it, and whether it would click there."""

    lines: list[str]
    rows: dict[str, Direction]
    scores: list[Score]
    standings: list[int]
    rival_score: int | None
    building: NotRequired[Building]
    fits: NotRequired[dict[str, dict[str, bool]]]
    unknown: NotRequired[Unknown]


class ClickReason(TypedDict):
    """The cells of the two cards that make a play click, and their arithmetic, such as "4 + 3 = 7"."""

    cells: list[str]
    sum: str


class MoveDetails(TypedDict):
    """The attributes of a legal move that apply to it. Only a pass has the last three keys."""

    kind: str
    cost: int
    card: NotRequired[str]
    cell: NotRequired[str]
    lines: NotRequired[list[str]]
    number: NotRequired[int]
    clicks: NotRequired[bool]
    ability: NotRequired[str]
    cards: NotRequired[list[str]]
    buys: NotRequired[str]
    plan: NotRequired[str]
    parts: NotRequired[list[str]]
    points: NotRequired[int]
    click_reason: NotRequired[ClickReason]
    sparks_lost: NotRequired[int]
    ends_round: NotRequired[bool]
    sparks_at_risk: NotRequired[int]
    scraps_for_points: NotRequired[list[str]]


class Prices(TypedDict):
    card: int
    plan: int
    cover: int
    rejoin: int


class Points(TypedDict):
    both: int
    one: int
    loose: int


class Rival(TypedDict):
    tries: int
    points: int


class Reference(TypedDict):
    """`plans` is the standard deck."""

    plans: list[str]
    rounds: int
    most_sparks: int
    hand_limit: int
    prices: Prices
    points: Points
    rivals: dict[str, Rival]


class EventDetails(TypedDict, total=False):
    seat: int
    other: int
    round: int
    card: str
    cards: tuple[str, ...]
    cell: str
    number: int
    under: str
    line: str
    plan: str
    parts: tuple[str, ...]
    points: int
    sparks: int
    cost: int
    count: int


class EventDict(EventDetails):
    type: EventType


class PadEntry(TypedDict):
    """One player's round on the score pad. `sparks` are those in hand before catching up."""

    parts: list[str]
    whole: int
    half: int
    sparks: int


class PadEntries(TypedDict):
    players: list[PadEntry]


class PadQuestion(TypedDict):
    """The rounds that have ended. Seat 0 began the first."""

    players: int
    rounds: list[PadEntries]


LeaderReason = Literal["parts", "sparks", "seat"]


class PadRound(TypedDict):
    """How a round begins. By seat: the sparks gained by catching up, those lost to the limit, and those then held."""

    leader: int
    leader_by: LeaderReason
    gains: list[int]
    lost: list[int]
    sparks: list[int]


class PadAnswer(TypedDict):
    """`parts` are the kinds that can be won. `next_rounds` has what follows each round but the game's last."""

    parts: list[str]
    next_rounds: list[PadRound]
    scores: list[Score]
    standings: list[int]
    is_over: bool


class Shapes(TypedDict):
    view: ViewDict
    guide: Guide
    details: MoveDetails
    reference: Reference
    event: EventDict
    question: PadQuestion
    answer: PadAnswer
