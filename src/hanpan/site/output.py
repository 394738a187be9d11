"""Writes a site into the user's folder, where it replaces and deletes only what an earlier build wrote."""

import json
import os
from pathlib import Path, PurePosixPath

from hanpan.core.errors import HanpanError
from hanpan.site.cache import Files

LISTING = ".hanpan-site.json"

_DRAFT = ".hanpan-site.draft"


def check_folder(folder: Path, names: list[str]) -> None:
    """Refuses a folder that can't be written, or in which one of these files would replace something of the user's."""
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not os.access(nearest, os.W_OK):
        raise HanpanError("build_read_only", path=str(nearest))
    ours = {name for names in _read_listing(folder) for name in names}
    for name in names:
        path = folder / name
        blocking = [parent for parent in path.parents if parent.exists() and not parent.is_dir()]
        if blocking or path.is_dir() or (path.exists() and name not in ours):
            raise HanpanError("build_would_replace", path=str(blocking[0] if blocking else path))


def write_site(folder: Path, files: Files) -> None:
    """The files of the site before stay until the next change, for the tabs that still show it."""
    check_folder(folder, list(files))
    current, earlier = _read_listing(folder)
    folder.mkdir(parents=True, exist_ok=True)
    # Listed before they are written, so that an interrupted build's files are known as ours.
    _write_listing(folder, current, earlier | files.keys())
    # A folder may be served while it is written. What names the other files comes after them.
    for name in sorted(files, key=lambda name: ("/" not in name, name.endswith(".js"), name.endswith(".html"))):
        _replace(folder, name, files[name])
    kept = (earlier if current == files.keys() else current) - files.keys()
    for name in earlier - kept - files.keys():
        _remove(folder, name)
    _write_listing(folder, set(files), kept)


def _read_listing(folder: Path) -> tuple[set[str], set[str]]:
    try:
        listing = json.loads((folder / LISTING).read_bytes())
        current, earlier = ({name for name in listing[key] if _is_inside(name)} for key in ("current", "earlier"))
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return set(), set()
    return current, earlier


def _is_inside(name: str) -> bool:
    return bool(name) and not Path(name).anchor and ".." not in Path(name).parts


def _write_listing(folder: Path, current: set[str], earlier: set[str]) -> None:
    _replace(folder, LISTING, json.dumps({"current": sorted(current), "earlier": sorted(earlier)}).encode())


def _replace(folder: Path, name: str, content: bytes) -> None:
    path = folder / name
    if not (path.is_file() and path.read_bytes() == content):
        path.parent.mkdir(parents=True, exist_ok=True)
        (folder / _DRAFT).write_bytes(content)
        (folder / _DRAFT).replace(path)


def _remove(folder: Path, name: str) -> None:
    if (folder / name).is_file():
        (folder / name).unlink()
    for parent in PurePosixPath(name).parents[:-1]:
        if (folder / parent).is_dir() and not any((folder / parent).iterdir()):
            (folder / parent).rmdir()
