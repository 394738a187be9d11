"""`hanpan replay`: checks a record, and shows where it ends."""

import json
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from hanpan.core import referee
from hanpan.core.errors import quoted
from hanpan.locales import say
from hanpan.locales.formats import ordinal
from hanpan.play.game import Game, replay_file

_EMOJI_JOINER = "\u200d"


def replay(file: Path, /, *, as_json: Annotated[bool, Parameter(name="--json", negative="")] = False) -> None:
    """Check a record and show where it ends.

    Args:
        file: The record, such as evening.hanpan.
        as_json: Print the last position's to_dict() instead.
    """
    game = replay_file(file)
    position = game.position
    if as_json:
        print(json.dumps(position.to_dict(), indent=2))
        return
    names = [_for_terminal(name) for name in game.names]
    summary = referee.summary(position)
    print(say("replay.title", {"game": position.game, "count": len(game.moves)}))
    print(*summary.lines, "", sep="\n")
    Console().print(_table(game, names, summary.seats))
    print("", _outcome(game, names), sep="\n")


def _for_terminal(name: str) -> str:
    """Escaped before the table is laid out, so that the columns line up in any encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    shown = _EMOJI_JOINER.join(map(quoted, name.split(_EMOJI_JOINER)))
    return shown.encode(encoding, "backslashreplace").decode(encoding)


def _table(game: Game, names: list[str], seats: list[dict[str, int | str]]) -> Table:
    keys = ["replay.place", "replay.player", *(f"{game.position.game}.column.{key}" for key in seats[0])]
    table = Table(*(Column(say(key), overflow="fold") for key in keys), box=None, pad_edge=False)
    for place, name, facts in sorted(zip(game.standings(), names, seats, strict=True), key=lambda row: row[0]):
        table.add_row(*(Text(str(cell)) for cell in (ordinal(place, "en"), name, *facts.values())))
    return table


def _outcome(game: Game, names: list[str]) -> str:
    if game.cut_off:
        return say("replay.cut_off")
    if game.is_over:
        winners = [name for name, place in zip(names, game.places(), strict=True) if place == 1]
        return say("replay.won", {"names": winners, "count": len(winners)}) if winners else say("replay.lost")
    return say("replay.chance") if game.turn is None else say("replay.turn", {"name": names[game.turn]})
