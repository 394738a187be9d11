"""Deleting one table or one person, and pruning guests, beside a running server."""

import asyncio
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import Engine, event, inspect, select
from websockets.exceptions import ConnectionClosed

from hanpan.coach.review import review_key
from hanpan.play.reader import read_record
from hanpan.store import opening, people, reviews, schema
from hanpan.table.seats import Person
from tests.server.callers import GEARWORKS, RACE, Caller, code, good_move, sit_down
from tests.server.harness import serving

DAY = 24 * 3600


@pytest.fixture
def served(tmp_path, where, monkeypatch):
    with serving(tmp_path, database=where) as server:
        yield swept_in_pauses(server, monkeypatch)


@pytest.fixture
def on_sqlite(tmp_path, monkeypatch):
    with serving(tmp_path) as server:
        yield swept_in_pauses(server, monkeypatch)


def swept_in_pauses(server, monkeypatch):
    """Where the command would wait for the server's next sweep, the server sweeps at once."""
    clock = SimpleNamespace(time=server.manager.context.clock.read, sleep=lambda _: server.pass_time(0))
    monkeypatch.setattr("hanpan.cli.delete.time", clock)
    return server


def stored(server):
    """Every row as text; and with SQLite, every byte of its files."""
    where, lasting = server.database_path, set(schema.metadata.sorted_tables) - {schema.presence}
    with opening.open_existing(where) as engine, engine.begin() as connection:
        rows = str([connection.execute(select(table)).all() for table in lasting])
    files = [] if server.database.is_shared else [where, f"{where}-wal"]
    # By another process: closing a file here would drop the locks of the server in this one.
    return rows + (subprocess.check_output(["cat", *files]).decode(errors="replace") if files else "")


def delete(run, server, *arguments):
    result = run("delete", *arguments, "--db", server.database_path)
    server.pass_time(0)
    return result


def table_with(server, guest, game=RACE, start=True):
    host = Caller(server, "Host")
    host.create(game, ["me", "open"])
    guest.visit(host).post("T/join")
    if start:
        host.post("T/start")
    return host


def add_review(server, caller):
    key = review_key(caller.call("GET", "T/record").text)
    with opening.query_runner(server.database_path) as query:
        query(reviews.add, reviews.Job(*key, {"pending": []}), 0)
    return key.digest


def test_a_deleted_table_is_gone_with_its_chat_and_review_and_others_stay(run, served):
    (host, guest), (other, _) = sit_down(served, RACE), sit_down(served, RACE)
    guest.post("U/chat", text="a regrettable remark")
    host.play("go 4")
    other.play("go 2")
    gone, kept = add_review(served, host), add_review(served, other)
    link = f"https://example.org/games/t/{host.table_id.upper()}#key=abc"
    status, shown, _ = delete(run, served, "table", link)
    assert (status, "민지" in shown, host.get()["status"]) == (0, True, "playing")
    with host.socket() as socket:
        socket.table()
        assert delete(run, served, "table", link, "--yes")[0] == 0
        with pytest.raises(ConnectionClosed):
            socket.table()
    assert code(host.call("GET", "T")) == (404, "no_such_table")
    left = stored(served)
    assert [each for each in (host.table_id, "regrettable", gone, kept) if each in left] == [kept]
    assert other.get()["turn"] == 1
    assert "has no table" in delete(run, served, "table", link, "--yes")[2]


def test_a_rematch_that_was_deleted_is_set_up_again_once_for_everyone(run, served):
    host, guest = sit_down(served, RACE)
    host.post("U/end")
    deleted = host.post("U/rematch")["id"]
    assert delete(run, served, "table", deleted, "--yes")[0] == 0
    first, second = guest.post("U/rematch"), host.post("U/rematch")
    served.restart()
    assert first["id"] == second["id"] == host.get()["rematch"] != deleted
    assert second["status"] == "playing"


def test_a_review_that_a_deleted_person_asked_for_goes_on_as_nobodys(run, tmp_path, where, monkeypatch):
    monkeypatch.setattr("hanpan.store.erasing.SIGN_OUT_SECONDS", 0)
    opening.open_engine(where)
    with opening.query_runner(where) as query:
        for name in "zelda", "ann":
            query(people.add_person, Person(f"{name}-id", name), 0)
            query(reviews.add, reviews.Job(name, "", {"pending": [1]}, f"{name}-id"), 0)
        assert run("delete", "person", "zelda", "--yes", "--db", where)[0] == 0
        assert [query(reviews.unfinished, each) for each in ("zelda-id", "ann-id", None)] == [0, 1, 2]


def test_a_deleted_person_leaves_no_name_or_chat_and_the_others_games_go_on(run, served):
    zelda = Caller(served, "Zelda")
    finished = table_with(served, zelda)
    finished.play("go 4")
    zelda.play("go 2")
    zelda.post("U/chat", text="my secret")
    finished.post("U/chat", text="the host's words")
    finished.post("U/end")
    moves, review = read_record(finished.call("GET", "T/record").text).moves, add_review(served, finished)
    waiting, playing = table_with(served, zelda, start=False), table_with(served, zelda, GEARWORKS)
    seat_code = re.search(r'"seat_code":"(\d+)"', zelda.call("GET", "T").text)[1]
    watched, _ = sit_down(served, RACE)
    zelda.visit(watched).post("U/chat", text="my secret too")
    alone = zelda.create(RACE, ["me", "me"], names=[None, "Quentin"])["id"]
    assert "Quentin" in delete(run, served, "person", " ZELDA")[1]
    assert "Zelda" in stored(served)

    with playing.socket() as socket, zelda.visit(playing).socket() as hers:
        socket.table()
        assert delete(run, served, "person", "zelda", "--yes")[0] == 0
        socket.until(lambda table: table["seats"][1]["name"] == "???")
        with pytest.raises(ConnectionClosed):
            hers.until(lambda _: False)

    assert zelda.call("POST", "/api/tables", json={"game": RACE, "seats": ["me", "open"]}).status_code == 401
    for _ in "from memory", "from the store":
        shown = "".join(each.call("GET", "T").text for each in (finished, waiting, playing, watched))
        record = finished.call("GET", "T/record").text
        assert not re.findall(f"Zelda|Quentin|my secret|{alone}", shown + record + stored(served))
        assert "the host's words" in shown
        assert (read_record(record).moves, review_key(record).digest) == (moves, review)
        served.restart()
    assert review in stored(served)
    assert Caller(served, "New").visit(playing).refused("U/code", code=seat_code) == (403, "wrong_seat_code")
    for _ in range(3):
        playing.play(good_move(served, playing.wait_for(lambda table: table["turn"] == 0 and not table["automatic"])))
    Caller(served, "New").visit(waiting).post("T/join")
    finished.table_id = finished.post("U/rematch")["id"]
    Caller(served, "New").visit(finished).post("T/join")
    assert "No guest" in delete(run, served, "person", "Zelda", "--yes")[2]


def test_a_server_that_still_remembers_a_name_never_stores_it_again(run, on_sqlite, monkeypatch):
    host = table_with(on_sqlite, Caller(on_sqlite, "Zelda"))
    monkeypatch.setattr(on_sqlite.manager, "forget_deleted", lambda: asyncio.sleep(0))
    delete(run, on_sqlite, "person", "Zelda", "--yes")
    host.post("U/end")
    assert "Zelda" not in stored(on_sqlite) + host.call("GET", "T").text


def test_a_name_that_is_not_one_guests_own_deletes_nobody_until_an_id_is_given(run, on_sqlite):
    first, second = Caller(on_sqlite, "Mina"), Caller(on_sqlite, "mina")
    second.create(RACE, ["me", "me"], names=[None, "Quentin"])
    for name, count in ("Quentin", 1), ("Mina", 2):
        status, listed, refusal = delete(run, on_sqlite, "person", name, "--yes")
        ids = re.findall(r"Guest (\w+)", listed)
        assert (status, len(ids), f"hanpan delete person {ids[0]}" in refusal) == (1, count, True)
    impostor = Caller(on_sqlite, ids[0])
    assert delete(run, on_sqlite, "person", ids[0], "--yes")[0] == 0
    answers = [
        each.call("POST", "/api/tables", json={"game": RACE, "seats": ["me", "open"]})
        for each in (first, second, impostor)
    ]
    assert [answer.status_code for answer in answers] == [401, 200, 200]


def test_a_table_goes_with_the_last_of_its_people(run, on_sqlite):
    host = table_with(on_sqlite, Caller(on_sqlite, "Zelda"))
    for name in "Host", "Zelda":
        assert host.table_id in stored(on_sqlite)
        assert delete(run, on_sqlite, "person", name, "--yes")[0] == 0
    assert host.table_id not in stored(on_sqlite)


@pytest.mark.parametrize("typed", ["", " ", "%", "______", "???", "https://example.org/t/", "\udcff"])
def test_what_names_nothing_deletes_nothing(run, tmp_path, typed):
    path = first_release(tmp_path)
    for kind in "table", "person":
        status, _, refusal = run("delete", kind, typed, "--yes", "--db", path)
        assert (status, "database" in refusal) == (1, True)


def test_the_hosts_commands_and_their_refusals_speak_the_systems_language(run, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ko_KR")
    path = first_release(tmp_path)
    for command in ["prune", "--days", 1], ["links"], ["backup", tmp_path / "copy"], ["delete", "person", "Nobody"]:
        _, said, refusal = run(*command, "--db", path)
        assert re.search("[가-힣]요", refusal if "Nobody" in command else said), command


def first_release(folder):
    with closing(sqlite3.connect(folder / "old")) as connection:
        connection.executescript((Path(__file__).parents[1] / "store/released/0001.sql").read_text("utf-8"))
    return folder / "old"


def test_people_are_erased_from_the_first_releases_database_even_at_a_damaged_table(run, tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.store.erasing.SIGN_OUT_SECONDS", 0)
    path = first_release(tmp_path)
    run("links", "--db", path)
    with closing(sqlite3.connect(path)) as connection, connection:
        shared = "SELECT table_id FROM names GROUP BY table_id HAVING count(DISTINCT person_id) > 1"
        table_id, name = connection.execute(f"SELECT table_id, name FROM names WHERE table_id IN ({shared})").fetchone()
        ids = [row[0] for row in connection.execute("SELECT DISTINCT person_id FROM names WHERE name = ?", [name])]
        connection.execute("DELETE FROM entries WHERE table_id = ? AND rev = 2", [table_id])
    for person_id in ids:
        assert run("delete", "person", person_id, "--yes", "--db", path)[0] == 0
    assert name.encode() not in path.read_bytes()
    assert re.search(f"left out: {table_id[:6]}\\w*$", run("backup", tmp_path / "copy", "--db", path)[2])
    assert run("delete", "table", table_id[:6], "--yes", "--db", path)[0] == 0
    assert run("backup", tmp_path / "whole", "--db", path)[0] == 0


def test_prune_removes_the_guests_who_have_nothing_left(run, served):
    served.skipped_seconds = -10 * DAY
    played_once, visited, regular = (Caller(served, name) for name in ("Once", "Visitor", "Regular"))
    for caller in played_once, regular:
        caller.create(RACE, ["me", "open"])
        caller.post("U/end")
    served.skipped_seconds = 0
    regular.create(RACE, ["me", "open"])
    newcomer = Caller(served, "Newcomer")
    prune = ("prune", "--days", 5, "--db", served.database_path)
    assert "nothing left: 2." in run(*prune)[1]
    assert "Guests deleted: 2." in run(*prune, "--yes")[1]
    served.pass_time(0)
    callers = played_once, visited, regular, newcomer
    answers = [each.call("POST", "/api/tables", json={"game": RACE, "seats": ["me", "open"]}) for each in callers]
    assert [answer.status_code for answer in answers] == [401, 401, 200, 200]
    assert "Guests deleted: 0." in run(*prune, "--yes")[1]
    with opening.open_existing(served.database_path) as engine:
        assert [index["name"] for index in inspect(engine).get_indexes("entries")] == ["ix_entries_chat"]


def test_pruning_and_finding_many_guests_reads_the_logs_no_more_often_than_for_a_few(run, tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.store.deleting.GUESTS_AT_ONCE", 30)

    def work(guests, *command):
        """In hundreds of SQLite's instructions."""
        folder, steps = tmp_path / f"{command[0]}{guests}", []
        folder.mkdir()
        with opening.query_runner(path := first_release(folder)) as query:
            query(lambda store: [people.add_person(store, Person(f"id{n}", "Twin"), 0) for n in range(guests)])
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("UPDATE tables SET updated_at = 1e10")
            (table_id,) = connection.execute("SELECT id FROM tables").fetchone()
            longer_log = [(table_id, rev) for rev in range(10_000, 20_000)]
            connection.executemany("INSERT INTO entries VALUES (?, ?, 'move', NULL, 0, '{}')", longer_log)
            # As an interrupted command leaves it, but of no use.
            connection.execute("CREATE INDEX ix_temporary_actor ON entries (at)")

        def count(connection, _):
            connection.set_progress_handler(lambda: steps.append(1), 100)

        event.listen(Engine, "connect", count)
        try:
            said = run(*command, "--db", path)[1]
        finally:
            event.remove(Engine, "connect", count)
        assert said.count("Guest id") == guests or f"Guests deleted: {guests}" in said
        return len(steps)

    for command in ("prune", "--days", 1, "--yes"), ("delete", "person", "Twin"):
        assert work(60, *command) < 3 * work(2, *command)
