"""Finds or fetches a Python of Pyodide's version. The build needs its C headers and its bytecode compiler."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from hanpan.core.errors import HanpanError
from hanpan.site.pins import PYTHON, UV
from hanpan.site.programs import run

# Some systems package the headers and ensurepip apart from Python. A pre-release may write other bytecode.
_PROBE = f"""
import compression.zstd, ensurepip, os, sys, sysconfig
assert sys.implementation.cache_tag == "cpython-{PYTHON.replace(".", "")}" and sys.version_info.releaselevel == "final"
assert os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h"))
assert not sysconfig.get_config_var("Py_GIL_DISABLED")
print(sys.executable)
"""


def find_python(folder: Path, report: Callable[[str], object]) -> Path:
    """One that is installed, or else one that conda or uv fetches into `folder`. If uv is missing, pip fetches it."""
    for command in _installed():
        with suppress(HanpanError, OSError):
            return _checked(*command)
    report("python")
    failures = []
    for name, fetch in _fetchers():
        try:
            return _checked(fetch(folder / name))
        except HanpanError as error:
            failures.append(f"\n\n{name}: {error.params['output']}")
        except OSError as error:
            failures.append(f"\n\n{name}: {error}")
    raise HanpanError("build_needs_python", version=PYTHON, failures="".join(failures))


def _checked(*command: str | Path) -> Path:
    return Path(run(*command, "-I", "-X", "utf8", "-c", _PROBE).strip())


def _installed() -> Iterator[list[str]]:
    yield [sys.executable]
    for folder in os.get_exec_path():
        if found := shutil.which(f"python{PYTHON}", path=folder):
            yield [found]
    if launcher := shutil.which("py"):
        yield [launcher, f"-{PYTHON}"]
    if uv := shutil.which("uv"):
        with suppress(HanpanError):
            yield [run(uv, "python", "find", "--no-project", "--system", PYTHON).strip()]


def _fetchers() -> Iterator[tuple[str, Callable[[Path], Path]]]:
    # conda first: it knows its user's mirrors, while uv fetches from GitHub.
    for name in "micromamba", "mamba", "conda":
        if conda := shutil.which(name):
            yield name, partial(_fetch_with_conda, conda)
    yield "uv", _fetch_with_uv


def _fetch_with_uv(folder: Path) -> Path:
    uv = shutil.which("uv")
    if uv is None:
        run(sys.executable, "-m", "pip", "install", "--quiet", "--no-input", "--no-user", "--target", folder, UV)
        uv = str(folder / "bin" / ("uv.exe" if os.name == "nt" else "uv"))
    run(uv, "python", "install", "--no-bin", "--no-registry", "--install-dir", folder, PYTHON)
    return _python_in(max(folder.glob("cpython-*"), default=folder))


def _fetch_with_conda(conda: str, folder: Path) -> Path:
    channel = ("--override-channels", "--channel", "conda-forge")
    run(conda, "create", "--yes", "--quiet", "--prefix", folder, *channel, f"python={PYTHON}")
    return _python_in(folder)


def _python_in(prefix: Path) -> Path:
    return prefix / ("python.exe" if os.name == "nt" else "bin/python3")
