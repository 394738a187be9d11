"""Trains a game's nets from nothing by self-play: ``python -m hanpan.study.train GAME``."""

import math
import random
import time
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from cyclopts import run

from hanpan.core import referee
from hanpan.core.contract import Rules
from hanpan.core.errors import HanpanError
from hanpan.core.net import Weights
from hanpan.core.position import Position
from hanpan.core.rng import Rng
from hanpan.core.weights import write_weights
from hanpan.play.registry import begin, find_rules
from hanpan.study.learner import Learner, Slopes, batches, policy_slopes, value_slopes
from hanpan.study.selfplay import Lessons, SelfPlay

_GAMES_A_ROUND = 200
_STEPS_A_ROUND = 6
_RATE = 0.003, 0.0001
_CURIOSITY = 0.005, 0.002
_COACHED_SHARE = 0.03
_REPORTS = 20


def any_table(rules: Rules[Any], rng: random.Random) -> Position:
    """A start with any number of players and any options, and the usual ones more often."""
    players = rng.choice([*rules.players, *rules.best_with[:1], *rules.best_with[:1], 2])
    options: dict[str, object] = {}
    for option in rules.options:
        if option.per_seat:
            options[option.name] = rng.sample(option.values, players)
        elif rng.random() < 0.7 and not (option.solo_only and players > 1):
            options[option.name] = rng.choice(option.values)
    return begin(rules, players, options)


def _between(ends: tuple[float, float], progress: float) -> float:
    return ends[1] + (ends[0] - ends[1]) * (1 + math.cos(math.pi * progress)) / 2


def train(game: str, *, games: int | None = None, seed: int = 0, out: Path | None = None) -> None:
    """Train a game's nets from nothing, on one core.

    Args:
        game: The game's id.
        games: How many games of self-play. By default as many as the weights that ship had.
        seed: Of the games and of the first weights.
        out: Where to write the weights. By default, over those that ship.
    """
    rules = find_rules(game)
    learning = rules.learning()
    if learning is None:
        raise SystemExit(f"{game} has no nets to train.")
    tables, numbers, dice = random.Random(seed), np.random.default_rng(seed), Rng(seed)
    learners = {name: Learner(shape, numbers) for name, shape in learning.shapes.items()}
    rounds = math.ceil((games or learning.games) / _GAMES_A_ROUND)
    draft = (out or learning.path).with_suffix(".draft")
    for done in range(rounds):
        progress = done / rounds
        nets = {name: Weights(*learner.rounded()) for name, learner in learners.items()}
        play = SelfPlay(dice, _between(learning.temperature, progress), learning.wander, learning.memory, learning.keep)
        for _ in range(_GAMES_A_ROUND):
            state = referee.state_of(any_table(rules, tables))
            strategy = learning.strategy(nets, state)
            strategy.coaching = max(0.0, 1 - progress / _COACHED_SHARE)
            play.play(state, strategy)
        courses: dict[str, tuple[Lessons, Slopes]] = {
            "value": (play.values, value_slopes),
            "policy": (play.choices, partial(policy_slopes, curiosity=_between(_CURIOSITY, progress))),
        }
        figures = {}
        for name, learner in learners.items():
            lessons, slopes = courses[name]
            for batch in batches(lessons, learner.shape, _STEPS_A_ROUND, numbers):
                figures[name] = learner.step(batch, slopes, _between(_RATE, progress))
        if (done + 1) % math.ceil(rounds / _REPORTS) == 0 or done + 1 == rounds:
            _report((done + 1) * _GAMES_A_ROUND, play.moves / _GAMES_A_ROUND, figures)
            write_weights(draft, {name: learner.rounded() for name, learner in learners.items()})
    draft.replace(out or learning.path)


def _report(games: int, length: float, figures: dict[str, float]) -> None:
    entropy = f", policy entropy {figures['policy']:.2f}" if "policy" in figures else ""
    spent = f"{games:>9,} games in {time.process_time():4.0f} s"
    print(f"{spent}: {length:.0f} moves a game, error in winning chance {figures['value']:.3f}{entropy}", flush=True)


if __name__ == "__main__":
    try:
        run(train)
    except HanpanError as error:
        raise SystemExit(str(error)) from None
