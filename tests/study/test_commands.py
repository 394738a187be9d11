"""Training and puzzle mining, as commands."""

import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.study.test_pool import ends_soon

pytestmark = pytest.mark.parametrize("module", ["hanpan.study.train", "hanpan.study.mining"])


@pytest.mark.parametrize(("options", "cause"), [([], "--out"), (["--out", "."], "directory"), (["--out=a/b"], "/a'")])
def test_it_starts_only_with_a_place_where_it_can_write(module, tmp_path, options, cause):
    (tmp_path / "a").touch()
    command = [sys.executable, "-m", module, "gearworks", *options]
    finished = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert finished.returncode != 0
    assert cause in finished.stderr
    assert "Traceback" not in finished.stderr


def test_sigterm_leaves_no_worker_and_the_older_file_whole(module, tmp_path):
    # Training doesn't start where there is one.
    older = {"out": "older"} if module.endswith("mining") else {}
    for name, text in older.items():
        (tmp_path / name).write_text(text)
    with subprocess.Popen([sys.executable, "-m", module, "gearworks", "--out=out", "--workers=2"], cwd=tmp_path) as run:
        while run.poll() is None and len(workers := psutil.Process(run.pid).children()) < 2:
            time.sleep(0.1)
        run.terminate()
    assert run.returncode == -signal.SIGTERM
    assert all(map(ends_soon, workers))
    assert {path.name: path.read_text() for path in tmp_path.iterdir() if path.suffix != ".checkpoint"} == older
