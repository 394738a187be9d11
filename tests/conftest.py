import os
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from hanpan.core.build import IS_COMPILED
from hanpan.play import registry
from hanpan.site.build import build_site
from hanpan.site.cache import Cache, default_folder
from scripts.postgresql import PostgreSQL
from tests.high_card.rules import HighCard
from tests.tools import find_tool

pytest.register_assert_rewrite("tests.browser.scenes")

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")
# The commands speak the system's language.
os.environ["LANGUAGE"] = "en"


def pytest_sessionstart():
    # A user may do without the compiler; a change is judged on the build that ships.
    if os.environ.get("HANPAN_REQUIRE_TOOLS") == "1" and not IS_COMPILED:
        pytest.exit("The engine is not compiled.", returncode=1)
    for source in Path(__file__).parents[1].glob("src/**/*.py"):
        binary = source.with_suffix(EXTENSION_SUFFIXES[0])
        if binary.exists() and binary.stat().st_mtime < source.stat().st_mtime:
            pytest.exit(f"{source} has changed since it was compiled. ./test compiles it again.", returncode=1)


@pytest.fixture
def high_card(monkeypatch):
    """Registers the tests' own game, "high-card", for one test, and gives its definition."""
    monkeypatch.setattr(registry, "_games", dict(registry._games))
    game = HighCard()
    registry.register(game)
    return game


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL(find_tool("initdb"), synced=False) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def where(request, tmp_path):
    """A new database of each kind, as `--db` takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "hanpan.sqlite3")
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """What `hanpan site` writes. Only the first process that asks compiles: the others wait for the user's cache."""
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, Cache(default_folder()))
    return folder
