"""Real faults, at a real server."""

import resource
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from hanpan.store import opening
from tests.server import kills
from tests.server.callers import GEARWORKS, RACE, Caller, code, sit_down
from tests.server.harness import serving
from tests.server.processes import Process
from tests.sweeps import size


def test_sigkill_loses_no_move_doubles_none_and_changes_no_draw(tmp_path):
    players = kills.run(size(3, thorough=8), tmp_path / "db", tables=size(2, thorough=8))
    assert all(game.moves for player in players for game in player.games)


def check_refusal_and_recovery(host, guest, fault):
    """`fault` is entered for as long as the database is to fail."""
    seq = host.get()["seq"]
    with fault:
        answer = host.call("POST", "T/moves", json={"seq": seq, "move": "go 4"})
        assert code(answer) == (503, "not_stored")
        assert "retry-after" in answer.headers
        assert code(host.call("GET", "/healthz")) == (503, "not_stored")
    assert host.call("GET", "/healthz").is_success
    assert guest.get()["seq"] == seq
    assert host.post("T/moves", seq=seq, move="go 5")["view"]["runners"][0]["square"] == 5
    assert guest.play("go 2")["seq"] == seq + 2


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_full_disk_is_a_clear_refusal_that_ends_by_itself(tmp_path):
    @contextmanager
    def full_disk():
        usual = resource.prlimit(server.child.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.child.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        yield
        resource.prlimit(server.child.pid, resource.RLIMIT_FSIZE, usual)

    with Process(tmp_path / "db") as server:
        check_refusal_and_recovery(*sit_down(server, RACE), full_disk())
    assert "The database failed" in server.log[0]
    assert "The database works again" in server.log[-1]


def test_a_locked_database_is_a_clear_refusal_that_ends_by_itself(tmp_path, where, monkeypatch):
    @contextmanager
    def lock():
        with engine.begin() as connection:
            for table in "heartbeat", "tables":
                connection.exec_driver_sql(f"UPDATE {table} SET id = id")
            yield

    opening.open_engine(where).dispose()
    # This connection keeps the usual patience, as it may have to wait for a sweep.
    with opening.open_existing(where) as engine:
        monkeypatch.setattr(opening, "LOCK_SECONDS", 0.2)
        with serving(tmp_path, database=where) as server:
            check_refusal_and_recovery(*sit_down(server, RACE), lock())


def test_no_move_is_stored_in_a_file_that_has_lost_its_name(tmp_path, caplog):
    @contextmanager
    def moved_away():
        server.database_path.rename(tmp_path / "elsewhere")
        yield
        (tmp_path / "elsewhere").rename(server.database_path)

    with serving(tmp_path) as server:
        check_refusal_and_recovery(*sit_down(server, RACE), moved_away())
    assert "deleted, moved or replaced" in caplog.text


def test_a_lost_postgresql_is_a_clear_refusal_that_ends_by_itself(tmp_path, postgresql):
    @contextmanager
    def crash():
        postgresql.stop()
        try:
            yield
        finally:
            postgresql.start()

    with serving(tmp_path, database=postgresql.new_database()) as server:
        host, guest = sit_down(server, RACE)
        check_refusal_and_recovery(host, guest, crash())
        with crash():
            pass
        assert host.play("go 7")["turn"] == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET data = '{oops' WHERE rev = 3",
        """UPDATE entries SET data = '{"move": "go 60", "by": "person"}' WHERE rev = 4""",
        "DELETE FROM entries WHERE rev = 4",
        "UPDATE tables SET orders = 'oops', waits_on = 'server'",
    ],
)
def test_a_damaged_table_takes_no_other_with_it(tmp_path, damage, caplog):
    with serving(tmp_path) as server:
        host, _ = sit_down(server, RACE)
        host.play("go 4")
        server.stop()
        with closing(sqlite3.connect(server.database_path)) as connection, connection:
            connection.execute(damage)
        server.start()
        assert code(host.call("GET", "T")) == (500, "table_damaged")
        damaged = host.table_id
        host.create(RACE, ["greedy", "me"])
        host.post("T/start")
        host.wait_for(lambda table: table["turn"] == 1)
        assert len(host.get("/api/ui/tables")) == 2
    assert [record.getMessage() for record in caplog.records] == [
        f"Table {damaged[:6]} is damaged, and can't be opened."
    ]


def test_it_is_set_by_the_environment_logs_no_secret_counts_and_stops_cleanly(tmp_path):
    with Process(tmp_path / "db", HANPAN_LOG_LEVEL="debug", HANPAN_PASSWORD="sesame") as server:
        host = Caller(server, "\x1b[2J민지")
        assert host.refused("/api/tables", game=RACE, seats=["me", "me"]) == (403, "password_needed")
        host.create(GEARWORKS, ["me", "me"], password="sesame")
        seq = host.post("T/start")["seq"]
        with host.socket() as socket:
            socket.table()
            metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text.splitlines()
            server.child.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed, match="1012"):
                socket.next()
        assert server.wait() == 0
    expected = f"hanpan_moves_total {seq - 1}.0", "hanpan_sockets 1.0", 'hanpan_http_answers_total{status="403"} 1.0'
    assert set(expected) <= set(metrics)
    (line,) = server.log
    assert line.endswith(f" info Table {host.table_id[:6]} is set up: gearworks for 2.\n")
    assert not (tmp_path / "db-wal").exists()
