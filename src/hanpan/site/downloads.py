"""Fetches Pyodide's npm package."""

import base64
import hashlib
import io
import os
import shutil
import tarfile
import tempfile
from pathlib import Path

import httpx

from hanpan.core.errors import HanpanError, quoted
from hanpan.site import pins
from hanpan.site.cache import Cache, digest
from hanpan.site.programs import run

_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def pyodide(cache: Cache) -> Path:
    """A folder with the files that run Pyodide."""

    def make(folder: Path) -> None:
        cache.report("pyodide")
        package = _download()
        if f"sha512-{base64.b64encode(hashlib.sha512(package).digest()).decode()}" != pins.PYODIDE_INTEGRITY:
            raise HanpanError("build_wrong_hash", version=pins.PYODIDE)
        with tarfile.open(fileobj=io.BytesIO(package)) as archive:
            for name in _FILES:
                content = archive.extractfile(f"package/{name}")
                assert content is not None
                (folder / name).write_bytes(content.read())

    return cache.result("pyodide", digest(pins.PYODIDE_INTEGRITY, *_FILES), make)


def _download() -> bytes:
    name = f"pyodide-{pins.PYODIDE}.tgz"
    if npm := shutil.which("npm"):
        # It knows the user's registry, with its password, proxy and certificates.
        with tempfile.TemporaryDirectory() as folder:
            run(npm, "pack", "--loglevel=error", f"pyodide@{pins.PYODIDE}", cwd=Path(folder))
            return Path(folder, name).read_bytes()
    registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    url = f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/pyodide/-/{name}"
    try:
        return httpx.get(url, follow_redirects=True, timeout=60).raise_for_status().content
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise HanpanError("build_download_failed", cause=quoted(str(error).partition("\n")[0], 300)) from None
