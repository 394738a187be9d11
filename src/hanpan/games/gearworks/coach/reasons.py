"""What speaks for one turn and not for another. Each function finds the claims on one subject, and weighs them."""

from collections.abc import Iterator

from hanpan.core.bits import bit, holds, members, minus, set_of, size
from hanpan.games.gearworks.ai.best_builds import best_builds, best_points
from hanpan.games.gearworks.ai.measures import count_fitting_cells, score_without_sparks
from hanpan.games.gearworks.coach import claims, threats
from hanpan.games.gearworks.coach.forecast import MIN_SHARE_TO_DRAW, Forecast
from hanpan.games.gearworks.presentation.move_details import click_reason
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.cards import CARD_NAMES, card_names, number_of, numbered, same_colour
from hanpan.games.gearworks.rules.contraptions import BOTH_PARTS, CONTRAPTION_NAMES, parts_used, parts_wanted
from hanpan.games.gearworks.rules.deal import CARDS_DEALT
from hanpan.games.gearworks.rules.grid import CELL_NAMES, LINE_NAMES, line_names
from hanpan.games.gearworks.rules.player import HAND_LIMIT
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS, REJOIN_COST
from hanpan.games.gearworks.rules.tabletop import BUILDING, DROPPING
from hanpan.kit.coach import Weighted

# A line counts as hard to retake if no more than this share of the unseen cards fits it.
NARROW_SHARE = 0.3
# A count of plays or of cards is worth a mention only if it is under this share of the one that it is set beside.
NOTABLE_SHARE = 0.9
# A card counts as awkward if it fits no more cells than this.
_AWKWARD_CELLS = 3
# Where two turns differ in their placement, the purchase that follows it is seldom why one is better.
_AFTERTHOUGHT = 0.3


def reasons(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if this.before.phase == BUILDING:
        yield from _building(this, other)
    elif this.before.phase == DROPPING:
        yield from _drop(this, other)
    else:
        for find in _placement, _sparks, _hand, _scraps, _round:
            yield from find(this, other)
        share = _AFTERTHOUGHT if this.placement not in (None, other.placement) else 1
        yield from ((share * weight, claim) for weight, claim in _purchase(this, other))


# Lines


def _placement(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if this.placement in (None, other.placement):
        return
    if other.is_undecided:
        # The other turn could still go on to this placement, so what the placement does is no reason.
        if this.gained and (other.buys_card or other.buys_plan):
            yield 3, claims.NoNeedToBuy(line_names(this.gained), this.points)
        return
    for find in _points, _lines_taken, _access:
        yield from find(this, other)
    if this.is_contested:
        yield from _safety(this, other)


def _points(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    gain, new = this.points - other.points, minus(this.gained, other.me.lines)
    weight = 2 + min(gain, 8) / 2
    if gain > 0 and this.opponents and not this.is_contested:
        yield weight + 3, claims.LastWord(this.points, other.points)
    elif gain > 0:
        yield weight, claims.MorePoints(this.points, other.points)
    for build in best_builds(this.me.contraptions, this.me.lines) if gain > 0 else ():
        plan, which = codes.contraption_of(build), codes.which_parts_of(build)
        if used := parts_used(plan, which) & new:
            if which == BOTH_PARTS:
                yield weight + 0.5, claims.BothParts(CONTRAPTION_NAMES[plan], *line_names(parts_wanted(plan)))
            else:
                yield weight + 0.1, claims.OnePart(CONTRAPTION_NAMES[plan], line_names(used)[0])


def lines_spared(this: Forecast, other: Forecast) -> Iterator[tuple[int, int]]:
    """Each opponent from whom this turn takes more lines than the other does, with those that the other spares."""
    for seat, player in this.opponents.items():
        if size(player.lines) < size(other.opponents[seat].lines):
            yield seat, minus(other.opponents[seat].lines, player.lines)


def _lines_taken(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    scores = [score_without_sparks(player) for player in this.before.seats]
    taken, otherwise = (sum(size(player.lines) for player in each.opponents.values()) for each in (other, this))
    for seat, lines in lines_spared(this, other):
        more = int(taken - otherwise)
        if not threats.can_place(this.opponents[seat]):
            yield 3.5 + more, claims.TakesFromSpent(seat, line_names(lines))
        elif len(scores) > 2 and scores[seat] > sorted(scores)[-2]:
            yield 3 + more, claims.TakesFromLeader(seat, line_names(lines))
        elif more > 0 or len(scores) == 2:
            yield 2 + more, claims.Takes(seat, line_names(lines))


def _access(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    """Why a cover or an ability."""
    assert this.placement is not None
    new, hand = members(minus(this.gained, other.me.lines)), this.me_before.hand
    if lines := line_names(set_of(line for line in new if not threats.fitting(this.before, line) & hand)):
        if codes.ability_of(this.placement) not in (codes.NO_ABILITY, codes.CHEAP):
            yield 3.8, claims.ByAbility(lines)
        elif codes.kind_of(this.placement) == codes.COVER:
            yield 3.2, claims.ByCover(lines)


def _safety(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    closed, unseen = minus(this.closed, other.closed), this.unseen_count
    # A lock counts for less where the other turn locks as much.
    matched = this.stake(closed) <= other.stake(minus(other.closed, this.closed))
    weight = 1.5 if matched else 4
    covers = any(map(threats.can_cover, this.opponents.values()))
    if closed and not this.opponents:
        yield weight + 0.5 + this.stake(closed) / 4, claims.LocksOutRival(line_names(closed))
    elif closed:
        if lines := closed & this.gained:
            claim = claims.Locks(line_names(lines)) if covers else claims.Seals(line_names(lines))
            yield weight + (not covers) + this.stake(lines) / 4, claim
        if lines := minus(closed, this.gained):
            yield weight + this.stake(lines) / 4, claims.Guards(line_names(lines))
    for line in members(minus(this.me.lines, this.closed)):
        count, instead, stake = this.unseen_fitting(line), other.unseen_fitting(line), this.stake(bit(line))
        if count and holds(other.me.lines, line):
            if count <= 0.75 * instead:
                weight = 2 + stake * (instead - count) / instead / 2
                yield min(weight, 5), claims.Narrows(LINE_NAMES[line], count, unseen, instead)
        elif (
            count
            and count <= NARROW_SHARE * unseen
            and count < _fewest_fitting(other, minus(other.gained, this.gained))
        ):
            yield 3 + stake / 4 - 3 * count / unseen, claims.HardToRetake(LINE_NAMES[line], count, unseen)
    if size(this.me.lines) >= size(other.me.lines) and this.openings < NOTABLE_SHARE * other.openings:
        yield 1 + 2 * (1 - this.openings / other.openings), claims.FewerOpenings(this.openings, other.openings)
    count, instead = (size(each.that_click(each.unseen)) for each in (this, other))
    if this.opponents and count < NOTABLE_SHARE * instead:
        yield 0.8 + min((instead - count) / 5, 1.5), claims.FewerClicks(count, instead)


def _fewest_fitting(this: Forecast, lines: int) -> int:
    return min(map(this.unseen_fitting, members(lines)), default=this.unseen_count)


# Sparks and cards


def _sparks(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    me, placement = this.me, this.placement
    count, instead = int(me.sparks), int(other.me.sparks)
    if placement is not None and this.clicks and not other.clicks and not other.is_undecided:
        working = click_reason(this.before.grid, placement)["sum"]
        affords_cover = this.can_cover and count == this.cover_cost and not other.can_cover
        yield 4.5, claims.ClicksForCover(working) if affords_cover else claims.Clicks(working)
    if count > instead:
        weight = 1.5 + count - instead
        weight *= (
            _AFTERTHOUGHT if other.placement not in (None, placement) and (other.buys_card or other.buys_plan) else 1
        )
        if placement is not None and codes.ability_of(placement) == codes.CHEAP and other.has_ability:
            yield weight + 0.2, claims.CheapCover()
        if this.can_cover and instead < other.cover_cost:
            yield weight * 1.2, claims.KeepsCover(count, instead)
        elif this.is_last_round and count - this.sparks_lost > instead - other.sparks_lost:
            yield weight * 1.2, claims.SparksScore(count, instead)
        elif not (this.is_last_round and this.ends_round):
            yield weight, claims.MoreSparks(count, instead)
    elif count < instead and this.spent > other.spent and (saved := other.sparks_lost - this.sparks_lost) > 0:
        yield 3.6 if placement in (None, other.placement) else 1.5, claims.SpendsInTime(saved, MAX_SPARKS)
    if this.has_ability and not other.has_ability:
        yield 2.8, claims.KeepsAbility()
    if placement is not None and other.placement is not None and count < MAX_SPARKS:
        cell = next((cell for cell, cards in this.clicking.items() if cards & me.hand), None)
        if cell is not None and not other.that_click(other.me.hand):
            yield 2.3, claims.NextClick(card_names(this.clicking[cell] & me.hand)[0], CELL_NAMES[cell])


def lost_answers(this: Forecast, other: Forecast) -> list[int]:
    """The wanted lines that a card in hand fits after this turn, and that the other turn leaves at risk without one."""
    if this.ends_round or other.buys_card:
        return []
    return [line for line in this.answers if line not in other.answers and not holds(other.closed, line)]


def _hand(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    hand = this.me.hand
    if this.cards > other.cards and this.passes and not this.is_last_round:
        weight = 3.5 if this.cards + CARDS_DEALT <= HAND_LIMIT else 1.5
        yield weight, claims.CarriesCards(this.cards, other.cards)
    elif this.cards > other.cards and not this.ends_round and other.placement in (None, this.placement):
        yield 2.6, claims.MoreCards(this.cards, other.cards)
    elif this.cards > other.cards and not this.passes and not this.is_undecided:
        yield 1 if this.buys_card else 2.4, claims.MoreCards(this.cards, other.cards)
    if hand == other.me.hand and this.placement == other.placement:
        return
    for line in lost_answers(this, other):
        card = minus(this.answers[line], other.me.hand) or this.answers[line]
        yield 2.2 if holds(this.me.lines, line) else 2.7, claims.KeepsAnswer(card_names(card)[0], LINE_NAMES[line])
    if this.placement is not None and other.placement is not None:
        card, grid = codes.card_of(this.placement), this.before.grid
        cells, kept = count_fitting_cells(card, grid), members(hand)
        is_worst = all(count_fitting_cells(each, grid) > cells for each in kept)
        if kept and holds(other.me.hand, card) and cells <= _AWKWARD_CELLS and is_worst:
            yield 2.4, claims.UsesAwkward(CARD_NAMES[card], cells) if cells else claims.UsesUseless(CARD_NAMES[card])
    yield from _more_plays(this, other)


def _more_plays(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    count, instead = this.plays(this.me.hand), other.plays(other.me.hand)
    if this.me.hand_size == other.me.hand_size and instead < NOTABLE_SHARE * count and not this.ends_round:
        yield 0.9 + 2.5 * (1 - instead / count), claims.MorePlays(count, instead)


# Free actions


def _scraps(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if len(this.scraps) <= len(other.scraps):
        return
    scrap = this.scraps[-1]
    cards = bit(codes.card_of(scrap)) | bit(codes.second_card_of(scrap))
    unpaid = _first_illegal(this, [move for move in this.turn if move != scrap])
    if unpaid == codes.REJOIN:
        yield 3.4, claims.ScrapsToRejoin()
    elif unpaid is not None:
        yield 3.4, claims.ScrapsForCover() if codes.kind_of(unpaid) == codes.COVER else claims.ScrapsToBuy()
    elif this.me.sparks > other.me.sparks:
        if this.is_last_round and not this.sparks_lost and this.me.sparks > this.me_before.sparks:
            yield 5, claims.ScrapsForPoint()
        elif not this.playable & cards:
            yield 3.3, claims.ScrapsUseless(card_names(cards))
        elif not this.is_last_round and this.passes and this.cards + size(cards) + CARDS_DEALT > HAND_LIMIT:
            yield 3.3, claims.ScrapsBeforeDeal(HAND_LIMIT)


def _first_illegal(this: Forecast, moves: list[int]) -> int | None:
    state = this.before.copy()
    for move in moves:
        if not state.allows(move):
            return move
        state.apply(move)
    return None


def _purchase(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    unseen = this.unseen_count
    if this.is_undecided and other.placement is not None and (this.buys_card or this.buys_plan):
        yield 2.5, claims.DrawsFirst()
    if this.buys_card and not other.buys_card and this.before.decks.card_count:
        if (line := this.line_to_draw_for) is not None:
            count = this.unseen_fitting(line)
            yield 2 + 5 * count / unseen, claims.DrawsForLine(LINE_NAMES[line], count, unseen)
        count = int(size(this.playable & this.unseen))
        if not this.playable & this.me.hand and count > MIN_SHARE_TO_DRAW * unseen:
            yield 3.5, claims.DrawsToPlay(count, unseen)
    if this.buys_plan and not other.buys_plan:
        plans = size(this.after.decks.contraptions)
        if this.better_plans:
            yield 2.5 + 4 * this.better_plans / plans, claims.PlanForLines(this.better_plans, plans)
        else:
            yield 2.4, claims.AnotherPlan()
    if codes.BUY_PLAN_FREE in this.turn and other.has_ability:
        yield 3.5, claims.FreePlan()


# Passing and rejoining


def _round(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    opponents = this.opponents.values()
    if codes.REJOIN in this.turn and codes.REJOIN not in other.turn and not this.passes:
        yield 1.5, claims.Rejoins()
    elif this.placement is not None and other.passes and not other.ends_round and not this.me_before.out:
        yield 2, claims.StaysIn()
    # After a scrap or a purchase alone, the other turn can still end in a pass.
    if (
        not this.passes
        or other.passes
        or (other.is_undecided and not other.buys_card and codes.REJOIN not in other.turn)
    ):
        return
    if this.ends_round and this.me.lines:
        if any(map(threats.can_place, opponents)):
            yield 6, claims.ShutsRound(this.points)
        elif not opponents or other.is_undecided:
            yield 4 if other.placement is not None else 2, claims.EndsRound(this.points)
    can_wait = this.me.hand and this.me.sparks >= REJOIN_COST and other.placement is not None
    if can_wait and any(player.hand_size and not player.out for player in opponents):
        yield 4, claims.Waits()
    count, instead = (max(each.catch_up - each.sparks_lost, 0) for each in (this, other))
    if count > instead and other.placement is not None and not this.sparks_lost and not other.sparks_lost:
        yield 2 + (count - instead) / 2, claims.CatchesUp(count, instead)


# Building and dropping


def _building(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    points, instead = this.built_points, other.built_points
    if points > instead:
        yield 5, claims.BuildsMore(points, instead)
    elif points == instead == best_points(this.me_before.contraptions, this.me_before.parts):
        yield 2, claims.BuildsAsMuch(points)
    deck = this.me.contraption_deck
    built_whole = minus(other.me.built_with_first & other.me.built_with_second, other.me_before.built())
    for plan in members(deck.distinct(minus(this.me.copies, other.me.copies))) if not this.is_last_round else ():
        if points >= instead or not built_whole & deck.copies_of(plan):
            yield 4, claims.KeepsPlan(CONTRAPTION_NAMES[plan])


def _drop(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    hand, card, instead = this.me_before.hand, codes.card_of(this.turn[0]), codes.card_of(other.turn[0])
    twins, other_twins = (size(hand & numbered(number_of(each), number_of(each))) for each in (card, instead))
    if twins > 1 and other_twins == 1:
        yield 2, claims.DropsTwin(number_of(card))
    if size(hand & same_colour(card)) > size(hand & same_colour(instead)):
        yield 1, claims.DropsCommonColour()
    yield from _hand(this, other)
