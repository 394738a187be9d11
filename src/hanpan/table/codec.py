"""The stored form of a table's log. Each kind and key is spelt out here, so no rename elsewhere can change it.

Stored entries are never rewritten, but for the text of a deleted person's chat. A key may be added, with a default for
its absence, but never changes its meaning.

No person's name is among them. They hold its number in the table's `Names`, which are stored beside the log.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple, assert_never

from hanpan.table import entries as e
from hanpan.table.entries import Body, Entry
from hanpan.table.seats import Person, Seat

Data = dict[str, Any]


class StoredEntry(NamedTuple):
    rev: int
    kind: str
    actor: str | None
    at: float
    data: Data


class Names:
    """The names used at one table, numbered from 0. A guest has several if people share their device."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people = list(people)

    def number(self, person: str | None, name: str | None) -> int | None:
        """The number of this person's name, which is added if it is new."""
        if person is None or name is None:
            return None
        named = Person(person, name)
        if named not in self.people:
            self.people.append(named)
        return self.people.index(named)

    def name(self, number: int | None) -> str | None:
        return None if number is None else self.people[number].name


def encode(entry: Entry, names: Names) -> StoredEntry:
    kind, data = _encode_body(entry.body, entry.actor, names)
    return StoredEntry(entry.rev, kind, entry.actor, entry.at, data)


def decode(stored: StoredEntry, names: Names) -> Entry:
    """Raises LookupError, TypeError or ValueError if this is no entry."""
    return Entry(stored.rev, stored.actor, stored.at, _decode_body(stored.kind, stored.data, names))


def _encode_body(body: Body, actor: str | None, names: Names) -> tuple[str, Data]:
    match body:
        case e.Moved(move, by, bot):
            return "move", {"move": move, "by": by, "bot": bot} if bot else {"move": move, "by": by}
        case e.Created(name, game, rules, options, (shuffle, auto_forced, seconds, rated, by_days), seats, host):
            return "created", {
                "name": names.number(actor, name),
                "game": game,
                "rules": rules,
                "options": options,
                "settings": {"shuffle": shuffle, "auto_forced": auto_forced, "turn_seconds": seconds}
                | _if_set(rated=rated, by_days=by_days),
                "seats": [_encode_seat(seat, names) for seat in seats],
                "host": host,
                "games_played": body.games_played,
                "removed": body.removed,
                "owner": body.owner,
                "figures": body.figures,
                "setup": body.setup,
            }
        case e.Seated(seat, holder, why):
            return "seated", {"seat": seat, "holder": _encode_seat(holder, names), "why": why}
        case e.SeatsMoved(old, new, why, code, former, by_vote):
            return "transferred", {"old": old, "new": new, "why": why, "code": code, "former": former, "voted": by_vote}
        case e.WrongSeatCode():
            return "wrong_code", {}
        case e.HostChanged(seat):
            return "host", {"seat": seat}
        case e.HostReturned():
            return "host_returned", {}
        case e.Resigned(seat, bot, forfeit):
            return "resigned", {"seat": seat, "bot": bot} | _if_set(forfeit=forfeit)
        case e.Started(order, setup, anchors):
            return "started", {"order": order, "setup": setup} | _if_set(anchors=anchors)
        case e.Undone(from_rev):
            return "undone", {"from_rev": from_rev}
        case e.Stopped(why):
            return "stopped", {"why": why}
        case e.RematchCreated(table):
            return "rematch", {"table": table}
        case e.VoteOpened(kind, seat, holder, name, from_rev, move, voters, holder_connected, seconds_left):
            question = {"kind": kind, "seat": seat, "holder": holder, "from_rev": from_rev, "move": move}
            present = {"voters": voters, "holder_connected": holder_connected, "seconds_left": seconds_left}
            return "asked", {**question, **present, "name": names.number(actor, name)}
        case e.VoteAgreed(vote):
            return "agreed", {"vote": vote}
        case e.VoteClosed(vote, why):
            return "closed", {"vote": vote, "why": why}
        case e.Chatted(seat, name, text):
            return "chat", {"seat": seat, "name": names.number(actor, name), "text": text}
        case e.Reacted(seat, name, reaction):
            return "reacted", {"seat": seat, "name": names.number(actor, name), "reaction": reaction}
        case e.HintsSet(seat, allowed):
            return "hints_set", {"seat": seat, "allowed": allowed}
        case e.HintUsed(seat):
            return "hinted", {"seat": seat}
        case e.OnlyMovesSet(seat, automatic):
            return "only_moves", {"seat": seat, "automatic": automatic}
        case e.Erased(person):
            return "erased", {"person": person}
        case _:
            assert_never(body)


def _decode_body(kind: str, data: Data, names: Names) -> Body:
    match kind:
        case "move":
            return e.Moved(data["move"], data["by"], data.get("bot"))
        case "created":
            settings = data["settings"]
            return e.Created(
                names.people[data["name"]].name,
                data["game"],
                data["rules"],
                data["options"],
                e.Settings(
                    shuffle=settings["shuffle"],
                    auto_forced=settings["auto_forced"],
                    turn_seconds=settings["turn_seconds"],
                    by_days=settings.get("by_days", False),
                    rated=settings.get("rated", False),
                ),
                [_decode_seat(seat, names) for seat in data["seats"]],
                data["host"],
                data["games_played"],
                data.get("removed", []),
                data.get("owner"),
                data.get("figures", []),
                data.get("setup"),
            )
        case "seated":
            return e.Seated(data["seat"], _decode_seat(data["holder"], names), data["why"])
        case "transferred":
            access = data.get("code"), data.get("former"), data.get("voted", False)
            return e.SeatsMoved(data["old"], data["new"], data["why"], *access)
        case "wrong_code":
            return e.WrongSeatCode()
        case "host":
            return e.HostChanged(data["seat"])
        case "host_returned":
            return e.HostReturned()
        case "resigned":
            return e.Resigned(data["seat"], data["bot"], data.get("forfeit", False))
        case "started":
            return e.Started(data["order"], data.get("setup"), data.get("anchors", []))
        case "undone":
            return e.Undone(data["from_rev"])
        case "stopped":
            return e.Stopped(data["why"])
        case "rematch":
            return e.RematchCreated(data["table"])
        case "asked":
            return e.VoteOpened(
                data["kind"],
                data["seat"],
                data["holder"],
                names.name(data["name"]),
                data.get("from_rev"),
                data.get("move"),
                data.get("voters"),
                data.get("holder_connected", False),
                data.get("seconds_left"),
            )
        case "agreed":
            return e.VoteAgreed(data["vote"])
        case "closed":
            return e.VoteClosed(data["vote"], data["why"])
        case "chat":
            return e.Chatted(data["seat"], names.name(data["name"]), data["text"])
        case "reacted":
            return e.Reacted(data["seat"], names.name(data["name"]), data["reaction"])
        case "hints_set":
            return e.HintsSet(data["seat"], data["allowed"])
        case "hinted":
            return e.HintUsed(data["seat"])
        case "only_moves":
            return e.OnlyMovesSet(data["seat"], data["automatic"])
        case "erased":
            return e.Erased(data["person"])
    raise KeyError(kind)


def _if_set(**keys: object) -> Data:
    """For keys that came later. A browser's import compares logs as text, so an earlier log must stay as it was."""
    return {key: value for key, value in keys.items() if value}


def _encode_seat(seat: Seat, names: Names) -> Data:
    return {
        "person": seat.person,
        "name": names.number(seat.person, seat.name),
        "bot": seat.bot,
        "character": seat.character,
        "wins": seat.wins,
        "hints": seat.hints,
        "code": seat.code,
        "former": seat.former,
        "voted": seat.by_vote,
        "awaited": seat.awaited,
        **_if_set(auto_only_moves=seat.auto_only_moves),
    }


def _decode_seat(data: Data, names: Names) -> Seat:
    holder = data["person"], names.name(data["name"]), data["bot"], data["character"]
    access = data.get("code"), data.get("former"), data.get("voted", False)
    awaited, auto_only_moves = data.get("awaited", False), data.get("auto_only_moves", False)
    return Seat(*holder, data["wins"], data.get("hints"), *access, awaited, auto_only_moves)
