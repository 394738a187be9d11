"""How the server shares its worker processes, and what it does when they fail."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import hanpan
from hanpan.server.workers.reviewer import Reviewer
from hanpan.server.workers.runner import CORES, BotMove, ProcessBotRunner, WorkError
from hanpan.store.database import Database
from hanpan.table import limits
from hanpan.table.errors import TooMuchError
from tests.server.callers import RACE, Caller, eventually, play_out, sit_down
from tests.server.harness import PATIENCE, serving
from tests.study.test_pool import pids

VIEW = hanpan.Game("gearworks", 3, seed=1).view(0)


def awaited():
    return True


def move_of(bot):
    return BotMove(str(hanpan.bot(bot, 7).choose(VIEW)), bot)


class FaultyView(type(VIEW)):
    """A view that makes a call in the worker that unpickles it."""

    def __init__(self, function, *args):
        super().__init__(VIEW._known, VIEW._state, VIEW.seat, VIEW.events)
        self._call = function, args

    def __reduce__(self):
        return self._call


def run(scenario, limit=10 * PATIENCE):
    async def main():
        runner = ProcessBotRunner(limit)
        try:
            await asyncio.wait_for(scenario(runner), PATIENCE)
        finally:
            await runner.close()
        assert pids(runner._pool) == []
        assert runner.load.total() == 0

    asyncio.run(main())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def cancel(tasks):
    assert all(task.cancel() for task in tasks)
    await asyncio.wait(tasks)


def test_a_whole_game_against_real_workers(tmp_path):
    runner = ProcessBotRunner()
    with serving(tmp_path, bot_runner=runner) as server:
        (host,) = sit_down(server, "gearworks", ("me", "level1"))
        assert play_out(host)["ending"] == "finished"
        assert pids(runner._pool)


def test_a_worker_killed_in_the_middle_of_a_move_is_replaced():
    async def scenario(runner):
        move = asyncio.create_task(runner.choose("a", "level1", 7, VIEW, awaited))
        await until(lambda: pids(runner._pool))
        os.kill(pids(runner._pool)[0], signal.SIGKILL)
        assert await move == move_of("level1")

    run(scenario)


@pytest.mark.parametrize(("fault", "limit"), [((os._exit, 1), PATIENCE), ((signal.pause,), 0.3)])
def test_greedy_moves_under_its_own_name_for_a_bot_that_crashes_or_hangs(fault, limit):
    async def scenario(runner):
        assert await runner.choose("a", "level6", 7, FaultyView(*fault), awaited) == move_of("greedy")
        await until(lambda: len(pids(runner._pool)) == len(runner._pool._idle))

    run(scenario, limit)


def test_greedy_moves_under_its_own_name_when_no_worker_can_start(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))

    async def scenario(runner):
        assert await runner.choose("a", "level6", 7, VIEW, awaited) == move_of("greedy")
        with pytest.raises(WorkError):
            await runner.work("a", "hint", abs, -1)

    run(scenario)


def test_with_no_worker_the_table_and_its_record_credit_greedy(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    with serving(tmp_path, bot_runner=ProcessBotRunner()) as server:
        (host,) = sit_down(server, "hare-tortoise", ("level3", "me"))
        table = host.wait_for(lambda table: table["turn"] == 1)
        assert "greedy" in str(table["events"][-1])
        assert "greedy" in host.call("GET", "T/record").text.splitlines()[-1]


def test_a_bots_error_is_logged_without_its_message_which_may_name_cards(capfd, caplog):
    async def scenario(runner):
        await runner.choose("a", "level1", 7, FaultyView(int, "5r"), awaited)

    run(scenario)
    assert "ValueError" in caplog.text
    assert "5r" not in caplog.text + capfd.readouterr().err


def test_one_callers_endless_searches_hold_up_neither_another_caller_nor_a_quick_bot():
    async def scenario(runner):
        hung = [
            asyncio.create_task(runner.choose("a", "level6", 7, FaultyView(signal.pause), awaited)) for _ in range(40)
        ]
        # The next caller's worker is ready before they come.
        await until(lambda: runner._pool._idle)
        assert len(pids(runner._pool)) == CORES + 1
        hung.append(asyncio.create_task(runner.choose("c", "level6", 7, FaultyView(signal.pause), awaited)))
        await until(lambda: runner._pool._idle and len(pids(runner._pool)) == CORES + 2)
        assert await runner.choose("b", "level4", 7, VIEW, awaited) == move_of("level4")
        for lane in "hint", "analysis", "review":
            assert await runner.work("b", lane, abs, -1) == 1
        assert await runner.choose("a", "level1", 7, VIEW, awaited) == move_of("level1")
        await cancel(hung)

    run(scenario)


def test_a_caller_with_too_many_jobs_is_refused_at_once_and_sooner_in_a_crowd_but_never_a_newcomer(monkeypatch):
    monkeypatch.setattr(limits, "MAX_JOBS_A_GUEST", 2)
    monkeypatch.setattr(limits, "CROWD_OF_JOBS", 3)
    monkeypatch.setattr(limits, "MAX_JOBS_IN_A_CROWD", 1)

    async def scenario(runner):
        async def hang(caller):
            hung.append(asyncio.create_task(runner.work(caller, "analysis", signal.pause)))
            await asyncio.sleep(0)

        hung = []
        for caller in "aa", "b":
            for each in caller:
                await hang(each)
            with pytest.raises(TooMuchError):
                await runner.work(caller[0], "analysis", abs, -1)
        assert await runner.work("c", "analysis", abs, -1) == 1
        await cancel(hung)
        assert await runner.work("a", "analysis", abs, -1) == 1

    run(scenario)


def test_a_class_of_a_hundred_strangers_makes_a_tutorials_move_at_once(tmp_path):
    runner, may_run = ProcessBotRunner(), asyncio.Event()
    with serving(tmp_path, bot_runner=runner) as server, ThreadPoolExecutor(100) as threads:
        begun = Caller(server).ok("POST", "/api/ui/study/practice", content=f"Game: {RACE}\nPlayers: 2\n")
        call = {"saved": begun["saved"], "command": {"kind": "move", "seq": begun["table"]["seq"], "move": "go 2"}}
        run_job = runner._pool.run

        async def run_when_all_wait(*job):
            await may_run.wait()
            return await run_job(*job)

        async def go_on():
            may_run.set()

        runner._pool.run = run_when_all_wait
        stranger = Caller(server)
        moves = [threads.submit(stranger.post, "/api/ui/study/practice/commands", **call) for _ in range(100)]
        eventually(lambda: runner.load["hint"] == 100 or any(move.done() for move in moves))
        server.run(go_on())
        assert all(move.result()["moves"] == ["go 2"] for move in moves)


def test_a_bots_move_is_its_tables_owners_and_is_awaited_only_while_someone_is_there(server, monkeypatch):
    asked = []
    monkeypatch.setattr(
        server.manager.context.bot_runner, "choose", lambda *job: asked.append(job) or asyncio.Event().wait()
    )
    (host,) = sit_down(server, RACE, ("level4", "me"), cookie=True)
    ((caller, *_, is_awaited),) = eventually(lambda: asked)
    assert caller == server.manager.room(host.table_id).table.owner
    assert not is_awaited()
    with Caller(server).visit(host).socket() as spectator:
        spectator.table()
        assert is_awaited()


def test_the_reviewer_stops_when_work_arrives_in_the_same_moment(tmp_path):
    async def scenario(database):
        reviewer, leases = Reviewer(database, None, lambda: 0.0), asyncio.Queue()

        async def find_no_work(*_):
            leases.put_nowait(None)

        reviewer._run = find_no_work
        waiting = asyncio.create_task(reviewer.background_tasks()[0]())
        await leases.get()
        await asyncio.sleep(0)
        # As when the server stops: a review's step that is cancelled wakes the task that waits for the next.
        reviewer._may_have_work.set()
        waiting.cancel()
        await asyncio.wait([waiting, asyncio.create_task(leases.get())], return_when=asyncio.FIRST_COMPLETED)
        return waiting.cancelled()

    with closing(Database(str(tmp_path / "hanpan.sqlite3"))) as database:
        assert asyncio.run(scenario(database))
