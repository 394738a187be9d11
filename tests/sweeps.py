"""How far the slowest tests go. With HANPAN_THOROUGH=1 they play whole games, and more of them."""

import os


def size(usual, thorough):
    return thorough if os.environ.get("HANPAN_THOROUGH") == "1" else usual
