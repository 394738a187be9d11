"""Pyodide's standard library, trimmed to what the engine's imports can reach, as bytecode."""

import json
import tempfile
import zipfile
from pathlib import Path

from hanpan.site import archives, downloads, imports, pins, toolchain
from hanpan.site.cache import Cache, Files, digest, read_files, write_files
from hanpan.site.toolchain import Toolchain

# What Pyodide's JavaScript and Python's C import, which no source shows.
_ROOTS = (
    *("_pyodide.docstring", "_pyodide._future_helper", "_pyodide.jsbind"),
    *("pyodide.code", "pyodide.ffi", "pyodide._package_loader"),
    *("_pylong", "_strptime", "copyreg", "traceback", "warnings"),
)
_CODECS = (
    *("ascii", "cp437", "cp949", "latin_1", "unicode_escape", "utf_8", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)
# The library's own functions import these only for a terminal, a debugger, a network or an archive.
_NEVER_CALLED = (
    *("_pyrepl", "argparse", "code", "doctest", "getopt", "optparse", "pdb", "pydoc", "rlcompleter", "unittest"),
    *("concurrent.futures.interpreter", "concurrent.futures.process", "ctypes", "multiprocessing", "tracemalloc"),
    *("email", "http", "importlib.metadata", "platform", "pyodide.http", "pyodide._nodesock_transport", "urllib"),
    *("pickle", "py_compile", "tarfile"),
)
# The library does without these where they are missing, or imports them only on Windows.
_OPTIONAL = ("bz2", "compression.zstd", "lzma", "ssl", "asyncio.windows_events", "encodings._win_cp_codecs")
# Python has these built in, or falls back on them only where a built-in module is missing.
_BUILT_IN = (
    *("_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath"),
    *("importlib/machinery", "importlib/util", "runpy", "site", "stat", "zipimport"),
    *("importlib/_bootstrap", "importlib/_bootstrap_external", "_py_abc", "_pydatetime", "_threading_local"),
)


def imported_by(files: Files) -> list[str]:
    """All that these sources import, anywhere in them, but for Hanpan."""
    sources = (path for path in files if path.endswith(".py"))
    names = {name for path in sources for name, _ in imports.imports_of(path, files[path])}
    return sorted(name for name in names if name.partition(".")[0] != "hanpan")


def trimmed_library(users: Files, cache: Cache, tools: Toolchain) -> bytes:
    """A compressed zip archive of all that these sources and Pyodide itself can import."""
    roots = _roots(users)

    def make(folder: Path) -> None:
        tools.prepare()
        cache.report("stdlib")
        files = _reachable(roots, cache, tools)
        # Pyodide reads its own docstrings as it starts.
        own = {path: files.pop(path) for path in list(files) if path.startswith("_pyodide/")}
        compiled = tools.bytecode(own, docstrings=True) | tools.bytecode(files, docstrings=False)
        (folder / "stdlib.bin").write_bytes(tools.compressed(archives.as_zip(compiled)))

    modules = (__file__, imports.__file__, archives.__file__, toolchain.__file__)
    recipe = (Path(module).read_bytes() for module in modules)
    return (cache.result("stdlib", digest(pins.PYODIDE, *roots, *recipe), make) / "stdlib.bin").read_bytes()


def further_library(later: Files, users: Files, cache: Cache, tools: Toolchain) -> dict[str, bytes]:
    """The sources of what the `later` ones can import, and the trimmed library of these `users` lacks."""

    def make(folder: Path) -> None:
        known, needed = (_reachable(_roots(files), cache, tools) for files in (users, {**users, **later}))
        write_files(folder, {path: source for path, source in needed.items() if path not in known})

    recipe = (Path(module).read_bytes() for module in (__file__, imports.__file__))
    key = digest(pins.PYODIDE, *_roots(users), *imported_by(later), *recipe)
    return read_files(cache.result("further-stdlib", key, make), "**/*.py")


def _roots(users: Files) -> list[str]:
    return [*_ROOTS, *(f"encodings.{codec}" for codec in _CODECS), *imported_by(users)]


def _reachable(roots: list[str], cache: Cache, tools: Toolchain) -> dict[str, bytes]:
    whole = downloads.pyodide(cache) / "python_stdlib.zip"
    with tempfile.TemporaryDirectory() as sources, zipfile.ZipFile(whole) as library:
        unwanted = tuple(name for name in _OPTIONAL if name not in roots)
        names = (name for name in library.namelist() if not imports.is_in(imports.module_name(name), unwanted))
        library.extractall(sources, names)
        paths = json.loads(tools.python(imports.__file__, sources, json.dumps(roots), json.dumps(_NEVER_CALLED)))
        return {path: library.read(path) for path in paths if path.removesuffix(".py") not in _BUILT_IN}


def other_codecs(cache: Cache) -> dict[str, bytes]:
    """The sources of the codecs that the trimmed library lacks. chardet looks up nearly all of them."""
    with zipfile.ZipFile(downloads.pyodide(cache) / "python_stdlib.zip") as library:
        paths = (path for path in library.namelist() if path.startswith("encodings/") and path.endswith(".py"))
        return {path: library.read(path) for path in paths if Path(path).stem not in ("__init__", "aliases", *_CODECS)}
