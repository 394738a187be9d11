"""Whether what the coach says of a race is true: a check for each of its claims."""

from functools import partial

from tests.coach.oracles.race_facts import (
    BOARD,
    HOME,
    LETTUCE_SQUARES,
    best_place,
    cost_between,
    cost_to_finish,
    due,
    finishing_move,
    for_passes,
    is_last,
    move_of,
    pays,
    possible_payouts,
    runners,
    turn_begun,
    turns_to_home,
    with_turn,
)
from tests.playing import after_moves

# Each check takes the move that is spoken of, the one that it is compared with, and the message's parameters.


def finishes(t, o, place, cost, left, limit):
    facts = (t.me.place, t.move.cost, t.carrots, 10 * t.me.place)
    return facts == (place, cost, left, limit) and (o.me.place or 7) > place


def settles(t, o, place):
    stones = [move.stone for move in t.before.legal_moves() if move.kind == "home"]
    return t.me.place == place == min(stones) > best_place(t.before) and o.me.place != place


def too_late(t, o, other):
    ends = [after_moves(each.settled, finishing_move(each.settled)) for each in (t, o)]
    seat = runners(t.before)[other].seat
    is_beaten = all(end.is_over and end.places()[seat] < end.places()[t.seat] for end in ends)
    return t.after.turn == seat and is_last(t.before, other) and is_beaten


def ready_unless_paid(t, o, rank, count, cost):
    payout = pays(t.square, rank)
    return count == t.carrots and t.finishes_for() == cost and payout and not t.finishes_for(payout) and not o.is_ready


def ready_if_paid(t, o, rank, payout, held, cost):
    is_paid = pays(t.square, rank) == payout == held - t.carrots
    return is_paid and t.finishes_for(payout) == cost and not t.finishes_for() and not o.is_ready


def ready_by_passes(t, o, square, held, cost, count=0):
    is_paid = t.waits and t.square == square and held - t.carrots == for_passes(count, t.carrots) in t.payouts
    can_be = count >= runners(t.next)[t.runner].passed
    return is_paid and can_be and t.finishes_for(held - t.carrots) == cost and not o.is_ready


def eats_then_finishes(t, o, square, then):
    pay = range(10 * t.place, 10 * len(runners(t.before)) + 1, 10) if t.before.options["lettuce"] == "rank" else [10]
    eaten = after_moves(with_turn(t.next, t.runner, t.carrots), move_of(t.next, t.runner, "eat"))
    return square == t.square and {cost_to_finish(eaten, t.runner, t.carrots + each) for each in pay} == {then}


def is_slower_than(o, turns):
    return max(o.turns_by_roll.values()) > turns if o.rolls else max(o.turns) > turns


def spread(t):
    return min(t.turns_by_roll.values()), max(t.turns_by_roll.values())


def in_reach(t, o, square, origin, cost, other=None):
    move = t.could(f"go {square}", without=other)
    is_there = other is None or runners(t.after)[other].square == square
    can_too = any(each < square and cost_between(each, square) <= o.carrots + min(o.payouts) for each in o.squares)
    return square in LETTUCE_SQUARES and origin == t.square and move and move.cost == cost and is_there and not can_too


def cheaper_to_lettuce(t, o, square, origin, cost, instead):
    totals = [each.move.cost + cost_between(each.square, square) for each in (t, o)]
    is_next = square == min(each for each in LETTUCE_SQUARES if each > origin)
    is_same = origin == t.square and t.runner == o.runner
    return is_same and is_next and t.lettuces and totals == [cost, instead] and cost < instead


def backs(t):
    """The moves back at the next turn."""
    moves = [] if t.eats else with_turn(t.settled, t.runner, 500).legal_moves()
    return [move for move in moves if move.kind == "back"]


def tortoise_next(t, o, origin, square, gain):
    move = next(move for move in backs(t) if move.letter == t.me.letter)
    return (t.square, move.square, move.gain) == (origin, square, gain) and all(each.gain < gain for each in backs(o))


def on_carrots(t):
    return any(BOARD[square].kind == "carrot" for square in t.squares)


def keeps_both(t, o, first, count, square):
    return leaves_alone(o, t, first, count, square) and not t.is_last


def leaves_alone(t, o, first, count, square):
    is_short = count < cost_between(square, HOME)
    return t.sends_home(first) and (t.carrots, t.square) == (count, square) and is_short and not o.is_last


def catches_up(t, o, gap):
    squares = [runners(t.before)[each.moved].square for each in (t, o)]
    return t.move.kind == "go" and squares[1] - squares[0] == gap > 1


def either_runner(t, o):
    return (
        t.squares == o.squares[::-1] and t.moved != o.moved and not any(me.square for me in t.before.view(t.seat).mine)
    )


def blocks_finish(t, o, other, square):
    then = o.rival_goes(other, f"go {square}") or o.rival_goes(other, f"back {square}")
    return t.square == square and finishing_move(turn_begun(then, runners(then)[other].seat))


def blocks_tortoise(t, o, other, square, gain):
    is_paid = gain == 10 * (runners(t.after)[other].square - square)
    return t.square == square and is_paid and o.rival_goes(other, f"back {square}")


def blocks_payout(t, o, other, square, rank, payout):
    then = o.rival_goes(other, f"go {square}")
    return t.square == square and runners(then)[other].rank == rank and pays(square, rank) == payout


def spoils(t, o, other, rank):
    return t.rank_of(other) == rank and not t.lets_finish(other) and o.lets_finish(other)


def spoils_on_hare(t, o, other, square, passes):
    """Going past leaves too few carrots, and not going past too many."""
    is_short = t.carrots_of(other) + t.payout_of(other) < o.carrots_of(other) + o.payout_of(other)
    is_spoilt = not t.lets_finish(other) and o.lets_finish(other) and t.lets_finish(other, o.payout_of(other))
    return t.goes_past(other, square) == passes == is_short and is_spoilt


def lets_finish_on_hare(t, o, other, square, passes):
    is_decisive = t.goes_past(other, square) == passes != o.goes_past(other, square)
    return is_decisive and t.lets_finish(other) and not o.lets_finish(other)


def changes_carrots_on_hare(t, o, other, square, held, instead, passes):
    carrots = [each.carrots_of(other) + each.payout_of(other) for each in (t, o)]
    return t.goes_past(other, square) == passes == (held < instead) and carrots == [held, instead] and held != instead


def raises_limit(t, o, other, limit):
    held = t.carrots_of(other) + t.payout_of(other)
    is_needed = not cost_to_finish(t.before, other, held) and not o.lets_finish(other)
    return t.moved != t.runner and limit == 10 * best_place(t.after) and t.lets_finish(other) and is_needed


def stops(t, o, other):
    carrots, positions = t.carrots_of(other), (t.before, t.after, *t.rolls.values())
    could, *can = (cost_to_finish(each, other, carrots + due(each, other, carrots)) for each in positions)
    return could and not any(can)


def stranded(t):
    return t.next and not t.rolls and {move.kind for move in t.next.legal_moves()} <= {"back", "restart"}


def finishes_if_paid(t, o, other, rank, payout):
    is_paid = t.rank_of(other) == rank and t.payout_of(other) == payout
    return is_paid and t.lets_finish(other) and not t.lets_finish(other, 0)


def finishes_unless_paid(t, o, other, rank, payout):
    is_paid = pays(runners(t.before)[other].square, rank) == payout and t.rank_of(other) != rank
    return is_paid and t.lets_finish(other) and not t.lets_finish(other, payout)


def finishes_unless_passed(t, o, other, square):
    one_more = for_passes(runners(t.before)[other].passed + 1, t.carrots_of(other))
    return t.goes_past(other, square) is not None and t.lets_finish(other) and not t.lets_finish(other, one_more)


def will_finish(t, o, other, place):
    payouts = possible_payouts(t.before, other)
    return place == best_place(t.before) and all(t.lets_finish(other, payout) for payout in payouts)


def wants_lettuce(t, o, other, square):
    theirs = turn_begun(t.before, runners(t.before)[other].seat).legal_moves()
    can_too = any((move.kind, move.square) == ("go", square) for move in t.before.legal_moves())
    return square in LETTUCE_SQUARES and can_too and move_of(t.before, other, f"go {square}") in theirs


def is_paid(t, o, square, rank, payout):
    return square == t.square and pays(square, rank) == payout and payout in t.payouts


def rolls_back_to(t, o, roll, square):
    return t.rolled[roll].square == square < t.square


CHECKS = {
    "outcome.place": lambda t, o, place: t.me.place == place and not t.squares,
    "outcome.carrots": lambda t, o, count: t.carrots == count,
    "outcome.payout": lambda t, o, rank, payout: is_paid(t, o, t.square, rank, payout),
    "outcome.unpassed": lambda t, o, payout: t.waits and payout == for_passes(0, t.carrots),
    "outcome.passed": lambda t, o, count, cost: t.waits and -cost == for_passes(count, t.carrots) in t.payouts,
    "outcome.squares": lambda t, o, count: t.to_go == count and len(t.squares) == 2,
    "outcome.turns": lambda t, o, count: count in t.turns,
    "outcome.ready": lambda t, o: t.is_ready,
    "outcome.stops": stops,
    "reason.either.ready": lambda t, o: t.is_ready and o.is_ready,
    "outcome.turns.rolls": lambda t, o, low, high: spread(t) == (low, high) and low < high,
    "reason.finish": finishes,
    "reason.settle": settles,
    "reason.races_on": lambda t, o, place, instead: t.next and t.place == place < instead == o.me.place,
    "reason.either.too_late": too_late,
    "reason.ready": lambda t, o, place, count, cost: (
        (t.place, t.carrots, t.finishes_for()) == (place, count, cost) and t.is_ready and not o.is_ready
    ),
    "reason.ready.unpaid": ready_unless_paid,
    "reason.ready.paid": ready_if_paid,
    "reason.ready.unpassed": ready_by_passes,
    "reason.ready.passed": ready_by_passes,
    "reason.ready.rolls": lambda t, o, rolls: (
        t.ready_rolls == rolls and len(o.ready_rolls) < len(rolls) and not o.is_ready
    ),
    "reason.ready.at_once": lambda t, o, roll, place: (
        t.repeats(roll)
        and runners(after_moves(t.rolls[roll], finishing_move(t.rolls[roll])))[t.runner].place == place
        and not (o.repeats(roll) and finishing_move(o.rolls[roll]))
    ),
    "reason.route.go": lambda t, o, held, square, cost, then: (
        t.then_finishes_for(held, f"go {square}") == then
        and cost_between(t.square, square) == cost
        and is_slower_than(o, 2)
    ),
    "reason.route.back": lambda t, o, held, square, gain, then: (
        t.then_finishes_for(held, f"back {square}") == then
        and gain == 10 * (t.square - square)
        and is_slower_than(o, 2)
    ),
    "reason.route.take": lambda t, o, square, then: (
        t.square == square and t.then_finishes_for(t.carrots, "take") == then and is_slower_than(o, 2)
    ),
    "reason.route.give": lambda t, o, square, then: (
        t.square == square and t.then_finishes_for(t.carrots, "give") == then and is_slower_than(o, 2)
    ),
    "reason.route.eat": eats_then_finishes,
    "reason.quicker": lambda t, o, count, instead: count in t.turns and instead in o.turns and count < instead,
    "reason.quicker.sure": lambda t, o, count, low, high: (
        count in t.turns and spread(o) == (low, high) and count < high
    ),
    "reason.quicker.rolls": lambda t, o, rolls, instead: (
        instead in o.turns
        and instead > 1
        and rolls == [roll for roll, turns in t.turns_by_roll.items() if turns < instead]
    ),
    "reason.quicker.any_roll": lambda t, o, instead: instead in o.turns and max(t.turns_by_roll.values()) < instead,
    "reason.lettuce": lambda t, o, count, square, gap: (
        t.eats
        and not o.eats
        and (t.lettuces, t.square) == (count, square)
        and LETTUCE_SQUARES[LETTUCE_SQUARES.index(square) + 1] == square + gap
    ),
    "reason.lettuce.last_square": lambda t, o, square: t.eats and t.square == square == LETTUCE_SQUARES[-1],
    "reason.lettuce.contested": lambda t, o, other, square: (
        t.eats and t.square == square and o.rival_goes(other, f"go {square}")
    ),
    "reason.lettuce.ahead": lambda t, o, count, square: (
        t.lettuces == count > 0 and square in LETTUCE_SQUARES and t.square < square < o.square_of(t.runner)
    ),
    "reason.lettuce.near": in_reach,
    "reason.queue": in_reach,
    "reason.lettuce.cheaper": cheaper_to_lettuce,
    "reason.payout": is_paid,
    "reason.payout.if": is_paid,
    "reason.unpassed": lambda t, o, square, payout: t.waits and (t.square, payout) == (square, 10),
    "reason.tortoise": lambda t, o, gain, held: (
        (t.move.kind, t.move.gain, t.carrots) == ("back", gain, held) and held > o.carrots and not t.surplus
    ),
    "reason.tortoise.next": tortoise_next,
    "reason.surplus.none": lambda t, o, square, held, most: (
        (t.square, t.carrots, t.most) == (square, held, most) and most - 10 * t.place <= held <= most and o.surplus
    ),
    "reason.surplus": lambda t, o, square, count, instead: (
        (t.square, t.surplus, o.surplus) == (square, count, instead) and 0 < count < instead
    ),
    "reason.carrot_square.give": lambda t, o, square: (
        t.square == square and t.surplus and t.could("give") and not on_carrots(o)
    ),
    "reason.carrot_square.take": lambda t, o, square: (
        t.square == square and not t.surplus and t.could("take") and not on_carrots(o)
    ),
    "reason.saves": lambda t, o, saved, count: (
        t.carrots - o.carrots == saved > 0 and t.to_go - o.to_go == count > 0 and not t.surplus
    ),
    "reason.carrots": lambda t, o, held, instead: (
        t.carrots == held > instead == o.carrots and held > 1 and not t.surplus
    ),
    "reason.further": lambda t, o, count, cost: o.to_go - t.to_go == count > 0 and o.carrots - t.carrots == cost > 0,
    "reason.further.free": lambda t, o, count: o.to_go - t.to_go == count > 0 and t.carrots >= o.carrots,
    "reason.trails": lambda t, o, rank, instead: (
        t.me.rank == rank > instead == runners(o.after)[t.runner].rank
        and t.eats
        and t.before.options["lettuce"] == "rank"
    ),
    "reason.die.safe": lambda t, o, square, rank: (
        (t.square, t.me.rank) == (square, rank) and t.rolls and not t.back and (o.back or not o.rolls)
    ),
    "reason.die.lettuce": lambda t, o, roll: t.eats_on(roll) and not o.eats_on(roll),
    "reason.die.refund": lambda t, o, roll, cost: t.refunds(roll, cost) and not o.refunds(roll, o.move.cost),
    "reason.die.again": lambda t, o, roll: t.repeats(roll) and not o.rolls,
    "reason.die.avoid": lambda t, o, rolls: not t.rolls and o.back == rolls != [],
    "reason.either.runner": either_runner,
    "reason.runner.first": lambda t, o, first: t.sends_home(first) and not o.is_last,
    "reason.runner.keeps": keeps_both,
    "reason.runner.behind": catches_up,
    "reason.spoil.passes": partial(spoils_on_hare, passes=True),
    "reason.spoil.waits": partial(spoils_on_hare, passes=False),
    "reason.passes": partial(changes_carrots_on_hare, passes=True),
    "reason.spoil": lambda t, o, other, rank, payout: (
        spoils(t, o, other, rank) and (t.payout_of(other), o.payout_of(other)) == (0, payout)
    ),
    "reason.spoil.overfeed": lambda t, o, other, rank, payout: (
        spoils(t, o, other, rank) and t.payout_of(other) == payout > o.payout_of(other)
    ),
    "reason.deny": lambda t, o, other, rank, payout: (
        (t.rank_of(other), t.payout_of(other), o.payout_of(other)) == (rank, 0, payout)
    ),
    "reason.block.finish": blocks_finish,
    "reason.block.tortoise": blocks_tortoise,
    "reason.block.payout": blocks_payout,
    "drawback.finish": lambda t, o, place: o.me.place == place and not t.me.place,
    "drawback.stone": lambda t, o, place, best: (
        t.me.place == place > best and best not in [runner.place for runner in runners(t.before)]
    ),
    "drawback.too_many": lambda t, o, square, held, most: (
        (t.square, t.carrots, t.most) == (square, held, most) and t.surplus > o.surplus
    ),
    "drawback.too_few": lambda t, o, square, held, cost: (
        (t.square, t.carrots, cost_between(square, t.finish)) == (square, held, cost) and held + max(t.payouts) < cost
    ),
    "drawback.slower": lambda t, o, count, instead: count in t.turns and instead in o.turns and count > instead,
    "drawback.stranded": lambda t, o, square, count: (
        (t.square, t.carrots) == (square, count) and stranded(t) and not stranded(o)
    ),
    "drawback.lettuce.passed": lambda t, o, square, count: (
        t.lettuces == count > 0 and square in LETTUCE_SQUARES and o.square_of(t.runner) < square < t.square
    ),
    "drawback.lettuce.left": lambda t, o, square, count: (
        o.eats and o.square == square and not t.eats and t.lettuces == count
    ),
    "drawback.unpaid": lambda t, o, square, rank: is_paid(t, o, square, rank, 10 * rank) and max(o.payouts),
    "drawback.no_payout": lambda t, o, square: t.square == square and not max(t.payouts) and max(o.payouts),
    "drawback.rival.finish": lambda t, o, other, rank: (
        t.rank_of(other) == rank and t.lets_finish(other) and not o.lets_finish(other)
    ),
    "drawback.rival.payout": lambda t, o, other, rank, payout: (
        (t.rank_of(other), t.payout_of(other), o.payout_of(other)) == (rank, payout, 0)
    ),
    "drawback.rival.waits": partial(lets_finish_on_hare, passes=False),
    "drawback.rival.passes": partial(lets_finish_on_hare, passes=True),
    "drawback.rival.spares": partial(changes_carrots_on_hare, passes=False),
    "drawback.rival.limit": raises_limit,
    "drawback.runner.alone": leaves_alone,
    "drawback.passed": lambda t, o, square: t.waits and t.square == square and min(t.payouts) < 0,
    "drawback.die": lambda t, o, rank, rolls: (t.me.rank, t.back) == (rank, rolls) and len(o.back) < len(rolls),
    "drawback.dear": lambda t, o, count, cost: o.to_go - t.to_go == count > 0 and o.carrots - t.carrots == cost > 0,
    "drawback.behind": lambda t, o, count: t.to_go - o.to_go == count > 0,
    "drawback.carrots": lambda t, o, held, instead: t.carrots == held < instead == o.carrots,
    "threat.finish": will_finish,
    "threat.finish.paid": finishes_if_paid,
    "threat.finish.unpaid": finishes_unless_paid,
    "threat.finish.unpassed": finishes_unless_passed,
    "threat.near": lambda t, o, other, count: (
        turns_to_home(t.before, other, best_place(t.before), t.payout_of(other)) == count
    ),
    "threat.lettuce": wants_lettuce,
    "odds.finish": lambda t, o, roll: t.rolled[roll].place and t.rolled[roll].square >= HOME,
    "odds.ready": lambda t, o, rolls: t.ready_rolls == rolls != [],
    "odds.back": rolls_back_to,
    "odds.back.too": rolls_back_to,
    "odds.on": lambda t, o, roll, square: t.square < t.rolled[roll].square == square < HOME,
    "odds.lettuce": lambda t, o, roll: t.eats_on(roll),
    "odds.refund": lambda t, o, roll, cost: t.refunds(roll, cost),
    "odds.again": lambda t, o, roll: t.repeats(roll),
}
# The claims about the runner's next rank, or that nobody goes past it, each with the least and the most share of games
# in which that should come true.
FORECASTS = {
    "outcome.payout": (0.75, 1),
    "reason.payout": (0.75, 1),
    "reason.payout.if": (0.2, 1),
    "drawback.unpaid": (0, 0.25),
    "reason.unpassed": (0.75, 1),
    "drawback.passed": (0, 0.25),
}
# What may not be said of one move together: anything from the first group with anything from the second.
CONTRADICTIONS = [
    (
        {"outcome.ready", "reason.ready", "reason.finish"},
        {"reason.carrot_square.take", "reason.carrot_square.give", "reason.surplus", "reason.saves", "reason.tortoise"}
        | {"drawback.too_many", "drawback.too_few", "drawback.stranded"},
    ),
    (
        {"reason.surplus", "reason.carrot_square.give", "drawback.too_many"},
        {"reason.saves", "reason.carrots", "reason.tortoise", "reason.carrot_square.take", "drawback.too_few"},
    ),
    ({"reason.payout", "outcome.payout"}, {"drawback.unpaid", "drawback.no_payout", "reason.payout.if"}),
    ({"reason.unpassed", "outcome.unpassed"}, {"drawback.passed", "drawback.no_payout", "outcome.passed"}),
    ({"reason.die.safe"}, {"odds.back", "drawback.die"}),
    ({"reason.further"}, {"drawback.dear", "drawback.behind"}),
]
# Figures that one explanation gives twice, and which must agree.
SAME_FIGURES = [
    {
        ("outcome.turns", "count"),
        ("reason.quicker", "count"),
        ("reason.quicker.sure", "count"),
        ("drawback.slower", "count"),
    }
]
