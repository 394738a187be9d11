"""Picks the opponents for "Play bots now": those nearest to a player's rating, or before they have one, their form."""

from collections.abc import Container, Sequence
from statistics import mean

from hanpan.play.bots import fast_bots
from hanpan.play.registry import find_game
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.opponents import OPPONENTS
from hanpan.table.results import INITIAL, GameResult

# The seats aim this far apart, so that a rating between two opponents' meets some of each.
_SPREAD = 50
# A performance rating is the mean over this many games. A win counts as this far above the opponents, a loss below.
_RECENT_GAMES, _WIN = 4, 400


def opponents_for(game: str, rating: float | None, latest: Sequence[GameResult]) -> list[str]:
    """For a player with this rating, if any, and these results in the game, the latest first."""
    return opponents(game, performance(game, latest) if rating is None else rating)


def performance(game: str, latest: Sequence[GameResult]) -> float | None:
    """A performance rating from the latest games against measured bots, with hints or without. None if there are none.

    While they are few, a draw with the weakest bot counts too, so that one lucky win isn't met with strong opponents.
    """
    measured = RATINGS.get(game, {})
    shown = [each for result in latest if (each := _performance_in(result, measured)) is not None]
    return mean([*shown, min(measured.values())][:_RECENT_GAMES]) if shown else None


def _performance_in(result: GameResult, measured: dict[str, int]) -> float | None:
    own = [seat for seat in result["seats"] if seat["is_mine"]]
    met = [(measured[seat["bot"]], seat["place"]) for seat in result["seats"] if seat["bot"] in measured]
    if len(own) != 1 or own[0]["quit"] == "left" or not met:
        return None
    mine = own[0]["place"]
    return mean(rating + _WIN * ((mine < place) - (mine > place)) for rating, place in met)


def opponents(game: str, rating: float | None, offered: Container[str] | None = None) -> list[str]:
    """The bots for the other seats of the game's usual table, from the weakest. None in a game with no rated bots."""
    definition, offered = find_game(game), offered or fast_bots()
    measured = {bot: value for bot, value in RATINGS.get(game, {}).items() if bot in OPPONENTS and bot in offered}
    count, middle = min(definition.best_with) - 1, INITIAL.value if rating is None else rating

    def nearest(aim: float) -> str:
        return min(measured, key=lambda bot: abs(measured[bot] - aim))

    return [nearest(middle + _SPREAD * (seat - (count - 1) / 2)) for seat in range(count) if measured]
