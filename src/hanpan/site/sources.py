"""The part of this package that runs in a browser."""

from pathlib import Path

from hanpan.site.cache import Files

PACKAGE = Path(__file__).parents[1]
LAYERS = ("locales", "core", "ai", "kit", "games", "play", "table", "coach", "browser")

_MARK = b"# Compiled by mypyc."
_BUILT = (".pyc", ".so", ".pyd")


def browser_files() -> dict[str, bytes]:
    """The layers' sources and data, by their paths from the folder above the package."""
    paths = [PACKAGE / "__init__.py", *(path for layer in LAYERS for path in sorted((PACKAGE / layer).rglob("*")))]
    # Another process may be writing a temporary file there.
    paths = [path for path in paths if path.parent.name != "__pycache__"]
    wanted = (path for path in paths if path.is_file() and path.suffix not in _BUILT and path.name[0] != ".")
    return {path.relative_to(PACKAGE.parent).as_posix(): path.read_bytes() for path in wanted}


def marked(files: Files) -> list[str]:
    """The paths of the modules that mypyc compiles."""
    return sorted(path for path, content in files.items() if path.endswith(".py") and _MARK in content.splitlines())
