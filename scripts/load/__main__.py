"""Plays real games against servers that it starts on loopback: python -m scripts.load --help"""

import gc
import resource
import statistics
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack
from typing import Annotated, Literal

import psutil
import uvloop
from cyclopts import App, Parameter, validators

from . import ours
from . import peer as boardgame_io
from .choices import CHOOSERS
from .crowd import Crowd, Stretch
from .party import SEATS
from .servers import Server, postgresql_cpu_seconds
from .wire import LoadError

Game = Literal["hare-tortoise", "gearworks", "both"]
Tables = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=10_000))]
Seconds = Annotated[float, Parameter(validator=validators.Number(gte=1, lte=3600))]
Pace = Annotated[float, Parameter(validator=validators.Number(gte=0, lte=60))]
Count = Annotated[int, Parameter(validator=validators.Number(gte=1, lte=120))]

app = App(name="python -m scripts.load", help="The figures in docs/capacity.md.", version_flags=[])


@app.command
async def cost(
    game: Game,
    *,
    tables: Tables = 100,
    pace: Pace = 0,
    seconds: Seconds = 4,
    rounds: Count = 5,
    peer: bool = True,
    db: str | None = None,
) -> None:
    """Moves per CPU-second. The servers take turns, and the median round counts.

    Args:
        pace: Seconds between a table's moves; with 0 it moves as soon as it can.
        seconds: The length of a round.
        db: The URL of a scratch database, in place of a new SQLite file.
    """
    with ExitStack() as stack:
        crowds = [Crowd(stack.enter_context(each), _games(game), tables) for each in _servers(peer, db)]
        for crowd in crowds:
            stack.callback(crowd.leave)
            await crowd.arrive()
        database_seconds = -postgresql_cpu_seconds()
        played = [[await crowd.play(seconds, pace) for crowd in crowds] for _ in range(rounds)]
        database_seconds += postgresql_cpu_seconds()
    for crowd, stretches in zip(crowds, zip(*played, strict=True), strict=True):
        rates = [stretch.moves_per_cpu_second for stretch in stretches]
        moves = sum(len(stretch.waits) for stretch in stretches)
        size = sum(stretch.bytes_heard for stretch in stretches) / moves / len(SEATS)
        games = sum(stretch.games for stretch in stretches)
        print(f"{crowd.server.name}: {_spread(rates, 0)} moves per CPU-second", end="; ")
        print(f"{moves} moves, {games} games finished, {size:.0f} bytes a move to each player")
    if db and database_seconds > 0:
        print(f"PostgreSQL: {sum(len(each[0].waits) for each in played) / database_seconds:.0f} moves per CPU-second")
    if peer:
        print("ratio:", _spread([one.moves_per_cpu_second / other.moves_per_cpu_second for one, other in played], 2))


@app.command
async def latency(
    game: Game,
    *,
    tables: Tables = 2000,
    pace: Pace = 5,
    seconds: Seconds = 100,
    peer: bool = True,
    db: str | None = None,
) -> None:
    """The time from sending a move until all four players have it, and the memory for each connection.

    Args:
        pace: Seconds between a table's moves.
        db: The URL of a scratch database, in place of a new SQLite file.
    """
    for serving in _servers(peer, db):
        with serving as server:
            empty, crowd = server.memory(), Crowd(server, _games(game), tables)
            await crowd.arrive()
            psutil.cpu_percent()
            stretch = await crowd.play(seconds, pace)
            each = (server.memory() - empty) / (tables * len(SEATS))
            print(f"{server.name}: {_describe(stretch)}; {stretch.moves_per_cpu_second:.0f} moves per CPU-second")
            print(f"  {each / 1000:.1f} KB a connection, tables included, over {empty / 1e6:.0f} MB when empty")
            print(f"  the whole machine was {psutil.cpu_percent():.0f} % busy", flush=True)
            crowd.leave()


@app.command
async def memory(game: Game, *, tables: Tables = 150, pace: Pace = 1, minutes: Count = 30) -> None:
    """Hanpan's memory after each minute, while games end and new ones begin.

    Args:
        pace: Seconds between a table's moves.
    """
    with ours.serving() as server:
        crowd = Crowd(server, _games(game), tables)
        await crowd.arrive()
        for minute in range(1, minutes + 1):
            stretch = await crowd.play(60, pace)
            print(f"minute {minute}: {server.memory() / 1e6:.1f} MB; {_describe(stretch)}", flush=True)
            # The players' closed sockets are cyclic garbage.
            gc.collect()
        crowd.leave()


def _games(game: Game) -> list[str]:
    return list(CHOOSERS) if game == "both" else [game]


def _servers(peer: bool, db: str | None) -> list[AbstractContextManager[Server]]:
    return [ours.serving(db), *([boardgame_io.serving()] if peer else [])]


def _spread(values: Sequence[float], digits: int) -> str:
    return f"{statistics.median(values):.{digits}f} ({min(values):.{digits}f}–{max(values):.{digits}f})"


def _describe(stretch: Stretch) -> str:
    waits = ", ".join(
        f"{name} {stretch.wait_ms(share):.1f}" for name, share in (("p50", 0.5), ("p99", 0.99), ("max", 1))
    )
    counts = f"{len(stretch.waits)} moves and {stretch.games} games finished in {stretch.seconds:.0f} s"
    return f"{counts}; {waits} ms; {stretch.cpu_seconds / stretch.seconds:.0%} of a core"


if __name__ == "__main__":
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 1 << 16), most_files))
    # A pause here would be counted against the server.
    gc.disable()
    command, arguments = app.parse_args()[:2]
    try:
        if running := command(*arguments.args, **arguments.kwargs):
            uvloop.run(running)
    except LoadError as error:
        sys.exit(str(error))
