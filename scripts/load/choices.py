"""Cheap, sensible moves. Random ones would never finish a race, and would leave too few legal moves to describe."""

import random
from collections.abc import Callable
from typing import Any

import hanpan

_GREEDY = hanpan.bot("greedy", seed=0)


def _race_move(table: dict[str, Any], _: random.Random) -> str:
    return str(_GREEDY.choose(hanpan.from_dict(table["view"]).view(table["seat"])))


def _workshop_move(table: dict[str, Any], rng: random.Random) -> str:
    def liking(move: str) -> tuple[int, bool, float]:
        facts = table["move_details"][move]
        kinds = ("scrap", "buy", "rejoin", "cover", "pass", "done", "drop", "build", "end", "play")
        return kinds.index(facts["kind"]), "clicks" in facts, rng.random()

    return str(max(table["legal_moves"], key=liking))


CHOOSERS: dict[str, Callable[[dict[str, Any], random.Random], str]] = {
    "hare-tortoise": _race_move,
    "gearworks": _workshop_move,
}
# The players' moves in a usual game of four. The peer's games last exactly this long.
LENGTHS = {"hare-tortoise": 85, "gearworks": 160}
