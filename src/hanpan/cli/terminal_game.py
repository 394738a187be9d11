"""A game in the terminal: it shows the board, reads moves and commands, lets the bots play, and saves."""

import io
import random
import re
import sys
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hanpan.cli.save_file import SaveFile
from hanpan.cli.screen import new_console
from hanpan.coach.hints import hints
from hanpan.core import referee
from hanpan.core.errors import HanpanError, NotationError, quoted
from hanpan.core.move import Move
from hanpan.kit.coach import Phrase, phrase_text
from hanpan.kit.definition import diagram_of
from hanpan.kit.diagram import Diagram
from hanpan.locales import LANGUAGES, say
from hanpan.play.bots import bot
from hanpan.play.game import Game, names_in, record_of, replay
from hanpan.play.reader import read_record

with suppress(ImportError):
    import readline  # noqa: F401 (it gives `input` its editing, also of Hangul)


class TerminalGame:
    """One game, played at one keyboard. Each command returns whether it changed the game."""

    def __init__(self, game: Game, bots: Mapping[int, str], file: SaveFile, language: str, seed: int | None) -> None:
        self._game, self._file, self._language = game, file, language
        self._rng = random.Random(seed)
        self._bots = {seat: bot(name, self._rng.getrandbits(32)) for seat, name in bots.items()}
        self._people = [seat for seat in range(len(game.names)) if seat not in bots]
        self._hides_hands = referee.rules_of(game.position).has_secrets and len(self._people) > 1
        self._console = new_console()
        self._events_shown = dict.fromkeys((None, *self._people), len(game.view(None).events))
        # The index of each move that was typed here, for undo.
        self._typed_moves: list[int] = []
        self._at_keyboard: int | None = None
        # In the writer's form, so that a file is not rewritten for its spelling or encoding alone.
        self._saved_text = record_of(replay(read_record(file.contents))).text() if file.contents else None
        self._save_failed = False
        commands = {"help": self._help, "hint": self._hint, "undo": self._undo, "save": self._save, "quit": self._quit}
        self._commands: dict[str, Callable[[], bool]] = {"?": self._help}
        for name, command in commands.items():
            self._commands |= {say(f"play.command.{name}", language=each): command for each in LANGUAGES}

    def run(self) -> None:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        # A file that can't be written stops the game before anything is played.
        self._write()
        self._help()
        self._tell_path("saving")
        try:
            while (seat := self._game.turn) is not None:
                self._take_turn(seat)
                self._try_to_write()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            self._cover_hand()
        else:
            self._show(self._people[0] if len(self._people) == 1 else None)
        try:
            self._write()
        except OSError:
            # So that the game is not lost.
            print(record_of(self._game).text())
            raise
        self._tell_path("saved.over" if self._game.is_over else "saved")

    def _take_turn(self, seat: int) -> None:
        game = self._game
        if forced := referee.forced_move(game.position):
            game.play(forced)
        elif seat in self._bots:
            game.play(self._bots[seat].choose(game.view(seat)))
        else:
            self._hand_over(seat)
            self._show(seat)
            self._console.print(self._diagram(seat).menu())
            while not self._run_line(self._ask(f"{self._diagram(seat).names[seat]}> ")):
                pass

    def _run_line(self, line: str) -> bool:
        """Runs a command or makes a move. Returns whether the game has changed."""
        typed = " ".join(unicodedata.normalize("NFKC", line).lower().split())
        try:
            if typed in self._commands or not typed:
                return self._commands.get(typed, self._help)()
            before = len(self._game.moves)
            self._game.play(self._complete_move(typed))
        except HanpanError as error:
            self._console.print(error.text(self._language), style="red")
            return False
        self._typed_moves.append(before)
        return True

    def _complete_move(self, typed: str) -> Move | str:
        """The typed move with its first word, which may be left out as long as that leaves no doubt."""
        fitting = [move for move in self._game.legal_moves() if str(move).lower().partition(" ")[2] == typed]
        if len(fitting) == 1:
            return fitting[0]
        rules = referee.rules_of(self._game.position)
        for kind in "", *dict.fromkeys(f"{move.kind} " for move in self._game.legal_moves()):
            with suppress(NotationError):
                rules.read(kind + typed)
                return kind + typed
        return typed

    # Showing

    def _say(self, key: str, **params: object) -> str:
        return say(f"play.{key}", params, self._language)

    def _ask(self, prompt: str) -> str:
        line = input(prompt)
        if not sys.stdin.isatty():
            print(quoted(line))
        return line

    def _diagram(self, seat: int | None) -> Diagram[Any]:
        return diagram_of(self._game.view(seat), names_in(self._game, self._language), self._language)

    def _cover_hand(self) -> None:
        if self._hides_hands and self._at_keyboard is not None and self._console.is_terminal:
            # The last of these also empties what has scrolled away.
            print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)

    def _hand_over(self, seat: int) -> None:
        if self._hides_hands and seat != self._at_keyboard:
            self._cover_hand()
            self._ask(self._say("hand_over", name=self._diagram(None).names[seat]))
        self._at_keyboard = seat

    def _show(self, seat: int | None) -> None:
        diagram, reader = self._diagram(seat), seat if self._hides_hands else None
        events = self._game.view(seat).events
        self._console.rule(characters="-", style="dim")
        for event in filter(diagram.is_printed, events[self._events_shown[reader] :]):
            self._console.print(event.text(diagram.names, self._language))
        self._events_shown[reader] = len(events)
        self._console.print("", diagram, "", diagram.status(self._game.cut_off), sep="\n")

    # Commands

    def _help(self) -> bool:
        self._console.print(self._say("help"), style="dim")
        return False

    def _hint(self) -> bool:
        names = self._diagram(None).names
        found = hints(self._game.view(self._game.turn))

        def texts(phrases: list[Phrase]) -> list[str]:
            return [phrase_text(phrase, names, self._language) for phrase in phrases]

        for threat in texts(found[0]["threats"]):
            self._console.print(threat)
        for hint in found:
            chance = say("coach.chance", {"percent": round(100 * hint["chance"])}, self._language)
            figures = ", ".join([*texts(hint["outcome"]), chance])
            self._console.print(f"{', '.join(hint['turn'])}: {figures}", style="bold")
            if words := texts([*hint["reasons"], *(hint["odds"] if hint is found[0] else hint["drawbacks"])]):
                self._console.print(f"  {' '.join(words)}")
        return False

    def _undo(self) -> bool:
        if not self._typed_moves:
            raise HanpanError("nothing_to_undo")
        record = record_of(self._game)
        self._game = replay(replace(record, moves=record.moves[: self._typed_moves.pop()]), self._rng.getrandbits(32))
        self._events_shown = {
            seat: min(shown, len(self._game.view(None).events)) for seat, shown in self._events_shown.items()
        }
        return True

    def _save(self) -> bool:
        self._save_failed = False  # So that a failure is reported again.
        self._try_to_write()
        if not self._save_failed:
            self._tell_path("saved")
        return False

    def _quit(self) -> bool:
        raise EOFError

    # Saving

    def _write(self) -> None:
        text, path = record_of(self._game).text(), self._file.path
        if text != self._saved_text or not self._file.is_unchanged():
            self._file.write(text)
            self._saved_text = text
        if self._file.path != path:
            self._tell_path("changed_elsewhere")

    def _try_to_write(self) -> None:
        """The game goes on if this fails. The first of a run of failures is reported."""
        try:
            self._write()
        except OSError as error:
            if not self._save_failed:
                self._console.print(self._say("not_saved", cause=quoted(str(error), 300)), style="red")
            self._save_failed = True
        else:
            self._save_failed = False

    def _tell_path(self, key: str) -> None:
        path = quoted(str(self._file.path), 500)
        for_a_shell = f'"{path}"' if re.search(r"[^\w./\\:-]", path) else path
        self._console.print(self._say(key, path=for_a_shell), soft_wrap=True)
