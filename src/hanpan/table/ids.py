"""Tables' ids. An id is all that a link needs, so it must not be guessed."""

import secrets

ID_LENGTH = 20
# 100 bits, without the letters and digits that look alike, and without marks at which a chat app might end a link.
_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def new_table_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(ID_LENGTH))
