"""Where a turn leaves the mover, in parts, points, sparks and cards, and the draws that would change that."""

from collections.abc import Iterator

from hanpan.core.bits import members, size
from hanpan.games.gearworks.coach import claims
from hanpan.games.gearworks.coach.forecast import Forecast
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.grid import LINE_NAMES
from hanpan.games.gearworks.rules.tabletop import BUILDING, PLAYING
from hanpan.kit.coach import Claim, Weighted

# A draw that is surer than this to bring a playable card is not worth a mention.
_MAX_SHARE = 0.75


def outcome(this: Forecast) -> Iterator[Claim]:
    if this.before.phase == BUILDING:
        yield claims.Built(this.built_points)
        return
    if this.before.phase == PLAYING:
        yield claims.Lines(size(this.me.lines), this.points) if this.me.lines else claims.NoLines()
        yield claims.Sparks(this.me.sparks)
    yield claims.Cards(this.cards)


def odds(this: Forecast) -> Iterator[Weighted]:
    """With an empty deck the draw is from the discards, and a count of the unseen cards would mislead."""
    unseen = this.unseen_count
    if this.buys_plan:
        if this.better_plans:
            yield 3, claims.PlanOdds(this.better_plans, size(this.after.decks.contraptions))
    elif not this.before.decks.card_count:
        return
    elif this.buys_card:
        if (line := this.line_to_draw_for) is not None:
            yield 3, claims.LineOdds(LINE_NAMES[line], this.unseen_fitting(line), unseen)
        elif (count := int(size(this.playable & this.unseen))) <= _MAX_SHARE * unseen:
            yield 2, claims.CardOdds(count, unseen)
    elif not this.opponents and this.turn[-1] == codes.END:
        cards = 0
        for line in members(this.me.lines):
            cards |= this.fitting[line] & this.unseen
        if cards:
            yield 3, claims.RivalOdds(size(cards), unseen)
