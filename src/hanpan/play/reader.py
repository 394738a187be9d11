"""Reads a record as people save, type and paste it."""

import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

from hanpan.core.errors import HanpanError, NotationError, quoted
from hanpan.locales import LANGUAGES, say
from hanpan.play.decoding import decode
from hanpan.play.record import COUNT_PATTERN, KEY_PATTERN, Record, own_key
from hanpan.play.registry import all_rules

_LINE_END = re.compile(r"\r{0,2}\n|[\r\x85\u2028\u2029]")
_KEY = re.compile(rf"({KEY_PATTERN})\s*[:：]")
_STRING = r'"(?:[^"\\]|\\.)*"'
_CURLY_STRING = r"“[^“”]*”"
# An escaped quote is stepped over outside a string too, or each would begin another search to the line's end.
_BEFORE_COMMENT = re.compile(rf'(?:{_STRING}|{_CURLY_STRING}|\\[\\"]|[^#＃])*+')
_NAME = re.compile(rf"\s*({_STRING}|{_CURLY_STRING}|[^,，]*)\s*([,，]|$)")
_MOVE_NUMBER = re.compile(r"\d+\s*[.):]+\s*|\d+\s+(?=\D)")
_FENCE = re.compile(r"(```|~~~)\w*")
# What chat programs, editors and terminals slip into text, and nobody can see.
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\x00\x1a]|\x1b\[[\d;]*m")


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
    """The record's header and moves. Whether they can be played is not judged here."""
    header: dict[str, tuple[int, str]] = {}
    tags: dict[str, str] = {}
    moves: list[tuple[int, str]] = []
    doubtful: dict[int, tuple[str, str]] = {}
    lines = _lines(decode(source) if isinstance(source, bytes) else source)
    for (previous, _), (number, line) in pairwise([(0, ""), *lines]):
        found = _KEY.match(line)
        if found is None:
            if header:  # Above the header, it is a title.
                moves.append((number, line))
            continue
        key, value = own_key(found[1]), line[found.end() :].strip()
        if moves:
            raise _out_of_place(key, header, moves[0], number, line)
        if key in header:
            raise NotationError("key_twice", key=key, line_number=number)
        if key:
            header[key] = number, value
        else:
            with on_line(number):
                _add_tag(tags, found[1], value)
            if header and (doubtful or number > previous + 1):
                doubtful[number] = line, value
    record = _from_header(header)
    _refuse_labelled_moves(record.game, doubtful)
    record.tags = tags
    record.moves = [_without_number(text) for _, text in moves]
    record.move_lines = [number for number, _ in moves]
    return record


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(_LINE_END.split(_INVISIBLE.sub("", text)), start=1):
        content = _BEFORE_COMMENT.match(line)
        if content and (kept := content[0].strip()) and not _FENCE.fullmatch(kept):
            yield number, kept


def _out_of_place(
    key: str | None, header: dict[str, tuple[int, str]], first_move: tuple[int, str], number: int, line: str
) -> NotationError:
    if key in header:
        return NotationError("key_twice", key=key, line_number=number)
    return NotationError("header_after_moves", text=quoted(line), move=quoted(first_move[1]), line_number=number)


def _refuse_labelled_moves(game: str, below_header: dict[int, tuple[str, str]]) -> None:
    """``Mina: go 6`` has the form of a tag, and kept as one it would be lost without a word."""
    for rules in (rules for rules in all_rules() if rules.id == game):
        for number, (line, value) in below_header.items():
            try:
                rules.book.read(value)
            except HanpanError:
                continue
            raise NotationError("labelled_move", text=quoted(line), line_number=number)


def _add_tag(tags: dict[str, str], key: str, value: str) -> None:
    text = _unquoted(value) if re.fullmatch(_STRING, value) else value
    tags[key] = f"{tags[key]}\n{text}" if key in tags else text


def _without_number(text: str) -> str:
    number = _MOVE_NUMBER.match(text)
    return text[number.end() :] or text if number else text


def _from_header(header: dict[str, tuple[int, str]]) -> Record:
    for key in ("Game", "Players"):
        if key not in header:
            raise NotationError("key_missing", key=key)
    readers = {"Game": _game, "Players": _players, "Options": read_options, "Setup": _setup}
    values: dict[str, Any] = {}
    for key, (number, text) in header.items():
        if text or key in ("Game", "Players"):
            with on_line(number):
                values[key.lower().replace("-", "_")] = readers.get(key, _number)(text)
    return Record(**values, key_lines={key: number for key, (number, _) in header.items()})


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _game(text: str) -> str:
    """A game's id or its title in any language, however it is spaced and joined."""
    for rules in all_rules():
        titles = [say(f"game.{rules.id}", language=language) for language in LANGUAGES]
        if _letters(text) in map(_letters, (rules.id, *titles)):
            return rules.id
    return text


def _letters(text: str) -> str:
    return "".join(word for word in re.split(r"[\W_]+", _plain(text)) if word != "and")


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise NotationError("not_a_number", text=quoted(text))
    return int(text)


def _players(text: str) -> int | list[str]:
    if count := re.fullmatch(COUNT_PATTERN, text):
        return _number(count[1])
    names: list[str] = []
    start = 0
    while start < len(text) and (found := _NAME.match(text, start)):
        name, start = found[1].strip(), found.end()
        if not name:
            raise NotationError("empty_name", number=len(names) + 1)
        if name[0] in '"“':
            names.append(_unquoted(name))
        else:
            names.append(unicodedata.normalize("NFC", " ".join(name.split())))
    return names


def _unquoted(text: str) -> str:
    if re.fullmatch(_CURLY_STRING, text):
        return text[1:-1]
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise NotationError("bad_quotes", text=quoted(text)) from None


def read_options(text: str) -> dict[str, str]:
    """Each value runs up to the next ``name=``, so commas may be left out, or stand within a list."""
    words = re.sub(r"[,;]", " ", _plain(text)).replace("=", " = ").split()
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


def _setup(text: str) -> Any:
    try:
        return json.loads(" ".join(_plain(text).replace("“", '"').replace("”", '"').split()))
    except json.JSONDecodeError as error:
        raise NotationError("bad_json", column=error.colno) from None
    except (ValueError, RecursionError):
        raise NotationError("bad_json", column=1) from None
