"""The facts of a race and of a move in it, found by playing it out through the library's public names alone.

A runner is an index into a view's `runners`, which with one runner each is its seat.
"""

import random
from functools import cache, cached_property

import hanpan
from tests.playing import after_moves

BOARD = hanpan.start("hare-tortoise", 2).view(0).board
HOME = 64
LETTUCE_SQUARES = [square for square, each in enumerate(BOARD) if each.kind == "lettuce"]


def runners(position):
    return position.view(None).runners


def cost_between(origin, square):
    return sum(range(square - origin + 1))


def pays(square, rank):
    return 10 * rank if square < HOME and rank in BOARD[square].pays else 0


def racing(position, seat):
    return [index for index, runner in enumerate(runners(position)) if runner.seat == seat and not runner.place]


def is_last(position, runner):
    return racing(position, runners(position)[runner].seat) == [runner]


def is_done(position, seat):
    return position.is_over or not racing(position, seat)


def move_of(position, runner, words):
    return f"{words} {runners(position)[runner].letter or ''}".strip()


def with_turn(position, runner, carrots):
    """The position with this runner's player to move, holding these carrots. Who loses the turn has paid for passes."""
    data, seat = position.to_dict(), runners(position)[runner].seat
    for each in data["runners"][seat :: position.player_count]:
        each["carrots"] = carrots
    for index, each in enumerate(runners(position)):
        if each.passed and each.seat == position.turn != seat:
            data["runners"][index]["passed"] = 0
    return hanpan.from_dict({**data, "turn": seat, "mover": seat, "phase": "move", "last_cost": 0})


def waits_on_hare(position, runner):
    me = runners(position)[runner]
    return position.options.get("hare") == "passing" and me.latest and BOARD[min(me.square, HOME)].kind == "hare"


def for_passes(count, carrots):
    return -min(10 * count, carrots) if count else 10


def due(position, runner, carrots):
    """What a runner's square does to these carrots, if its player's turn begins now."""
    me = runners(position)[runner]
    return for_passes(me.passed, carrots) if waits_on_hare(position, runner) else me.latest * pays(me.square, me.rank)


def turn_begun(position, seat):
    carrots = runners(position)[seat].carrots
    return with_turn(position, seat, carrots + sum(due(position, each, carrots) for each in racing(position, seat)))


def best_place(position):
    return min(set(range(1, 7)) - {runner.place for runner in runners(position)})


def finishing_move(position):
    """The move of the mover's last runner to the best free place, if it has one."""
    homes = (move for move in position.legal_moves() if move.kind == "home")
    move = next((move for move in homes if move.stone in (None, best_place(position))), None)
    return move if move and len(racing(position, position.turn)) == 1 else None


def cost_to_finish(position, runner, carrots):
    """What finishing in the best free place costs a player's last runner with these carrots. None if it is refused."""
    move = not position.is_over and is_last(position, runner) and finishing_move(with_turn(position, runner, carrots))
    return move.cost if move else None


def seats_after(position, seat):
    seats = ((seat + step) % position.player_count for step in range(1, position.player_count))
    return [each for each in seats if racing(position, each)]


def as_things_stand(position, seat):
    """The position at a seat's next turn, if each before it finishes where it can and otherwise stays."""
    while position.turn != seat:
        if is_done(position, seat):
            return None
        move = finishing_move(position)
        position = (
            after_moves(position, move) if move else turn_begun(position, seats_after(position, position.turn)[0])
        )
    return position


def possible_payouts(position, runner):
    """All that a runner's square could do to the carrots, as its player's next turn begins."""
    everyone, me = runners(position), runners(position)[runner]
    if waits_on_hare(position, runner):
        turns_before = [position.turn, *seats_after(position, position.turn)].index(me.seat)
        return {for_passes(me.passed + more, me.carrots) for more in range(turns_before + 1)}
    finished = sum(bool(each.place) for each in everyone)
    return {me.latest * pays(me.square, rank) for rank in range(finished + 1, len(everyone) + 1)} | {0}


def is_ready(position, seat):
    """Whether a player that has moved can finish at its next turn, whatever its square pays."""
    runner, then = racing(position, seat)[0], as_things_stand(position, seat)
    carrots, payouts = runners(position)[runner].carrots, possible_payouts(position, runner)
    return then is not None and all(cost_to_finish(then, runner, carrots + each) for each in payouts)


@cache
def carrots_that_finish(finish, place, turns, most):
    """By square and lettuces up to `most`, the bit set of the carrots with which a lone runner finishes in time."""
    if turns <= 0:
        return [[0] * (most + 1) for _ in range(HOME)]
    later, after_eating = (carrots_that_finish(finish, place, turns - spent, most) for spent in (1, 2))
    found = [[0] * (most + 1) for _ in range(HOME)]
    for square in range(HOME):
        behind = max((each for each in range(square) if BOARD[each].kind == "tortoise"), default=None)
        for lettuces in range(most + 1):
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


def turns_to_home(position, runner, place, payout=0):
    """None for a runner that would be stuck, or that is not its player's last."""
    me = runners(position)[runner]
    if not racing(position, me.seat):
        return 0
    if not is_last(position, runner):
        return None
    eats = BOARD[me.square].kind == "lettuce" and not me.eaten
    if eats:
        me = runners(after_moves(with_turn(position, runner, me.carrots), move_of(position, runner, "eat")))[runner]
    finish, most = HOME + (place - 1) * (position.options["finish"] == "stones"), 5 if me.letter else 3
    for turns in range(1, 40):
        if carrots_that_finish(finish, place, turns, most)[me.square][me.lettuces] >> me.carrots + payout & 1:
            return turns + eats
    return None


class Played:
    """A move made. Without one, the position before any.

    `runner` is the one that moves or, if that is the first of two to go Home, the other.
    """

    def __init__(self, view, turn):
        self.seat, self.before = view.seat, view.sample(random.Random(0))
        self.after = after_moves(self.before, *turn)
        self.move = next((move for move in view.legal_moves() if turn and move == turn[0]), None)
        own, left = racing(self.before, self.seat), racing(self.after, self.seat)
        self.moved = next(each for each in own if not turn or view.runners[each].letter == self.move.letter)
        self.runner = self.moved if self.moved in left or not left else left[0]
        self.is_last = len(left) == 1
        self.me = runners(self.after)[self.runner]
        self.square, self.carrots, self.lettuces = self.me.square, self.me.carrots, self.me.lettuces
        self.squares = [self.square_of(each) for each in left]
        self.to_go = sum(HOME - square for square in self.squares)
        is_rolling = self.after.turn == hanpan.CHANCE
        self.rolls = {roll: after_moves(self.after, f"roll {roll}") for roll in range(1, 7) if is_rolling}
        self.rolled = {roll: runners(position)[self.runner] for roll, position in self.rolls.items()}
        self.back = [roll for roll, runner in self.rolled.items() if runner.square < self.square]
        self.settled = self.rolls.get(1, self.after)
        self.eats = BOARD[min(self.square, HOME)].kind == "lettuce" and not self.me.eaten
        self.waits = waits_on_hare(self.after, self.runner)
        self.payouts = possible_payouts(self.after, self.runner)
        self.next = as_things_stand(self.settled, self.seat)
        self.place = best_place(self.next or (self.after if left else self.before))
        self.finish = HOME + (self.place - 1) * (view.options["finish"] == "stones")
        self.most = cost_between(self.square, self.finish) + 10 * self.place
        self.surplus = max(self.carrots - self.most, 0) * self.is_last

    def square_of(self, runner):
        return runners(self.after)[runner].square

    def sends_home(self, letter):
        """Whether the move takes the runner with this letter Home, as the first of two."""
        return self.moved != self.runner and self.move.letter == letter.lower()

    def read(self, key, params):
        """A message for two runners as that for one, with a rival's seat and letter as its runner."""
        params = dict(params)
        assert params.pop("runner", self.me.letter or "").lower() == (self.me.letter or "")
        if self.me.letter and "other" in params:
            params["other"] += self.before.player_count * "AB".index(params.pop("theirs"))
        return key.removeprefix("two."), params

    def take_outcome(self, phrases):
        """From here on, the turns to Home count on the pay-out that the outcome names, and on no other."""
        payout = sum(each["params"].get("payout", 0) - each["params"].get("cost", 0) for each in phrases)
        self.turns = {turns_to_home(self.after, self.runner, self.place, payout)}

    def finishes_for(self, payout=0):
        return self.next and not self.rolls and cost_to_finish(self.next, self.runner, self.carrots + payout)

    @property
    def is_ready(self):
        return all(map(self.finishes_for, self.payouts))

    def ends(self, roll):
        position = self.rolls[roll]
        is_choosing = position.view(None).phase == "choose"
        return [after_moves(position, move) for move in position.legal_moves()] if is_choosing else [position]

    @cached_property
    def ready_rolls(self):
        seat = self.seat
        return [
            roll for roll in self.rolls if any(not racing(end, seat) or is_ready(end, seat) for end in self.ends(roll))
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
        return {turns_to_home(self.after, self.runner, self.place, payout) for payout in self.payouts}

    @cached_property
    def turns_by_roll(self):
        return {
            roll: min(
                turns_to_home(end, self.runner, self.place) or 99 * bool(racing(end, self.seat))
                for end in self.ends(roll)
            )
            - self.repeats(roll)
            for roll in self.rolls
        }

    def then_finishes_for(self, held, words):
        """What finishing costs after one more move, made with these carrots, if no pay-out on the way can stop it."""
        if held - self.carrots not in self.payouts:
            return None
        position = after_moves(with_turn(self.next, self.runner, held), move_of(self.next, self.runner, words))
        if position.turn == hanpan.CHANCE:
            return None
        carrots, payouts = runners(position)[self.runner].carrots, possible_payouts(position, self.runner)
        costs = {cost_to_finish(position, self.runner, carrots + payout) for payout in payouts}
        return costs.pop() if len(costs) == 1 else None

    def could(self, words, without=None):
        """The runner's move as listed at the next turn, with the least pay-out and the runner `without` removed."""
        data = with_turn(self.settled, self.runner, self.carrots + min(self.payouts)).to_dict()
        if without is not None:
            data["runners"][without] |= {"square": 0, "eaten": False}
        move = move_of(self.after, self.runner, words)
        return next((each for each in hanpan.from_dict(data).legal_moves() if each == move), None)

    def rank_of(self, other):
        """A rival's rank after the move, if no roll changes it."""
        ranks = {runners(position)[other].rank for position in [self.after, *self.rolls.values()]}
        return ranks.pop() if len(ranks) == 1 else None

    def carrots_of(self, other):
        """A rival's carrots before its square is settled."""
        return runners(self.before)[other].carrots

    def payout_of(self, other):
        return due(self.after, other, self.carrots_of(other))

    def lets_finish(self, other, payout=None):
        payout = self.payout_of(other) if payout is None else payout
        return bool(cost_to_finish(self.after, other, self.carrots_of(other) + payout))

    def goes_past(self, other, square):
        """Whether the move goes past a rival on this hare square. None if the rival doesn't wait there."""
        origin, end = runners(self.before)[self.moved].square, self.square_of(self.moved)
        if waits_on_hare(self.before, other) and self.square_of(other) == square:
            return min(origin, end) < square < max(origin, end)
        return None

    def rival_goes(self, other, words):
        """The position after a rival's next move, as things stand. None if it is refused."""
        position = as_things_stand(self.settled, runners(self.before)[other].seat)
        move = move_of(self.before, other, words)
        return after_moves(position, move) if position and move in position.legal_moves() else None

    def comes_true(self, params, seed):
        """Whether the runner has the rank named or, with none named, is not passed, if the others play as `level3`."""
        position, rng, bot = self.after.copy(), random.Random(seed), hanpan.bot("level3", seed=seed)
        while position.turn not in (self.seat, None):
            is_roll = position.turn == hanpan.CHANCE
            position.play(rng.choice(position.legal_moves()) if is_roll else bot.choose(position.view(position.turn)))
        me = runners(position)[self.runner]
        return me.rank == params["rank"] if "rank" in params else not me.passed
