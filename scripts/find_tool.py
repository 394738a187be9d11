"""Prints the path of a program that packages may keep off `PATH`, such as PostgreSQL's `initdb` or `nginx`."""

import shutil
import sys
from pathlib import Path

_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/libexec/postgresql*",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "usr/sbin",
)


def find(name: str) -> str | None:
    folders = [str(folder) for pattern in _FOLDERS for folder in sorted(Path("/").glob(pattern), reverse=True)]
    return next(filter(None, (shutil.which(name, path=folder) for folder in [None, *folders])), None)


if __name__ == "__main__":
    print(find(sys.argv[1]) or sys.exit(1))
