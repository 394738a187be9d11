"""Judges a recorded game, in steps that can be shown as they come: `outline`, then `advance` until none is pending."""

from hanpan.study.review.conclusion import advance
from hanpan.study.review.graph import outline
from hanpan.study.review.shapes import Decision, Review

__all__ = ["Decision", "Review", "advance", "outline"]
