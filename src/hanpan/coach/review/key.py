"""The key under which a review is kept, on a server or in a browser."""

import hashlib
from dataclasses import replace
from typing import NamedTuple

from hanpan.coach.replay import uploaded
from hanpan.kit.definition import definition_of
from hanpan.play.game import replay
from hanpan.play.reader import read_record

# Raise it with any change to a review's keys or to how it judges, so that no review made before is served.
VERSION = 3


class ReviewKey(NamedTuple):
    """`record` is the game alone, spelt one way. `digest` stands for it, for `VERSION` and for the game's nets."""

    digest: str
    record: str


def review_key(data: str | bytes) -> ReviewKey:
    """A record's key: a review is kept once, whoever asks and whatever they call the players.

    Raises:
        HanpanError: The record can't be played, or is too long.
    """
    game = replay(uploaded(data))
    record = read_record(game.record())
    bare = replace(record, players=len(game.names), tags={}, comments={}, header_comments={}, title=()).text()
    nets = definition_of(game.position).ai.version
    return ReviewKey(hashlib.sha256(f"{VERSION} {nets}\n{bare}".encode()).hexdigest(), bare)
