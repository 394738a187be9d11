"""Judges a recorded game, in steps that can be shown as they come: `outline`, then `advance` until none is pending."""

from hanpan.coach.review.key import ReviewKey, review_key
from hanpan.coach.review.steps import advance, outline, seat_first
from hanpan.coach.review.types import Decision, Review

__all__ = ["Decision", "Review", "ReviewKey", "advance", "outline", "review_key", "seat_first"]
