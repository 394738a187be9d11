"""The `hanpan` command: finds the sub-command, and turns a refusal into one line."""

import io
import os
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError

from hanpan import __version__
from hanpan.core.errors import HanpanError, quoted

_LONGEST_MESSAGE = 500

app = App(name="hanpan", help="Play and study Hare & Tortoise and Gearworks.", version=__version__)
# By name, so that a command loads only what it needs.
app.command("hanpan.cli.serve:serve", name="serve", help="Open the online table.")
app.command("hanpan.cli.play:play", name="play", help="Play in the terminal.")
app.command("hanpan.cli.replay:replay", name="replay", help="Check a record and show where it ends.")
app.command("hanpan.cli.review:review", name="review", help="Judge every decision of a recorded game.")
app.command("hanpan.cli.arena:arena", name="arena", help="Play a match between bots.")
app.command("hanpan.cli.connect:connect", name="connect", help="Seat your own bot at a real table.")
app.command("hanpan.cli.bench:bench", name="bench", help="Measure the engine's speed.")
app.command("hanpan.cli.worker:worker", name="worker", help="Do the bots' and reviews' work for several servers.")
app.command("hanpan.cli.backup:backup", name="backup", help="Copy the server's database to a file.")
app.command("hanpan.cli.backup:restore", name="restore", help="Fill a new database from a backup.")
app.command("hanpan.cli.prune:prune", name="prune", help="Delete old games.")


def main(arguments: Sequence[str] | None = None) -> None:
    _print_in_any_encoding()
    try:
        app(arguments, exit_on_error=False, print_error=False)
    except CycloptsError as error:
        _fail(quoted(" ".join(str(error).split()), _LONGEST_MESSAGE), status=2)
    except HanpanError as error:
        _fail(str(error), status=1)
    except BrokenPipeError:
        # The reader has all it wants, as with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        about = "" if error.filename is None else f"{error.filename}: "
        _fail(quoted(f"{about}{error.strerror or error}", _LONGEST_MESSAGE), status=1)


def _print_in_any_encoding() -> None:
    """A terminal that has no Hangul gets escapes, not a traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _fail(message: str, status: int) -> None:
    print(f"hanpan: {message}", file=sys.stderr)
    sys.exit(status)
