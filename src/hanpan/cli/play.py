"""`hanpan play`: starts a game in the terminal, or resumes a saved one."""

import os
import re
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from hanpan.cli.language import Language
from hanpan.cli.save_file import SaveFile, lock_free_path
from hanpan.cli.screen import GameOptions, command_language
from hanpan.cli.terminal_game import TerminalGame
from hanpan.core.errors import SetupError, quoted
from hanpan.core.events import default_name
from hanpan.core.options import is_allowed
from hanpan.kit.definition import GameDefinition
from hanpan.play.bots import NAMES, built_in_name, tagged_bots
from hanpan.play.corrections import play_line
from hanpan.play.game import Game, load, names_in, opening_position, record_of, replay
from hanpan.play.reader import read_options
from hanpan.play.registry import all_games, check_table, find_game

_ME = ("me", "나")
_EASY_BOT = "level1"
_LIKE_A_BOT = re.compile(r"level[\W\d_]*|.*\.py", re.IGNORECASE)


def play(
    game: str,
    /,
    *seats: str,
    option: GameOptions = (),
    seed: int | None = None,
    save: Path | None = None,
    lang: Language | None = None,
) -> None:
    """Play in the terminal, against bots or round one keyboard. The game is saved after each move.

    Args:
        game: hare-tortoise, gearworks, or a saved game's file.
        seats: For each seat a bot (random, greedy, or any tenth from level1 to level6, such as level3.4), "me" or a
            name. By default you and three bots, or as many as the options need.
        option: A game option as KEY=VALUE; once for each.
        seed: Makes the rolls, the draws and the bots repeatable.
        save: A new file to save in. By default the one that was opened, or a new one in this folder.
        lang: The language. By default the system's.
    """
    with command_language(lang) as language:
        path, seats = Path(game), tuple(built_in_name(each) or each for each in seats)
        is_new = game in [each.id for each in all_games()] or not (path.suffix or path.is_file())
        played = (_new_game if is_new else _saved_game)(game, seats, option, seed, language)
        if not is_new and (save or path).resolve() == path.resolve() and _is_replaceable(path):
            file = SaveFile(path)
        elif save and save.exists():
            raise SetupError("file_exists", path=quoted(str(save), 500))
        else:
            dated = Path(f"{played.position.game}-{time.strftime('%Y-%m-%d')}.hanpan")
            file = SaveFile(save) if save else SaveFile(*lock_free_path(dated))
        with closing(file):
            TerminalGame(played, tagged_bots(played.tags), file, language, seed).run()


def _is_replaceable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK)


def _new_game(game: str, seats: tuple[str, ...], option: tuple[str, ...], seed: int | None, language: str) -> Game:
    definition, given = find_game(game), read_options(", ".join(option))
    seats = seats or ("me", *[_EASY_BOT] * (_usual_players(definition, given) - 1))
    _, options = check_table(definition.rules, len(seats), given)
    names = [_name(seats, seat, language) for seat in range(len(seats))]
    played = Game(game, names, seed=seed, **dict[str, Any](options))
    _tag_bots(played, seats)
    return played


def _usual_players(game: GameDefinition[Any], options: Mapping[str, object]) -> int:
    """The number that the game is best with, unless an option needs another.

    Each option is tried alone, so that two that exclude each other are refused for that.
    """
    counts = (game.best_with[0], *game.rules.players)
    for count in counts:
        if all(is_allowed(game.rules.options, {name: value}, count) for name, value in options.items()):
            return count
    return counts[0]


def _name(seats: tuple[str, ...], seat: int, language: str) -> str:
    holder, copies = seats[seat], seats[: seat + 1].count(seats[seat])
    if holder.lower() in _ME:
        return default_name(seat, language)
    return f"{holder} ({copies})" if copies > 1 else holder


def _saved_game(path: str, seats: tuple[str, ...], option: tuple[str, ...], seed: int | None, language: str) -> Game:
    played = load(path, seed=seed)
    if option:
        raise SetupError("options_of_a_saved_game")
    if seats and len(seats) != len(played.names):
        raise SetupError("expected_one_a_seat", path="seats", players=len(played.names), found=len(seats))
    return _reseated(played, seats, seed, language) if seats else played


def _reseated(game: Game, seats: tuple[str, ...], seed: int | None, language: str) -> Game:
    """A seat that changes hands takes its new holder's name, and comments credit its moves so far."""
    former_bots, former = tagged_bots(game.tags), names_in(game, language)
    _tag_bots(game, seats)
    record = record_of(game)
    # A person's seat that is given as "me" keeps its name, and so does a bot that stays.
    kept = [
        each == former_bots[seat] if seat in former_bots else each.lower() in _ME for seat, each in enumerate(seats)
    ]
    names = [name if kept[seat] else _name(seats, seat, language) for seat, name in enumerate(former)]
    if names == former:
        return game
    comments, position = dict(record.comments), opening_position(record)
    for index, move in enumerate(record.moves):
        seat, comment = play_line(position, move).seat, comments.get(index, "")
        if seat is not None and names[seat] != former[seat] and not comment.startswith(("played by", "chosen by")):
            comments[index] = f"played by {former[seat]}\n{comment}".strip()
    return replay(replace(record, players=names, comments=comments), seed)


def _tag_bots(game: Game, seats: tuple[str, ...]) -> None:
    """Writes the `Bots` tag, as a table's record has it. A mistyped bot must not become a person."""
    for holder in seats:
        if holder not in NAMES and (holder.lower() in NAMES or _LIKE_A_BOT.fullmatch(holder)):
            raise SetupError("unknown_bot", value=quoted(holder))
    game.tags = {key: value for key, value in game.tags.items() if key.lower() != "bots"}
    if bots := [f"seat {seat} {holder}" for seat, holder in enumerate(seats) if holder in NAMES]:
        game.tags["Bots"] = ", ".join(bots)
