"""Programs that some tests need beside Python."""

import os

import pytest

from scripts.find_tool import find


def find_tool(name):
    """Its path. Without it the test is skipped, but not in CI, where a skip would hide that nothing was tested."""
    if path := find(name):
        return path
    if os.environ.get("HANPAN_REQUIRE_TOOLS") == "1":
        pytest.fail(f"{name} is missing.")
    pytest.skip(f"{name} is missing. ./test installs it.")
