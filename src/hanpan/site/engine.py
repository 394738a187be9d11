"""The files under a site's ``engine/``, which web/src/backend/browser/python.ts loads.

The large ones are compressed here and unpacked there, because many file hosts compress nothing, or only text.
Zstandard makes them a seventh smaller than gzip would. Their ending is one that every host serves as it is.
"""

import json
from pathlib import Path

from hanpan.site import downloads, pins, toolchain
from hanpan.site.archives import as_tar
from hanpan.site.cache import Cache, Files, digest, read_files, write_files
from hanpan.site.extensions import extension_modules
from hanpan.site.sources import browser_files, marked
from hanpan.site.stdlib import further_library, other_codecs, trimmed_library
from hanpan.site.toolchain import Toolchain

DECODER = "decoder.bin"
"""The one file that is fetched only when it is needed: chardet, to open a record that is not in UTF-8."""
RATER = "rater.bin"
"""openskill. The engine starts without it, and loads it to rate a game; it is saved for offline play afterwards."""

_NOTICE = f"""\
Pyodide {pins.PYODIDE} is under the Mozilla Public License 2.0. Its source: https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/{pins.PYTHON}/license.html
"""


def engine_files(cache: Cache) -> dict[str, bytes]:
    ours = browser_files()
    tools = Toolchain(cache)

    def make(folder: Path) -> None:
        write_files(folder, _build(ours, cache, tools))

    return read_files(cache.result("engine", digest(ours, read_files(Path(__file__).parent, "*.py")), make))


def _build(ours: Files, cache: Cache, tools: Toolchain) -> dict[str, bytes]:
    pyodide, fzstd, wheels = downloads.pyodide(cache), downloads.fzstd(cache), tools.wheels()
    needed = read_files(wheels, "*_extensions.py") | read_files(wheels, "librt/vecs.*.so")
    decoder = read_files(wheels, "chardet/**/*.bin") | _without(
        read_files(wheels, "chardet/**/*.py"), "cli", "__main__"
    )
    compiled = marked(ours)
    binaries = extension_modules(ours, cache, tools)
    library = trimmed_library({**ours, **needed, **decoder}, cache, tools)
    rater = read_files(wheels, "openskill/**/*.py")
    rater |= further_library(rater, {**ours, **needed, **decoder}, cache, tools)

    cache.report("pack")
    interpreted = {path: content for path, content in ours.items() if path not in compiled}
    packages = tools.bytecode(interpreted, docstrings=True) | tools.bytecode(needed, docstrings=False) | binaries
    at_start = {
        "pyodide.bin": _compressed_once(pyodide / "pyodide.asm.wasm", cache, tools),
        "stdlib.bin": library,
        "packages.bin": tools.compressed(as_tar(packages)),
    }
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    licences = read_files(wheels, "*.dist-info/licenses/*") | {"fzstd": (fzstd / "LICENSE").read_bytes()}
    return at_start | {
        DECODER: tools.compressed(as_tar(tools.bytecode(decoder | other_codecs(cache), docstrings=False))),
        RATER: tools.compressed(as_tar(tools.bytecode(rater, docstrings=False))),
        "engine.json": json.dumps({"bytes": sum(map(len, at_start.values())), "lock": lock}).encode(),
        # Not .mjs, whose type many hosts don't know.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes().partition(b"//# sourceMappingURL")[0],
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "zstd.js": (fzstd / "esm/index.mjs").read_bytes(),
        "licences.txt": _NOTICE.encode() + b"".join(f"\n{name}\n\n".encode() + text for name, text in licences.items()),
    }


def _without(files: Files, *modules: str) -> dict[str, bytes]:
    return {path: content for path, content in files.items() if Path(path).stem not in modules}


def _compressed_once(file: Path, cache: Cache, tools: Toolchain) -> bytes:
    content = file.read_bytes()
    key = digest(content, Path(toolchain.__file__).read_bytes())
    folder = cache.result("compress", key, lambda folder: (folder / "bin").write_bytes(tools.compressed(content)))
    return (folder / "bin").read_bytes()
