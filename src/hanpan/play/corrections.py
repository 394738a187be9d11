"""Corrections: a record's lines that set the position right, after a mistake at a real table."""

import json
import re
from dataclasses import dataclass
from typing import Any

from hanpan.core import referee
from hanpan.core.errors import IllegalMoveError
from hanpan.core.move import Move
from hanpan.core.position import CHANCE, Position
from hanpan.kit.definition import definition_of
from hanpan.play.reader import read_setup
from hanpan.play.registry import begin

# In any letter case, and also in full width.
_WORD = re.compile(r"\s*+(?:set|\uff53\uff45\uff54)\s*+(?=[{\uff5b])", re.IGNORECASE)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Correction(Move):
    """A record's ``set`` line. It stands among the moves, but it is nobody's move and no chance.

    Attributes:
        setup: The position from here on, as a set-up.
    """

    setup: Any


def is_correction(line: Move | str) -> bool:
    return _WORD.match(str(line)) is not None


def play_line(position: Position, line: Move | str) -> referee.Played:
    """As `referee.play`, for a record's move or correction. A refused one changes nothing."""
    word = _WORD.match(str(line))
    if word is None:
        return referee.play(position, line)
    rules = referee.rules_of(position)
    if rules.has_secrets:
        raise IllegalMoveError("no_corrections", game=position.game)
    if position.is_over:
        raise IllegalMoveError("game_over")
    setup = read_setup(str(line)[word.end() :])
    corrected = begin(definition_of(position), position.player_count, position.options, setup)
    if CHANCE in (position.turn, corrected.turn):
        raise IllegalMoveError("correction_before_roll")
    events = rules.correction_events(referee.state_of(position), referee.state_of(corrected))
    referee.overwrite(position, corrected)
    return referee.Played(None, Correction(-1, f"set {json.dumps(setup)}", setup), events, False, False)
