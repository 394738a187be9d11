"""Backup, restore and prune, beside a live server."""

import threading

from tests.server.callers import RACE, WORKSHOP, code, play_out, sit_down, through
from tests.server.harness import serving


def test_a_backup_made_during_play_restores_to_games_that_go_on(run, tmp_path, where, postgresql):
    backup, other_kind = tmp_path / "백업" / "monday", postgresql.new_database()
    target = tmp_path / "restored" if where.startswith("postgresql") else other_kind
    with serving(tmp_path, database=where) as server:
        host, guest = sit_down(server, WORKSHOP, cookie=True)
        host.play("buy card", "pass")
        before, busy = host.get(), sit_down(server, RACE)
        playing = threading.Thread(target=play_out, args=busy)
        playing.start()
        assert run("backup", backup, "--db", where)[0] == 0
        playing.join()
    assert [path.name for path in backup.parent.iterdir()] == ["monday"]
    saved = backup.read_bytes()
    assert "is there already" in run("backup", backup, "--db", where)[2]
    assert "already holds" in run("restore", backup, "--db", where)[2]
    assert run("restore", backup, "--db", target)[0] == 0
    assert backup.read_bytes() == saved
    with serving(tmp_path, database=target) as server:
        assert through(server, host).get() == before
        for group in (host, guest), busy:
            assert play_out(*(through(server, caller) for caller in group))["ending"] == "finished"


def test_a_missing_database_or_a_file_that_is_no_backup_is_refused_and_nothing_is_made(run, tmp_path):
    (tmp_path / "notes").write_text("hello " * 100)
    assert "There is no database" in run("backup", tmp_path / "copy", "--db", tmp_path / "typo")[2]
    assert "not a database" in run("restore", tmp_path / "notes", "--db", tmp_path / "new")[2]
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


def test_prune_counts_first_and_then_takes_only_old_finished_games(run, tmp_path, where):
    with serving(tmp_path, database=where) as server:
        server.skipped_seconds = -10 * 24 * 3600
        old, resting = (sit_down(server, RACE)[0] for _ in range(2))
        old.post("U/end")
        server.skipped_seconds = 0
        recent, _ = sit_down(server, RACE)
        recent.post("U/end")
        assert "would be deleted: 1." in run("prune", "--days", 5, "--db", where)[1]
        assert old.get()["is_over"]
        assert run("prune", "--days", 5, "--yes", "--db", where)[1] == "Games deleted: 1.\n"
        server.restart()
        assert code(old.call("GET", "T")) == (404, "no_such_table")
        assert (resting.get()["status"], recent.get()["status"]) == ("playing", "over")
