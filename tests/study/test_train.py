import os
import random
import statistics

import pytest

import hanpan
from hanpan.ai.search import rated_moves
from hanpan.ai.weights import read_version, read_weights
from hanpan.core import referee
from hanpan.core.build import IS_COMPILED
from hanpan.core.rng import Rng
from hanpan.play.registry import find_game
from hanpan.study import train as command
from hanpan.study.sprt import sequential_test
from hanpan.study.train import train
from hanpan.study.training_run import TrainingRun
from tests.sweeps import size

pytestmark = pytest.mark.skipif(not IS_COMPILED, reason="too slow without the compiled engine")


def against_random(game, weights, seed):
    """Whether the best-rated moves win, and their winning chance two thirds of the way through."""
    state, rng = referee.state_of(hanpan.start(game, 2)), Rng(seed)
    strategy, chances = find_game(game).ai.learning.strategy(weights, state), []
    while state.legal_list() and len(chances) < 100:
        if state.turn == 0:
            strategy.evaluate(state)
            chances.append(strategy.win[0])
            state.apply(rated_moves(state, strategy)[0].move)
        else:
            state.apply(state.random_move(rng, state.new_scratch()))
    return not state.legal_list() and state.standings()[0] == 1, chances[2 * len(chances) // 3]


SHORT_RUNS = [("gearworks", 1200), ("hare-tortoise", 2400)]


@pytest.mark.parametrize(("game", "games"), size(SHORT_RUNS[:1], SHORT_RUNS))
def test_a_short_training_from_nothing_learns_to_beat_random_and_to_see_it_coming(game, games, tmp_path):
    train(game, games=games, round_games=50, out=tmp_path / "nets.weights")
    weights = read_weights(tmp_path / "nets.weights")
    wins, chances = zip(*(against_random(game, weights, seed) for seed in range(40)), strict=True)
    assert sum(wins) >= 32
    assert statistics.fmean(chances) > 0.6
    assert [path.name for path in tmp_path.iterdir() if path.suffix != ".rejected"] == ["nets.weights"]


def test_a_full_disk_leaves_the_older_weights_whole(tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "out").write_text("older")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        train("hare-tortoise", games=1, round_games=1, out=tmp_path / "out")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out": "older"}


def test_a_run_that_is_stopped_goes_on_to_the_same_weights_and_refuses_other_settings(tmp_path, monkeypatch):
    settings = {"games": 100, "round_games": 25}
    train("hare-tortoise", out=tmp_path / "whole", **settings)
    play_round, played = TrainingRun.play_round, []

    def stop_once_at_the_third(run, executor):
        played.append(run.rounds_done)
        if len(played) == 3:
            raise KeyboardInterrupt
        return play_round(run, executor)

    monkeypatch.setattr(command, "_CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(TrainingRun, "play_round", stop_once_at_the_third)
    with pytest.raises(KeyboardInterrupt):
        train("hare-tortoise", out=tmp_path / "stopped", **settings)
    with pytest.raises(hanpan.HanpanError, match="other settings"):
        train("hare-tortoise", out=tmp_path / "stopped", seed=1, **settings)
    train("hare-tortoise", out=tmp_path / "stopped", **settings)
    assert played == [0, 1, 2, 2, 3]
    assert {path.name for path in tmp_path.iterdir() if path.suffix != ".rejected"} == {"whole", "stopped"}
    assert (tmp_path / "stopped").read_bytes() == (tmp_path / "whole").read_bytes()


def test_nets_that_training_made_worse_do_not_replace_those_it_started_from(tmp_path):
    shipped = find_game("hare-tortoise").ai.learning.path
    train("hare-tortoise", out=tmp_path / "out", start=shipped, rate=1.0, games=25, round_games=25)
    assert (tmp_path / "out").read_bytes() == shipped.read_bytes()
    assert read_version(tmp_path / "out.rejected") != read_version(shipped)


def test_weights_of_another_game_or_none_at_all_are_refused(tmp_path):
    (tmp_path / "text").write_text("no weights")
    for start in find_game("gearworks").ai.learning.path, tmp_path / "text":
        with pytest.raises(hanpan.HanpanError, match="--start"):
            train("hare-tortoise", out=tmp_path / "out", start=start)


@pytest.mark.parametrize(("share", "is_stronger"), [(0.2, False), (0.32, True)])
def test_the_sequential_test_stops_as_soon_as_it_knows(share, is_stronger):
    rng = random.Random(1)
    verdict = sequential_test([(rng.random() < share) - 0.25 for _ in range(100)] for _ in range(1000))
    assert verdict.is_stronger == is_stronger
    assert verdict.games < 1500
