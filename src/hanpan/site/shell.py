"""Turns a copy of the built page into the site's shell."""

from pathlib import Path


def write(folder: Path, engine_path: str) -> None:
    """Finish the site in `folder`, which holds the built page and, at `engine_path`, the engine, and nothing else.

    Args:
        folder: The site, before it is copied to where the user wants it.
        engine_path: Such as ``engine/0123abcd/``.
    """
    index = folder / "index.html"
    head = f'<meta name="hanpan-engine" content="{engine_path}" />'
    index.write_text(index.read_text(encoding="utf-8").replace("<!--head-->", head), encoding="utf-8")
