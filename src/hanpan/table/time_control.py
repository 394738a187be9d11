"""A table's time control: its clock, when a player counts as absent, and what may then be done about them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

DAY = 24 * 3600
# In a game by days with no limit, a player counts as absent once they have let their turn wait this long, and so does
# a host who has let the start wait. The messages call it a week.
IDLE_SECONDS_BY_DAYS = 7 * DAY
# In a live game, a player whose page is open counts as absent once they have let their turn wait this long.
IDLE_SECONDS = 120
HOST_SECONDS = 120
# A player whose page is open has this long to object before a bot is given their seat.
OBJECTION_SECONDS = 20


class Activity(NamedTuple):
    """What a table knows of whether one player is there.

    Attributes:
        idle_seconds: How long they have done nothing in their turn; 0 if it is not their turn.
        timed_out: Whether their clock has run out since they last did anything.
    """

    connected: bool
    idle_seconds: float
    timed_out: bool


class Outage(NamedTuple):
    """A time in which no server was up."""

    began_at: float
    ended_at: float


@dataclass(frozen=True)
class TimeControl(ABC):
    """The time for a turn, if it is limited, and the rules of absence that go with it."""

    turn_seconds: int | None

    # The bot that plays for someone who has left, is absent, or is out of time.
    stand_in = "level3"
    by_days = False
    pauses_for_votes = True

    @property
    @abstractmethod
    def vote_seconds(self) -> int:
        """The longest that a vote stays open."""

    @property
    def stand_in_needs_every_answer(self) -> bool:
        """If not, a vote for a stand-in that nobody has declined is carried when its time is up."""
        return True

    def deadline(self, turn_began: float) -> float | None:
        return turn_began + self.turn_seconds if self.turn_seconds else None

    def has_time_left(self, player: Activity) -> bool:
        """Whether the player's time protects them: until it is up, nobody loses a seat or the hosting by absence."""
        return self.turn_seconds is not None and not player.timed_out

    def host_patience(self, started: bool) -> float:
        """How long the others must have waited for an absent host."""
        return HOST_SECONDS

    @abstractmethod
    def is_absent(self, player: Activity) -> bool:
        """Whether the others may have a bot stand in for the player."""

    @abstractmethod
    def has_say(self, player: Activity) -> bool:
        """Whether a vote about another's seat waits for the player."""


class Live(TimeControl):
    """A game at one sitting, where a player is expected to stay connected."""

    vote_seconds = 60

    def host_patience(self, started: bool) -> float:
        """Before the start no clock runs, so it is a turn."""
        return HOST_SECONDS if started else max(HOST_SECONDS, self.turn_seconds or 0)

    def is_absent(self, player: Activity) -> bool:
        return not self.has_time_left(player) and (not player.connected or player.idle_seconds >= IDLE_SECONDS)

    def has_say(self, player: Activity) -> bool:
        return player.connected


class ByDays(TimeControl):
    """A game of a day or more a turn, or of no limit. Being offline is normal, and only a missed turn shows absence."""

    by_days = True
    # A turn has time enough for a vote, and its player counts on the deadline that they were told.
    pauses_for_votes = False

    @property
    def vote_seconds(self) -> int:
        """A vote waits for a player as long as their turn does."""
        return self.turn_seconds or IDLE_SECONDS_BY_DAYS

    @property
    def stand_in_needs_every_answer(self) -> bool:
        """With no clock to move the game on, a second player who has vanished would otherwise stop it for ever."""
        return self.turn_seconds is not None

    def has_time_left(self, player: Activity) -> bool:
        return not self.is_absent(player)

    def host_patience(self, started: bool) -> float:
        """Before the start, they have waited a week already."""
        return HOST_SECONDS if started else 0

    def is_absent(self, player: Activity) -> bool:
        return player.timed_out if self.turn_seconds else player.idle_seconds >= IDLE_SECONDS_BY_DAYS

    def has_say(self, player: Activity) -> bool:
        return player.connected or not self.is_absent(player)


def time_control(turn_seconds: int | None, by_days: bool = False) -> TimeControl:
    """A turn of a day or more makes a game by days, whether or not it was set up as one."""
    return ByDays(turn_seconds) if by_days or (turn_seconds or 0) >= DAY else Live(turn_seconds)
