"""A table and its people, on the table service alone."""

import json
import random

import pytest

import hanpan
from hanpan.table import codec
from hanpan.table.commands import CreateTable, Join, Opening, Play, PlayPending, SetOrder, Settle, Start
from hanpan.table.context import CommandContext
from hanpan.table.effects import rebuild
from hanpan.table.entries import Settings
from hanpan.table.events import Reader
from hanpan.table.render import Snapshot, Viewer
from hanpan.table.seats import Person
from hanpan.table.service import TableService

ANN, BEN, CHO, DAN = (Person(name.lower(), name) for name in ("Ann", "Ben", "Cho", "Dan"))
RACE, GEARWORKS = "hare-tortoise", "gearworks"


class TableFixture:
    """A table at which Ann is the host. Each seat is a person or a bot's name, and everyone seated is connected."""

    def __init__(
        self, game, seats, *, setup=None, position=None, redeal=(), start=True, seed=1, options=None, **settings
    ):
        self.now = 1000.0
        self.rng = random.Random(seed)
        self.connected = {seat.id for seat in seats if isinstance(seat, Person)}
        holders = ["me" if seat == ANN else "open" if isinstance(seat, Person) else seat for seat in seats]
        command = CreateTable(
            "table", game, holders, options or {}, Settings(**settings), setup=position, redeal=redeal
        )
        self.go_to(TableService.create(command, self.context(ANN)))
        for seat in seats:
            if isinstance(seat, Person):
                self.do(seat, Join())
        if start and not self.table.started:
            self.do(ANN, Start(Opening(setup)))

    def go_to(self, created):
        self.table, self.log = created.table, list(created.entries)
        self.service = TableService(self.table)

    def restart(self):
        """Go on from the stored form of the log and the orders, as a server does after a restart."""
        names, orders = codec.Names(), self.table.orders
        stored = json.dumps([codec.encode(entry, names) for entry in self.log])
        assert not [person for person in names.people if f'"{person.name}"' in stored]
        entries = [codec.decode(codec.StoredEntry(*entry), names) for entry in json.loads(stored)]
        self.table = rebuild(self.table.id, entries)
        self.table.orders = orders
        self.service = TableService(self.table)

    def context(self, person):
        return CommandContext(person, self.now, self.rng, self.connected)

    def do(self, person, command):
        result = self.service.handle(command, self.context(person))
        self.log += result.entries
        return result

    def refused(self, person, command):
        """The refusal's code, once it is seen to have changed nothing."""
        before = self.state()
        with pytest.raises(hanpan.HanpanError) as caught:
            self.do(person, command)
        assert self.state() == before
        assert caught.value.text("en") != caught.value.text("ko")
        return caught.value.code

    def state(self):
        return self.table.rev, self.seq, self.table.history.position.to_dict(), dict(self.table.orders)

    @property
    def seq(self):
        return self.table.history.seq

    def seen_by(self, person, seat=None):
        return Snapshot(self.table, self.now, self.connected).seen_by(Viewer(person and person.id, seat), 0)

    def play(self, person, *notations, **options):
        for move in notations:
            self.do(person, Play(self.seq, move, **options))

    def order(self, person, *notations, repeat=False):
        self.do(person, SetOrder(None, self.table.stage, notations, repeat))

    def draft(self, person, *notations):
        self.do(person, SetOrder(None, self.table.stage, notations, draft=True))

    def wait(self, seconds):
        """Let time pass as a server does, which settles the votes before it looks at the clock."""
        self.now += seconds
        self.do(None, Settle())
        return self.play_pending()

    def play_pending(self):
        """Make all the moves that no person will send. Returns who chose each."""
        choosers = []
        while pending := self.service.pending_move(self.now):
            bot = hanpan.bot("random" if pending.bot == "random" else "greedy", self.rng.getrandbits(32))
            move = pending.move or str(bot.choose(self.table.history.position.view(pending.seat)))
            self.do(None, PlayPending(pending, move))
            choosers.append(pending.by)
        return choosers

    def play_out(self):
        bot = hanpan.bot("greedy", 1)
        self.play_pending()
        while (turn := self.table.turn) is not None:
            seat = self.table.seats[turn]
            self.play(Person(seat.person, seat.name), str(bot.choose(self.table.history.position.view(turn))))
            self.play_pending()

    def moves(self):
        return [played.move for played in self.table.history.moves]

    def holders(self):
        return [seat.person or seat.bot for seat in self.table.seats]

    def table_events(self):
        return [event["type"] for event in self.table.events.since(0, Reader()) if event["source"] == "table"]


def with_hands(*hands, **more):
    """A Gearworks set-up with these hands and 3 sparks each."""
    return {"players": [{"hand": hand.split(), "sparks": 3} for hand in hands], **more}


def about_to_build():
    """A Gearworks set-up in which, once both have passed, the first player has a part for each of two contraptions."""
    setup = with_hands(
        "1r 2y",
        "3g 4b",
        grid={"A1": {"card": "5r", "number": 5}, "B2": {"card": "6y", "number": 6}},
        control={"A": 0, "B": 0},
    )
    setup["players"][0]["plans"] = ["A+1", "B+2"]
    return setup
