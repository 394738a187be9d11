"""Reviews in the browser. The page keeps each one, and asks for a step of work at a time."""

from hanpan.coach.review import Review, advance, outline, review_key
from hanpan.play.reader import read_record


def identify(data: str | bytes) -> dict[str, str]:
    return review_key(data)._asdict()


def step(record: str, review: Review | None, first_seat: int | None) -> Review:
    """The graph at first, and then one more decision."""
    return advance(read_record(record), review, 1, first_seat) if review else outline(read_record(record))
