"""What speaks against one move and not against a better one."""

from collections.abc import Iterator

from hanpan.games.hare_tortoise.coach import claims
from hanpan.games.hare_tortoise.coach.clear_track import can_finish
from hanpan.games.hare_tortoise.coach.forecast import POSSIBLE, PROBABLE, Forecast, next_lettuce_square
from hanpan.games.hare_tortoise.coach.reasons import payout_gain, weight_of_turns
from hanpan.games.hare_tortoise.coach.threats import payout_helps, rank_changes
from hanpan.games.hare_tortoise.rules.codes import BACK, RESTART, move_kind
from hanpan.kit.coach import Weighted


def drawbacks(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if this.finished:
        best = better.finished or (better.place if better.next_turn else this.finished)
        if best < this.finished:
            yield 10, claims.WorseStone(this.finished, best)
    elif better.finished:
        yield 10, claims.MissesFinish(better.finished)
    elif this.next_turn or better.next_turn:
        for find in _way_home, _lettuces, _carrots_and_ground, _rivals:
            yield from find(this, better)


def _way_home(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    is_near = better.finish_chance >= POSSIBLE and not this.finish_chance
    if this.surplus > better.surplus:
        yield (
            8 if is_near else 2 if this.lettuces else 4,
            claims.TooMany(this.square, this.carrots, this.most_to_finish),
        )
    most = this.carrots + max([0, *this.payouts.values()])
    if (
        is_near
        and most < this.finish_cost
        and better.carrots + max([0, *better.payouts.values()]) >= better.finish_cost
    ):
        yield 8, claims.TooFew(this.square, this.carrots, this.finish_cost)
    weight = weight_of_turns(better, this)
    if weight and this.next_turn and not this.rolls and not better.rolls and this.turns > better.turns:
        yield weight, claims.Slower(this.turns, better.turns)
    if _is_stranded(this) and not _is_stranded(better):
        yield 5, claims.Stranded(this.square, this.carrots)
    if len(this.rolls_back) > len(better.rolls_back):
        yield 2 + len(this.rolls_back) / 2, claims.RisksDie(this.rank, this.rolls_back)


def _is_stranded(this: Forecast) -> bool:
    if this.rolls or this.next_turn is None:
        return False
    return all(move_kind(move) in (BACK, RESTART) for move in this.next_turn.legal_list())


def _lettuces(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    target = next_lettuce_square(better.square)
    if better.eats and not this.eats:
        yield 6.5, claims.LeavesLettuce(better.square, this.lettuces)
    elif this.lettuces and target and this.square > target and not this.eats:
        yield 5.5, claims.PassesLettuce(target, this.lettuces)


def _carrots_and_ground(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    if gain := payout_gain(better, this):
        if not this.payouts:
            yield 1.5 + gain / 10, claims.NoPayout(this.square)
        elif sum(this.payout_chances.values()) <= 1 - PROBABLE:
            nearest = min(this.payouts, key=lambda rank: abs(rank - this.rank))
            yield 3 + gain / 8, claims.WrongRank(this.square, nearest)
    if this.is_ready:
        return
    squares, carrots = this.square - better.square, this.carrots - better.carrots
    if squares < 0:
        yield 1.5, claims.Lags(-squares)
    elif carrots < min(better.likely_payout - this.likely_payout, 0) and not better.surplus:
        weight = 1.5 + min(-carrots / max(squares, 1) / 8, 1.5)
        yield (
            weight,
            claims.Overpays(squares, -carrots) if squares else claims.FewerCarrots(this.carrots, better.carrots),
        )


def _rivals(this: Forecast, better: Forecast) -> Iterator[Weighted]:
    race = this.before
    for rival, rank, payout, _, instead in rank_changes(this, better):
        if can_finish(race, rival, payout) and not can_finish(race, rival, instead):
            yield 9.5, claims.LetsFinish(rival, rank)
        elif not instead and payout_helps(race, rival, payout):
            yield 2.5 + payout / (6 + 3 * len(this.rivals)), claims.PaysRival(rival, rank, payout)
