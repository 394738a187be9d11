"""A game's calculator, for people who play with the box."""

from collections.abc import Mapping
from typing import Any

from hanpan.core.fields import Fields
from hanpan.play.registry import find_game


def calculate(game: str, question: Mapping[str, Any]) -> Mapping[str, Any]:
    """See `PageData.calculate`."""
    return find_game(game).page.calculate(Fields(question))
