"""The build's cache: a folder for each step's result, named by the hash of the step's inputs."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

Files = Mapping[str, bytes]
"""Files' contents, by their relative paths with forward slashes."""

_KEPT_SECONDS = 14 * 24 * 3600


def default_folder() -> Path:
    return Path(os.environ.get("HANPAN_CACHE") or user_cache_path("hanpan", appauthor=False))


def digest(*inputs: str | bytes | Files) -> str:
    found = hashlib.sha256()
    for each in inputs:
        if isinstance(each, Mapping):
            each = digest(*(part for item in sorted(each.items()) for part in item))
        found.update(hashlib.sha256(each.encode() if isinstance(each, str) else each).digest())
    return found.hexdigest()[:16]


def read_files(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


class Cache:
    """The results of earlier steps. Several builds may share it at once, and any of them may be interrupted.

    Args:
        folder: Where the results lie.
        report: Called with a step's name when the step has to run, and with "waiting" when another build runs it.
    """

    def __init__(self, folder: Path, report: Callable[[str], object] = lambda _: None) -> None:
        self._folder = folder.absolute() / "site"
        self.report = report

    def result(
        self, step: str, key: str, make: Callable[[Path], object], is_usable: Callable[[Path], bool] = Path.is_dir
    ) -> Path:
        """The folder that `make` has filled for this key, now or earlier."""
        # Made in place and then marked, not renamed, because an environment holds its own path.
        folder = self._folder / f"{step}-{key}"
        mark = folder.with_suffix(".done")
        with self.lock(folder.name):
            if not (mark.exists() and is_usable(folder)):
                mark.unlink(missing_ok=True)
                self._drop_unused(step)
                if folder.exists():
                    shutil.rmtree(folder)
                folder.mkdir()
                make(folder)
            mark.touch()
        return folder

    @contextmanager
    def lock(self, name: str) -> Iterator[None]:
        self._folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self._folder / f"{name}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            self.report("waiting")
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def _drop_unused(self, step: str) -> None:
        for folder in self._folder.glob(f"{step}-*/"):
            mark = folder.with_suffix(".done")
            with suppress(Timeout, FileNotFoundError), FileLock(folder.with_suffix(".lock"), blocking=False):
                if (mark if mark.exists() else folder).stat().st_mtime < time.time() - _KEPT_SECONDS:
                    mark.unlink(missing_ok=True)
                    shutil.rmtree(folder)
