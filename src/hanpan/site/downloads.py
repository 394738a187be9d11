"""Fetches the npm packages that the site serves."""

import base64
import hashlib
import io
import os
import shutil
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path

import httpx

from hanpan.core.errors import HanpanError, quoted
from hanpan.site import pins
from hanpan.site.cache import Cache, digest, write_files
from hanpan.site.programs import run

_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")


def pyodide(cache: Cache) -> Path:
    """A folder with the files that run Pyodide."""
    return npm_package("pyodide", pins.PYODIDE, pins.PYODIDE_INTEGRITY, _PYODIDE_FILES, cache)


def fzstd(cache: Cache) -> Path:
    """A folder with a Zstandard decoder in JavaScript."""
    return npm_package("fzstd", pins.FZSTD, pins.FZSTD_INTEGRITY, ("esm/index.mjs", "LICENSE"), cache)


def npm_package(name: str, version: str, integrity: str, paths: Sequence[str], cache: Cache) -> Path:
    """A folder with these files of the package, whose hash is checked before it is opened."""

    def make(folder: Path) -> None:
        cache.report(name)
        package = _download(name, version)
        if f"sha512-{base64.b64encode(hashlib.sha512(package).digest()).decode()}" != integrity:
            raise HanpanError("build_wrong_hash", package=f"{name}@{version}")
        with tarfile.open(fileobj=io.BytesIO(package)) as archive:
            for path in paths:
                content = archive.extractfile(f"package/{path}")
                assert content is not None
                write_files(folder, {path: content.read()})

    return cache.result(name, digest(integrity, *paths), make)


def _download(name: str, version: str) -> bytes:
    file = f"{name}-{version}.tgz"
    if npm := shutil.which("npm"):
        # It knows the user's registry, with its password, proxy and certificates.
        with tempfile.TemporaryDirectory() as folder:
            run(npm, "pack", "--loglevel=error", f"{name}@{version}", cwd=Path(folder))
            return Path(folder, file).read_bytes()
    registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    url = f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/{name}/-/{file}"
    try:
        return httpx.get(url, follow_redirects=True, timeout=60).raise_for_status().content
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = quoted(str(error).partition("\n")[0], 300)
        raise HanpanError("build_download_failed", package=f"{name}@{version}", cause=cause) from None
