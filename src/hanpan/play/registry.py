"""The games there are, and how a position of one is begun."""

from collections.abc import Mapping
from typing import Any

from hanpan.core.build import say_once_if_interpreted
from hanpan.core.contract import Rules
from hanpan.core.errors import SetupError, quoted
from hanpan.core.fields import Fields, whole_number
from hanpan.core.options import Options, check_options
from hanpan.core.position import Position, restore
from hanpan.games.gearworks.rules import Gearworks
from hanpan.games.hare_tortoise.rules import HareTortoise

_games: dict[str, dict[int, Rules[Any]]] = {}


def register(rules: Rules[Any]) -> None:
    _games.setdefault(rules.id, {})[rules.version] = rules


register(HareTortoise())
register(Gearworks())
say_once_if_interpreted()


def all_rules() -> list[Rules[Any]]:
    """The newest rules of every game."""
    return [find_rules(game) for game in _games]


def find_rules(game: object, version: object = None) -> Rules[Any]:
    """A game's rules in that version, or the newest."""
    if not isinstance(game, str) or game not in _games:
        raise SetupError("unknown_game", value=quoted(game), games=list(_games))
    versions = _games[game]
    number = max(versions) if version is None else whole_number(version)
    if number is None or number not in versions:
        raise SetupError("unknown_rules", game=game, value=quoted(version), versions=list(versions))
    return versions[number]


def check_table(rules: Rules[Any], players: object, options: Mapping[str, object]) -> tuple[int, Options]:
    """The number of players and every option, once both are known to be playable."""
    count = whole_number(players)
    if count is None or count not in rules.players:
        low, high = rules.players[0], rules.players[-1]
        raise SetupError("bad_player_count", game=rules.id, value=quoted(players), low=low, high=high)
    return count, check_options(rules.options, options, count)


def begin(rules: Rules[Any], players: object, options: Mapping[str, object], setup: object = None) -> Position:
    """Like `start`, for options that come from a user: none of them can pose as an argument."""
    count, checked = check_table(rules, players, options)
    if setup is None:
        return Position(rules, checked, rules.start(count, checked))
    fields = Fields(setup)
    if "game" in fields.names():
        raise SetupError("setup_is_a_whole_position")
    return Position(rules, checked, rules.set_up(count, checked, fields))


def start(
    game: str, players: int, *, rules: int | None = None, setup: Mapping[str, Any] | None = None, **options: Any
) -> Position:
    """The position at the start of a game.

    Args:
        game: ``"hare-tortoise"`` or ``"gearworks"``.
        players: How many seats there are.
        rules: The version of the rules; by default the newest.
        setup: A position written by hand, at the start of a turn, to begin from.
        options: The game's options, such as ``lettuce="rank"``.

    Raises:
        SetupError: Any of these can't be played.
    """
    return begin(find_rules(game, rules), players, options, setup)


def from_dict(data: Mapping[str, Any]) -> Position:
    """The position whose `to_dict()` this is, exactly.

    Raises:
        SetupError: It describes no possible position.
    """
    fields = Fields(data, "position")
    if fields.raw("game") is None:
        raise SetupError("not_a_whole_position")
    rules = find_rules(fields.raw("game"), fields.number("rules", 1, 10**6))
    given = fields.nested("options")
    players, options = check_table(rules, fields.raw("player_count"), {key: given.raw(key) for key in given.names()})
    return restore(rules, players, options, data)
