"""What speaks for one move and not for another. Each function finds the claims on one subject, and weighs them."""

from collections.abc import Iterator

from hanpan.games.hare_tortoise.coach import claims, clear_track
from hanpan.games.hare_tortoise.coach.clear_track import NEVER, can_finish
from hanpan.games.hare_tortoise.coach.forecast import POSSIBLE, PROBABLE, Forecast, next_lettuce_square
from hanpan.games.hare_tortoise.coach.outcome import NOTABLE_REFUND
from hanpan.games.hare_tortoise.coach.threats import payout_helps, rank_changes
from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.board import CARROT, HOME, cost_of
from hanpan.games.hare_tortoise.rules.codes import BACK, FINISH, GIVE, GO, TAKE, move_kind
from hanpan.games.hare_tortoise.rules.finishing import carrot_limit, finish_cost
from hanpan.games.hare_tortoise.rules.state import ROLLING
from hanpan.kit.coach import Claim, Weighted

# Within these turns of Home, the count is nearly what the race will take.
_NEAR_TURNS = 4
# Less than these is not worth a mention.
_NOTABLE_CHANCE, _NOTABLE_TURNS, _NOTABLE_PAYOUT, _NOTABLE_GAIN, _NOTABLE_SAVING = 0.15, 0.4, 3, 30, 4


def reasons(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if this.finished or other.finished:
        yield from _finishing(this, other)
    elif this.next_turn is None and other.next_turn is None and not this.rolls_to_finish:
        if len(this.rivals) == 1 and not this.rolls:
            yield 10, claims.TooLate(this.rivals[0])
        else:
            yield from _rolls(this, other)
    else:
        for find in _FINDERS:
            yield from find(this, other)


# The way Home


def _finishing(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    race, place = this.before, this.finished
    if not place:
        if this.next_turn and this.place < other.finished:
            yield 8, claims.RacesOn(this.place, other.finished)
            yield from _readiness(this)
    elif not other.finished or place < other.finished:
        if place > race.best_free_place() and not any(map(race.allows, range(FINISH + 1, this.move))):
            yield 10, claims.Settles(place)
        else:
            yield 10, claims.Finishes(place, finish_cost(race, this.seat, place), this.carrots, carrot_limit(place))


def _prepares_finish(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if this.rolls_to_finish_at_once and not other.rolls_to_finish_at_once:
        place = this.before.best_free_place()
        is_last_chance = this.next_turn is None or this.place > place
        yield 10.5 if is_last_chance else 5.5, claims.FinishesByRoll(this.rolls_to_finish_at_once[0], place)
    if this.is_ready and other.is_ready:
        yield 1, claims.BothReady()
    elif this.finish_chance >= other.finish_chance + _NOTABLE_CHANCE or this.is_ready:
        yield from _readiness(this)


def _readiness(this: Forecast) -> Iterator[Weighted]:
    weight, held, cost = 6 + 4 * this.finish_chance, this.carrots, this.finish_cost
    if this.rolls_to_finish:
        yield weight, claims.ReadyByRoll(this.rolls_to_finish)
    elif this.is_ready:
        yield weight, claims.Ready(this.place, held, cost)
    else:
        for rank, payout in this.payouts.items():
            if this.can_finish() and not this.can_finish(payout):
                yield weight, claims.ReadyUnlessPaid(rank, held, cost)
            elif not this.can_finish() and this.can_finish(payout) and this.payout_chances[rank]:
                yield weight, claims.ReadyIfPaid(rank, payout, held + payout, cost)


def weight_of_turns(faster: Forecast, slower: Forecast) -> float:
    """How much it matters that one move leaves fewer turns to Home. 0 if it doesn't, or hardly."""
    gain = slower.expected_turns - faster.expected_turns
    if gain < _NOTABLE_TURNS or max(slower.turns_by_roll.values(), default=slower.turns) >= NEVER - 1:
        return 0
    return min((5 if faster.expected_turns <= _NEAR_TURNS else 2.5) + 1.2 * gain, 7.5)


def _saves_turns(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    weight = weight_of_turns(this, other)
    if not weight or this.next_turn is None or this.finish_chance >= POSSIBLE:
        return
    if this.rolls:
        rolls = [] if other.rolls else [roll for roll, turns in this.turns_by_roll.items() if turns < other.turns]
        if len(rolls) == len(this.rolls):
            yield weight - 0.5, claims.QuickerByAnyRoll(other.turns)
        elif rolls:
            yield weight - 0.5, claims.QuickerByRoll(rolls, other.turns)
    elif other.rolls:
        turns = other.turns_by_roll.values()
        if this.turns < other.expected_turns:
            yield weight, _route(this) or claims.QuickerThanDie(this.turns, min(turns), max(turns))
    elif this.turns < other.turns:
        yield weight, _route(this) or claims.Quicker(this.turns, other.turns)


def _route(this: Forecast) -> Claim | None:
    """A next move that leaves the mover ready to finish, with no roll, and whatever the square on the way pays."""
    if this.turns != 2 or this.next_turn is None:
        return None
    if this.eats:
        ranks = range(this.place, this.before.players + 1) if this.before.lettuce_by_rank else [1]
        held_after = [this.carrots + board.CARROTS_PER_LETTUCE * rank for rank in ranks]
        fits = all(this.finish_cost <= held <= this.most_to_finish for held in held_after)
        return claims.EatThenHome(this.square, this.finish_cost) if fits else None
    race, seat, held = this.next_turn.copy(), this.seat, this.carrots + this.likely_payout
    race.carrots[seat] = held
    for move in race.legal_list():
        then = race.after_move(move)
        if not then.place[seat] and then.phase != ROLLING and clear_track.is_ready(then, seat, this.place):
            square, change, cost = then.square[seat], then.carrots[seat] - held, finish_cost(then, seat, this.place)
            if move in (TAKE, GIVE):
                return claims.TakeThenHome(square, cost) if move == TAKE else claims.GiveThenHome(square, cost)
            if move_kind(move) == GO:
                return claims.TwoLeaps(held, square, -change, cost)
            if move_kind(move) == BACK:
                return claims.BackThenHome(held, square, change, cost)
    return None


# Lettuces


def _reaches_lettuce(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if not this.eats or other.eats:
        return
    if following := next_lettuce_square(this.square):
        yield 6.5, claims.EatsLettuce(this.lettuces, this.square, following - this.square)
    else:
        yield 7.6, claims.LastLettuceSquare(this.square)
    for rival in this.rivals:
        if (theirs := clear_track.next_turn(other.settled, rival)) and theirs.allows(GO + this.square):
            yield 5, claims.ContestedLettuce(rival, this.square)


def _nears_lettuce(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    target = next_lettuce_square(this.square)
    if not this.lettuces or target is None or other.square == target:
        return
    if other.square > target and this.always(lambda race: race.square[this.seat] <= target):
        squares_left = len([square for square in board.SQUARES[board.LETTUCE] if square > other.square])
        yield 6 if this.lettuces > squares_left + other.eats else 3, claims.LettuceAhead(this.lettuces, target)
    cost = cost_of(target - this.square)
    if this.rolls or this.eats or cost > this.carrots:
        return
    chance = this.chance_of_next_move(GO + target)
    eater = next((rival for rival in this.rivals if this.after.square[rival] == target), None)
    if other.square > target or cost_of(target - other.square) > other.carrots + max([0, *other.payouts.values()]):
        if eater is not None:
            yield 4 + 3 * chance, claims.Queues(eater, target, this.square, cost)
        elif chance >= POSSIBLE:
            yield 3.5 + 3 * chance, claims.LettuceInReach(target, this.square, cost)
    elif move_kind(this.move) == move_kind(other.move) == GO and chance >= POSSIBLE:
        total, instead = (
            this.before.carrots[this.seat] - each.carrots + cost_of(target - each.square) for each in (this, other)
        )
        if instead - total >= _NOTABLE_SAVING:
            weight = 2 + chance * int(instead - total) / 8
            yield min(weight, 5), claims.CheaperToLettuce(target, this.square, total, instead)


# Carrots and ground


def payout_gain(this: Forecast, other: Forecast) -> float:
    """How many carrots more the mover can expect from its square, where they are of use."""
    gain = this.expected_payout - other.expected_payout
    is_useful = not this.surplus and all(this.turns_with(each) <= this.turns_with(0) for each in this.payouts.values())
    return gain if gain >= _NOTABLE_PAYOUT and (is_useful or this.expected_turns < this.turns_with(0)) else 0


def _earns_payout(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if not (gain := payout_gain(this, other)) or this.finish_chance:
        return
    rank, chance = max(this.payout_chances.items(), key=lambda each: each[1] * each[0])
    others = other.payout_chances.get(rank, 0.0)
    if chance >= PROBABLE and others <= 1 - POSSIBLE - _NOTABLE_CHANCE:
        yield min(3 + gain / 8, 7), claims.ProbablyPaid(this.square, rank, this.payouts[rank])
    elif chance >= POSSIBLE and others < POSSIBLE:
        yield min(2.5 + gain / 8, 7), claims.PossiblyPaid(this.square, rank, this.payouts[rank])


def _tortoise_gain(this: Forecast) -> int:
    """What going back would pay from the mover's new square, if that is allowed."""
    behind = board.tortoise_behind(this.square)
    return board.CARROTS_PER_SQUARE_BACK * (this.square - behind) if behind and this.after.is_free(behind) else 0


def _nears_tortoise(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    gain, behind = _tortoise_gain(this), board.tortoise_behind(this.square)
    if not (this.rolls or this.eats or this.is_ready) and gain >= _NOTABLE_GAIN and gain > _tortoise_gain(other):
        chance = this.chance_of_next_move(BACK + behind)
        if chance >= POSSIBLE:
            yield 2.5 + chance * gain / 20, claims.TortoiseNext(this.square, behind, gain)


def _sheds_carrots(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if this.surplus < other.surplus and not this.likely_payout and not this.finish_chance:
        weight = 2 if this.lettuces else 4
        if this.surplus:
            yield weight, claims.LessSurplus(this.square, this.surplus, other.surplus)
        elif this.carrots >= this.finish_cost:
            yield weight, claims.WithinLimit(this.square, this.carrots, this.most_to_finish)
    if board.kind_of(this.square) == CARROT and not this.is_ready and board.kind_of(other.square) != CARROT:
        if this.surplus and not this.lettuces and this.carrots >= board.CARROTS_GIVEN:
            yield 1 + 2.5 * this.chance_of_next_move(GIVE), claims.CanGive(this.square)
        elif this.carrots < this.finish_cost and (chance := this.chance_of_next_move(TAKE)) >= POSSIBLE:
            yield 1 + 2.5 * chance, claims.CanTake(this.square)


def _trades_carrots_for_ground(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    squares, carrots = this.square - other.square, this.carrots - other.carrots
    if this.is_ready or this.finish_chance >= PROBABLE > other.finish_chance:
        return
    if squares > 0 and carrots >= 0:
        if not this.surplus:
            yield 2.5, claims.FurtherForNothing(squares)
    elif squares > 0:
        yield 1 + min(6 * squares / -carrots, 1.5), claims.Further(squares, -carrots)
    elif carrots > max(other.likely_payout - this.likely_payout, 0) and not this.surplus:
        weight = 1.2 + min(carrots / max(-squares, 1) / 8, 1.5)
        if move_kind(this.move) == BACK and move_kind(other.move) != BACK:
            gain = this.carrots - this.before.carrots[this.seat]
            yield weight + int(gain) / 20, claims.GoesBack(gain, this.carrots)
        elif squares:
            yield weight, claims.Saves(carrots, -squares)
        else:
            yield weight, claims.MoreCarrots(this.carrots, other.carrots)
    if this.before.lettuce_by_rank and this.eats and this.rank > other.rank:
        yield 2.5, claims.Trails(this.rank, other.rank)


def _rolls(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if not this.rolls:
        if other.rolls_back:
            yield 1 + len(other.rolls_back) / 2, claims.AvoidsDie(other.rolls_back)
        return
    if not this.rolls_back and (other.rolls_back or not other.rolls):
        yield 4, claims.SafeRoll(this.square, this.rank)
    if this.rolls_to_eat and not other.rolls_to_eat:
        yield 4.5, claims.LettuceRoll(this.rolls_to_eat[0])
    cost = this.after.last_cost
    if this.rolls_to_refund and cost >= NOTABLE_REFUND and not other.rolls_to_refund and not this.surplus:
        yield 1.5 + cost / 30, claims.RefundRoll(this.rolls_to_refund[0], cost)
    if not other.rolls:
        yield 2, claims.ExtraTurnRoll(this.rolls_again[0])


# Rivals


def _spoils_rank(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    race = this.before
    for rival, rank, payout, _, instead in rank_changes(this, other):
        if can_finish(race, rival, instead) and not can_finish(race, rival, payout):
            yield 9.5, claims.Overfeeds(rival, rank, payout) if payout else claims.Starves(rival, rank, instead)
        elif not payout and payout_helps(race, rival, instead):
            yield 2.5 + instead / (6 + 3 * len(this.rivals)), claims.Denies(rival, rank, instead)


def _blocks_rival(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    """After the other move, a rival would go to the square on which the mover now stands."""
    square = this.square
    if this.rolls or this.eats or not 0 < square < HOME:
        return
    for rival in this.rivals:
        theirs = clear_track.next_turn(other.settled, rival)
        if theirs is None or (move := this.best_rated_move(theirs)) not in (GO + square, BACK + square):
            continue
        then = theirs.after_move(move)
        payout = board.payout(square, then.rank(rival))
        if can_finish(then, rival, payout):
            yield 7.5, claims.BlocksFinish(rival, square)
        elif move == BACK + square:
            gain = then.carrots[rival] - theirs.carrots[rival]
            yield 3 + gain / 20, claims.BlocksTortoise(rival, square, gain)
        elif payout:
            yield 2 + payout / 20, claims.BlocksPayout(rival, square, then.rank(rival), payout)


_FINDERS = (
    _prepares_finish,
    _saves_turns,
    _reaches_lettuce,
    _nears_lettuce,
    _earns_payout,
    _nears_tortoise,
    _sheds_carrots,
    _trades_carrots_for_ground,
    _rolls,
    _spoils_rank,
    _blocks_rival,
)
