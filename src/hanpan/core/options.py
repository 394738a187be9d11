"""A game's options, and the check of what a caller gives for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hanpan.core.errors import SetupError, quoted

Options = Mapping[str, str | tuple[str, ...]]


@dataclass(frozen=True)
class Option:
    """One option. Its default is its first value, or with `per_seat` its first values, one a seat.

    One that is `omitted_at_default` is among a game's options only when it has another value, so that games from
    before it was added are written as they always were. One with `cards` is a deck: it also takes a list of up to
    `most_cards` of them.
    """

    name: str
    values: tuple[str, ...]
    per_seat: bool = False
    repeatable: tuple[str, ...] = ()
    solo_only: bool = False
    omitted_at_default: bool = False
    cards: tuple[str, ...] = ()
    most_cards: int = 0

    def default(self, players: int) -> str | tuple[str, ...]:
        return self.values[:players] if self.per_seat else self.values[0]

    def checked(self, given: object, players: int) -> str | tuple[str, ...]:
        if not self.per_seat:
            return self._value(given)
        items = given.replace(",", " ").split() if isinstance(given, str) else given
        if not isinstance(items, Sequence) or len(items) != players:
            raise SetupError("option_one_a_seat", option=self.name, players=players)
        values = tuple(self._value(item) for item in items)
        for value in values:
            if values.count(value) > 1 and value not in self.repeatable:
                raise SetupError("option_repeats", option=self.name, value=value)
        return values

    def _value(self, given: object) -> str:
        if isinstance(given, str) and (value := given.strip().lower()) in self.values:
            return value
        raise SetupError("bad_option_value", option=self.name, value=quoted(given), values=list(self.values))


@dataclass(frozen=True)
class Preset:
    """A named choice of options. Those that it leaves out have their defaults."""

    name: str
    options: Mapping[str, str]


def check_options(known: Sequence[Option], given: Mapping[str, object], players: int) -> Options:
    """Every option that applies to this many players, with the defaults filled in."""
    names = [option.name for option in known]
    for name in given:
        if name not in names:
            raise SetupError("unknown_option", option=quoted(name), options=names)
    options: dict[str, str | tuple[str, ...]] = {}
    for option in known:
        if option.solo_only and players > 1:
            if option.name in given:
                raise SetupError("option_solo_only", option=option.name)
        elif option.name in given:
            options[option.name] = option.checked(given[option.name], players)
        else:
            options[option.name] = option.default(players)
        if option.omitted_at_default and options.get(option.name) == option.default(players):
            del options[option.name]
    return options


def options_as_json(options: Options) -> dict[str, Any]:
    return {name: value if isinstance(value, str) else list(value) for name, value in options.items()}
