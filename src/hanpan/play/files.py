"""Record files on disk."""

import secrets
import shutil
from pathlib import Path

from hanpan.core.errors import NotationError

_LARGEST_MB = 16


def read_file(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read((_LARGEST_MB << 20) + 1)
    if len(data) > _LARGEST_MB << 20:
        raise NotationError("file_too_large", megabytes=_LARGEST_MB)
    return data


def write_file(path: Path, text: str) -> None:
    """Writes beside the file and then swaps, so that a full disk can't cost an earlier save."""
    data = text.encode()
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None
