"""The server works out a person's accuracy itself, once, and for one game of theirs at a time."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from hanpan.coach import accuracy
from hanpan.coach.review import decisions
from tests.server.callers import RACE, Caller, code, eventually, good_move, sit_down
from tests.server.harness import PATIENCE, InlineBots, serving

HISTORY = f"/api/ui/me/accuracy/{RACE}"


class WatchedWorkers(InlineBots):
    """Notes each job, and holds the next `plan` while `may_plan` is clear."""

    def __init__(self):
        super().__init__()
        self.jobs, self.may_plan = [], threading.Event()
        self.may_plan.set()

    async def work(self, caller, lane, function, *args):
        self.jobs.append(function)
        if self.jobs == [accuracy.plan]:
            await asyncio.to_thread(self.may_plan.wait, PATIENCE)
        return await super().work(caller, lane, function, *args)


@pytest.fixture
def workers():
    return WatchedWorkers()


@pytest.fixture
def server(tmp_path, workers):
    with serving(tmp_path, bot_runner=workers, page_folder=tmp_path / "no page") as running:
        yield running


def finished(server, rounds):
    host, guest = sit_down(server, RACE)
    for _ in range(2 * rounds):
        table = host.get()
        (host, guest)[table["turn"]].play(good_move(server, table))
    host.post("U/end")
    return host, guest


def test_it_is_worked_out_once_and_a_review_that_is_there_is_used(server, workers, monkeypatch):
    monkeypatch.setattr(decisions, "_MAX_WORK", 4)
    host, guest = finished(server, rounds=6)
    assert host.get(HISTORY) == {"games": [], "deleted": [], "unreviewed": [host.table_id]}
    assert workers.jobs == []

    summary = host.post("U/accuracy", accuracy=100, decisions=99)
    assert accuracy.MIN_DECISIONS <= summary["decisions"] < 99
    assert accuracy.judge in workers.jobs
    workers.jobs.clear()
    assert host.post("U/accuracy") == summary
    assert workers.jobs == []
    assert host.get(HISTORY) == {"games": [summary], "deleted": [], "unreviewed": []}
    assert guest.get(HISTORY)["games"] == Caller(server).get(HISTORY)["games"] == []

    digest = guest.ok("POST", "/api/ui/study/reviews", content=guest.call("GET", "T/record").content)["digest"]
    seats = eventually(lambda: all(found := guest.get(f"/api/ui/study/reviews/{digest}")["review"]["seats"]) and found)
    assert [summary["accuracy"], guest.post("U/accuracy")["accuracy"]] == [seat["accuracy"] for seat in seats]
    assert accuracy.judge not in workers.jobs


def test_a_person_has_one_game_with_the_workers_and_others_do_not_wait_for_it(server, workers):
    host, guest = finished(server, rounds=1)
    workers.may_plan.clear()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(host.post, "U/accuracy")
        eventually(lambda: workers.jobs)
        assert host.refused("U/accuracy") == (429, "server_busy")
        assert guest.post("U/accuracy")["seat"] == 1
        workers.may_plan.set()
    assert first.result() == host.post("U/accuracy")


def test_refusals(server):
    host, _ = finished(server, rounds=0)
    assert Caller(server, "Onlooker").visit(host).refused("U/accuracy") == (403, "no_seat")
    assert Caller(server).visit(host).refused("U/accuracy") == (401, "no_guest")
    assert code(host.call("GET", "/api/ui/me/accuracy/chess")) == (422, "unknown_game")
