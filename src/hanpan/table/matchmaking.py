"""Picks the opponents for "Play bots now": those nearest to a player's rating."""

from collections.abc import Container

from hanpan.play.bots import fast_bots
from hanpan.play.registry import find_game
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.opponents import OPPONENTS
from hanpan.table.results import INITIAL

# The seats aim this far apart, so that a rating between two opponents' meets some of each.
_SPREAD = 50


def opponents(game: str, rating: float | None, offered: Container[str] | None = None) -> list[str]:
    """The bots for the other seats of the game's usual table, from the weakest. None in a game with no rated bots."""
    definition, offered = find_game(game), offered or fast_bots()
    measured = {bot: value for bot, value in RATINGS.get(game, {}).items() if bot in OPPONENTS and bot in offered}
    count, middle = min(definition.best_with) - 1, INITIAL.value if rating is None else rating

    def nearest(aim: float) -> str:
        return min(measured, key=lambda bot: abs(measured[bot] - aim))

    return [nearest(middle + _SPREAD * (seat - (count - 1) / 2)) for seat in range(count) if measured]
