"""Reasons about carrots, and the ground that they buy. With two runners, ground is that of both together."""

from collections.abc import Iterator

from hanpan.games.hare_tortoise import GAME_ID
from hanpan.games.hare_tortoise.coach.forecast import NOTABLE_CHANCE, POSSIBLE, PROBABLE, Forecast
from hanpan.games.hare_tortoise.rules import board
from hanpan.games.hare_tortoise.rules.board import CARROT
from hanpan.games.hare_tortoise.rules.codes import BACK, GIVE, TAKE, move_kind
from hanpan.kit.coach import Claim, Weighted

# Fewer carrots than these are not worth a mention.
_NOTABLE_PAYOUT, _NOTABLE_GAIN = 3, 30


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


def payout_gain(this: Forecast, other: Forecast) -> float:
    """How many carrots more the mover can expect from its square, where they are of use."""
    gain, unpaid = this.expected_change - other.expected_change, this.turns_with(0)
    is_useful = not this.surplus and all(this.turns_with(each) <= unpaid for each in this.changes if each > 0)
    return gain if gain >= _NOTABLE_PAYOUT and (is_useful or this.expected_turns < unpaid) else 0


def earns_payout(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if not this.payouts or this.square == other.square or not (gain := payout_gain(this, other)) or this.finish_chance:
        return
    rank, chance = max(this.payout_chances.items(), key=lambda each: each[1] * each[0])
    others = other.payout_chances.get(rank, 0.0)
    if chance >= PROBABLE and others <= 1 - POSSIBLE - NOTABLE_CHANCE:
        yield min(3 + gain / 8, 7), ProbablyPaid(this.square, rank, this.payouts[rank])
    elif chance >= POSSIBLE and others < POSSIBLE:
        yield min(2.5 + gain / 8, 7), PossiblyPaid(this.square, rank, this.payouts[rank])


def _tortoise_gain(this: Forecast, square: int) -> int:
    """What going back from a square would pay after the move, if that is allowed."""
    behind = board.tortoise_behind(square)
    return board.CARROTS_PER_SQUARE_BACK * (square - behind) if behind and this.after.is_free(behind) else 0


def _gain_by_going_back(this: Forecast) -> int:
    """The most that going back could pay at the next turn. A stuck runner goes past tortoise squares that are taken."""
    gains, turn = [_tortoise_gain(this, square) for square in this.squares], this.next_turn
    if turn:
        backs = [move for move in turn.legal_list() if move_kind(move) == BACK]
        gains += [turn.after_move(move).carrots[this.seat] - turn.carrots[this.seat] for move in backs]
    return max(gains)


def nears_tortoise(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    gain, behind = _tortoise_gain(this, this.square), board.tortoise_behind(this.square)
    instead = _gain_by_going_back(other)
    if not (this.rolls or this.eats or this.is_ready) and gain >= _NOTABLE_GAIN and gain > instead:
        chance = this.chance_of_next_move(BACK + behind)
        if chance >= POSSIBLE:
            yield 2.5 + chance * gain / 20, TortoiseNext(this.square, behind, gain)


def sheds_carrots(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    if this.is_last and this.surplus < other.surplus and not this.likely_change and not this.finish_chance:
        weight = 2 if this.lettuces else 4
        if this.surplus:
            yield weight, LessSurplus(this.square, this.surplus, other.surplus)
        elif this.carrots >= this.finish_cost:
            yield weight, WithinLimit(this.square, this.carrots, this.most_to_finish)
    if board.kind_of(this.square) == CARROT and not this.is_ready and CARROT not in map(board.kind_of, other.squares):
        if this.surplus and not this.lettuces and this.carrots >= board.CARROTS_GIVEN:
            yield 1 + 2.5 * this.chance_of_next_move(GIVE), CanGive(this.square)
        elif this.carrots < this.finish_cost and (chance := this.chance_of_next_move(TAKE)) >= POSSIBLE:
            yield 1 + 2.5 * chance, CanTake(this.square)


def trades_carrots_for_ground(this: Forecast, other: Forecast) -> Iterator[Weighted]:
    squares, carrots = other.squares_to_go - this.squares_to_go, this.carrots - other.carrots
    if this.is_ready or this.finish_chance >= PROBABLE > other.finish_chance:
        return
    if squares > 0 and carrots >= 0:
        if not this.surplus:
            yield 2.5, FurtherForNothing(squares)
    elif squares > 0:
        yield 1 + min(6 * squares / -carrots, 1.5), Further(squares, -carrots)
    elif carrots > max(other.likely_change - this.likely_change, 0) and not this.surplus:
        weight = 1.2 + min(carrots / max(-squares, 1) / 8, 1.5)
        if move_kind(this.move) == BACK and move_kind(other.move) != BACK:
            gain = this.carrots - this.before.carrots[this.seat]
            yield weight + int(gain) / 20, GoesBack(gain, this.carrots)
        elif squares:
            yield weight, Saves(carrots, -squares)
        elif this.carrots > 1:
            yield weight, MoreCarrots(this.carrots, other.carrots)
    if this.before.lettuce_by_rank and this.eats and this.runner == other.runner and this.rank > other.rank:
        yield 2.5, Trails(this.rank, other.rank)
