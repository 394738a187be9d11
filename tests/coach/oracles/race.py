"""Whether what the coach says of a race is true, found by playing it out through the library's public names alone."""

import random
from functools import cache, cached_property

import hanpan

BOARD = hanpan.start("hare-tortoise", 2).view(0).board
HOME = 64
LETTUCE_SQUARES = [square for square, each in enumerate(BOARD) if each.kind == "lettuce"]


def runners(position):
    return position.view(None).runners


def played(position, *moves):
    position = position.copy()
    for move in moves:
        position.play(move)
    return position


def cost_between(origin, square):
    return sum(range(square - origin + 1))


def pays(square, rank):
    return 10 * rank if square < HOME and rank in BOARD[square].pays else 0


def with_turn(position, seat, carrots):
    """The position with this runner to move, holding these carrots."""
    data = position.to_dict()
    data["runners"][seat]["carrots"] = carrots
    return hanpan.from_dict({**data, "turn": seat, "mover": seat, "phase": "move", "last_cost": 0})


def turn_begun(position, seat):
    runner = runners(position)[seat]
    return with_turn(position, seat, runner.carrots + pays(runner.square, runner.rank))


def best_place(position):
    return min(set(range(1, 7)) - {runner.place for runner in runners(position)})


def finishing_move(position):
    """The mover's move to the best free place, if it has one."""
    homes = (move for move in position.legal_moves() if move.kind == "home")
    return next((move for move in homes if move.stone in (None, best_place(position))), None)


def cost_to_finish(position, seat, carrots):
    """What finishing in the best free place costs a runner with these carrots. None if the rules refuse it."""
    move = finishing_move(with_turn(position, seat, carrots))
    return move and move.cost


def as_things_stand(position, seat):
    """The position at a runner's next turn, if each before it finishes where it can and otherwise stays."""
    while position.turn != seat:
        if position.is_over or runners(position)[seat].place:
            return None
        if move := finishing_move(position):
            position = played(position, move)
        else:
            seats = [(position.turn + step) % position.player_count for step in range(1, position.player_count)]
            position = turn_begun(position, next(each for each in seats if not runners(position)[each].place))
    return position


def possible_payouts(position, square):
    finished = sum(bool(runner.place) for runner in runners(position))
    return {pays(square, rank) for rank in range(finished + 1, position.player_count + 1)} | {0}


def is_ready(position, seat):
    """Whether a runner that has moved can finish at its next turn, whatever its square pays."""
    runner, then = runners(position)[seat], as_things_stand(position, seat)
    payouts = possible_payouts(position, runner.square)
    return then is not None and all(cost_to_finish(then, seat, runner.carrots + each) for each in payouts)


@cache
def carrots_that_finish(finish, place, turns):
    """By square and lettuces, the bit set of the carrots with which a lone runner finishes within so many turns."""
    if turns <= 0:
        return [[0] * 4 for _ in range(HOME)]
    later, after_eating = (carrots_that_finish(finish, place, turns - spent) for spent in (1, 2))
    found = [[0] * 4 for _ in range(HOME)]
    for square in range(HOME):
        behind = max((each for each in range(square) if BOARD[each].kind == "tortoise"), default=None)
        for lettuces in range(4):
            amounts = 0 if lettuces else (2 ** (10 * place + 1) - 1) << cost_between(square, finish)
            cost = 0
            for target in range(square + 1, HOME):
                cost += target - square
                if BOARD[target].kind == "lettuce":
                    amounts |= after_eating[target][lettuces - 1] >> 10 << cost if lettuces else 0
                elif BOARD[target].kind != "tortoise":
                    amounts |= later[target][lettuces] << cost
            if behind:
                amounts |= later[behind][lettuces] >> 10 * (square - behind)
            if BOARD[square].kind == "carrot":
                amounts |= later[square][lettuces] >> 10 | later[square][lettuces] << 10
            found[square][lettuces] = amounts % 2**1024
    return found


def turns_to_home(position, seat, place, payout=0):
    runner = runners(position)[seat]
    if runner.place:
        return 0
    eats = BOARD[runner.square].kind == "lettuce" and not runner.eaten
    if eats:
        runner = runners(played(with_turn(position, seat, runner.carrots), "eat"))[seat]
    finish = HOME + (place - 1) * (position.options["finish"] == "stones")
    for turns in range(1, 40):
        if carrots_that_finish(finish, place, turns)[runner.square][runner.lettuces] >> runner.carrots + payout & 1:
            return turns + eats
    return None


class Played:
    """A move made. Without one, the position before any."""

    def __init__(self, view, turn):
        self.seat, self.before = view.seat, view.sample(random.Random(0))
        self.after = played(self.before, *turn)
        self.move = next((move for move in view.legal_moves() if turn and move == turn[0]), None)
        self.was, self.me = runners(self.before)[self.seat], runners(self.after)[self.seat]
        self.square, self.carrots, self.lettuces = self.me.square, self.me.carrots, self.me.lettuces
        is_rolling = self.after.turn == hanpan.CHANCE
        self.rolls = {roll: played(self.after, f"roll {roll}") for roll in range(1, 7) if is_rolling}
        self.rolled = {roll: runners(position)[self.seat] for roll, position in self.rolls.items()}
        self.back = [roll for roll, runner in self.rolled.items() if runner.square < self.square]
        self.settled = self.rolls.get(1, self.after)
        self.kind = BOARD[min(self.square, HOME)].kind
        self.eats = self.kind == "lettuce" and not self.me.eaten
        self.payouts = possible_payouts(self.before, self.square)
        self.next = as_things_stand(self.settled, self.seat)
        self.place = best_place(self.next or self.before)
        self.finish = HOME + (self.place - 1) * (view.options["finish"] == "stones")
        self.most = cost_between(self.square, self.finish) + 10 * self.place
        self.surplus = max(self.carrots - self.most, 0)

    def take_outcome(self, phrases):
        """From here on, the turns to Home count on the pay-out that the outcome names, and on no other."""
        payout = next((each["params"]["payout"] for each in phrases if each["key"].endswith("outcome.payout")), 0)
        self.turns = {turns_to_home(self.after, self.seat, self.place, payout)}

    def finishes_for(self, payout=0):
        return self.next and not self.rolls and cost_to_finish(self.next, self.seat, self.carrots + payout)

    @property
    def is_ready(self):
        return all(map(self.finishes_for, self.payouts))

    def ends(self, roll):
        position = self.rolls[roll]
        is_choosing = position.view(None).phase == "choose"
        return [played(position, move) for move in position.legal_moves()] if is_choosing else [position]

    @cached_property
    def ready_rolls(self):
        seat = self.seat
        return [
            roll
            for roll in self.rolls
            if any(runners(end)[seat].place or is_ready(end, seat) for end in self.ends(roll))
        ]

    def repeats(self, roll):
        return roll in self.rolls and (self.rolls[roll].turn, self.rolls[roll].view(None).phase) == (self.seat, "move")

    def eats_on(self, roll):
        return roll in self.rolls and self.rolled[roll].lettuces == self.lettuces - 1

    def refunds(self, roll, cost):
        return roll in self.rolls and self.rolled[roll].carrots - self.carrots == cost == self.move.cost > 1

    @cached_property
    def turns(self):
        """The turns to Home, with each pay-out that may come."""
        return {turns_to_home(self.after, self.seat, self.place, payout) for payout in self.payouts}

    @cached_property
    def turns_by_roll(self):
        return {
            roll: min(
                turns_to_home(end, self.seat, self.place) or 99 * (not runners(end)[self.seat].place)
                for end in self.ends(roll)
            )
            - self.repeats(roll)
            for roll in self.rolls
        }

    def then_finishes_for(self, held, move, payouts=None):
        """What finishing costs after one more move, made with these carrots, if no pay-out on the way can stop it."""
        if held - self.carrots not in self.payouts:
            return None
        position = played(with_turn(self.next, self.seat, held), move)
        if position.turn == hanpan.CHANCE:
            return None
        runner = runners(position)[self.seat]
        payouts = possible_payouts(position, runner.square)
        costs = {cost_to_finish(position, self.seat, runner.carrots + payout) for payout in payouts}
        return costs.pop() if len(costs) == 1 else None

    def could(self, move, without=None):
        """The move as listed at the next turn, before any pay-out, with the runner `without` out of the way."""
        data = with_turn(self.settled, self.seat, self.carrots).to_dict()
        if without is not None:
            data["runners"][without] |= {"square": 0, "eaten": False}
        return next((each for each in hanpan.from_dict(data).legal_moves() if each == move), None)

    def rank_of(self, other):
        """A rival's rank after the move, if no roll changes it."""
        ranks = {runners(position)[other].rank for position in [self.after, *self.rolls.values()]}
        return ranks.pop() if len(ranks) == 1 else None

    def payout_of(self, other):
        rival = runners(self.after)[other]
        return pays(rival.square, rival.rank)

    def lets_finish(self, other, payout=None):
        payout = self.payout_of(other) if payout is None else payout
        return bool(cost_to_finish(self.before, other, runners(self.before)[other].carrots + payout))

    def rival_goes(self, other, move):
        """The position after a rival's next move, as things stand. None if it is refused."""
        position = as_things_stand(self.settled, other)
        return played(position, move) if position and move in position.legal_moves() else None

    def rank_next_turn(self, seed):
        """The mover's rank at its next turn, after the others have moved as `level3` does."""
        position, rng, bot = self.after.copy(), random.Random(seed), hanpan.bot("level3", seed=seed)
        while position.turn not in (self.seat, None):
            is_roll = position.turn == hanpan.CHANCE
            position.play(rng.choice(position.legal_moves()) if is_roll else bot.choose(position.view(position.turn)))
        return runners(position)[self.seat].rank


# Each check takes the move that is spoken of, the one that it is compared with, and the message's parameters.


def finishes(t, o, place, cost, left, limit):
    facts = (t.me.place, t.move.cost, t.carrots, 10 * t.me.place)
    return facts == (place, cost, left, limit) and (o.me.place or 7) > place


def settles(t, o, place):
    stones = [move.stone for move in t.before.legal_moves() if move.kind == "home"]
    return t.me.place == place == min(stones) > best_place(t.before) and o.me.place != place


def too_late(t, o, other):
    ends = [played(each.settled, finishing_move(each.settled)) for each in (t, o)]
    return t.after.turn == other and all(end.is_over and runners(end)[other].place < end.player_count for end in ends)


def ready_unless_paid(t, o, rank, count, cost):
    payout = pays(t.square, rank)
    return count == t.carrots and t.finishes_for() == cost and payout and not t.finishes_for(payout) and not o.is_ready


def ready_if_paid(t, o, rank, payout, held, cost):
    is_paid = pays(t.square, rank) == payout == held - t.carrots
    return is_paid and t.finishes_for(payout) == cost and not t.finishes_for() and not o.is_ready


def eats_then_finishes(t, o, square, then):
    pay = range(10 * t.place, 10 * t.before.player_count + 1, 10) if t.before.options["lettuce"] == "rank" else [10]
    eaten = played(with_turn(t.next, t.seat, t.carrots), "eat")
    return square == t.square and {cost_to_finish(eaten, t.seat, t.carrots + each) for each in pay} == {then}


def is_slower_than(o, turns):
    return max(o.turns_by_roll.values()) > turns if o.rolls else max(o.turns) > turns


def spread(t):
    return min(t.turns_by_roll.values()), max(t.turns_by_roll.values())


def in_reach(t, o, square, origin, cost, other=None):
    move = t.could(f"go {square}", without=other)
    is_there = other is None or runners(t.after)[other].square == square
    can_too = o.square < square and cost_between(o.square, square) <= o.carrots
    return square in LETTUCE_SQUARES and origin == t.square and move and move.cost == cost and is_there and not can_too


def cheaper_to_lettuce(t, o, square, origin, cost, instead):
    totals = [each.move.cost + cost_between(each.square, square) for each in (t, o)]
    is_next = square == min(each for each in LETTUCE_SQUARES if each > origin)
    return origin == t.square and is_next and t.lettuces and totals == [cost, instead] and cost < instead


def back_gain(t):
    moves = [] if t.eats else with_turn(t.settled, t.seat, 500).legal_moves()
    return next(((move.square, move.gain) for move in moves if move.kind == "back"), (None, 0))


def blocks_finish(t, o, other, square):
    then = o.rival_goes(other, f"go {square}") or o.rival_goes(other, f"back {square}")
    return t.square == square and finishing_move(turn_begun(then, other))


def blocks_tortoise(t, o, other, square, gain):
    is_paid = gain == 10 * (runners(t.after)[other].square - square)
    return t.square == square and is_paid and o.rival_goes(other, f"back {square}")


def blocks_payout(t, o, other, square, rank, payout):
    then = o.rival_goes(other, f"go {square}")
    return t.square == square and runners(then)[other].rank == rank and pays(square, rank) == payout


def spoils(t, o, other, rank):
    return t.rank_of(other) == rank and not t.lets_finish(other) and o.lets_finish(other)


def stops(t, o, other):
    rivals = [runners(position)[other] for position in (t.before, t.after, *t.rolls.values())]
    could, *can = (t.lets_finish(other, pays(rival.square, rival.rank)) for rival in rivals)
    return could and not any(can)


def stranded(t):
    return t.next and not t.rolls and {move.kind for move in t.next.legal_moves()} <= {"back", "restart"}


def finishes_if_paid(t, o, other, rank, payout):
    is_paid = t.rank_of(other) == rank and t.payout_of(other) == payout
    return is_paid and t.lets_finish(other) and not t.lets_finish(other, 0)


def finishes_unless_paid(t, o, other, rank, payout):
    is_paid = pays(runners(t.before)[other].square, rank) == payout and t.rank_of(other) != rank
    return is_paid and t.lets_finish(other) and not t.lets_finish(other, payout)


def will_finish(t, o, other, place):
    payouts = possible_payouts(t.before, runners(t.before)[other].square)
    return place == best_place(t.before) and all(t.lets_finish(other, payout) for payout in payouts)


def wants_lettuce(t, o, other, square):
    positions = t.before, turn_begun(t.before, other)
    return square in LETTUCE_SQUARES and all(f"go {square}" in each.legal_moves() for each in positions)


def is_paid(t, o, square, rank, payout):
    return square == t.square and pays(square, rank) == payout and payout in t.payouts


def rolls_back_to(t, o, roll, square):
    return t.rolled[roll].square == square < t.square


CHECKS = {
    "outcome.place": lambda t, o, place: t.me.place == place,
    "outcome.carrots": lambda t, o, count: t.carrots == count,
    "outcome.payout": lambda t, o, rank, payout: is_paid(t, o, t.square, rank, payout),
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
    "reason.ready.rolls": lambda t, o, rolls: (
        t.ready_rolls == rolls and len(o.ready_rolls) < len(rolls) and not o.is_ready
    ),
    "reason.ready.at_once": lambda t, o, roll, place: (
        t.repeats(roll)
        and runners(played(t.rolls[roll], finishing_move(t.rolls[roll])))[t.seat].place == place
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
        t.lettuces == count > 0 and square in LETTUCE_SQUARES and t.square < square < o.square
    ),
    "reason.lettuce.near": in_reach,
    "reason.queue": in_reach,
    "reason.lettuce.cheaper": cheaper_to_lettuce,
    "reason.payout": is_paid,
    "reason.payout.if": is_paid,
    "reason.tortoise": lambda t, o, gain, held: (
        (t.move.kind, t.move.gain, t.carrots) == ("back", gain, held) and held > o.carrots and not t.surplus
    ),
    "reason.tortoise.next": lambda t, o, origin, square, gain: (
        origin == t.square and back_gain(t) == (square, gain) and back_gain(o)[1] < gain
    ),
    "reason.surplus.none": lambda t, o, square, held, most: (
        (t.square, t.carrots, t.most) == (square, held, most) and most - 10 * t.place <= held <= most and o.surplus
    ),
    "reason.surplus": lambda t, o, square, count, instead: (
        (t.square, t.surplus, o.surplus) == (square, count, instead) and 0 < count < instead
    ),
    "reason.carrot_square.give": lambda t, o, square: (
        t.square == square and t.surplus and t.could("give") and o.kind != "carrot"
    ),
    "reason.carrot_square.take": lambda t, o, square: (
        t.square == square and not t.surplus and t.could("take") and o.kind != "carrot"
    ),
    "reason.saves": lambda t, o, saved, count: (
        t.carrots - o.carrots == saved > 0 and o.square - t.square == count > 0 and not t.surplus
    ),
    "reason.carrots": lambda t, o, held, instead: (
        t.carrots == held > instead == o.carrots and held > 1 and not t.surplus
    ),
    "reason.further": lambda t, o, count, cost: t.square - o.square == count > 0 and o.carrots - t.carrots == cost > 0,
    "reason.further.free": lambda t, o, count: t.square - o.square == count > 0 and t.carrots >= o.carrots,
    "reason.trails": lambda t, o, rank, instead: (
        t.me.rank == rank > instead == o.me.rank and t.eats and t.before.options["lettuce"] == "rank"
    ),
    "reason.die.safe": lambda t, o, square, rank: (
        (t.square, t.me.rank) == (square, rank) and t.rolls and not t.back and (o.back or not o.rolls)
    ),
    "reason.die.lettuce": lambda t, o, roll: t.eats_on(roll) and not o.eats_on(roll),
    "reason.die.refund": lambda t, o, roll, cost: t.refunds(roll, cost) and not o.refunds(roll, o.move.cost),
    "reason.die.again": lambda t, o, roll: t.repeats(roll) and not o.rolls,
    "reason.die.avoid": lambda t, o, rolls: not t.rolls and o.back == rolls != [],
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
        t.lettuces == count > 0 and square in LETTUCE_SQUARES and o.square < square < t.square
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
    "drawback.die": lambda t, o, rank, rolls: (t.me.rank, t.back) == (rank, rolls) and len(o.back) < len(rolls),
    "drawback.dear": lambda t, o, count, cost: t.square - o.square == count > 0 and o.carrots - t.carrots == cost > 0,
    "drawback.behind": lambda t, o, count: o.square - t.square == count > 0,
    "drawback.carrots": lambda t, o, held, instead: t.carrots == held < instead == o.carrots,
    "threat.finish": will_finish,
    "threat.finish.paid": finishes_if_paid,
    "threat.finish.unpaid": finishes_unless_paid,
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
# The claims about the mover's next rank, each with the least and the most share of games in which it should have it.
FORECASTS = {
    "outcome.payout": (0.75, 1),
    "reason.payout": (0.75, 1),
    "reason.payout.if": (0.2, 1),
    "drawback.unpaid": (0, 0.25),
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
