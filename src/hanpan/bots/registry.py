"""The built-in bots, by name."""

from typing import Protocol

from hanpan.bots.simple import GreedyBot, RandomBot
from hanpan.core.errors import SetupError, quoted
from hanpan.core.move import Move
from hanpan.core.view import View

LEVELS = tuple(f"level{level}" for level in range(1, 7))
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
    return RandomBot(seed) if name == "random" else GreedyBot(seed)


def prompt_bots() -> tuple[str, ...]:
    """The bots that answer in time for a table in this build."""
    return NAMES
