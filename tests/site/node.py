"""Runs Node, and the site's engine under it."""

import json
import subprocess
from pathlib import Path

from tests.site import scenarios
from tests.tools import find_tool


def run(*arguments):
    """The JSON that it prints, if any."""
    done = subprocess.run([find_tool("node"), *arguments], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout or "null")


def in_pyodide(engine, *calls):
    """What each of these functions of scenarios.py returns there, by its name."""
    return run(Path(__file__).with_name("in_pyodide.mjs"), engine, scenarios.__file__, *calls)
