"""The database or the computer's clock changes under a running server."""

import math
import time
from contextlib import contextmanager, suppress

import pytest
from sqlalchemy import delete, event, select, update
from sqlalchemy.exc import OperationalError
from websockets.exceptions import ConnectionClosed

from hanpan.store import clocks, deleting, opening, schema, tables
from hanpan.store.database import StoreError
from tests.server.callers import RACE, Caller, code, eventually, sit_down, through
from tests.server.harness import serving


@contextmanager
def transaction(where):
    with opening.open_existing(where) as engine, engine.begin() as connection:
        yield connection


def saved_state(where):
    """Returns a function that puts the one table back as it is now, as a failover to a lagging replica does."""
    with transaction(where) as connection:
        row = connection.execute(select(schema.tables)).one()._asdict()

    def put_back():
        with transaction(where) as connection:
            connection.execute(delete(schema.entries).where(schema.entries.c.rev > row["rev"]))
            connection.execute(update(schema.tables).values(row))

    return put_back


def stored_moves(where, table_id):
    with transaction(where) as connection:
        return [played.move for played in tables.load(connection, table_id).history.moves]


def test_after_a_database_is_put_back_no_move_leaves_a_gap(tmp_path, where):
    with serving(tmp_path, database=where) as server:
        host, guest = sit_down(server, RACE)
        put_back = saved_state(where)
        host.play("go 4")
        seq = guest.play("go 2")["seq"]
        with guest.socket() as socket:
            socket.table()
            put_back()
            assert host.refused("T/moves", seq=seq, move="go 5") == (409, "stale_seq")
            with pytest.raises(ConnectionClosed):
                socket.table()
        host.play("go 7")
        assert stored_moves(where, host.table_id) == ["go 7"]


def test_a_move_is_not_added_to_another_history_of_the_same_length(tmp_path, postgresql):
    where = postgresql.new_database()
    with serving(tmp_path, database=where) as server:
        host, guest = sit_down(server, RACE, cookie=True)
        put_back = saved_state(where)
        seq = host.play("go 4")["seq"]
        put_back()
        with transaction(where) as connection:
            entry = {"table_id": host.table_id, "rev": 4, "kind": "move", "at": time.time()}
            connection.execute(schema.entries.insert().values(**entry, data={"move": "go 2", "by": "person"}))
            version = schema.tables.c.version + 1
            connection.execute(update(schema.tables).values(rev=4, version=version, updated_at=entry["at"]))
        assert guest.refused("T/moves", seq=seq, move="go 2") == (422, "square_taken")
        guest.play("go 4")
        assert stored_moves(where, host.table_id) == ["go 2", "go 4"]


def test_a_pruned_table_is_no_longer_served(tmp_path, where):
    with serving(tmp_path, database=where) as server:
        host, _ = sit_down(server, RACE)
        host.post("U/end")
        with host.socket() as socket:
            socket.table()
            with transaction(where) as connection:
                assert deleting.delete_inactive(connection, ["over"], time.time() + 1) == [host.table_id]
            server.pass_time(0)
            assert code(host.call("GET", "T")) == (404, "no_such_table")
            with pytest.raises(ConnectionClosed):
                socket.table()


def test_no_name_is_in_the_stored_log(tmp_path):
    with serving(tmp_path) as server:
        host, _ = sit_down(server, RACE, ("me", "me", "open"), names=["Zelda", "Quentin", None])
        Caller(server, "Xavier").visit(host).post("U/chat", text="hello")
        with transaction(server.database_path) as connection:
            connection.execute(update(schema.names).values(name="Erased"))
        server.restart()
        assert not [name for name in ("Zelda", "Quentin", "Xavier", "민지") if name in host.call("GET", "T").text]


def counting_writes(server):
    """A list that grows by one for each transaction that writes. On PostgreSQL so does a lock on a row, or a NOTIFY."""
    writes, subscriber = [], server.manager._subscriber

    def changes(connection):
        return None if subscriber else connection.connection.driver_connection.total_changes

    def on_begin(connection):
        connection.info.update(changes=changes(connection), notifies=False)

    def on_statement(connection, cursor, statement, *_):
        connection.info["notifies"] |= "pg_notify" in statement

    def on_commit(connection):
        ask = connection.connection.driver_connection.execute
        has_id = subscriber and ask("SELECT pg_current_xact_id_if_assigned()").fetchone()[0]
        if has_id or connection.info["notifies"] or changes(connection) != connection.info["changes"]:
            writes.append(None)

    def listen(connection):
        on_begin(connection)
        for name, listener in ("begin", on_begin), ("before_cursor_execute", on_statement), ("commit", on_commit):
            event.listen(connection, name, listener)

    async def start():
        await server.database.run(listen)

    if subscriber:
        eventually(lambda: time.monotonic() < subscriber._ping_due_at < math.inf)
    server.run(start())
    return writes


class TestClocks:
    @pytest.mark.parametrize(("turn_seconds", "notes"), [(None, 0), (600, 4), (86400, 0)])
    def test_an_idle_server_seldom_writes_even_while_a_clock_runs(self, tmp_path, where, turn_seconds, notes):
        now = [1000]
        with serving(tmp_path, database=where, clock=lambda: now[0]) as server:
            host, _ = sit_down(server, RACE, turn_seconds=turn_seconds, cookie=True)
            with host.socket() as socket:
                socket.table()
                server.pass_time(0)
                writes = counting_writes(server)
                for now[0] in range(1001, 1061):
                    server.pass_time(0)
                assert len(writes) == notes
                host.play("go 2")
                assert len(writes) > notes

    @pytest.mark.parametrize(("crashes", "gain"), [(False, 0), (True, clocks.NOTE_SECONDS - 1)])
    def test_only_a_crash_gives_time_for_what_was_not_written(self, tmp_path, where, crashes, gain):
        now = [1000]
        with serving(tmp_path, database=where, clock=lambda: now[0]) as server:
            host, _ = sit_down(server, RACE, turn_seconds=600)
            for now[0] in range(1000, 1000 + clocks.NOTE_SECONDS):
                server.pass_time(0)
            left = host.get()["seconds_left"]
            with transaction(where) as connection:
                noted = connection.scalar(select(schema.heartbeat.c.at))
            server.stop()
            if crashes:
                with transaction(where) as connection:
                    connection.execute(update(schema.heartbeat).values(at=noted))
            now[0] += 5000
            server.start()
            assert host.get()["seconds_left"] == left + gain

    def test_a_server_that_joins_gives_no_time_and_two_give_an_outage_back_once(self, tmp_path, postgresql):
        now, url = [1000], postgresql.new_database()
        with serving(tmp_path, database=url, clock=lambda: now[0]) as first:
            host, _ = sit_down(first, RACE, turn_seconds=600)
            for now[0] in range(1000, 1011):
                first.pass_time(0)
            with serving(tmp_path, database=url, clock=lambda: now[0]) as second:
                assert through(second, host).get()["seconds_left"] == 590
                now[0] += 100
                for server in first, second, first:
                    server.pass_time(0)
                eventually(lambda: host.get()["seconds_left"] == through(second, host).get()["seconds_left"] == 590)

    @pytest.mark.parametrize("stopped", [False, True])
    @pytest.mark.parametrize("turn_seconds", [600, 86400])
    def test_setting_the_computers_clock_back_changes_no_time_left(self, tmp_path, where, stopped, turn_seconds):
        with serving(tmp_path, database=where) as server:
            host, _ = sit_down(server, RACE, turn_seconds=turn_seconds)
            server.pass_time(100)
            if stopped:
                server.stop()
            server.skipped_seconds -= 3600
            if stopped:
                server.start()
            assert turn_seconds - 200 < host.get()["seconds_left"] < turn_seconds - 50

    def test_a_turn_that_begins_after_the_clock_was_set_back_is_whole(self, tmp_path):
        with serving(tmp_path) as server:
            earlier, _ = sit_down(server, RACE, turn_seconds=600)
            server.pass_time(2)
            earlier.post("U/end")
            server.skipped_seconds -= 3600
            host, _ = sit_down(server, RACE, turn_seconds=600)
            server.pass_time(10)
            assert 500 < host.get()["seconds_left"] <= 600

    def test_a_database_outage_is_not_charged_even_if_the_deadline_falls_in_it(self, tmp_path, monkeypatch):
        def fail(*_):
            raise OperationalError("SELECT", None, OSError("the database is away"))

        now = [time.time()]

        def wait(seconds):
            for _ in range(seconds):
                now[0] += 1
                with suppress(StoreError):
                    server.pass_time(0)

        with serving(tmp_path, clock=lambda: now[0]) as server:
            host, guest = sit_down(server, RACE, turn_seconds=30)
            wait(25)
            with monkeypatch.context() as patch:
                patch.setattr(clocks, "tick", fail)
                wait(7)
                guest.post("U/chat", text="This reaches the database first.")
            # Before the next sweep too.
            assert (host.get()["seconds_left"], host.get()["turn"]) == (5, 0)
            wait(5)
            eventually(lambda: host.get()["turn"] == 1)
