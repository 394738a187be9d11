"""A table and its people, without a server."""

import random

import pytest

import hanpan
from hanpan.table import lifecycle, moves, seating, upkeep
from hanpan.table.effects import write
from hanpan.table.log import Call, Occasion
from hanpan.table.seats import Person
from hanpan.table.table import Order, Settings

ANN, BEN, CHO, DAN = (Person(name.lower(), name) for name in ("Ann", "Ben", "Cho", "Dan"))


class Evening:
    """Ann is the host. Each seat is a person or a bot's name. Everyone seated is connected."""

    def __init__(self, game, seats, *, setup=None, start=True, seed=1, options=None, **settings):
        self.now = 1000.0
        self.rng = random.Random(seed)
        self.present = {seat.id for seat in seats if isinstance(seat, Person)}
        holders = ["me" if seat == ANN else "open" if isinstance(seat, Person) else seat for seat in seats]
        self.table = lifecycle.create("table", self.call(ANN), game, holders, options or {}, Settings(**settings))
        for seat in seats:
            if isinstance(seat, Person):
                self.do(seat, seating.join)
        if setup:
            write(self.table, self.call(ANN), "started", order=list(range(len(seats))), setup=setup)
        elif start:
            self.do(ANN, lifecycle.start)

    @property
    def occasion(self):
        return Occasion(self.now, self.rng, self.present)

    def call(self, person):
        return Call(person, self.occasion)

    def do(self, person, deed, *args, **kwargs):
        result = deed(self.table, self.call(person), *args, **kwargs)
        upkeep.follow_up(self.table, self.occasion)
        return result

    def refused(self, person, deed, *args, **kwargs):
        """The refusal's code, once it is seen to have changed nothing."""
        before = self.state()
        with pytest.raises(hanpan.HanpanError) as caught:
            self.do(person, deed, *args, **kwargs)
        assert self.state() == before
        assert caught.value.text("en") != caught.value.text("ko")
        return caught.value.code

    def state(self):
        return self.table.rev, self.seq, self.table.match.position.to_dict(), dict(self.table.orders)

    @property
    def seq(self):
        return self.table.match.seq

    def play(self, person, *notations, **options):
        for move in notations:
            self.do(person, moves.submit, self.seq, move, **options)

    def order(self, person, *notations, repeat=False):
        seat = self.table.seats_of(person.id)[0]
        self.do(person, moves.give_order, seat, Order(self.table.stage, list(notations), repeat))

    def serve(self):
        """Make all the moves that the server owes. Returns who chose each."""
        made = []
        while owed := moves.duty(self.table, self.now):
            bot = hanpan.bot("random" if owed.bot == "random" else "greedy", self.rng.getrandbits(32))
            move = owed.move or str(bot.choose(self.table.match.position.view(owed.seat)))
            moves.carry_out(self.table, self.occasion, owed, move)
            upkeep.follow_up(self.table, self.occasion)
            made.append(owed.by)
        return made

    def play_out(self):
        bot = hanpan.bot("greedy", 1)
        self.serve()
        while (turn := self.table.turn) is not None:
            seat = self.table.seats[turn]
            self.play(Person(seat.person, seat.name), str(bot.choose(self.table.match.position.view(turn))))
            self.serve()

    def moves(self):
        return [made.move for made in self.table.match.moves]

    def told(self):
        return [event["type"] for event in self.table.events.since(0, None) if event["source"] == "table"]


def workshop(*hands, **more):
    """A Gearworks set-up with these hands and 3 sparks each."""
    return {"players": [{"hand": hand.split(), "sparks": 3} for hand in hands], **more}
