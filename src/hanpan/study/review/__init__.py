"""Judges a recorded game, in steps that can be shown as they come: `outline`, `judge` each decision, `conclude`."""

from hanpan.study.review.conclusion import conclude
from hanpan.study.review.decisions import judge
from hanpan.study.review.graph import outline
from hanpan.study.review.shapes import Decision, Review

__all__ = ["Decision", "Review", "conclude", "judge", "outline"]
