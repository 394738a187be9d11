"""A table's game as a record, with a comment beside each move that the player named in the header did not choose."""

import re
from datetime import UTC, datetime, tzinfo
from typing import Any

from hanpan.core.events import default_name
from hanpan.play import partial
from hanpan.play.bots import NAME_PATTERN, built_in_name
from hanpan.play.game import MAX_MOVES
from hanpan.play.record import Record
from hanpan.table.errors import NotAllowedError
from hanpan.table.history import PlayedMove
from hanpan.table.limits import MAX_NAME_LENGTH
from hanpan.table.seats import labels
from hanpan.table.table import Table
from hanpan.table.text import visible

_CREDIT = re.compile(rf"chosen by the bot (?P<bot>{NAME_PATTERN})( for (?P<absent>.+))?|played by (?P<player>.+)")


def record_of(table: Table, language: str = "en", zone: tzinfo = UTC) -> Record:
    """The table's record, with the bots' names in `language` and its date in `zone`.

    It holds every card that was dealt, so a game with secrets has none until it is over. Nor has a rated game,
    whose review would be a hint.
    """
    if table.rules.has_secrets and table.status != "over":
        raise NotAllowedError("record_is_secret")
    if table.settings.rated and table.status != "over":
        raise NotAllowedError("rated_no_record")
    history = table.history
    tags = {"Date": datetime.fromtimestamp(table.created_at, zone).date().isoformat()}
    if bots := [f"seat {number} {seat.bot}" for number, seat in enumerate(table.seats) if seat.bot]:
        tags["Bots"] = ", ".join(bots)
    if history.undos:
        tags["Undos"] = f"{history.undos}, of which {history.undos_with_hindsight} past a roll, a draw or a shown card"
    if hints := [f"seat {number} had {count}" for number, count in enumerate(table.hints_used) if count]:
        tags["Hints"] = ", ".join(hints)
    if table.ending == "ended":
        tags["Ended"] = "by the host"
    if table.resigned:
        tags["Resigned"] = ", ".join(f"seat {number}" for number in table.resigned)
    if table.resigned and (places := table.places):
        tags["Places"] = ", ".join(map(str, places))
    # A game with people in it may outlast the library's limit, and must still load as it stood.
    limit = len(history.moves) if table.ending == "cut_off" else max(MAX_MOVES, 2 * len(history.moves))
    comments = (_credit(table, played) for played in history.moves)
    return Record(
        game=table.rules.id,
        players=[name or default_name(number, language) for number, name in enumerate(labels(table.seats, language))],
        rules=table.rules.version,
        options=table.options,
        setup=table.setup,
        max_moves=limit if len(history.moves) >= MAX_MOVES else None,
        tags=tags,
        moves=[played.move for played in history.moves],
        comments={index: comment for index, comment in enumerate(comments) if comment},
    )


def file_name(record: Record) -> str:
    """The name under which a table's record is saved."""
    return f"{record.game}-{record.tags['Date']}.hanpan"


def _credit(table: Table, played: PlayedMove) -> str | None:
    if played.seat is None:
        return None
    seat, former = table.seats[played.seat], table.former_players.get(played.seat)
    was_former = former is not None and played.rev < former.until_rev
    if played.bot and (was_former or seat.person or played.bot != seat.bot):
        return f"chosen by the bot {played.bot}" + (f" for {former.name}" if former and was_former else "")
    return f"played by {former.name}" if former and was_former else None


def read_resigned(record: Record, player_count: int) -> list[int]:
    """The seats that the record says have resigned, in that order."""
    named = [each.strip() for each in record.tags.get("Resigned", "").split(",")]
    seats = {f"seat {number}": number for number in range(player_count)}
    return [seats[name] for name in dict.fromkeys(named) if name in seats]


def read_credits(record: Record) -> dict[int, dict[str, Any]]:
    """By a move's index, the keys `bot` and `former_names` that its events would have had at the table."""
    credits: dict[int, dict[str, Any]] = {}
    former: dict[int, tuple[int, str]] = {}
    position = partial.opening_position(record)
    for index, move in enumerate(record.moves if record.comments else ()):
        seat, comment = partial.play(position, move).seat, record.comments.get(index, "")
        if seat is None or not (credit := _CREDIT.match(comment)):
            continue
        if bot := built_in_name(credit["bot"]):
            credits[index] = {"bot": bot}
        if name := credit["absent"] or credit["player"]:
            former[seat] = index, visible(name)[:MAX_NAME_LENGTH]
    for seat, (last, name) in former.items():
        for index in range(last + 1):
            credits.setdefault(index, {}).setdefault("former_names", [None] * position.player_count)[seat] = name
    return credits
