"""Who sits at a table, and what they are called there."""

import itertools
import random
import secrets
from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from hanpan.core.errors import SetupError, quoted
from hanpan.locales import LANGUAGES, say
from hanpan.play.bots import built_in_name, fast_bots
from hanpan.table.opponents import OPPONENTS
from hanpan.table.text import appearance

# Stored tables name a bot by a number. Those below this are for bots that are none of the `OPPONENTS`.
CHARACTERS = 12
# Where a table has one opponent several times, this is added to the second's `character`, twice to the third's, …
_NAMESAKE_STEP = 100
CODE_DIGITS = 6
# What is stored in place of a deleted person's name. It reads the same in every language.
ERASED_NAME = "???"


class Person(NamedTuple):
    """A guest. Their `id` is never sent to anyone."""

    id: str
    name: str


@dataclass(frozen=True)
class Seat:
    """A seat and who holds it. With both a `person` and a `bot`, the bot stands in until the person is back.

    Attributes:
        character: Which of the bots' names a bot's own seat has, and with what number after it.
        hints: None until the host has allowed or forbidden them.
        code: The secret with which the seat's player gets it back on any device.
        former: The guest, on the device that had the seat before, who can take it back.
        by_vote: Whether `person` has the seat by a vote alone. They are not shown its code, and are never the host.
        awaited: Whether the seat is kept for `person` at a rematch, which they have yet to join.
        auto_only_moves: Whether `person` has their only move made for them, even where the others can't tell that it
            is. Its speed may then tell them.
    """

    person: str | None = None
    name: str | None = None
    bot: str | None = None
    character: int | None = None
    wins: int = 0
    hints: bool | None = None
    code: str | None = None
    former: str | None = None
    by_vote: bool = False
    awaited: bool = False
    auto_only_moves: bool = False

    @property
    def is_open(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def is_bots_own(self) -> bool:
        return self.person is None and self.bot is not None

    @property
    def player(self) -> str | None:
        """The person who makes this seat's moves now."""
        return None if self.bot else self.person

    @property
    def name_key(self) -> str | None:
        return None if self.character is None else name_key_of(self.character)

    @property
    def name_number(self) -> int | None:
        """The number, from 2, that tells a bot from another of its name."""
        earlier = (self.character or 0) // _NAMESAKE_STEP
        return earlier + 1 if earlier else None

    def bot_name(self, language: str) -> str | None:
        if self.name_key is None:
            return None
        name = say(self.name_key, language=language)
        return f"{name} {self.name_number}" if self.name_number else name


def name_key_of(character: int) -> str:
    return f"table.bot.{character % _NAMESAKE_STEP}"


def seatable_bot(name: str) -> str:
    """The usual spelling of a built-in bot's name. Refuses any other, and a bot that this build can't run in time."""
    if not (bot := built_in_name(name)):
        raise SetupError("unknown_holder", value=quoted(name))
    if bot not in fast_bots():
        raise SetupError("bot_too_slow", bot=bot, strongest=fast_bots()[-1])
    return bot


def bot_seat(name: str, others: Sequence[Seat], rng: random.Random) -> Seat:
    """A seat for this bot, under a name that nobody else at the table has."""
    bot, taken = seatable_bot(name), {seat.character for seat in others}
    if opponent := OPPONENTS.get(bot):
        namesakes = itertools.count(opponent.character, _NAMESAKE_STEP)
        return Seat(bot=bot, character=next(number for number in namesakes if number not in taken))
    return Seat(bot=bot, character=rng.choice([number for number in range(CHARACTERS) if number not in taken]))


def playable(bot: str) -> str:
    """This bot, or if it can't answer in time in this build, the strongest that can."""
    return bot if bot in fast_bots() else fast_bots()[-1]


def new_code(seats: Sequence[Seat]) -> str:
    """A code that none of these seats has. It never comes from a table's own chance, which may have a seed."""
    while True:
        code = str(secrets.randbelow(10**CODE_DIGITS)).zfill(CODE_DIGITS)
        if all(seat.code != code for seat in seats):
            return code


def code_for(person: str, seats: Sequence[Seat]) -> str:
    """The code for a seat that this person takes. The seats on one device share theirs."""
    own = (seat.code for seat in seats if seat.person == person and not seat.by_vote)
    return next(own, None) or new_code(seats)


def labels(seats: Sequence[Seat], language: str = "en") -> list[str | None]:
    """Each seat's name, with equal names told apart by a number. Bots keep theirs, so that nobody can pose as one."""
    shown = [seat.bot_name(language) for seat in seats]
    taken = {appearance(name) for seat in seats for each in LANGUAGES if (name := seat.bot_name(each))}
    for number, seat in enumerate(seats):
        if seat.name is not None:
            shown[number] = name = _unused(seat.name, taken)
            taken.add(appearance(name))
    return shown


def spectator_label(name: str, seats: Sequence[Seat]) -> str:
    """A spectator's name, with a number if a seat has it."""
    return _unused(name, {appearance(label) for language in LANGUAGES for label in labels(seats, language) if label})


def _unused(name: str, taken: Set[str]) -> str:
    label, count = name, 1
    while appearance(label) in taken:
        count += 1
        label = f"{name} ({count})"
    return label
