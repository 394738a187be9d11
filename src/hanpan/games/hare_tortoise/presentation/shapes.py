"""The types of the game's JSON. The page's TypeScript types are generated from `Shapes`."""

from typing import Literal, NotRequired, get_args

from typing_extensions import TypedDict

from hanpan.games.hare_tortoise.presentation.notation import Letter, MoveWord

# Each of these three lists the names in the order of the rules' constants.
PhaseName = Literal["move", "roll", "choose", "over"]
KindName = Literal["start", "hare", "carrot", "lettuce", "tortoise", "number", "home"]
EffectName = Literal[
    "nothing",
    "back_to_carrot",
    "on_to_carrot",
    "drop_a_place",
    "gain_a_place",
    "choice",
    "refund",
    "refund_and_choice",
    "lose_a_carrot",
    "lose_a_lettuce",
    "another_turn",
]
PHASE_NAMES: tuple[PhaseName, ...] = get_args(PhaseName)
KIND_NAMES: tuple[KindName, ...] = get_args(KindName)
EFFECT_NAMES: tuple[EffectName, ...] = get_args(EffectName)


# A view


class RunnerDict(TypedDict):
    """A runner, with its player's carrots and lettuces.

    With two runners each it has `seat`, `letter` and `latest`, and the runners ``b`` follow the runners ``a``. Without
    the die it has `passed`.
    """

    square: int
    carrots: int
    lettuces: int
    eaten: bool
    place: int | None
    seat: NotRequired[int]
    letter: NotRequired[Letter]
    latest: NotRequired[bool]
    passed: NotRequired[int]


class StateDict(TypedDict):
    phase: PhaseName
    mover: int
    last_cost: int
    runners: list[RunnerDict]


class OptionsDict(TypedDict):
    lettuce: Literal["flat", "rank"]
    stuck: Literal["tortoise", "restart"]
    finish: Literal["home", "stones"]
    hare: NotRequired[Literal["die", "passing"]]
    runners: NotRequired[Literal["one", "two"]]
    lettuces: NotRequired[list[Literal["3", "2", "1"]]]


class ViewDict(StateDict):
    game: Literal["hare-tortoise"]
    rules: int
    player_count: int
    options: OptionsDict
    turn: int | Literal["chance"] | None


# Events. docs/library.md says what each means.


class _OfSeat(TypedDict):
    seat: int


class _OfRunner(_OfSeat):
    letter: NotRequired[Letter]


class _Moved(_OfRunner):
    origin: int
    square: int


class Went(_Moved):
    type: Literal["went"]
    cost: int


class WentBack(_Moved):
    type: Literal["went_back", "stuck", "restarted"]
    carrots: int


class Finished(_Moved):
    type: Literal["finished"]
    cost: int
    place: int


class Took(_OfRunner):
    type: Literal["took"]
    carrots: int


class Gave(_OfRunner):
    type: Literal["gave", "gave_up"]
    cost: int


class Ate(_OfRunner):
    type: Literal["ate"]
    carrots: int
    lettuces: int


class PaidOut(_OfRunner):
    type: Literal["paid_out"]
    square: int
    rank: int
    carrots: int


class NotPassed(_OfRunner):
    type: Literal["not_passed"]
    square: int
    carrots: int


class Passed(_OfRunner):
    type: Literal["passed"]
    square: int
    count: int
    cost: int


class Won(_OfSeat):
    type: Literal["won"]


class CameLast(_OfSeat):
    type: Literal["came_last"]
    place: int


class Corrected(_OfSeat):
    type: Literal["corrected"]


class RunnerCorrected(_Moved):
    type: Literal["runner_corrected"]
    carrots: int
    lettuces: int


PlainRollType = Literal[
    "rolled_nothing",
    "rolled_stay",
    "rolled_choice",
    "rolled_lose_a_carrot",
    "rolled_lose_a_lettuce",
    "rolled_another_turn",
]


class Rolled(_OfRunner):
    type: PlainRollType
    roll: int


class RolledRefund(_OfRunner):
    type: Literal["rolled_refund", "rolled_refund_and_choice"]
    roll: int
    carrots: int


class RolledToCarrot(_Moved):
    type: Literal["rolled_back_to_carrot", "rolled_on_to_carrot"]
    roll: int


class RolledPastRunner(_Moved):
    type: Literal["rolled_drop_a_place", "rolled_gain_a_place"]
    roll: int
    other: int
    other_letter: NotRequired[Letter]


class RolledFinish(_Moved):
    type: Literal["rolled_finish"]
    roll: int
    place: int


RollEvent = Rolled | RolledRefund | RolledToCarrot | RolledPastRunner | RolledFinish
RunnerEvent = Went | WentBack | Finished | Took | Gave | Ate | PaidOut | NotPassed | Passed | RollEvent
RaceEvent = RunnerEvent | Won | CameLast | Corrected | RunnerCorrected


# What the page would need a rule to work out

WarningName = Literal["restart", "stranded", "lettuce_left"]


class MoveDetails(TypedDict):
    """A legal move's cost and effect.

    A move to a hare square has `rolls`: what each face of the die would do. Without the die, a move has `passes`: the
    runners on hare squares whose players it makes pay, as indexes of the view's `runners`.
    """

    kind: MoveWord
    square: int
    cost: int
    gain: int
    carrots_left: int
    rank: int
    payout: int
    warnings: list[WarningName]
    letter: NotRequired[Letter]
    rolls: NotRequired[list[RollEvent]]
    passes: NotRequired[list[int]]


class Finish(TypedDict):
    """How far a runner is from a place, and the fewest and most carrots that reach it in one move.

    The first of a player's two runners has no `most`, and may keep lettuces too.
    """

    place: int
    distance: int
    fewest: int
    most: int | None


class RunnerGuide(TypedDict):
    """How a runner stands. `finishes` has the places still open to it, best first.

    One that waits on a hare square without the die has `due`: what that brings or costs, as things stand.
    """

    rank: int
    eating: bool
    finishes: list[Finish]
    due: NotRequired[int]


class FinishSquare(TypedDict):
    """Home or a finish stone, with the notation of the move to it."""

    square: int
    stone: int | None
    move: str


class Guide(TypedDict):
    runners: list[RunnerGuide]
    goals: list[FinishSquare]


class SquareDict(TypedDict):
    """A square's kind, and the ranks that it pays."""

    kind: KindName
    pays: list[int]


class Store(TypedDict):
    carrots: int
    lettuces: int


class Reference(TypedDict):
    """The board and the race card: `die[roll − 1][rank − 1]`, `costs[distance]` and `starting_carrots[players]`.

    `two_runners` is what a player of two runners starts with, and `passing_carrots` what each pass costs.
    """

    board: list[SquareDict]
    die: list[list[EffectName]]
    costs: list[int]
    starting_carrots: list[int]
    two_runners: Store
    passing_carrots: int


# The finish calculator


class FinishQuestion(TypedDict):
    """A player whose turn has begun, and the options that matter. With `eating`, it has a lettuce to eat first.

    With two runners, `square` is that of ``a`` and `square_b` that of ``b``. One of them may be Home, and `place` is
    that of the second to get there.
    """

    square: int
    square_b: NotRequired[int]
    carrots: int
    lettuces: int
    eating: bool
    place: int
    lettuce: Literal["flat", "rank"]
    finish: Literal["home", "stones"]
    hare: NotRequired[Literal["die", "passing"]]
    runners: NotRequired[Literal["one", "two"]]


class WayStep(TypedDict):
    """A move, its `change` to the carrots, and the pay-out with which the next turn begins."""

    move: str
    kind: MoveWord
    letter: NotRequired[Letter]
    square: int
    change: int
    payout: int


class Way(TypedDict):
    """Moves that finish for a runner with from `fewest` to `most` carrots, and leave it with `spent` fewer."""

    steps: list[WayStep]
    fewest: int
    most: int
    spent: int


class WaysHome(TypedDict):
    """The ways of one length. If there is none, the fewest carrots to `gain` or to `shed` that would open one."""

    ways: list[Way]
    gain: int | None
    shed: int | None


class FinishAnswer(TypedDict):
    """`by_moves` begins with the ways of one move."""

    by_moves: list[WaysHome]


class Shapes(TypedDict):
    view: ViewDict
    guide: Guide
    details: MoveDetails
    reference: Reference
    event: RaceEvent
    question: FinishQuestion
    answer: FinishAnswer
