"""Looks sentences up and fills them in.

The files are flat i18next JSON. A placeholder is ``{{name}}``, or ``{{name, format, …}}`` with these formats:

- ``ordinal``: 3rd, 3위.
- ``word(of: prefix)``: the sentence under ``prefix.VALUE``.
- ``and``: a list as one phrase, such as A, B and C.
- ``iga``, ``eulreul``, ``eunneun``, ``gwawa``, ``euro``: the value and its Korean particle.

A list is joined with commas. With a ``count`` parameter, ``key_one`` and ``key_other`` are tried before ``key``.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from hanpan.locales.formats import PARTICLES, listed, ordinal, with_particle

LANGUAGES = ("en", "ko")

_PLACEHOLDER = re.compile(r"\{\{(.+?)\}\}")
_WORD = re.compile(r"word\(of: *(.+)\)")
_folders = [Path(__file__).parent]


def add_folder(folder: Path) -> None:
    """Also read ``folder/LANGUAGE/*.json``: the sentences of a game that lives outside the package."""
    if folder not in _folders:
        _folders.append(folder)
        _sentences.cache_clear()


def has(key: str) -> bool:
    return key in _sentences("en") or f"{key}_other" in _sentences("en")


def say(key: str, params: Mapping[str, object] | None = None, language: str = "en") -> str:
    """The sentence under `key`, filled in. What a parameter holds is never read as a placeholder."""
    values = params or {}
    sentences = _sentences(language)
    if "count" in values:
        plural = f"{key}_one" if values["count"] == 1 and language == "en" else f"{key}_other"
        key = plural if plural in sentences else key

    def fill(match: re.Match[str]) -> str:
        name, *formats = (part.strip() for part in match[1].split(","))
        value = values[name]
        items = [str(item) for item in value] if isinstance(value, list | tuple) else [str(value)]
        for format_name in formats:
            if format_name in PARTICLES:
                items = [with_particle(", ".join(items), format_name)]
            elif format_name == "and":
                items = [listed(items, language)]
            else:
                items = [_formatted(item, format_name, language) for item in items]
        return ", ".join(items)

    return _PLACEHOLDER.sub(fill, sentences[key])


def _formatted(text: str, format_name: str, language: str) -> str:
    if format_name == "ordinal":
        return ordinal(int(text), language)
    if word := _WORD.fullmatch(format_name):
        return _sentences(language)[f"{word[1]}.{text}"]
    raise KeyError(format_name)


@cache
def _sentences(language: str) -> dict[str, str]:
    sentences: dict[str, str] = {}
    for folder in _folders:
        for path in sorted((folder / language).glob("*.json")):
            sentences.update(json.loads(path.read_text(encoding="utf-8")))
    return sentences
