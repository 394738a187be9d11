"""Turns a copy of the built page into the static site: its HTML, its first answers and its service worker."""

import base64
import hashlib
import json
import re
from html import escape
from pathlib import Path

from hanpan import __version__
from hanpan.coach.replay import extend
from hanpan.locales import LANGUAGES, say
from hanpan.play.game import Game
from hanpan.server.http.page_files import HEAD_MARKER, HOME_CHUNK, PageFiles
from hanpan.site.cache import Files, digest, read_files, write_files
from hanpan.site.engine import DECODER
from hanpan.table.catalogue import catalogue

SERVICE_WORKER = "service-worker.js"

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; worker-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'"
)
# What the page asks for before it shows anything. A file host can't tell which language that will be in.
_FIRST_CHUNKS = {HOME_CHUNK, "browser-backend", "site.svelte", *LANGUAGES, *(f"{each}-browser" for each in LANGUAGES)}
_SERVER_ONLY = ("chunks.json", "preview.png")
# The headings' font comes in subsets, numbered from the rarest syllables to the most common.
_COMMON_FONT = re.compile(r"assets/jua-(latin|11\d)-")


def write(folder: Path, engine_path: str) -> None:
    """Finish the site in `folder`, which holds the built page and, at `engine_path`, the engine, and nothing else.

    Args:
        folder: The site, before it is copied to where the user wants it.
        engine_path: Such as ``engine/0123abcd/``.
    """
    answers = _first_answers()
    answers_path = f"assets/answers-{digest(answers)}/"
    write_files(folder / answers_path, answers)
    preloads = PageFiles(folder).preloads(_FIRST_CHUNKS)
    for name in _SERVER_ONLY:
        (folder / name).unlink()
    files = read_files(folder)
    version = digest(files, _POLICY.encode())
    head = _head(engine_path, answers_path, version) + preloads
    index = files["index.html"].decode().replace(HEAD_MARKER, "\n".join(head), 1)
    # Only these are named by their content. The rest, such as icons, is not needed to play.
    kept = sorted(path for path in files if path.startswith(("assets/", engine_path)))
    site = {
        "version": version,
        "index": index,
        "needed": {path: _integrity(files[path]) for path in kept if _is_needed_offline(path)},
        "optional": [path for path in kept if not _is_needed_offline(path)],
    }
    script = f"self.HANPAN_SITE = {json.dumps(site)};\n".encode() + files[SERVICE_WORKER]
    write_files(folder, {"index.html": index.encode(), SERVICE_WORKER: script})


def _first_answers() -> Files:
    """What the home page and the rules would ask the engine, so that they need not wait for it."""
    offered = catalogue(__version__, reach="anyone")
    answers: dict[str, object] = {"catalogue.json": offered}
    for game in offered["games"]:
        # Seeded, so that the same release always makes the same site.
        record = Game(game["id"], players=min(game["best_with"]), seed=0).record()
        answers[f"{game['id']}.json"] = extend(record, None, [], only_new=False)
    return {path: json.dumps(answer, separators=(",", ":")).encode() for path, answer in answers.items()}


def _head(engine_path: str, answers_path: str, version: str) -> list[str]:
    preview = {
        name: " · ".join(say(f"preview.home.{name}", language=language) for language in ("ko", "en"))
        for name in ("title", "description")
    }
    return [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f'<meta name="hanpan-engine" content="{engine_path}">',
        f'<meta name="hanpan-answers" content="{answers_path}">',
        f'<meta name="hanpan-version" content="{version}">',
        *(f'<meta property="og:{name}" content="{escape(text)}">' for name, text in preview.items()),
        f'<link rel="preload" as="fetch" crossorigin href="{answers_path}catalogue.json">',
    ]


def _is_needed_offline(path: str) -> bool:
    if path.endswith(".woff2"):
        return bool(_COMMON_FONT.match(path))
    return not path.endswith((DECODER, ".txt"))


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
