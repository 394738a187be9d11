"""The jobs that make a review. They have a module to themselves, so that their workers import nothing of the server."""

from hanpan.coach.review import Review, advance, outline, review_key
from hanpan.play.reader import read_record

DECISIONS_A_JOB = 6


def first_step(record: str) -> Review:
    return outline(read_record(record.encode()))


def next_step(digest: str, record: str, review: Review) -> Review | None:
    """None for a review that another release began. It would not be asked for again."""
    if review_key(record.encode()).digest != digest:
        return None
    return advance(read_record(record.encode()), review, DECISIONS_A_JOB)
