"""Runs the other programs that a build needs."""

import subprocess
from pathlib import Path

from hanpan.core.errors import HanpanError, printable_lines

_LINES_SHOWN = 20


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """What the program prints. A failure is raised with the end of what it said."""
    done = subprocess.run(
        command, cwd=cwd, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode != 0:
        said = "\n".join((done.stdout + done.stderr).strip().splitlines()[-_LINES_SHOWN:])
        name = command[command.index("-m") + 1] if "-m" in command else Path(command[0]).name
        raise HanpanError("build_program_failed", program=str(name), output=printable_lines(said))
    return done.stdout
