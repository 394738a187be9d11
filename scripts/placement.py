"""Measures how well a rating places a player, and prints the table of "Ratings" in docs/figures.md.

    python scripts/placement.py GAME [--players N] [--games N] [--real] [--levels LEVEL ...]

A newcomer of one level's strength plays rated games, each against the opponents that "Play bots now" picks. The places
are drawn from the rating model, or with `--real` played out, with that level's bot as the player. A player is placed
if their rating is then that of a level within three tenths of their own, by the line through the opponents' ratings.
"""

import argparse
import math
import random
import statistics
from collections.abc import Callable, Sequence
from itertools import pairwise

import hanpan
from hanpan.table.matchmaking import opponents
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.rating import updated
from hanpan.table.results import INITIAL, Rating

SEED = 2026
TOLERANCE = 0.3
LEVELS = (1.0, 1.5, 2.0, 2.5, 3.0, 3.5)

# The places of the player, who is first here, and of these opponents.
Play = Callable[[str, float, Sequence[str], random.Random], list[int]]


def rating_at(game: str, level: float) -> float:
    """Between two opponents on the line through them, and past the first or the last on the line through that end."""
    measured = [(float(bot.removeprefix("level")), rating) for bot, rating in RATINGS[game].items()]
    steps = list(pairwise(measured))
    (low, low_rating), (high, high_rating) = next((step for step in steps if level <= step[1][0]), steps[-1])
    return low_rating + (high_rating - low_rating) * (level - low) / (high - low)


def drawn(game: str, level: float, bots: Sequence[str], rng: random.Random) -> list[int]:
    """By Plackett–Luce: the order in which exponential waits end, each at the rate of its player's odds."""
    ratings = [rating_at(game, level), *(RATINGS[game][bot] for bot in bots)]
    waits = [rng.expovariate(10 ** (rating / 400)) for rating in ratings]
    return [1 + sum(other < wait for other in waits) for wait in waits]


def played(game: str, level: float, bots: Sequence[str], rng: random.Random) -> list[int]:
    """In a random order of seats, as at a rated table."""
    names = [f"level{level:g}", *bots]
    order = rng.sample(range(len(names)), len(names))
    players = [hanpan.bot(names[index], rng.getrandbits(32)) for index in order]
    table = hanpan.Game(game, players=len(names), seed=rng.getrandbits(32))
    while isinstance(turn := table.turn, int):
        table.play(players[turn].choose(table.view(turn)))
    places = table.position.standings()
    return [places[order.index(index)] for index in range(len(names))]


def final_rating(game: str, level: float, games: int, play: Play, rng: random.Random) -> Rating:
    rating = INITIAL
    for _ in range(games):
        bots = opponents(game, rating.value)
        rating = updated([rating, *(Rating(RATINGS[game][bot]) for bot in bots)], play(game, level, bots, rng))[0]
    return rating


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=list(RATINGS))
    parser.add_argument("--players", type=int, default=200, help="of each level")
    parser.add_argument("--games", type=int, default=20, help="for each player")
    parser.add_argument("--real", action="store_true")
    parser.add_argument("--levels", type=float, nargs="+", default=LEVELS)
    arguments = parser.parse_args()
    game, rng, shares = arguments.game, random.Random(SEED), []
    print("| level | its rating | placed, % | mean error | root mean square error | stated deviation |")
    print("| --- " * 6 + "|")
    for level in arguments.levels:
        play = played if arguments.real else drawn
        ratings = [final_rating(game, level, arguments.games, play, rng) for _ in range(arguments.players)]
        low, true, high = (rating_at(game, level + step) for step in (-TOLERANCE, 0, TOLERANCE))
        errors = [rating.value - true for rating in ratings]
        shares.append(100 * statistics.mean(low <= rating.value <= high for rating in ratings))
        spread = math.sqrt(statistics.mean(error**2 for error in errors))
        stated = statistics.mean(rating.deviation for rating in ratings)
        figures = (f"{each:.0f}" for each in (true, shares[-1], statistics.mean(errors), spread, stated))
        print(f"| {level:g} | {' | '.join(figures)} |", flush=True)
    print(f"\nPlaced: {statistics.mean(shares):.0f} % of {len(shares) * arguments.players} players.")


if __name__ == "__main__":
    main()
