"""The programs that compile for Pyodide. Each is fetched only when a step first needs it."""

import os
import tempfile
from functools import cached_property
from pathlib import Path

from hanpan.site import pins
from hanpan.site.cache import Cache, Files, digest, read_files, write_files
from hanpan.site.interpreter import find_python
from hanpan.site.programs import run

_COMPRESS = """
import compression.zstd, pathlib, sys
file = pathlib.Path(sys.argv[1])
file.write_bytes(compression.zstd.compress(file.read_bytes(), 19))
"""
_PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-input", "--no-compile", "--only-binary=:all:")


class Toolchain:
    """An environment of Pyodide's Python version, with mypyc and with Zig's Clang."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache

    @cached_property
    def _python(self) -> Path:
        def python_in(folder: Path) -> Path:
            return folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

        def make(folder: Path) -> None:
            base = find_python(folder, self._cache.report)
            self._cache.report("compilers")
            run(base, "-I", "-m", "venv", folder / "venv")
            run(python_in(folder), "-I", *_PIP_INSTALL, *pins.COMPILERS)

        # The environment breaks when the Python that it was made from is removed.
        key = digest(pins.PYTHON, *pins.COMPILERS)
        return python_in(self._cache.result("compilers", key, make, lambda folder: python_in(folder).exists()))

    def prepare(self) -> None:
        """Fetches the programs now, so that a step is reported after that."""
        _ = self._python

    def python(self, *arguments: str | Path, cwd: Path | None = None) -> str:
        return run(self._python, "-I", "-X", "utf8", *arguments, cwd=cwd)

    def path(self, name: str) -> Path:
        """One of the environment's `sysconfig` paths."""
        return Path(self.python("-c", f"import sysconfig; print(sysconfig.get_path({name!r}))").strip())

    def wheels(self) -> Path:
        """A folder in which the packages that the engine needs are installed for Pyodide."""

        def make(folder: Path) -> None:
            self.prepare()
            self._cache.report("wheels")
            wanted = folder / "requirements.txt"
            wanted.write_text("".join(f"{name} --hash=sha256:{sha}\n" for name, sha in pins.WHEELS.items()))
            target = ("--target", folder, "--platform", pins.PLATFORM, "--no-user")
            self.python(*_PIP_INSTALL, *target, "--no-deps", "--requirement", wanted)

        return self._cache.result("wheels", digest(pins.PLATFORM, *pins.WHEELS.values()), make)

    def bytecode(self, files: Files, *, docstrings: bool) -> dict[str, bytes]:
        """The files, with bytecode in place of each source. Without docstrings it has no assertions either."""
        sources = {name: content for name, content in files.items() if name.endswith(".py")}
        with tempfile.TemporaryDirectory() as folder:
            write_files(Path(folder), sources)
            options = ("-q", "-b", "-s", folder, "-o", "0" if docstrings else "2", "--invalidation-mode=unchecked-hash")
            self.python("-X", "no_debug_ranges", "-m", "compileall", *options, folder)
            compiled = read_files(Path(folder), "**/*.pyc")
        return compiled | {name: content for name, content in files.items() if name not in sources}

    def compressed(self, content: bytes) -> bytes:
        """By Zstandard, which Python has since 3.14."""
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "content")
            file.write_bytes(content)
            self.python("-c", _COMPRESS, file)
            return file.read_bytes()
