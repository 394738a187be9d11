"""A game's options, and the check of what a caller gives for them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hanpan.core.errors import SetupError, quoted
from hanpan.core.fields import whole_number

Options = Mapping[str, str | tuple[str, ...]]


@dataclass(frozen=True)
class Requirement:
    """What one value of an option needs: one of these numbers of `players`, if any are named, and these `options`.

    An option with a value for each seat must have the value at all of them.
    """

    value: str
    players: tuple[int, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Option:
    """One option. Its default is its first value.

    With `per_seat` each seat has a value, and only those that are `repeatable` may be shared. If the first is not, the
    default is the first values, one a seat.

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
    requires: tuple[Requirement, ...] = ()

    @property
    def is_dealt(self) -> bool:
        """Whether the seats have different values by default, as with characters to play."""
        return self.per_seat and self.values[0] not in self.repeatable

    @property
    def makes_editions(self) -> bool:
        """Whether it was added to a game later, with other ways to play among its values."""
        return self.omitted_at_default and len(self.values) > 1

    def default(self, players: int) -> str | tuple[str, ...]:
        if not self.per_seat:
            return self.values[0]
        return self.values[:players] if self.is_dealt else self.values[:1] * players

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
        number = whole_number(given)
        text = quoted(number) if number is not None else given
        if isinstance(text, str) and (value := text.strip().lower()) in self.values:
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
    for option in known:
        for requirement in option.requires:
            if options.get(option.name) == requirement.value:
                _check_requirement(option.name, requirement, options, players)
    for option in known:
        if option.omitted_at_default and options.get(option.name) == option.default(players):
            del options[option.name]
    return options


def is_allowed(known: Sequence[Option], given: Mapping[str, object], players: int) -> bool:
    """Whether `check_options` takes these options together."""
    try:
        check_options(known, given, players)
    except SetupError:
        return False
    return True


def _check_requirement(name: str, requirement: Requirement, options: Options, players: int) -> None:
    if requirement.players and players not in requirement.players:
        raise SetupError(
            "option_needs_players", option=name, value=requirement.value, players=list(requirement.players)
        )
    for other, needed in requirement.options.items():
        chosen = options[other]
        wanted = needed if isinstance(chosen, str) else (needed,) * players
        if chosen != wanted:
            written = wanted if isinstance(wanted, str) else " ".join(wanted)
            raise SetupError(
                "option_needs_option", option=name, value=requirement.value, other_option=other, other_value=written
            )


def options_as_json(options: Options) -> dict[str, Any]:
    return {name: value if isinstance(value, str) else list(value) for name, value in options.items()}
