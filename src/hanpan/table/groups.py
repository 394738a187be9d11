"""A group of friends who keep playing together: its members, and what its page is sent."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from typing_extensions import TypedDict

from hanpan.table import limits, updates
from hanpan.table.seats import Seat, labels

# A group with no name goes by so many of its members.
_NAMES_IN_TITLE = 3

# Who had a seat, as one member sees it. A companion shared their device.
Holder = Literal["me", "companion", "friend", "bot"]


class Member(NamedTuple):
    """A guest who is, or was, in a group.

    Attributes:
        number: Their place in the order of joining.
        player: The id by which the page knows them. Guests between whom a seat has moved share it, and their results.
        is_called: Whether they want to be told of the group's new tables.
    """

    person_id: str
    name: str
    number: int
    player: str
    state: Literal["joined", "left", "removed"]
    is_called: bool

    def may_remove(self, other: "Member") -> bool:
        return self.number < other.number and self.player != other.player


class GroupTitle(TypedDict):
    """What a group is called: its `name`, or else its first members' `names` and how many `more` there are."""

    link: str
    name: str | None
    names: list[str]
    more: int


class ListedGroup(GroupTitle):
    """One of the caller's groups. `call` is its latest table that has an open seat for them."""

    call: updates.TableSummary | None


class MemberView(TypedDict):
    player: str
    name: str
    is_me: bool
    can_remove: bool


class GroupView(GroupTitle):
    """A group's page. `tables` are the unfinished ones, and `games` counts those with a result."""

    members: list[MemberView]
    is_member: bool
    is_called: bool
    tables: list[updates.TableSummary]
    games: int


class TableGroup(TypedDict):
    """A table's group, if the caller is a member. Where the table has none, its players `can_make` one."""

    group: GroupTitle | None
    can_make: bool


class LastTable(TypedDict):
    """What a group's next table begins as. `bots` has None for a person's seat, and `companions` shared my device.

    Where each seat has its own value of an option, `option_holders` says whose those were.
    """

    bots: list[str | None]
    companions: list[str]
    options: updates.Json
    option_holders: list[Holder]
    shuffle: bool
    turn_seconds: int | None
    by_days: bool
    rated: bool


class NextTable(TypedDict):
    """What the set-up of a group's table needs. `seen` counts its tables so far."""

    group: GroupTitle
    seen: int
    last: LastTable | None


class CreatedTable(TypedDict):
    """`called` counts the members who were called to it, and is None if the group has had too many calls."""

    id: str
    called: int | None


class Group(NamedTuple):
    """A group, with all who are or were its members, in the order in which they joined."""

    id: str
    key: str
    name: str | None
    members: list[Member]

    @property
    def link(self) -> str:
        return self.id + self.key

    @property
    def joined(self) -> list[Member]:
        return [member for member in self.members if member.state == "joined"]

    @property
    def players(self) -> dict[str, Member]:
        """The present members, each once, however many devices they have."""
        players: dict[str, Member] = {}
        for member in self.joined:
            players.setdefault(member.player, member)
        return players

    @property
    def names(self) -> dict[str, str]:
        """What each present member is called now, by `Member.player`."""
        players = self.players
        return dict(zip(players, told_apart([member.name for member in players.values()]), strict=True))

    @property
    def is_full(self) -> bool:
        return len(self.joined) >= limits.MAX_GROUP_MEMBERS

    @property
    def next_number(self) -> int:
        return max((member.number for member in self.members), default=0) + 1

    def member(self, person_id: str | None) -> Member | None:
        return next((member for member in self.members if member.person_id == person_id), None)

    def has_joined(self, person_id: str | None) -> bool:
        return any(member.person_id == person_id for member in self.joined)

    def title(self) -> GroupTitle:
        names = list(self.names.values())
        shown = names if len(names) <= _NAMES_IN_TITLE + 1 else names[:_NAMES_IN_TITLE]
        return {"link": self.link, "name": self.name, "names": shown, "more": len(names) - len(shown)}

    def seen_by(self, person_id: str | None, tables: list[updates.TableSummary], games: int) -> GroupView:
        me, names = self.member(person_id) if self.has_joined(person_id) else None, self.names
        members: list[MemberView] = [
            {
                "player": player,
                "name": names[player],
                "is_me": me is not None and me.player == player,
                "can_remove": me is not None and me.may_remove(member),
            }
            for player, member in self.players.items()
        ]
        return {
            **self.title(),
            "members": members,
            "is_member": me is not None,
            "is_called": me is not None and me.is_called,
            "tables": tables,
            "games": games,
        }


def told_apart(names: Sequence[str]) -> list[str]:
    """The names, with a number after each that looks like an earlier one."""
    return [label or "" for label in labels([Seat(name=name) for name in names])]
