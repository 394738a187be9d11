import os
import random
import statistics
import sys

import pytest

import hanpan
from hanpan.ai.search import rated_moves
from hanpan.ai.weights import decode_layers, read_version, read_weights
from hanpan.core import referee
from hanpan.core.build import IS_COMPILED
from hanpan.core.rng import Rng
from hanpan.play.registry import find_game
from hanpan.study import train as command
from hanpan.study import training_games
from hanpan.study.executor import open_executor
from hanpan.study.sprt import sequential_test
from hanpan.study.train import train
from hanpan.study.training_games import random_start
from hanpan.study.training_run import Plan, TrainingRun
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


def test_a_full_disk_is_found_before_any_game_is_played(tmp_path, monkeypatch):
    def fill_the_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        train("hare-tortoise", out=tmp_path / "out")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("is_start", [False, True])
def test_weights_that_are_there_are_never_overwritten(is_start, tmp_path):
    out, weights = tmp_path / "out", find_game("gearworks").ai.learning.path.read_bytes()
    out.write_bytes(weights)
    with pytest.raises(hanpan.HanpanError, match="already exists"):
        train("gearworks", games=1, out=out, start=out if is_start else None)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [weights]


@pytest.mark.parametrize("held", [b"", b"junk"])
def test_a_damaged_checkpoint_is_named(held, tmp_path):
    (tmp_path / "out.checkpoint").write_bytes(held)
    with pytest.raises(hanpan.HanpanError, match=r"out\.checkpoint is damaged"):
        train("gearworks", out=tmp_path / "out")


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    for module in "training_run", "learner":
        monkeypatch.delitem(sys.modules, f"hanpan.study.{module}")
    monkeypatch.setitem(sys.modules, "jax", None)
    with pytest.raises(hanpan.HanpanError, match=r"\[train\]"):
        train("gearworks", out=tmp_path / "out")


def test_as_many_games_are_played_as_were_asked_for(monkeypatch):
    played = []
    monkeypatch.setattr(training_games, "random_start", lambda *given: played.append(1) or random_start(*given))
    run = TrainingRun(Plan("hare-tortoise", games=37, round_games=30, seed=0, rate=0.001, start=None))
    with open_executor(None, None) as executor:
        for _ in range(run.plan.rounds):
            run.play_round(executor)
    assert len(played) == decode_layers(run.weights())[2] == 37


def test_a_run_that_is_stopped_goes_on_to_the_same_weights_and_refuses_other_settings(tmp_path, monkeypatch):
    monkeypatch.setattr("hanpan.study.training_run._MAX_TEST_GAMES", 25)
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
    # No challenger wins in so few games, so these are the nets of the last round.
    assert (tmp_path / "stopped.rejected").read_bytes() == (tmp_path / "whole.rejected").read_bytes()


def test_nets_that_training_made_worse_do_not_replace_those_it_started_from(tmp_path):
    shipped = find_game("hare-tortoise").ai.learning.path
    train("hare-tortoise", out=tmp_path / "out", start=shipped, rate=1.0, games=25, round_games=25)
    assert (tmp_path / "out").read_bytes() == shipped.read_bytes()
    assert read_version(tmp_path / "out.rejected") != read_version(shipped)


def test_weights_of_another_game_or_none_at_all_are_refused(tmp_path):
    (tmp_path / "text").write_text("no weights")
    (tmp_path / "empty").touch()
    for start in find_game("gearworks").ai.learning.path, tmp_path / "text", tmp_path / "empty":
        with pytest.raises(hanpan.HanpanError, match="--start"):
            train("hare-tortoise", out=tmp_path / "out", start=start)


@pytest.mark.parametrize(("share", "is_stronger"), [(0.2, False), (0.32, True)])
def test_the_sequential_test_stops_as_soon_as_it_knows(share, is_stronger):
    rng = random.Random(1)
    verdict = sequential_test([(rng.random() < share) - 0.25 for _ in range(100)] for _ in range(1000))
    assert verdict.is_stronger == is_stronger
    assert verdict.games < 1500


@pytest.mark.parametrize(("games", "wins"), [(25, 10), (400, 101)])
def test_a_challenger_does_not_win_on_a_few_games_or_by_a_hair(games, wins):
    assert not sequential_test([[(game < wins) - 0.25 for game in range(games)]]).is_stronger
