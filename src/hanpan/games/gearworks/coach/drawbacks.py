"""What speaks against one turn and not against a better one."""

from collections.abc import Iterator

from hanpan.core.bits import bit, holds, members, minus, size
from hanpan.games.gearworks.ai.measures import wanted_lines
from hanpan.games.gearworks.coach import claims, threats
from hanpan.games.gearworks.coach.forecast import Forecast
from hanpan.games.gearworks.coach.reasons import NARROW_SHARE, NOTABLE_SHARE, lines_spared, lost_answers
from hanpan.games.gearworks.rules import codes
from hanpan.games.gearworks.rules.cards import CARD_NAMES
from hanpan.games.gearworks.rules.contraptions import BOTH_PARTS, CONTRAPTION_NAMES
from hanpan.games.gearworks.rules.grid import CELL_NAMES, LINE_NAMES, line_names
from hanpan.games.gearworks.rules.sparks import MAX_SPARKS
from hanpan.games.gearworks.rules.tabletop import BUILDING, PLAYING
from hanpan.kit.coach import Weighted


def drawbacks(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if this.before.phase == BUILDING:
        yield from _building(this, better)
        return
    yield from _hand(this, better)
    if this.before.phase == PLAYING:
        yield from _sparks(this, better)
        yield from _round(this, better)
        if not this.is_undecided and not better.is_undecided and this.placement != better.placement:
            yield from _lines(this, better)


def _lines(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if this.points < better.points:
        yield 2 + min(better.points - this.points, 8) / 2, claims.FewerPoints(this.points, better.points)
    wanted = wanted_lines(this.me.contraptions)
    if this.placement is not None and not this.gained and (better.gained or better.passes):
        yield 4, claims.NoNewLine()
    elif this.gained and not this.gained & wanted and better.gained & wanted:
        yield 3, claims.UnwantedLines(line_names(this.gained))
    if sum(size(player.lines) - size(better.opponents[seat].lines) for seat, player in this.opponents.items()) > 0:
        for seat, lines in lines_spared(better, this):
            yield 2 + int(size(lines)), claims.SparesOpponent(seat, line_names(lines))
    if not this.is_contested:
        return
    unseen = this.unseen_count
    others = max(map(better.unseen_fitting, members(minus(better.gained, this.gained))), default=unseen)
    for line in members(this.me.lines):
        count = this.unseen_fitting(line)
        instead = better.unseen_fitting(line) if holds(better.me.lines, line) else others
        if count > NARROW_SHARE * unseen and instead <= 0.75 * count:
            weight = 2 + this.stake(bit(line)) * (count - instead) / count / 2
            yield min(weight, 6), claims.LeavesOpen(LINE_NAMES[line], count, unseen)


def _sparks(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    count, instead = int(this.me.sparks), int(better.me.sparks)
    if better.placement is not None and better.clicks and not this.clicks and not this.is_undecided:
        card, cell = codes.card_of(better.placement), codes.cell_of(better.placement)
        yield 4.5, claims.MissesClick(CARD_NAMES[card], CELL_NAMES[cell])
    if count < instead:
        if better.can_cover and count < this.cover_cost:
            yield 1.8 + instead - count, claims.NoCover(count)
        else:
            yield 1.5 + instead - count, claims.FewerSparks(count, instead)
    if this.sparks_lost > better.sparks_lost and not this.is_undecided:
        yield 3 if this.passes else 1.2, claims.LosesSparks(this.sparks_lost, MAX_SPARKS)
    if better.has_ability and not this.has_ability:
        yield 2.8, claims.SpendsAbility()


def _hand(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if not this.ends_round:
        for line in lost_answers(better, this):
            yield 2.7, claims.LosesAnswer(LINE_NAMES[line])
    is_comparable = this.placement is None or not better.is_undecided
    if this.cards < better.cards and is_comparable and not (this.is_last_round and better.ends_round):
        yield 2, claims.FewerCards(this.cards, better.cards)
    count, instead = this.plays(this.me.hand), better.plays(better.me.hand)
    if this.me.hand_size == better.me.hand_size and count < NOTABLE_SHARE * instead and not this.ends_round:
        yield 0.9 + 2.5 * (1 - count / instead), claims.FewerPlays(count, instead)


def _round(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if this.ends_round:
        if better.gained:
            yield 6, claims.EndsTooSoon(line_names(better.gained))
        has_room = this.me.sparks + this.has_ability < MAX_SPARKS
        if this.is_last_round and this.cards >= 2 and has_room and better.cards < this.cards:
            yield 5, claims.Unscrapped(this.cards)
    elif this.passes and not better.passes and not this.me_before.out:
        yield 4, claims.GoesOut()
    elif better.ends_round and this.placement is not None:
        for seat, player in this.opponents.items():
            if threats.can_place(player):
                yield 6, claims.KeepsRoundOpen(seat)
    elif this.placement is not None and better.is_undecided and (better.buys_card or better.buys_plan):
        yield 2, claims.PlacesFirst()


def _building(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if this.built_points < better.built_points:
        yield 5, claims.BuildsLess(this.built_points, better.built_points)
    for move in this.turn:
        if codes.kind_of(move) == codes.BUILD and codes.which_parts_of(move) != BOTH_PARTS:
            plan = codes.contraption_of(move)
            is_whole = codes.with_pieces(codes.BUILD, plan, BOTH_PARTS) in better.turn
            keeps_it = minus(better.me.copies, this.me.copies) & this.me.contraption_deck.copies_of(plan)
            if is_whole or (keeps_it and not this.is_last_round):
                yield 4, claims.HalfBuilds(CONTRAPTION_NAMES[plan])
