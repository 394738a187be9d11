"""Measures how well a rating places a player, and prints the tables of "Ratings" in docs/figures.md.

    python scripts/placement.py GAME [--players N] [--games N] [--levels LEVEL ...]
    python scripts/placement.py GAME --seats N ... [--games N]

A newcomer of one level's strength plays rated games, each against the opponents that "Play bots now" picks, with that
level's bot as the player. A player is placed if their rating is then that of a level within three tenths of their own,
by the line through the opponents' ratings.

With `--seats` it measures how much a difference in rating counts at tables of those sizes, beside what the model takes.
"""

import argparse
import math
import random
import statistics
from collections.abc import Sequence
from itertools import combinations, pairwise

import hanpan
from hanpan.table.matchmaking import opponents
from hanpan.table.opponent_ratings import RATINGS
from hanpan.table.rating import updated, weight_of_skill
from hanpan.table.results import INITIAL, Rating

SEED = 2026
TOLERANCE = 0.3
LEVELS = (1.0, 1.5, 2.0, 2.5, 3.0, 3.5)
# The weakest opponents, which don't search and so play many games in a second.
QUICK_OPPONENTS = 9


def rating_at(game: str, level: float) -> float:
    """Between two opponents on the line through them, and past the first or the last on the line through that end."""
    measured = [(float(bot.removeprefix("level")), rating) for bot, rating in RATINGS[game].items()]
    steps = list(pairwise(measured))
    (low, low_rating), (high, high_rating) = next((step for step in steps if level <= step[1][0]), steps[-1])
    return low_rating + (high_rating - low_rating) * (level - low) / (high - low)


def played(game: str, names: Sequence[str], rng: random.Random) -> list[int]:
    """The places of these bots, from a random order of seats, as at a rated table."""
    order = rng.sample(range(len(names)), len(names))
    players = [hanpan.bot(names[index], rng.getrandbits(32)) for index in order]
    table = hanpan.Game(game, players=len(names), seed=rng.getrandbits(32))
    while isinstance(turn := table.turn, int):
        table.play(players[turn].choose(table.view(turn)))
    places = table.position.standings()
    return [places[order.index(index)] for index in range(len(names))]


def final_rating(game: str, level: float, games: int, rng: random.Random) -> Rating:
    rating = INITIAL
    for _ in range(games):
        bots = opponents(game, rating.value)
        places = played(game, [f"level{level:g}", *bots], rng)
        rating = updated([rating, *(Rating(RATINGS[game][bot]) for bot in bots)], places)[0]
    return rating


def measured_weight(game: str, seats: int, games: int, rng: random.Random) -> float:
    """The factor on differences in rating with which Elo's odds best foretell who finishes ahead of whom."""
    measured, pairs = RATINGS[game], []
    for _ in range(games):
        bots = rng.choices(list(measured)[:QUICK_OPPONENTS], k=seats)
        for (one, place), (other, others_place) in combinations(zip(bots, played(game, bots, rng), strict=True), 2):
            if place != others_place:
                pairs.append((measured[one] - measured[other]) * (1 if place < others_place else -1))
    weights = [hundredths / 100 for hundredths in range(20, 150)]
    return min(weights, key=lambda weight: sum(math.log1p(10 ** (-weight * lead / 400)) for lead in pairs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=list(RATINGS))
    parser.add_argument("--players", type=int, default=40, help="of each level")
    parser.add_argument("--games", type=int, default=20, help="for each player, or each size of table")
    parser.add_argument("--seats", type=int, nargs="+")
    parser.add_argument("--levels", type=float, nargs="+", default=LEVELS)
    arguments = parser.parse_args()
    game, rng, shares = arguments.game, random.Random(SEED), []
    if arguments.seats:
        print("| seats | measured weight | the model's |\n| --- | --- | --- |")
        for seats in arguments.seats:
            weight = measured_weight(game, seats, arguments.games, rng)
            print(f"| {seats} | {weight:.2f} | {weight_of_skill(seats):.2f} |", flush=True)
        return
    print("| level | its rating | placed, % | mean error | root mean square error | stated deviation |")
    print("| --- " * 6 + "|")
    for level in arguments.levels:
        ratings = [final_rating(game, level, arguments.games, rng) for _ in range(arguments.players)]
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
