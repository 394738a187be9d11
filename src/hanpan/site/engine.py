"""The files under a site's ``engine/``, which web/src/backend/browser/python.ts loads.

The large ones are gzipped here and unpacked there, because many file hosts compress nothing, or only text.
"""

import json
from pathlib import Path

from hanpan.site import downloads, pins
from hanpan.site.archives import as_tar, gzipped
from hanpan.site.cache import Cache, Files, digest, read_files, write_files
from hanpan.site.extensions import extension_modules
from hanpan.site.sources import browser_files, marked
from hanpan.site.stdlib import other_codecs, trimmed_library
from hanpan.site.toolchain import Toolchain

DECODER = "decoder.tar.gz"
"""The one file that is fetched only when it is needed: chardet, to open a record that is not in UTF-8."""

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
    pyodide, wheels = downloads.pyodide(cache), tools.wheels()
    needed = read_files(wheels, "*_extensions.py") | read_files(wheels, "librt/vecs.*.so")
    decoder = read_files(wheels, "chardet/**/*.bin") | _without(
        read_files(wheels, "chardet/**/*.py"), "cli", "__main__"
    )
    compiled = marked(ours)
    binaries = extension_modules(ours, cache, tools)
    library = trimmed_library({**ours, **needed, **decoder}, cache, tools)

    cache.report("pack")
    interpreted = {path: content for path, content in ours.items() if path not in compiled}
    packages = tools.bytecode(interpreted, docstrings=True) | tools.bytecode(needed, docstrings=False) | binaries
    at_start = {
        "pyodide.wasm.gz": _gzipped_once(pyodide / "pyodide.asm.wasm", cache),
        "stdlib.zip.gz": library,
        "packages.tar.gz": gzipped(as_tar(packages)),
    }
    lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    licences = read_files(wheels, "*.dist-info/licenses/*")
    return at_start | {
        DECODER: gzipped(as_tar(tools.bytecode(decoder | other_codecs(cache), docstrings=False))),
        "engine.json": json.dumps({"bytes": sum(map(len, at_start.values())), "lock": lock}).encode(),
        # Not .mjs, whose type many hosts don't know.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes().partition(b"//# sourceMappingURL")[0],
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "licences.txt": _NOTICE.encode() + b"".join(f"\n{name}\n\n".encode() + text for name, text in licences.items()),
    }


def _without(files: Files, *modules: str) -> dict[str, bytes]:
    return {path: content for path, content in files.items() if Path(path).stem not in modules}


def _gzipped_once(file: Path, cache: Cache) -> bytes:
    content = file.read_bytes()
    folder = cache.result("gzip", digest(content), lambda folder: (folder / "gz").write_bytes(gzipped(content)))
    return (folder / "gz").read_bytes()
