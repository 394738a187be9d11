"""Trains a game's nets by expert iteration: ``python -m hanpan.study.train GAME --out FILE``."""

import pickle
import time
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators
from cyclopts.types import NonNegativeInt, PositiveInt

from hanpan.core.errors import HanpanError
from hanpan.play.files import write_file
from hanpan.study.command import check_writable, run_command
from hanpan.study.executor import open_executor
from hanpan.study.training_games import learning_of

_CHECKPOINT_SECONDS = 60
_REPORTS = 20
# The shares of a run after which the latest nets challenge the best.
_CHALLENGES = 0.6, 0.8, 1.0


def train(
    game: str,
    *,
    out: Path,
    games: PositiveInt | None = None,
    start: Path | None = None,
    rate: Annotated[float, Parameter(validator=validators.Number(gt=0, lte=1))] = 0.002,
    round_games: PositiveInt = 400,
    seed: NonNegativeInt = 0,
    workers: PositiveInt | None = None,
    dask: str | None = None,
) -> None:
    """Train a game's nets. After a stop, the same command goes on. The weights don't depend on who plays the games.

    Args:
        game: The game's id.
        out: A new file, for the best weights so far. Until the run ends, its state is kept beside it, as `.checkpoint`.
            The latest weights that lost to the best are kept there too, as `.rejected`.
        games: How many games of self-play. By default as many as the weights that ship had.
        start: Weights to go on from, which the new ones must beat. By default it starts from nothing.
        rate: The learning rate at the start. It falls to next to nothing.
        round_games: How many games are played between two updates of the nets. Each worker needs 25 or more.
        seed: Of the games and of the first weights.
        workers: How many processes play on this machine. By default only this one.
        dask: A Dask scheduler's address, or "local".
    """
    try:
        from hanpan.study.training_run import Plan, TrainingRun
    except ModuleNotFoundError:
        raise HanpanError("extra_missing", extra="train") from None
    plan = Plan(game, games or learning_of(game).games, round_games, seed, rate, start.read_bytes() if start else None)
    check_writable(out)
    checkpoint, rejected = (out.with_name(f"{out.name}.{suffix}") for suffix in ("checkpoint", "rejected"))
    if out.exists() and not checkpoint.exists():
        raise HanpanError("weights_exist", path=str(out))
    try:
        run = pickle.loads(checkpoint.read_bytes()) if checkpoint.exists() else TrainingRun(plan)
    except (pickle.UnpicklingError, EOFError):
        raise HanpanError("not_a_checkpoint", path=str(checkpoint)) from None
    if run.plan != plan:
        raise HanpanError("other_training", path=str(checkpoint))
    challenges = {max(1, round(share * plan.rounds)) for share in _CHALLENGES}
    if not checkpoint.exists():
        # From here on it marks `out` as this run's own.
        write_file(checkpoint, pickle.dumps(run))
    began = saved = time.monotonic()
    with open_executor(dask, workers) as executor:
        while run.rounds_done < plan.rounds:
            report = run.play_round(executor)
            if run.rounds_done * _REPORTS % plan.rounds < _REPORTS:
                losses = f"value loss {report.value_loss:.4f}, policy loss {report.policy_loss:.4f}"
                spent = f"{run.games_done:>9,} games, {time.monotonic() - began:4.0f} s"
                print(f"{spent}: {report.moves:.0f} moves a game, {losses}", flush=True)
            if run.rounds_done in challenges:
                best, verdict = run.challenge(executor)
                if verdict:
                    outcome = "now the best" if verdict.is_stronger else f"set aside in {rejected}"
                    print(f"{100 * verdict.score:+.1f} points in {verdict.games:,} games against the best: {outcome}")
                    if not verdict.is_stronger:
                        write_file(rejected, run.weights())
                write_file(out, best)
            if time.monotonic() - saved >= _CHECKPOINT_SECONDS:
                write_file(checkpoint, pickle.dumps(run))
                saved = time.monotonic()
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    run_command(train)
