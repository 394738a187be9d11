"""A table's game as a record."""

from datetime import UTC, datetime

from hanpan.core.events import default_name
from hanpan.play.game import MAX_MOVES
from hanpan.play.record import Record
from hanpan.table.errors import NotAllowedError
from hanpan.table.seats import labels
from hanpan.table.table import Table


def record_of(table: Table) -> Record:
    """A record holds every card that was dealt, so a game with secrets has none until it is over."""
    if table.rules.has_secrets and table.status != "over":
        raise NotAllowedError("record_is_secret")
    match = table.match
    tags = {"Date": datetime.fromtimestamp(table.created_at, UTC).date().isoformat()}
    if bots := [f"seat {number} {seat.bot}" for number, seat in enumerate(table.seats) if seat.bot]:
        tags["Bots"] = ", ".join(bots)
    if match.undos:
        tags["Undos"] = f"{match.undos}, of which {match.undos_with_hindsight} past a roll, a draw or a shown card"
    if hints := [f"seat {number} had {count}" for number, count in enumerate(table.hints_used) if count]:
        tags["Hints"] = ", ".join(hints)
    if table.ending == "ended":
        tags["Ended"] = "by the host"
    # A game with people in it may outlast the library's limit, and must still load as it stood.
    limit = len(match.moves) if table.ending == "cut_off" else max(MAX_MOVES, 2 * len(match.moves))
    return Record(
        game=table.rules.id,
        players=[name or default_name(number) for number, name in enumerate(labels(table.seats))],
        rules=table.rules.version,
        options=table.options,
        setup=table.setup,
        max_moves=limit if len(match.moves) >= MAX_MOVES else None,
        tags=tags,
        moves=[made.move for made in match.moves],
    )
