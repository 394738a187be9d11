"""Prints the path of the browser that the tests drive: $HANPAN_CHROMIUM, or the machine's Chromium or Chrome."""

import os
import shutil
import sys

PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find_chromium() -> str | None:
    chosen = os.environ.get("HANPAN_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else PROGRAMS)), None)


if __name__ == "__main__":
    print(find_chromium() or sys.exit(1))
