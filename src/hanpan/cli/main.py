"""The `hanpan` command: finds the sub-command, and turns a refusal into one line."""

import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError

from hanpan import __version__
from hanpan.core.errors import HanpanError

app = App(name="hanpan", help="Play and study Hare & Tortoise and Gearworks.", version=__version__)
# By name, so that a command loads only what it needs.
app.command("hanpan.cli.replay:replay", name="replay", help="Check a record and show where it ends.")
app.command("hanpan.cli.bench:bench", name="bench", help="Measure the engine's speed.")


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        app(arguments, exit_on_error=False, print_error=False)
    except CycloptsError as error:
        _fail(" ".join(str(error).split()), status=2)
    except HanpanError as error:
        _fail(str(error), status=1)


def _fail(message: str, status: int) -> None:
    print(f"hanpan: {message}", file=sys.stderr)
    sys.exit(status)
