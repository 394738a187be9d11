"""The built-in bots, by name."""

from typing import Protocol

from hanpan.bots.levels import LEVELS, LevelBot
from hanpan.bots.simple import GreedyBot, RandomBot
from hanpan.core.build import IS_COMPILED
from hanpan.core.errors import SetupError, quoted
from hanpan.core.fields import whole_number
from hanpan.core.move import Move
from hanpan.core.view import View

NAMES = ("random", "greedy", *LEVELS)


class Bot(Protocol):
    """A player: any object with this one method. It is never handed more than the view."""

    def choose(self, view: View) -> Move | str:
        """One of ``view.legal_moves()``, or its notation."""


def bot(name: str, seed: int | None = None) -> Bot:
    """A built-in bot: ``"random"``, ``"greedy"``, or ``"level1"`` to ``"level6"``.

    With a seed it repeats its play, within one release and platform.
    """
    if name not in NAMES:
        raise SetupError("unknown_bot", value=quoted(name), bots=list(NAMES))
    seed = seed if whole_number(seed) is None else whole_number(seed)
    if name in LEVELS:
        return LevelBot(LEVELS[name], seed)
    return RandomBot(seed) if name == "random" else GreedyBot(seed)


def prompt_bots() -> tuple[str, ...]:
    """The bots that answer in time for a table in this build."""
    return tuple(name for name in NAMES if IS_COMPILED or name not in LEVELS or not LEVELS[name].work)
