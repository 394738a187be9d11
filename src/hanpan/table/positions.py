"""A table that begins at a given position: a set-up, which may leave cards unknown until the game starts."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from hanpan.core import referee
from hanpan.core.errors import SetupError
from hanpan.core.position import Position, checked_seat
from hanpan.core.rules import Rules
from hanpan.play import partial
from hanpan.play.record import Record

Setup = Mapping[str, Any]


def checked(rules: Rules[Any], players: int, options: Mapping[str, Any], setup: Setup, redeal: Sequence[int]) -> Setup:
    """The set-up to store with a new table. The hidden cards of the seats in `redeal` are unknown in it."""
    position = _position(rules, players, options, setup)
    if position.is_over:
        raise SetupError("position_is_over")
    state, unknown = referee.state_of(position), partial.unknown_cards_of(position)
    for seat in redeal:
        checked_seat(seat, players)
        if unknown:
            unknown.forget(state, seat)
    return rules.as_setup(state) or setup


def dealt(rules: Rules[Any], players: int, options: Mapping[str, Any], setup: Setup, rng: random.Random) -> Setup:
    """The set-up with its unknown cards dealt."""
    return rules.as_setup(referee.state_of(partial.dealt(_position(rules, players, options, setup), rng))) or setup


def known_hands(rules: Rules[Any], players: int, options: Mapping[str, Any], setup: Setup) -> list[int]:
    """In a game with secrets, the seats that have a hidden card which the set-up names."""
    position = _position(rules, players, options, setup)
    state, unknown = referee.state_of(position), partial.unknown_cards_of(position)
    return [seat for seat in range(players) if unknown is None or unknown.holds_known(state, seat)]


def _position(rules: Rules[Any], players: int, options: Mapping[str, Any], setup: Setup) -> Position:
    return partial.opening_position(Record(rules.id, players, rules.version, options, setup))
