"""`python -m tests.site.measure SITE` prints a built site's sizes, and level6's time in it and natively."""

import gzip
import json
import re
import sys
from pathlib import Path

from hanpan.site.shell import SERVICE_WORKER
from tests.site import scenarios
from tests.site.node import in_pyodide


def fetched_bytes(site):
    """All that a visitor fetches to play offline: from a host that gzips text, and from one that doesn't."""
    needed = json.loads(re.search(r"\{.*\}", (site / SERVICE_WORKER).read_text("utf-8"))[0])["needed"]
    files = [(site / name).read_bytes() for name in (*needed, SERVICE_WORKER, "index.html")]
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in files), sum(map(len, files))


def main(site):
    print("MB fetched, with gzip and without:", *(f"{size / 1e6:.1f}" for size in fetched_bytes(site)))
    engine = site / re.search(r"engine/\w+", (site / "index.html").read_text("utf-8"))[0]
    compiled = in_pyodide(engine, "level6_seconds")["level6_seconds"]
    for game, native in scenarios.level6_seconds().items():
        print(f"{game}: {compiled[game] * 1000:.0f} ms a move, {compiled[game] / native:.1f} times the native time")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
