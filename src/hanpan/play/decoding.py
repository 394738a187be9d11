"""Turns a file's bytes into text, whichever way an editor saved it."""

import codecs

from hanpan.core.errors import NotationError

_BY_MARK = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes) -> str:
    *first_tries, last_try = _encodings(data)
    for encoding in first_tries:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    try:
        return data.decode(last_try)
    except UnicodeDecodeError as error:
        raise NotationError("not_text", line_number=data.count(b"\n", 0, error.start) + 1) from None


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _BY_MARK:
        if data.startswith(mark):
            return [encoding]
    # A record is mostly ASCII, so UTF-16 without a mark shows itself by its zero bytes.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) * 4 > len(data):
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp949"]
