"""A Dask cluster of real worker processes gives the same results as this machine."""

import json

import pytest
from distributed import LocalCluster

from hanpan.cli.main import main
from hanpan.study import mining
from hanpan.study.executor import Executor, open_executor
from hanpan.study.train import train

MATCH = ["arena", "gearworks", "level1", "greedy", "--json"]


@pytest.fixture(scope="module")
def scheduler():
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def arena(capsys):
    def arena(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([*MATCH, *map(str, arguments)])
        out, err = capsys.readouterr()
        assert not stopped.value.code, err
        return [(bot["wins"], bot["mean_place"]) for bot in json.loads(out)["bots"]]

    return arena


def test_an_arena_on_a_cluster_plays_the_same_games(arena, scheduler, tmp_path):
    here = arena("--games", 14, "--seed", 5, "--records", tmp_path / "here")
    assert arena("--games", 14, "--seed", 5, "--records", tmp_path / "there", "--dask", scheduler) == here
    records = [{path.name: path.read_text() for path in (tmp_path / name).iterdir()} for name in ("here", "there")]
    assert records[0] == records[1]


def test_training_and_mining_on_a_cluster_give_the_same(scheduler, tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.study.training_run._MAX_TEST_GAMES", 25)
    for name, where in {"here": {}, "there": {"dask": scheduler}, "pool": {"workers": 2}}.items():
        train("gearworks", games=100, round_games=50, out=tmp_path / name, **where)
    assert len({path.read_bytes() for path in tmp_path.iterdir() if not path.suffix}) == 1
    # No challenger wins in so few games, so these are the nets of the last round.
    assert len({(tmp_path / f"{name}.rejected").read_bytes() for name in ("here", "there", "pool")}) == 1
    with open_executor(scheduler) as executor:
        assert list(mining.mined("gearworks", 1, 1, executor)) == list(mining.mined("gearworks", 1, 1, Executor()))
