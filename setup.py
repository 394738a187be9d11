"""Compiles the hot modules with mypyc. All else is in pyproject.toml."""

import os
from pathlib import Path

from setuptools import setup

MARK = "# Compiled by mypyc."


def extensions() -> list:
    if os.environ.get("HANPAN_COMPILE") == "0":
        return []
    from mypyc.build import mypycify

    marked = [path for path in sorted(Path("src").rglob("*.py")) if MARK in path.read_text(encoding="utf-8")]
    return mypycify([path.as_posix() for path in marked], group_name="hanpan", debug_level="0")


setup(ext_modules=extensions())
