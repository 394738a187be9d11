"""All that the coach may claim of a move in a race.

"As things stand" means that each rival finishes at its next turn if it can, and otherwise stays where it is. "Turns to
Home" are those of a runner alone on the track, with no die and no pay-out but the next. A claim that says "probably"
rests on rollouts; every other follows from the rules.
"""

from hanpan.games.hare_tortoise import GAME_ID
from hanpan.kit.coach import Claim

# Outcomes


class Place(Claim, key=f"{GAME_ID}.outcome.place"):
    """The place in which the runner finishes."""

    place: int


class Carrots(Claim, key=f"{GAME_ID}.outcome.carrots"):
    """The carrots left after the move, before any roll."""

    count: int


class LikelyPayout(Claim, key=f"{GAME_ID}.outcome.payout"):
    """The pay-out that the runner will probably get, and that its turns to Home count on."""

    rank: int
    payout: int


class Turns(Claim, key=f"{GAME_ID}.outcome.turns"):
    """The turns to Home."""

    count: int


class ReadyToFinish(Claim, key=f"{GAME_ID}.outcome.ready"):
    """As things stand the runner can finish next turn, whatever its square pays."""


class Stops(Claim, key=f"{GAME_ID}.outcome.stops"):
    """A rival had the rank in which it could finish, and no longer has."""

    other: int


class TurnsByRoll(Claim, key=f"{GAME_ID}.outcome.turns.rolls"):
    """The fewest and the most turns to Home after the roll."""

    low: int
    high: int


# Reasons: the way Home


class Finishes(Claim, key=f"{GAME_ID}.reason.finish", topic="finish", theme="finish"):
    """The move finishes, and the other does not, or in a worse place."""

    place: int
    cost: int
    left: int
    limit: int


class Settles(Claim, key=f"{GAME_ID}.reason.settle", topic="finish", theme="finish"):
    """The move finishes on the best stone within reach, though a better one is free."""

    place: int


class RacesOn(Claim, key=f"{GAME_ID}.reason.races_on", topic="stone", theme="finish"):
    """The other move finishes, while a better stone is free as things stand."""

    place: int
    instead: int


class TooLate(Claim, key=f"{GAME_ID}.reason.either.too_late", topic="finish"):
    """The last rival can finish at its next turn after either move."""

    other: int


class BothReady(Claim, key=f"{GAME_ID}.reason.either.ready", topic="finish"):
    """The runner is ready to finish after either move."""


class Ready(Claim, key=f"{GAME_ID}.reason.ready", topic="finish", theme="finish"):
    """As things stand the runner can finish next turn, whatever its square pays."""

    place: int
    count: int
    cost: int


class ReadyUnlessPaid(Claim, key=f"{GAME_ID}.reason.ready.unpaid", topic="finish", theme="finish"):
    """The runner can finish next turn, unless it has the rank that its square pays."""

    rank: int
    count: int
    cost: int


class ReadyIfPaid(Claim, key=f"{GAME_ID}.reason.ready.paid", topic="finish", theme="finish"):
    """The runner can finish next turn if its square pays it, and only then."""

    rank: int
    payout: int
    held: int
    cost: int


class ReadyByRoll(Claim, key=f"{GAME_ID}.reason.ready.rolls", topic="finish", theme="die"):
    """The rolls after which the runner has finished, or as things stand can at its next turn."""

    rolls: list[int]


class FinishesByRoll(Claim, key=f"{GAME_ID}.reason.ready.at_once", topic="roll.again", theme="die"):
    """A roll gives another turn, in which the runner can finish."""

    roll: int
    place: int


class TwoLeaps(Claim, key=f"{GAME_ID}.reason.route.go", topic="turns", theme="finish"):
    """With these carrots, the runner can finish by way of a free square, whatever that square pays."""

    held: int
    square: int
    cost: int
    then: int


class BackThenHome(Claim, key=f"{GAME_ID}.reason.route.back", topic="turns", theme="finish"):
    """Likewise, by way of the free tortoise square behind."""

    held: int
    square: int
    gain: int
    then: int


class TakeThenHome(Claim, key=f"{GAME_ID}.reason.route.take", topic="turns", theme="finish"):
    """Taking carrots once more leaves the right number to finish."""

    square: int
    then: int


class GiveThenHome(Claim, key=f"{GAME_ID}.reason.route.give", topic="turns", theme="finish"):
    """Giving up carrots once more leaves the right number to finish."""

    square: int
    then: int


class EatThenHome(Claim, key=f"{GAME_ID}.reason.route.eat", topic="turns", theme="finish"):
    """Eating the last lettuce leaves the right carrots to finish, whatever it pays."""

    square: int
    then: int


class Quicker(Claim, key=f"{GAME_ID}.reason.quicker", topic="turns", theme="finish"):
    """The move leaves fewer turns to Home."""

    count: int
    instead: int


class QuickerThanDie(Claim, key=f"{GAME_ID}.reason.quicker.sure", topic="turns", theme="finish"):
    """The move leaves fewer turns to Home than the other's roll does on average."""

    count: int
    low: int
    high: int


class QuickerByRoll(Claim, key=f"{GAME_ID}.reason.quicker.rolls", topic="turns", theme="die"):
    """The rolls that leave fewer turns to Home than the other move does."""

    rolls: list[int]
    instead: int


class QuickerByAnyRoll(Claim, key=f"{GAME_ID}.reason.quicker.any_roll", topic="turns", theme="die"):
    """Every roll leaves fewer turns to Home than the other move does."""

    instead: int


# Reasons: lettuces


class EatsLettuce(Claim, key=f"{GAME_ID}.reason.lettuce", topic="lettuce", theme="lettuce"):
    """The move reaches a lettuce square, and there is another further on."""

    count: int
    square: int
    gap: int


class LastLettuceSquare(Claim, key=f"{GAME_ID}.reason.lettuce.last_square", topic="lettuce", theme="lettuce"):
    """The move reaches the last lettuce square."""

    square: int


class ContestedLettuce(Claim, key=f"{GAME_ID}.reason.lettuce.contested", topic="block", theme="lettuce"):
    """After the other move, a rival could go to this lettuce square."""

    other: int
    square: int


class LettuceAhead(Claim, key=f"{GAME_ID}.reason.lettuce.ahead", topic="lettuce", theme="queue"):
    """A lettuce square is ahead of the runner, and behind it after the other move."""

    count: int
    square: int


class LettuceInReach(Claim, key=f"{GAME_ID}.reason.lettuce.near", topic="lettuce", theme="queue"):
    """The runner can afford the next lettuce square, which is free."""

    square: int
    origin: int
    cost: int


class Queues(Claim, key=f"{GAME_ID}.reason.queue", topic="lettuce", theme="queue"):
    """The runner can afford the next lettuce square, on which a rival stands."""

    other: int
    square: int
    origin: int
    cost: int


class CheaperToLettuce(Claim, key=f"{GAME_ID}.reason.lettuce.cheaper", topic="lettuce", theme="queue"):
    """What this move and one more to the next lettuce square cost together."""

    square: int
    origin: int
    cost: int
    instead: int


# Reasons: carrots and ground


class ProbablyPaid(Claim, key=f"{GAME_ID}.reason.payout", topic="payout", theme="payout"):
    """The runner will probably have the rank that its square pays."""

    square: int
    rank: int
    payout: int


class PossiblyPaid(Claim, key=f"{GAME_ID}.reason.payout.if", topic="payout", theme="payout"):
    """The runner may have the rank that its square pays."""

    square: int
    rank: int
    payout: int


class GoesBack(Claim, key=f"{GAME_ID}.reason.tortoise", topic="carrots", theme="tortoise"):
    """Going back brings carrots, and leaves more than the other move does."""

    gain: int
    held: int


class TortoiseNext(Claim, key=f"{GAME_ID}.reason.tortoise.next", topic="tortoise", theme="tortoise"):
    """The tortoise square behind is free, and going back to it pays more than after the other move."""

    origin: int
    square: int
    gain: int


class WithinLimit(Claim, key=f"{GAME_ID}.reason.surplus.none", topic="surplus", theme="finish"):
    """The runner has no more carrots than it could finish with, and after the other move it has."""

    square: int
    held: int
    most: int


class LessSurplus(Claim, key=f"{GAME_ID}.reason.surplus", topic="surplus", theme="finish"):
    """How many carrots more the runner holds than it could finish with."""

    square: int
    count: int
    instead: int


class CanGive(Claim, key=f"{GAME_ID}.reason.carrot_square.give", topic="carrot_square", theme="finish"):
    """The runner has too many carrots to finish, and stands on a carrot square."""

    square: int


class CanTake(Claim, key=f"{GAME_ID}.reason.carrot_square.take", topic="carrot_square", theme="patience"):
    """The runner has too few carrots to finish, and stands on a carrot square."""

    square: int


class Saves(Claim, key=f"{GAME_ID}.reason.saves", topic="carrots", theme="patience"):
    """The move ends further back, with more carrots, and with no surplus."""

    saved: int
    count: int


class MoreCarrots(Claim, key=f"{GAME_ID}.reason.carrots", topic="carrots", theme="patience"):
    """The move ends no further back, with more carrots, and with no surplus."""

    held: int
    instead: int


class Further(Claim, key=f"{GAME_ID}.reason.further", topic="carrots", theme="leap"):
    """The move ends further on, with fewer carrots."""

    count: int
    cost: int


class FurtherForNothing(Claim, key=f"{GAME_ID}.reason.further.free", topic="carrots", theme="leap"):
    """The move ends further on, with no fewer carrots."""

    count: int


class Trails(Claim, key=f"{GAME_ID}.reason.trails", topic="rank", theme="patience"):
    """The move leaves a lower rank, where a lettuce pays by rank."""

    rank: int
    instead: int


# Reasons: the die


class SafeRoll(Claim, key=f"{GAME_ID}.reason.die.safe", topic="die", theme="die"):
    """No roll moves the runner back."""

    square: int
    rank: int


class LettuceRoll(Claim, key=f"{GAME_ID}.reason.die.lettuce", topic="roll.lettuce", theme="die"):
    """A roll takes a lettuce away."""

    roll: int


class RefundRoll(Claim, key=f"{GAME_ID}.reason.die.refund", topic="roll.refund", theme="die"):
    """A roll gives back what the move costs."""

    roll: int
    cost: int


class ExtraTurnRoll(Claim, key=f"{GAME_ID}.reason.die.again", topic="roll.again", theme="die"):
    """A roll gives another turn, and the other move has no roll."""

    roll: int


class AvoidsDie(Claim, key=f"{GAME_ID}.reason.die.avoid", topic="die", theme="patience"):
    """The rolls that would move the runner back after the other move."""

    rolls: list[int]


# Reasons: rivals


class Starves(Claim, key=f"{GAME_ID}.reason.spoil", topic="rival", theme="spoil"):
    """A rival needs a pay-out to finish, and the move leaves it the wrong rank."""

    other: int
    rank: int
    payout: int


class Overfeeds(Claim, key=f"{GAME_ID}.reason.spoil.overfeed", topic="rival", theme="spoil"):
    """The move leaves a rival the rank whose pay-out stops it from finishing."""

    other: int
    rank: int
    payout: int


class Denies(Claim, key=f"{GAME_ID}.reason.deny", topic="rival", theme="spoil"):
    """The move leaves a rival a rank that its square doesn't pay, and the other move one that it does."""

    other: int
    rank: int
    payout: int


class BlocksFinish(Claim, key=f"{GAME_ID}.reason.block.finish", topic="block", theme="block"):
    """The runner stands on a square that would have left a rival ready to finish."""

    other: int
    square: int


class BlocksTortoise(Claim, key=f"{GAME_ID}.reason.block.tortoise", topic="block", theme="block"):
    """The runner stands on the tortoise square behind a rival."""

    other: int
    square: int
    gain: int


class BlocksPayout(Claim, key=f"{GAME_ID}.reason.block.payout", topic="block", theme="block"):
    """The runner stands on a square that a rival could have reached in the rank that it pays."""

    other: int
    square: int
    rank: int
    payout: int


# Drawbacks


class MissesFinish(Claim, key=f"{GAME_ID}.drawback.finish", topic="finish"):
    """The better move finishes, and this one does not."""

    place: int


class WorseStone(Claim, key=f"{GAME_ID}.drawback.stone", topic="stone"):
    """The move finishes while a better stone is free."""

    place: int
    best: int


class TooMany(Claim, key=f"{GAME_ID}.drawback.too_many", topic="too_many"):
    """The runner holds more carrots than it could finish with."""

    square: int
    held: int
    most: int


class TooFew(Claim, key=f"{GAME_ID}.drawback.too_few", topic="too_few"):
    """The runner holds fewer carrots than finishing costs, and no pay-out makes up for it."""

    square: int
    held: int
    cost: int


class Slower(Claim, key=f"{GAME_ID}.drawback.slower", topic="turns"):
    """The move leaves more turns to Home."""

    count: int
    instead: int


class Stranded(Claim, key=f"{GAME_ID}.drawback.stranded", topic="stranded"):
    """As things stand, the runner's next move can only be backwards."""

    square: int
    count: int


class PassesLettuce(Claim, key=f"{GAME_ID}.drawback.lettuce.passed", topic="lettuce.passed"):
    """The runner is past a lettuce square, and after the better move it is not."""

    square: int
    count: int


class LeavesLettuce(Claim, key=f"{GAME_ID}.drawback.lettuce.left", topic="lettuce.left"):
    """The better move reaches a lettuce square, and this one does not."""

    square: int
    count: int


class WrongRank(Claim, key=f"{GAME_ID}.drawback.unpaid", topic="unpaid"):
    """The runner will probably not have the rank that its square pays."""

    square: int
    rank: int


class NoPayout(Claim, key=f"{GAME_ID}.drawback.no_payout", topic="payout"):
    """The runner's square pays no rank in this race, and the better move's does."""

    square: int


class LetsFinish(Claim, key=f"{GAME_ID}.drawback.rival.finish", topic="rival.finish"):
    """The move leaves a rival the rank in which it can finish."""

    other: int
    rank: int


class PaysRival(Claim, key=f"{GAME_ID}.drawback.rival.payout", topic="rival"):
    """The move leaves a rival the rank that its square pays."""

    other: int
    rank: int
    payout: int


class RisksDie(Claim, key=f"{GAME_ID}.drawback.die", topic="die"):
    """The rolls that move the runner back, where the better move has fewer such rolls."""

    rank: int
    rolls: list[int]


class Overpays(Claim, key=f"{GAME_ID}.drawback.dear", topic="carrots"):
    """The move ends further on, with fewer carrots."""

    count: int
    cost: int


class Lags(Claim, key=f"{GAME_ID}.drawback.behind", topic="carrots"):
    """The move ends further back."""

    count: int


class FewerCarrots(Claim, key=f"{GAME_ID}.drawback.carrots", topic="carrots"):
    """The move ends no further on, with fewer carrots."""

    held: int
    instead: int


# Threats


class WillFinish(Claim, key=f"{GAME_ID}.threat.finish"):
    """A rival can finish at its next turn, whatever its square pays."""

    other: int
    place: int


class FinishesIfPaid(Claim, key=f"{GAME_ID}.threat.finish.paid"):
    """A rival can finish at its next turn only in the rank that it has now."""

    other: int
    rank: int
    payout: int


class FinishesUnlessPaid(Claim, key=f"{GAME_ID}.threat.finish.unpaid"):
    """A rival can finish at its next turn, but not in the rank that its square pays."""

    other: int
    rank: int
    payout: int


class NearsHome(Claim, key=f"{GAME_ID}.threat.near"):
    """A rival's turns to Home, with the pay-out for its rank now."""

    other: int
    count: int


class WantsLettuce(Claim, key=f"{GAME_ID}.threat.lettuce"):
    """A rival can go to the next lettuce square, and so can the mover."""

    other: int
    square: int


# Odds


class RollFinishes(Claim, key=f"{GAME_ID}.odds.finish", topic="roll.finish"):
    """A roll that finishes the race for the runner."""

    roll: int


class RollsReady(Claim, key=f"{GAME_ID}.odds.ready", topic="finish"):
    """The rolls after which the runner has finished, or as things stand can at its next turn."""

    rolls: list[int]


class RollDrops(Claim, key=f"{GAME_ID}.odds.back", topic="roll.back"):
    """The roll that moves the runner furthest back."""

    roll: int
    square: int


class RollDropsLess(Claim, key=f"{GAME_ID}.odds.back.too", topic="roll.back.too"):
    """Another roll that moves the runner back."""

    roll: int
    square: int


class RollMovesOn(Claim, key=f"{GAME_ID}.odds.on", topic="roll.on"):
    """The roll that moves the runner furthest on."""

    roll: int
    square: int


class RollTakesLettuce(Claim, key=f"{GAME_ID}.odds.lettuce", topic="roll.lettuce"):
    """A roll that takes a lettuce away."""

    roll: int


class RollRefunds(Claim, key=f"{GAME_ID}.odds.refund", topic="roll.refund"):
    """A roll that gives back what the move costs."""

    roll: int
    cost: int


class RollRepeats(Claim, key=f"{GAME_ID}.odds.again", topic="roll.again"):
    """A roll that gives another turn."""

    roll: int
