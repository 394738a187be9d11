"""How far the tests sweep. With HANPAN_THOROUGH=1 they try every combination, and more examples."""

import itertools
import os

IS_THOROUGH = os.environ.get("HANPAN_THOROUGH") == "1"


def size(usual, thorough):
    return thorough if IS_THOROUGH else usual


def covering(*axes):
    """The fewest combinations in which each value of each axis occurs; in a thorough run, all combinations."""
    fewest = itertools.islice(zip(*map(itertools.cycle, axes), strict=False), max(map(len, axes)))
    return list(itertools.product(*axes) if IS_THOROUGH else fewest)
