"""Reads a record as people save, type and paste it."""

# ruff: noqa: RUF001 (the full-width marks are meant)

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from hanpan.core.errors import HanpanError, NotationError, quoted
from hanpan.locales import LANGUAGES, say
from hanpan.play.decoding import decode
from hanpan.play.lines import JSON_STRING, TYPOGRAPHIC_STRING, RecordLines
from hanpan.play.misplaced import refuse_misplaced
from hanpan.play.record import COUNT_PATTERN, Record
from hanpan.play.registry import all_games

# Unicode normalisation takes quadratic time on a run of combining marks, so it is never given much at once.
_MAX_SETTING_LENGTH = 10_000
_NAME_PIECE = re.compile(r".{1,100}")
_MAX_NAMES = 100

_QUOTED = re.compile(rf"""{JSON_STRING}|{TYPOGRAPHIC_STRING}|['＇][^'＇]*+['＇]""")
_TYPED_NAME = re.compile(rf"\s*+(?:({_QUOTED.pattern})\s*+|([^,，、､;；]*+))(?:[,，、､;；]|$)")
# The writer leaves some of those marks unquoted, as part of a name or a tag.
_WRITTEN_NAME = re.compile(rf"""(?:({JSON_STRING})|([^,"'“”‘’，]++))(?:, |$)""")
_WRITTEN_QUOTES = re.compile(rf"{JSON_STRING}|“[^“”]*+”")
_QUOTATION_MARK = re.compile(r"""["'“”„‘’「」『』]""")


@contextmanager
def on_line(number: int | None) -> Iterator[None]:
    """Adds the line's number to any refusal raised inside."""
    try:
        yield
    except HanpanError as error:
        if number is not None:
            error.params.setdefault("line_number", number)
        raise


def read_record(source: str | bytes) -> Record:
    """The record in a text or in a file's bytes. Whether its moves can be played is not judged here."""
    lines = RecordLines(decode(source) if isinstance(source, bytes) else source)
    if not lines.has_written_header:
        lines.adopt_misspelled_keys()
    comments = {place: "\n".join(comment) for place, comment in lines.comments.items()}
    record = Record(
        **_settings(lines),
        tags=_tags(lines),
        moves=lines.moves,
        comments={index: comment for index, comment in comments.items() if isinstance(index, int)},
        header_comments={key: comment for key, comment in comments.items() if isinstance(key, str)},
        title=tuple(lines.title.values()),
        key_lines={key: number for key, (number, _) in lines.header.items()},
        move_lines=lines.move_lines,
    )
    for game in all_games():
        if game.id == record.game:
            refuse_misplaced(lines, record, game.rules)
    return record


def _settings(lines: RecordLines) -> dict[str, Any]:
    """The values of the header's standard keys, by their names in `Record`."""
    for key in ("Game", "Players"):
        if key not in lines.header:
            raise NotationError("key_missing", key=key)
    players = partial(_players, is_written=lines.has_written_header)
    readers: dict[str, Callable[[str], object]]
    readers = {"Game": _game, "Players": players, "Options": read_options, "Setup": read_setup}
    values = {}
    for key, (number, text) in lines.header.items():
        if text or key in ("Game", "Players"):
            with on_line(number):
                values[key.lower().replace("-", "_")] = readers.get(key, _number)(text)
    return values


def _tags(lines: RecordLines) -> dict[str, str]:
    """A key that is given several times has its values on lines of their own."""
    quotes = _WRITTEN_QUOTES if lines.has_written_header else _QUOTED
    values = defaultdict(list)
    for number, key, value in lines.tags:
        values[key].append(_unquoted(value, number) if quotes.fullmatch(value) else value)
    return {key: "\n".join(parts) for key, parts in values.items()}


def _plain(text: str) -> str:
    """In lower case and usual width, with single spaces and one kind of quotation mark."""
    words = text.split(maxsplit=_MAX_SETTING_LENGTH)
    if sum(map(len, words)) > _MAX_SETTING_LENGTH:
        raise NotationError("line_too_long", limit=_MAX_SETTING_LENGTH)
    return _QUOTATION_MARK.sub('"', unicodedata.normalize("NFKC", " ".join(words)).lower())


def _game(text: str) -> str:
    """A game's id or its title in any language, however it is spaced and joined."""
    letters = _letters(text)
    for game in all_games():
        titles = [say(f"game.{game.id}", language=language) for language in LANGUAGES]
        if letters in map(_letters, (game.id, *titles)):
            return game.id
    return text


def _letters(text: str) -> str:
    return "".join(word for word in re.split(r"[\W_]+", _plain(text)) if word != "and")


def _number(text: str) -> int:
    digits = _plain(text).strip('"')
    if not digits.isdecimal() or len(digits) > 100:
        raise NotationError("not_a_number", text=quoted(text))
    return int(digits)


def _players(text: str, is_written: bool) -> int | list[str]:
    written = _split_names(_WRITTEN_NAME, text) if is_written else None
    if count := re.fullmatch(COUNT_PATTERN, text if written or len(text) > 100 else _plain(text)):
        return _number(count[1])
    names = written or _split_names(_TYPED_NAME, text) or []
    return [_unquoted(string) if string else _bare_name(bare, number) for number, (string, bare) in enumerate(names, 1)]


def _split_names(name: re.Pattern[str], text: str) -> list[tuple[str, str]] | None:
    """Each name as a quoted string or else as bare text, or None if the text is no list of such names."""
    names: list[tuple[str, str]] = []
    start = 0
    while start < len(text):
        if not (found := name.match(text, start)):
            return None
        if len(names) == _MAX_NAMES:
            raise NotationError("too_many_names", limit=_MAX_NAMES)
        names.append((found[1], found[2]))
        start = found.end()
    return names


def _bare_name(text: str, number: int) -> str:
    if not (text := text.strip()):
        raise NotationError("empty_name", number=number)
    if text[0] in '"“':
        raise NotationError("bad_quotes", text=quoted(text))
    return "".join(unicodedata.normalize("NFC", piece) for piece in _NAME_PIECE.findall(" ".join(text.split())))


def _unquoted(text: str, line_number: int | None = None) -> str:
    try:
        return str(json.loads(text, strict=False)) if text[0] == '"' else text[1:-1]
    except ValueError:
        with on_line(line_number):
            raise NotationError("bad_quotes", text=quoted(text)) from None


def read_options(text: str) -> dict[str, str]:
    """Each value runs up to the next ``name=``, so commas may be left out, or stand within a list."""
    words = re.sub(r'[,;、"]', " ", _plain(text)).replace("=", " = ").split()
    options: dict[str, list[str]] = {}
    values = None
    for word, following in zip(words, [*words, ""][1:], strict=True):
        if following == "=":
            if word in options:
                raise NotationError("key_twice", key=quoted(word))
            values = options[word] = []
        elif values is None:
            raise NotationError("bad_options", text=quoted(text))
        elif word != "=":
            values.append(word)
    return {name: " ".join(values) for name, values in options.items()}


def read_setup(text: str) -> Any:
    plain = _plain(text).replace("、", ",")
    try:
        return json.loads(plain)
    except json.JSONDecodeError as error:
        raise NotationError("bad_json", column=error.colno) from None
    except (ValueError, RecursionError):
        raise NotationError("bad_json", column=1) from None
