"""Whether the engine was compiled when it was installed."""

import logging
import os

from hanpan.core import state
from hanpan.locales import say

IS_COMPILED = not state.__file__.endswith((".py", ".pyc"))

_QUIET = "HANPAN_QUIET"


def say_once_if_interpreted() -> None:
    if not IS_COMPILED and not os.environ.get(_QUIET):
        # Worker processes inherit the variable, and so don't repeat the notice.
        os.environ[_QUIET] = "1"
        logging.getLogger("hanpan").warning(say("interpreted"))
