"""Reviews in the browser. The page keeps each one, and asks for a step of work at a time."""

import hashlib
from dataclasses import replace

from hanpan.coach.replay import uploaded
from hanpan.coach.review import Review, advance, outline
from hanpan.play.game import replay
from hanpan.play.reader import read_record


def identify(data: str | bytes) -> dict[str, str]:
    game = replay(uploaded(data))
    record = replace(read_record(game.record()), players=len(game.names), tags={}).text()
    return {"digest": hashlib.sha256(record.encode()).hexdigest(), "record": record}


def step(record: str, review: Review | None) -> Review:
    """The graph at first, and then one more decision."""
    return advance(read_record(record), review, 1) if review else outline(read_record(record))
