"""Each finished game has one result, and moves its players' ratings once."""

import gzip
import json
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from sqlalchemy import select

from hanpan.store import deleting, erasing, people, pruning, results, schema, tables
from hanpan.store.opening import open_engine
from hanpan.table import commands as c
from hanpan.table.context import CommandContext
from hanpan.table.entries import Settings
from hanpan.table.rated import ABANDONED_SECONDS
from hanpan.table.results import INITIAL, Outcome
from hanpan.table.service import TableService
from tests.store.test_released import RELEASED, copy_to_postgresql
from tests.table.fixture import ANN, BEN, CHO, RACE

LONG_AGO = 1000.0


class Store:
    def __init__(self, engine):
        self.engine, self.now = engine, LONG_AGO

    def run(self, query, *args):
        with self.engine.begin() as connection:
            return query(connection, *args)

    def context(self, person):
        self.now += 1
        return CommandContext(person, self.now, random.Random(0), {ANN.id, BEN.id, CHO.id})

    def begin(self, table_id, host, *others, rated=True, names=None, opening=None):
        seats = ["me", *(each if isinstance(each, str) else "open" for each in others)]
        command = c.CreateTable(table_id, RACE, seats, settings=Settings(rated=rated), names=names)
        created = TableService.create(command, self.context(host))
        self.run(tables.save, [tables.StoredTable(created.table).change(created.entries, self.now)])
        for other in others:
            if not isinstance(other, str):
                self.do(table_id, other, c.Join())
        self.do(table_id, host, c.Start(opening or c.Opening()))

    def change(self, table_id, person, command):
        """What a server that has just read the table would write."""
        stored = tables.StoredTable.from_rows(table_id, self.run(tables.read, table_id))
        return stored.change(TableService(stored.table).handle(command, self.context(person)).entries, self.now)

    def do(self, table_id, person, command):
        self.run(tables.save, [self.change(table_id, person, command)])

    def page(self, person, before=None, most=50, game=None):
        return self.run(results.page, person.id, game, before, most, 500)

    def listed(self, person):
        return [result["id"] for result in self.page(person)["results"]]

    def rating(self, person):
        return self.run(results.ratings_of, person.id).get(RACE)


@pytest.fixture
def store(where):
    store = Store(open_engine(where))
    for person in ANN, BEN, CHO:
        store.run(people.add_person, person, LONG_AGO)
    yield store
    store.engine.dispose()


def test_a_result_counts_once_through_a_crash_a_second_server_and_all_that_follows_the_game(store):
    store.begin("one", ANN, BEN)
    crashing, first, second = (store.change("one", ANN, c.Resign()) for _ in range(3))
    with store.engine.connect() as connection:
        tables.save(connection, [crashing])
    assert (store.listed(ANN), store.rating(ANN)) == ([], None)
    store.run(tables.save, [first])
    with pytest.raises(tables.OutdatedError):
        store.run(tables.save, [second])
    store.do("one", BEN, c.Chat("Thanks"))
    ann, ben = store.rating(ANN), store.rating(BEN)
    assert (ann.games, ben.games, store.listed(BEN)) == (1, 1, ["one"])
    assert ann.value < INITIAL.value < ben.value
    mine = store.page(ANN)["results"][0]["seats"][0]
    assert mine == {
        **{"name": "Ann", "name_key": None, "person": True, "bot": None, "is_mine": True},
        **{"place": 2, "quit": "resigned", "before": INITIAL.info(), "after": ann.info()},
    }


def test_games_of_the_same_people_that_finish_at_once_each_build_on_the_last(store):
    ids = [f"table{number}" for number in range(6)]
    for number, table_id in enumerate(ids):
        store.begin(table_id, *[(ANN, BEN), (BEN, ANN)][number % 2])
    changes, together = [store.change(table_id, ANN, c.Resign()) for table_id in ids], Barrier(3)

    def save(some):
        together.wait()
        store.run(tables.save, some)

    with ThreadPoolExecutor(3) as servers:
        list(servers.map(save, [changes[:2], changes[2:4], changes[4:]]))
    for person in ANN, BEN:
        page = store.page(person)
        own = {each["id"]: next(seat for seat in each["seats"] if seat["is_mine"]) for each in page["results"]}
        history = page["ratings"][RACE]["history"]
        chain = [INITIAL.info(), *(point["rating"] for point in history)]
        assert [own[point["id"]]["before"] for point in history] == chain[:-1]
        assert (len(history), chain[-1]) == (6, store.rating(person).info())


def test_an_end_that_is_taken_back_is_no_result_and_the_next_end_is(store):
    near_home = {"runners": [{"square": 63, "carrots": 5, "lettuces": 0}, {"square": 62, "carrots": 5, "lettuces": 0}]}
    store.begin("one", ANN, "me", rated=False, names=[None, "Jun"], opening=c.Opening(near_home))
    for _ in range(2):
        assert store.listed(ANN) == []
        while (table := store.run(tables.load, "one")).status == "playing":
            store.do("one", ANN, c.Play(table.history.seq, "home"))
        (result,) = store.page(ANN)["results"]
        assert [(seat["name"], seat["place"], seat["after"]) for seat in result["seats"]] == [
            ("Ann", 1, None),
            ("Jun", 2, None),
        ]
        store.do("one", ANN, c.AskUndo(table.history.seq))
    store.do("one", ANN, c.End())
    assert (store.listed(ANN), store.rating(ANN)) == ([], None)


def test_results_come_in_pages_and_outlast_prune_which_spares_nobody_a_loss(store):
    for table_id, rated in ("a", True), ("b", False), ("c", True):
        store.begin(table_id, ANN, "level1", rated=rated)
        store.do(table_id, ANN, c.Resign())
    store.begin("d", ANN, "level1")
    store.begin("unrated", CHO, "level1", rated=False)
    statuses, since = ["over", "playing"], time.time()
    assert len(store.run(deleting.delete_inactive, statuses, since)) == 5
    assert set(store.run(pruning.old_guests, statuses, since)) == {BEN.id, CHO.id}
    assert store.run(pruning.delete_unattached, [ANN.id]) == 0
    first = store.page(ANN, most=3)
    second = store.page(ANN, first["next"], most=3)
    listed = first["results"] + second["results"]
    assert [(each["id"], each["rated"], each["has_table"]) for each in listed] == [
        (table_id, table_id != "b", False) for table_id in "dcba"
    ]
    assert [point["id"] for point in first["ratings"][RACE]["history"]] == list("acd")
    assert (listed[0]["seats"][0]["quit"], second["next"], second["ratings"]) == ("left", None, {})
    assert store.page(ANN, game="gearworks")["results"] == []


def test_a_deleted_table_keeps_only_a_rated_result_and_a_deleted_person_only_a_nameless_seat(store):
    for table_id, other, rated in ("rated", BEN, True), ("casual", BEN, False), ("alone", "level1", True):
        store.begin(table_id, ANN, other, rated=rated, names=["Alias", None])
        store.do(table_id, ANN, c.Resign())
        store.run(erasing.delete_table, table_id)
    assert [each["seats"][0]["name"] for each in store.page(ANN)["results"]] == ["Ann", "Ann"]
    ben = store.rating(BEN)
    assert store.run(results.download, ANN.id) == store.page(ANN)["results"]
    store.run(erasing.erase_guest, ANN.id)
    (kept,) = store.page(BEN)["results"]
    assert [(seat["name"], seat["person"]) for seat in kept["seats"]] == [("???", True), ("Ben", True)]
    assert (store.rating(ANN), store.rating(BEN)) == (None, ben)
    assert store.run(lambda connection: connection.scalars(select(schema.results.c.id)).all()) == ["rated"]
    assert store.run(pruning.delete_unattached, [ANN.id]) == 1


def test_a_game_that_ends_after_a_player_was_deleted_stores_nothing_of_them(store):
    store.begin("one", ANN, BEN, CHO)
    store.run(erasing.erase_at_table, ANN.id, "one", store.now)
    store.run(erasing.erase_guest, ANN.id)
    store.do("one", BEN, c.Resign())
    seats = store.page(CHO)["results"][0]["seats"]
    assert [(seat["name"], seat["place"]) for seat in seats] == [("???", 3), ("Ben", 2), ("Cho", 1)]
    assert (store.listed(ANN), store.rating(ANN)) == ([], None)


def test_only_a_rated_game_in_which_nobody_has_moved_for_long_is_abandoned(store):
    for table_id, person, rated in ("left", ANN, True), ("casual", ANN, False), ("played", ANN, True), ("b", BEN, True):
        store.begin(table_id, person, "level1", rated=rated)
    store.now += ABANDONED_SECONDS
    store.do("left", ANN, c.Chat("Soon"))
    store.do("played", ANN, c.Play(1, "go 1"))
    assert sorted(store.run(results.abandoned, store.now)) == ["b", "left"]
    assert store.run(results.abandoned, store.now, ANN.id) == ["left"]


def test_the_first_releases_finished_games_are_listed_as_their_logs_have_them_but_not_rated(where, tmp_path):
    with closing(sqlite3.connect(tmp_path / "hanpan.sqlite3")) as sqlite:
        sqlite.executescript((RELEASED / "0001.sql").read_text(encoding="utf-8"))
        if where.startswith("postgresql"):
            copy_to_postgresql(sqlite, where, (RELEASED / "0001.postgresql.sql").read_text(encoding="utf-8"))
    ids = [
        each["id"] for each in json.loads(gzip.decompress((RELEASED / "0001.json.gz").read_bytes()))["tables"].values()
    ]
    store = Store(open_engine(where))
    replayed = [outcome for table_id in ids if (outcome := Outcome.of(store.run(tables.load, table_id)))]
    assert sorted(store.run(results.outcomes, ids)) == sorted(replayed)
    assert {seat.quit for each in replayed for seat in each.seats} == {None, "left"}
    assert not any(each.rated for each in replayed)
    store.engine.dispose()
