"""Chat and quick reactions, from players and spectators."""

from hanpan.core.errors import HanpanError, quoted
from hanpan.table.effects import write
from hanpan.table.errors import NotAllowedError, TooMuchError
from hanpan.table.limits import TALK_BURST, TALK_SECONDS
from hanpan.table.log import Call
from hanpan.table.table import Table
from hanpan.table.text import clean_message

REACTIONS = ("thumbs_up", "clap", "laugh", "wow", "think", "oops")


def chat(table: Table, call: Call, text: str, seat: int | None) -> None:
    _say(table, call, seat, "chat", text=clean_message(text))


def react(table: Table, call: Call, reaction: str, seat: int | None) -> None:
    if reaction not in REACTIONS:
        raise HanpanError("expected_one_of", path="reaction", value=quoted(reaction), values=list(REACTIONS))
    _say(table, call, seat, "reacted", reaction=reaction)


def _say(table: Table, call: Call, seat: int | None, kind: str, **content: str) -> None:
    person, now = call.person, call.occasion.now
    if person.id in table.removed:
        raise NotAllowedError("was_removed")
    if (
        sum(entry.actor == person.id and 0 <= now - entry.at < TALK_SECONDS for entry in table.recent_talk)
        >= TALK_BURST
    ):
        raise TooMuchError("too_fast")
    write(table, call, kind, seat=seat, name=person.name if seat is None else table.label(seat), **content)
