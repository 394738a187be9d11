import logging

import pytest

from tests.server.harness import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by a file's tests, each of which has its own guests and tables."""
    folder = tmp_path_factory.mktemp("server")
    with serving(folder, page_folder=folder / "no page") as running:
        yield running


@pytest.fixture(autouse=True)
def no_hidden_failures(caplog):
    """An exception in a socket or a background task reaches no caller, only the log."""
    yield
    assert [
        record for record in caplog.get_records("call") if record.exc_info and record.levelno >= logging.ERROR
    ] == []
