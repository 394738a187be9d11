"""All that the coach may claim of a turn in Gearworks.

A claim is about the table after the whole turn, and holds however the unseen cards lie. A card "fits" a line if it
could be played on an empty cell of it without an ability. Lines are "worth" the most that their parts could score now.
"""

from hanpan.games.gearworks import GAME_ID
from hanpan.kit.coach import Claim

# Outcomes


class Lines(Claim, key=f"{GAME_ID}.outcome.lines"):
    """The lines that the player holds, and their worth."""

    count: int
    points: int


class NoLines(Claim, key=f"{GAME_ID}.outcome.lines.none"):
    """The player holds no line."""


class Built(Claim, key=f"{GAME_ID}.outcome.built"):
    """The most that the parts not yet built with can score after these builds."""

    count: int


class Sparks(Claim, key=f"{GAME_ID}.outcome.sparks"):
    """The sparks left."""

    count: int


class Cards(Claim, key=f"{GAME_ID}.outcome.cards"):
    """The gear cards in hand, with one that is bought."""

    count: int


# Reasons: lines


class BothParts(Claim, key=f"{GAME_ID}.reason.whole", topic="points", theme="contraption"):
    """The player holds both lines of a contraption."""

    plan: str
    first: str
    second: str


class OnePart(Claim, key=f"{GAME_ID}.reason.half", topic="points", theme="contraption"):
    """The player takes a line that a contraption wants."""

    plan: str
    line: str


class MorePoints(Claim, key=f"{GAME_ID}.reason.points", topic="points"):
    """The player's lines are worth more."""

    points: int
    instead: int


class LastWord(Claim, key=f"{GAME_ID}.reason.last_word", topic="points", theme="last_word"):
    """The player's lines are worth more, and nobody else can pay for a placement."""

    points: int
    instead: int


class Takes(Claim, key=f"{GAME_ID}.reason.take", topic="take", theme="steal"):
    """The turn takes lines from an opponent, and the other turn fewer."""

    other: int
    lines: list[str]


class TakesFromLeader(Claim, key=f"{GAME_ID}.reason.take.leader", topic="take", theme="steal"):
    """Likewise, from the one opponent with most points built and loose."""

    other: int
    lines: list[str]


class TakesFromSpent(Claim, key=f"{GAME_ID}.reason.take.spent", topic="take", theme="steal"):
    """Likewise, from an opponent who can't pay for a placement."""

    other: int
    lines: list[str]


class Locks(Claim, key=f"{GAME_ID}.reason.lock", topic="safety", theme="lock"):
    """No unseen card can be played on lines that the turn takes, even by an opponent's ability."""

    lines: list[str]


class Seals(Claim, key=f"{GAME_ID}.reason.lock.sealed", topic="safety", theme="lock"):
    """Likewise, and no opponent can pay for a cover."""

    lines: list[str]


class LocksOutRival(Claim, key=f"{GAME_ID}.reason.lock.rival", topic="safety", theme="lock"):
    """No card that the Rival could turn up can be played on lines that the player holds."""

    lines: list[str]


class Guards(Claim, key=f"{GAME_ID}.reason.guard", topic="guard", theme="guard"):
    """No unseen card can be played on lines that the player held already."""

    lines: list[str]


class HardToRetake(Claim, key=f"{GAME_ID}.reason.narrow", topic="safety", theme="lock"):
    """Few unseen cards fit a line that the player holds, and after the other turn does not."""

    line: str
    count: int
    unseen: int


class Narrows(Claim, key=f"{GAME_ID}.reason.narrower", topic="safety", theme="lock"):
    """Fewer unseen cards fit a line that the player holds after either turn."""

    line: str
    count: int
    unseen: int
    instead: int


class FewerOpenings(Claim, key=f"{GAME_ID}.reason.openings", topic="safety", theme="lock"):
    """The plays of an unseen card on an empty cell of the player's lines, which are no fewer."""

    count: int
    instead: int


class ByAbility(Claim, key=f"{GAME_ID}.reason.ability", topic="access", theme="ability"):
    """An ability takes lines that no card in the hand fits."""

    lines: list[str]


class ByCover(Claim, key=f"{GAME_ID}.reason.cover", topic="access", theme="cover"):
    """A cover takes lines that no card in the hand fits."""

    lines: list[str]


# Reasons: sparks


class Clicks(Claim, key=f"{GAME_ID}.reason.click", topic="sparks", theme="click"):
    """The placement earns a spark."""

    sum: str


class ClicksForCover(Claim, key=f"{GAME_ID}.reason.click.cover", topic="sparks", theme="click"):
    """The placement earns a spark, and the turn ends with just enough for a cover, and a card."""

    sum: str


class NextClick(Claim, key=f"{GAME_ID}.reason.click.next", topic="click.next", theme="click"):
    """A card left in the hand would click."""

    card: str
    cell: str


class FewerClicks(Claim, key=f"{GAME_ID}.reason.click.deny", topic="click.deny", theme="click"):
    """The unseen cards that would click somewhere."""

    count: int
    instead: int


class CheapCover(Claim, key=f"{GAME_ID}.reason.cheap", topic="sparks", theme="ability"):
    """The fitter covers for less, and ends with more sparks."""


class KeepsAbility(Claim, key=f"{GAME_ID}.reason.ability.kept", topic="ability.kept"):
    """The ability stays unused."""


class KeepsCover(Claim, key=f"{GAME_ID}.reason.sparks.cover", topic="sparks"):
    """The player is left a card and the sparks for a cover, and after the other turn too few."""

    count: int
    instead: int


class SparksScore(Claim, key=f"{GAME_ID}.reason.sparks.points", topic="sparks"):
    """The player is left more sparks, in the last round."""

    count: int
    instead: int


class MoreSparks(Claim, key=f"{GAME_ID}.reason.sparks", topic="sparks"):
    """The player is left more sparks."""

    count: int
    instead: int


class SpendsInTime(Claim, key=f"{GAME_ID}.reason.sparks.limit", topic="sparks.limit"):
    """How many sparks fewer would be lost to the limit, if the round ended as the lines stand."""

    count: int
    most: int


# Reasons: the hand


class KeepsAnswer(Claim, key=f"{GAME_ID}.reason.answer", topic="hand"):
    """A card left in the hand fits a line that a contraption wants, and after the other turn none does."""

    card: str
    line: str


class UsesAwkward(Claim, key=f"{GAME_ID}.reason.awkward", topic="hand"):
    """The card placed fits fewer empty cells than any that is kept, and the other turn keeps it."""

    card: str
    count: int


class UsesUseless(Claim, key=f"{GAME_ID}.reason.useless", topic="hand"):
    """The card placed fits no empty cell, and the other turn keeps it."""

    card: str


class MorePlays(Claim, key=f"{GAME_ID}.reason.plays", topic="hand"):
    """The plays that the cards left in the hand have, which are as many as after the other turn."""

    count: int
    instead: int


class MoreCards(Claim, key=f"{GAME_ID}.reason.cards", topic="cards"):
    """The player is left more cards, and is still in the round."""

    count: int
    instead: int


class NoNeedToBuy(Claim, key=f"{GAME_ID}.reason.enough", topic="points"):
    """The turn takes lines with a card in hand, where the other draws first."""

    lines: list[str]
    points: int


class StaysIn(Claim, key=f"{GAME_ID}.reason.stays_in", topic="round"):
    """The turn places a card, where the other passes and is out while the round goes on."""


# Reasons: free actions


class ScrapsForCover(Claim, key=f"{GAME_ID}.reason.scrap.cover", topic="scrap", theme="scrap"):
    """Without a scrap, the turn's cover can't be paid for."""


class ScrapsToRejoin(Claim, key=f"{GAME_ID}.reason.scrap.rejoin", topic="scrap", theme="scrap"):
    """Without a scrap, rejoining can't be paid for."""


class ScrapsToBuy(Claim, key=f"{GAME_ID}.reason.scrap.purchase", topic="scrap", theme="scrap"):
    """Without a scrap, the turn's purchase can't be paid for."""


class ScrapsUseless(Claim, key=f"{GAME_ID}.reason.scrap.useless", topic="scrap", theme="scrap"):
    """The cards scrapped fit no empty cell."""

    cards: list[str]


class ScrapsForPoint(Claim, key=f"{GAME_ID}.reason.scrap.points", topic="sparks", theme="scrap"):
    """A scrap in the last round leaves more sparks."""


class ScrapsBeforeDeal(Claim, key=f"{GAME_ID}.reason.scrap.limit", topic="scrap", theme="scrap"):
    """Without a scrap, the next deal would go over the hand limit."""

    limit: int


class DrawsForLine(Claim, key=f"{GAME_ID}.reason.buy_card.line", topic="draw"):
    """The turn buys a card while none in hand fits a line that a contraption wants."""

    line: str
    count: int
    unseen: int


class DrawsToPlay(Claim, key=f"{GAME_ID}.reason.buy_card.stuck", topic="draw"):
    """The turn buys a card while none in hand fits any empty cell."""

    count: int
    unseen: int


class DrawsFirst(Claim, key=f"{GAME_ID}.reason.buy.first", topic="order"):
    """The turn draws before its placement, and the other places first."""


class PlanForLines(Claim, key=f"{GAME_ID}.reason.buy_plan.lines", topic="draw"):
    """The unseen contraptions with which the player's lines would be worth more."""

    count: int
    unseen: int


class AnotherPlan(Claim, key=f"{GAME_ID}.reason.buy_plan", topic="draw"):
    """The turn draws a contraption."""


class FreePlan(Claim, key=f"{GAME_ID}.reason.buy_plan.free", topic="free"):
    """The designer draws a contraption for nothing."""


class Rejoins(Claim, key=f"{GAME_ID}.reason.rejoin", topic="round", theme="rejoin"):
    """The player rejoins, and ends the turn in the round."""


# Reasons: passing, building and dropping


class ShutsRound(Claim, key=f"{GAME_ID}.reason.pass.shut", topic="round", theme="pass"):
    """The pass ends the round while an opponent could pay to rejoin and place."""

    points: int


class EndsRound(Claim, key=f"{GAME_ID}.reason.pass.bank", topic="round", theme="pass"):
    """The pass ends the round."""

    points: int


class Waits(Claim, key=f"{GAME_ID}.reason.pass.wait", topic="round", theme="pass"):
    """The pass leaves the round open, and the player a card and a spark."""


class CarriesCards(Claim, key=f"{GAME_ID}.reason.pass.keep", topic="cards", theme="pass"):
    """The pass leaves more cards for the next round."""

    count: int
    instead: int


class CatchesUp(Claim, key=f"{GAME_ID}.reason.pass.catch_up", topic="catch_up", theme="pass"):
    """The sparks for catching up that the player would keep, if the round ended as the lines stand."""

    count: int
    instead: int


class BuildsMore(Claim, key=f"{GAME_ID}.reason.build.best", topic="build"):
    """The parts can score more after these builds."""

    points: int
    instead: int


class BuildsAsMuch(Claim, key=f"{GAME_ID}.reason.either.build", topic="build"):
    """The parts can score as much after either turn, and no more after any."""

    points: int


class KeepsPlan(Claim, key=f"{GAME_ID}.reason.build.keep", topic="build.keep"):
    """A contraption stays in the hand for a later round, and the other turn builds it."""

    plan: str


class DropsTwin(Claim, key=f"{GAME_ID}.reason.drop.number", topic="drop.number"):
    """The hand keeps a card of the number dropped."""

    number: int


class DropsCommonColour(Claim, key=f"{GAME_ID}.reason.drop.colour", topic="drop.colour"):
    """The hand has more cards of the colour dropped than of the other card's."""


# Drawbacks


class FewerPoints(Claim, key=f"{GAME_ID}.drawback.points", topic="points"):
    """The player's lines are worth less."""

    count: int
    instead: int


class NoNewLine(Claim, key=f"{GAME_ID}.drawback.no_line", topic="no_line"):
    """The placement takes no line that the player didn't hold."""


class UnwantedLines(Claim, key=f"{GAME_ID}.drawback.unwanted", topic="unwanted"):
    """No contraption in the hand wants the lines taken."""

    lines: list[str]


class LeavesOpen(Claim, key=f"{GAME_ID}.drawback.open", topic="open"):
    """Many unseen cards fit a line of the player's: more than after the better turn, or than fit its lines."""

    line: str
    count: int
    unseen: int


class SparesOpponent(Claim, key=f"{GAME_ID}.drawback.spares", topic="take"):
    """An opponent keeps lines that the better turn takes."""

    other: int
    lines: list[str]


class MissesClick(Claim, key=f"{GAME_ID}.drawback.click", topic="sparks"):
    """The better turn's placement earns a spark, and this one's does not."""

    card: str
    cell: str


class NoCover(Claim, key=f"{GAME_ID}.drawback.sparks.cover", topic="sparks"):
    """The player is left too few sparks for a cover, and after the better turn enough."""

    count: int


class FewerSparks(Claim, key=f"{GAME_ID}.drawback.sparks", topic="sparks"):
    """The player is left fewer sparks."""

    count: int
    instead: int


class LosesSparks(Claim, key=f"{GAME_ID}.drawback.sparks.limit", topic="sparks.limit"):
    """The sparks that would be lost to the limit, if the round ended as the lines stand."""

    count: int
    most: int


class SpendsAbility(Claim, key=f"{GAME_ID}.drawback.ability", topic="ability.kept"):
    """The turn uses the ability."""


class LosesAnswer(Claim, key=f"{GAME_ID}.drawback.answer", topic="no_answer"):
    """No card left in the hand fits a line that a contraption wants."""

    line: str


class FewerCards(Claim, key=f"{GAME_ID}.drawback.cards", topic="cards"):
    """The player is left fewer cards."""

    count: int
    instead: int


class FewerPlays(Claim, key=f"{GAME_ID}.drawback.plays", topic="hand"):
    """The plays that the cards left in the hand have, which are as many as after the better turn."""

    count: int
    instead: int


class PlacesFirst(Claim, key=f"{GAME_ID}.drawback.order", topic="order"):
    """The turn places, where the better one draws first."""


class EndsTooSoon(Claim, key=f"{GAME_ID}.drawback.pass.ends", topic="round.ends"):
    """The pass ends the round, where the better turn takes lines."""

    lines: list[str]


class GoesOut(Claim, key=f"{GAME_ID}.drawback.pass.out", topic="round"):
    """The pass puts the player out while the round goes on."""


class Unscrapped(Claim, key=f"{GAME_ID}.drawback.unscrapped", topic="unscrapped"):
    """The pass ends the last round with cards that could have been scrapped for a point."""

    count: int


class KeepsRoundOpen(Claim, key=f"{GAME_ID}.drawback.round_open", topic="round.open"):
    """The round goes on, and an opponent who is out can pay to rejoin and place."""

    other: int


class BuildsLess(Claim, key=f"{GAME_ID}.drawback.build", topic="build"):
    """The parts can score less after these builds."""

    count: int
    instead: int


class HalfBuilds(Claim, key=f"{GAME_ID}.drawback.build.half", topic="build.half"):
    """The turn builds a contraption with one part, and the better turn does not."""

    plan: str


# Threats


class LineAtRisk(Claim, key=f"{GAME_ID}.threat.line"):
    """The unseen cards that fit the line on which most of the player's points hang."""

    line: str
    count: int
    unseen: int
    points: int


class CanCover(Claim, key=f"{GAME_ID}.threat.cover"):
    """An opponent can pay for a cover, and the player holds a line that only a cover can take."""

    other: int


class CanRejoin(Claim, key=f"{GAME_ID}.threat.rejoin"):
    """Every opponent is out, and one can pay to rejoin and place."""

    other: int


class CanEndRound(Claim, key=f"{GAME_ID}.threat.round_end"):
    """The player is out, and one opponent is not."""

    other: int


# Odds


class CardOdds(Claim, key=f"{GAME_ID}.odds.card", topic="draw"):
    """The unseen cards that fit some empty cell, when a card is bought."""

    count: int
    unseen: int


class LineOdds(Claim, key=f"{GAME_ID}.odds.card.line", topic="draw"):
    """The unseen cards that fit a line that a contraption wants, when a card is bought."""

    line: str
    count: int
    unseen: int


class PlanOdds(Claim, key=f"{GAME_ID}.odds.plan", topic="draw"):
    """The unseen contraptions with which the player's lines would be worth more, when one is drawn."""

    count: int
    unseen: int


class RivalOdds(Claim, key=f"{GAME_ID}.odds.rival", topic="rival"):
    """The cards in the deck with which the Rival would take a line from the player."""

    count: int
    unseen: int
