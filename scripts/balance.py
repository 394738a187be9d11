"""Lets level4 play itself, and prints the balance and calibration tables of docs/figures.md. Draws the chart too.

It uses only what docs/library.md and docs/arena.md describe. Usage: python scripts/balance.py
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from calibration import Forecast, calibration_table
from chart import Bar, Panel, draw

import hanpan

CHART = Path(__file__).parents[1] / "docs" / "images" / "balance.svg"
TITLES = {"hare-tortoise": "Hare & Tortoise", "gearworks": "Gearworks"}
RIVALS = ["easy", "normal", "hard"]
# Not the seed of the games to which the nets' `confidence` was fitted.
SEED = 2028


class Setting(NamedTuple):
    game: str
    players: int
    games: int
    rival: str | None = None


SETTINGS = [
    *(Setting("hare-tortoise", players, 800 if players == 4 else 200) for players in range(2, 7)),
    *(Setting("gearworks", players, 600 if players == 4 else 200) for players in range(2, 5)),
    *(Setting("gearworks", 1, 200, rival) for rival in RIVALS),
]


def forecasts_in(game: hanpan.Game, setting: Setting) -> Iterator[Forecast]:
    """Every seat's chance at each of the game's decisions, with how the game then ended for it."""
    wins, position, decisions = hanpan.chances(game), game.position_at(0), 0
    for move in game.moves:
        if position.turn != hanpan.CHANCE:
            # Once somebody has won, the rest of the game tests no forecast.
            if 1.0 not in (chances := hanpan.chances(position)):
                progress = f"{setting} {position.to_dict().get('round')} {decisions // (5 * setting.players)}"
                for seat, place in enumerate(position.standings()):
                    yield Forecast(chances[seat], f"{progress} {place}", wins[seat])
            decisions += 1
        position.play(move)


def main(settings: list[Setting], chart: Path) -> None:
    solo, panels = [], []
    forecasts: dict[str, list[Forecast]] = defaultdict(list)
    for setting in settings:
        game, players, games, rival = setting
        options: dict[str, Any] = {"rival": rival} if rival else {}
        result = hanpan.arena(game, ["level4"] * players, games=games, seed=SEED, shared_luck=False, **options)
        if result.cut_off:
            raise RuntimeError(f"{result.cut_off} games of {setting} have stalled.")
        seats = [Bar(f"seat {row.seat + 1}", row.win_share, row.win_share_interval) for row in result.by_seat]
        tinkerers = [Bar(row.tinkerer, row.win_share, row.win_share_interval) for row in result.by_tinkerer]
        print(*setting, *seats, *tinkerers, sep=" | ", flush=True)
        forecasts[game] += [each for played in result.played for each in forecasts_in(played.load(), setting)]
        if rival:
            solo.append(seats[0]._replace(label=rival))
        if players == 4:
            charted = {"seats": seats, "tinkerers": tinkerers}
            panels += [Panel(f"{TITLES[game]}: {what}", bars, fair=0.25) for what, bars in charted.items() if bars]
    for game, sampled in forecasts.items():
        print(game, calibration_table(sampled), sep="\n")
    draw([*panels, Panel("Gearworks: solo, by Rival", solo, fair=None)], chart)


if __name__ == "__main__":
    main(SETTINGS, CHART)
