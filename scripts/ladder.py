"""Rates the named opponents by duels, and prints the tables of "Strength" in docs/figures.md.

    python scripts/ladder.py GAME [--games SCALE] [--only ratings|matches] [--results FOLDER] [--workers N]

The ratings go to src/hanpan/table/opponent_ratings.py. Every game is kept in the folder, so a run goes on after a stop,
and a larger scale plays only the games that it adds. Empty the folder when the bots have changed.
"""

import argparse
import importlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import hanpan
from hanpan.ai.levels import LEVELS
from hanpan.play.registry import find_game
from hanpan.study.arena.ratings import Rating, ratings_of
from hanpan.study.arena.results import ArenaResult
from hanpan.table import opponent_ratings
from hanpan.table.opponents import OPPONENTS

SEED = 2026
PLANNER = f"{Path(__file__).with_name('opponents.py')}:Planner"
ANCHOR, ANCHOR_RATING = "level1", 600
# At a scale of 1, the games of a match whose strongest level is at most this. Those above 4 think far longer.
STEP_GAMES = {3.5: 400, 4: 200, 4.6: 40, 5.2: 10, 6: 2}
OPPONENT_GAMES = {3.7: 800, 4: 600, 5: 300, 6: 70}
MATCH_GAMES = {3.5: 200, 4: 24, 6: 8}
# A whole draw for each bot against the field would pull the ends of so long a ladder together.
DRAWS = 1 / 16


@dataclass(frozen=True)
class Matches:
    """Plays one game's matches, or reads them from `folder`."""

    game: str
    scale: float
    folder: Path
    workers: int | None

    def play(self, bots: tuple[str, ...], games_by_level: dict[float, int]) -> ArenaResult:
        strongest = max((float(bot.removeprefix("level")) for bot in bots if bot in LEVELS), default=0)
        games = next(count for level, count in games_by_level.items() if strongest <= level)
        sets = math.ceil(self.scale * games / len(bots))
        results = self.folder / f"{self.game} {title(bots)}.jsonl".replace("`", "").replace(" ", "-")
        return hanpan.arena(self.game, bots, games=sets * len(bots), seed=SEED, results=results, workers=self.workers)


def title(bots: tuple[str, ...]) -> str:
    others = f"{len(bots) - 1} " if len(bots) > 2 else ""
    return f"`{bots[0]}` against {others}`{bots[1]}`".replace(PLANNER, "Planner")


def print_row(bots: tuple[str, ...], result: ArenaResult) -> None:
    first = result.bots[0]
    low, high = (100 * bound for bound in first.win_share_interval)
    share = f"{100 * first.win_share:.1f} ({low:.0f}–{high:.0f})"
    print(
        f"| {title(bots)} | {share} | {result.games} | {first.ms_a_decision or 0:.2f} | {result.cut_off} |", flush=True
    )


def print_head(subject: str) -> None:
    print(f"\n| {subject} | first places, % | games | ms a decision | cut off |\n" + "| --- " * 5 + "|")


def duels(matches: Matches) -> Iterator[dict[str, int]]:
    """The places in each game. Neighbours meet, as a game between near equals tells the most."""
    for subject, levels, games in (
        ("two tenths", list(LEVELS)[::2], STEP_GAMES),
        ("opponents", OPPONENTS, OPPONENT_GAMES),
    ):
        print_head(subject)
        for lower, higher in pairwise(levels):
            result = matches.play((higher, lower), games)
            print_row((higher, lower), result)
            # One draw is added, so that a short match that one side sweeps doesn't part the two without bound.
            yield {higher: 1, lower: 1}
            yield from (dict(zip(each.bots, each.places, strict=True)) for each in result.played)


def fitted(games: list[dict[str, int]]) -> dict[str, Rating]:
    """Each level's rating, with the anchor at its own. An interval is that of the distance from the levels' average."""
    levels = [level for level in LEVELS if any(level in game for game in games)]
    numbered = [{levels.index(level): place for level, place in game.items()} for game in games]
    ratings = dict(zip(levels, ratings_of(len(levels), numbered, DRAWS), strict=True))
    shift = ANCHOR_RATING - ratings[ANCHOR].value
    return {
        level: Rating(value + shift, (low + shift, high + shift)) for level, (value, (low, high)) in ratings.items()
    }


def source_of(ratings: dict[str, dict[str, int]]) -> str:
    lines = [
        '"""The opponents\' ratings in each game, on Elo\'s scale. Written by scripts/ladder.py; do not edit."""',
        "",
        "RATINGS: dict[str, dict[str, int]] = {",
    ]
    for game, rated in sorted(ratings.items()):
        lines += [f'    "{game}": {{', *(f'        "{bot}": {rating},' for bot, rating in rated.items()), "    },"]
    return "\n".join([*lines, "}", ""])


def rate(matches: Matches) -> None:
    ratings = fitted(list(duels(matches)))
    rounded = {bot: 10 * round(ratings[bot].value / 10) for bot in OPPONENTS}
    print("\n| opponent | rating |\n| --- | --- |")
    for bot, rating in rounded.items():
        print(f"| `{bot}` | {rating} ± {ratings[bot].interval[1] - ratings[bot].value:.0f} |")
    for lower, higher in pairwise(rounded):
        if rounded[higher] <= rounded[lower]:
            print(f"{higher} did not measure above {lower}, and is stored as no weaker. Play more games.")
    ascending = dict(zip(rounded, accumulate(rounded.values(), max), strict=True))
    # Read again, as a run for another game may have written it meanwhile.
    stored = importlib.reload(opponent_ratings).RATINGS
    Path(opponent_ratings.__file__).write_text(source_of({**stored, matches.game: ascending}), encoding="utf-8")


def line_ups(game: str) -> list[tuple[str, ...]]:
    """The bots of each match against a baseline. The first is the one that is measured."""
    others = [players - 1 for players in find_game(game).rules.players if players > 1]
    return [
        ("greedy", "random", "random", "random"),
        ("level1", "random"),
        ("level1", "greedy"),
        ("level6", "level4", "level4", "level4"),
        *(("level4", *["greedy"] * count) for count in others),
        (PLANNER, "greedy", "greedy", "greedy"),
        ("level4", PLANNER, PLANNER, PLANNER),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--games", type=float, default=1, help="multiplies every match's games")
    parser.add_argument("--only", choices=["ratings", "matches"])
    parser.add_argument("--results", type=Path, default=Path(__file__).parents[1] / "build" / "ladder")
    parser.add_argument("--workers", type=int)
    arguments = parser.parse_args()
    arguments.results.mkdir(parents=True, exist_ok=True)
    matches = Matches(arguments.game, arguments.games, arguments.results, arguments.workers)
    if arguments.only != "matches":
        rate(matches)
    if arguments.only != "ratings":
        print_head("match")
        for bots in line_ups(matches.game):
            print_row(bots, matches.play(bots, MATCH_GAMES))


if __name__ == "__main__":
    main()
