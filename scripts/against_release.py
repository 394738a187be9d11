"""Matches a bot against those of another release, which is installed in an environment of its own.

The win share is given twice: as counted, and with the luck of each roll and draw taken off, as in AIVAT. That luck is
the bot's chance after it, less its mean chance after others drawn at random. So it is 0 on average however good the
forecasts are, and taking it off only narrows the interval.
"""

import json
import math
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, stdev
from typing import Annotated, Any, NamedTuple

from cyclopts import Parameter, validators

import hanpan
from hanpan.core import referee
from hanpan.core.rng import Rng
from hanpan.core.state import CHANCE_TURN
from hanpan.kit.definition import definition_of
from hanpan.play.reader import read_options
from hanpan.study.command import run_command

_LUCK_SAMPLES = 24
_MAX_MOVES = 1000
# What the other release runs. It uses documented names alone.
_PLAYER = """
import json, sys, time, hanpan
for line in sys.stdin:
    start, moves = json.loads(line)
    if start:
        game, players, options, name, seed = start
        position, bot = hanpan.start(game, players, **options), hanpan.bot(name, seed)
    for move in moves:
        position.play(move)
    began = time.process_time()
    move = bot.choose(position.view(position.turn))
    print(json.dumps([str(move), time.process_time() - began]), flush=True)
"""

# From the start of a new game, if one began, and the moves since the last call: a move, and the seconds that it took.
Ask = Callable[[list[Any] | None, list[str]], tuple[str, float]]
_AtLeastTwo = Annotated[int, Parameter(validator=validators.Number(gte=2))]


class Outcome(NamedTuple):
    """One game: the bot's share of first place, its luck, and each side's seconds for its decisions."""

    won: float
    luck: float
    ours: list[float]
    theirs: list[float]


@contextmanager
def other_release(python: Path) -> Iterator[Ask]:
    with subprocess.Popen([python, "-c", _PLAYER], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(start: list[Any] | None, moves: list[str]) -> tuple[str, float]:
            assert process.stdin
            assert process.stdout
            print(json.dumps([start, moves]), file=process.stdin, flush=True)
            if not (answer := process.stdout.readline()):
                sys.exit(f"hanpan: the other release's bot has stopped. Its error, from {python}, is above.")
            move, seconds = json.loads(answer)
            return move, seconds

        yield ask


def play(start: list[Any], bot: hanpan.Bot, seat: int, ask: Ask) -> Outcome:
    game, players, options, _, seed = start
    position, rng = hanpan.start(game, players, **options), random.Random(seed)
    unsent: list[str] = []
    luck, ours, theirs, is_new = 0.0, [], [], True
    for _ in range(_MAX_MOVES):
        moves = position.legal_moves()
        if position.is_over:
            break
        if position.turn == hanpan.CHANCE:
            luck -= fmean(chances_after_chance(position, seat, _LUCK_SAMPLES, Rng(rng.getrandbits(62))))
            while position.turn == hanpan.CHANCE:
                unsent.append(str(rng.choice(position.legal_moves())))
                position.play(unsent[-1])
            luck += fmean(chances_after_chance(position, seat, 1, Rng(0)))
            continue
        if len(moves) == 1:
            move = str(moves[0])
        elif position.turn == seat:
            began = time.process_time()
            move = str(bot.choose(position.view(seat)))
            ours.append(time.process_time() - began)
        else:
            move, seconds = ask(start if is_new else None, unsent)
            unsent, is_new = [], False
            theirs.append(seconds)
        position.play(move)
        unsent.append(move)
    places = position.standings()
    return Outcome((places[seat] == 1) / places.count(1), luck, ours, theirs)


def chances_after_chance(position: hanpan.Position, seat: int, samples: int, rng: Rng) -> Iterator[float]:
    """The seat's chance after the rolls and draws that are due, for so many samples of them."""
    start = referee.state_of(position)
    strategy, scratch = definition_of(position).ai.strategy(start), start.new_scratch()
    for _ in range(samples):
        state = start.copy()
        while state.turn == CHANCE_TURN:
            state.apply(state.random_move(rng, scratch))
        strategy.evaluate(state)
        yield strategy.win[seat]


def summary(outcomes: list[Outcome]) -> str:
    def share(values: list[float]) -> str:
        return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / math.sqrt(len(values)):.1f}"

    ours = [seconds for each in outcomes for seconds in each.ours]
    theirs = [seconds for each in outcomes for seconds in each.theirs] or [0.0]
    shares = f"{share([each.won for each in outcomes])} %, without luck {share([e.won - e.luck for e in outcomes])} %"
    times = (
        f"{1000 * fmean(ours):.2f} ms a decision (longest {1000 * max(ours):.0f}), against {1000 * fmean(theirs):.2f}"
    )
    return f"{len(outcomes)} games: {shares}; {times}"


def main(
    game: str,
    ours: str,
    theirs: str,
    *,
    python: Path,
    games: _AtLeastTwo = 400,
    players: _AtLeastTwo = 4,
    option: tuple[str, ...] = (),
    seed: int = 2026,
) -> None:
    """Play one bot of this release against a bot of another in every other seat.

    Args:
        game: The game's id.
        ours: This release's bot. It moves on one seat a game.
        theirs: The other release's.
        python: The Python that has the other release.
        games: How many games.
        players: How many seats.
        option: A game option as KEY=VALUE; once for each.
        seed: Of the first game.
    """
    options, outcomes = read_options(", ".join(option)), []
    with other_release(python) as ask:
        for number in range(seed, seed + games):
            outcomes.append(
                play([game, players, options, theirs, number], hanpan.bot(ours, number), number % players, ask)
            )
            if len(outcomes) % 100 == 0 or len(outcomes) == games:
                print(summary(outcomes), flush=True)


if __name__ == "__main__":
    run_command(main)
