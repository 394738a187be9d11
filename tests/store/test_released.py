"""What users stored opens whole in every later release.

`released/` holds a dump for each version of the schema, and how its tables stood for its first guest. Add to these;
never make one again.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hanpan.store import migrations
from hanpan.table import effects
from tests.server.callers import Caller, play_out
from tests.server.harness import serving

DUMPS = sorted((Path(__file__).parent / "released").glob("*.sql"))


def test_every_version_of_the_schema_and_every_kind_of_entry_has_a_dump():
    versions = Path(migrations.__file__).parent.glob("versions/v*.py")
    assert sorted(path.name[1:5] for path in versions) == [dump.stem for dump in DUMPS]
    dumped = "".join(dump.read_text(encoding="utf-8") for dump in DUMPS)
    assert [kind for kind in effects._EFFECTS if f",'{kind}'," not in dumped] == []


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
def test_a_stored_database_opens_as_it_stood_and_its_games_go_on(tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "hanpan.sqlite3")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    stood = json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))
    with serving(tmp_path) as server:
        callers = [Caller(server) for _ in stood["tokens"]]
        for caller, token in zip(callers, stood["tokens"], strict=True):
            caller.proof = {"Authorization": f"Bearer {token}"}
        for table_id, expected in stood["tables"].items():
            for caller in callers:
                caller.table_id = table_id
            table = callers[0].get()
            table |= {"names": [seat["name"] for seat in table["seats"]], "votes": len(table["votes"])}
            position = server.position(table_id).to_dict()
            table["position"] = {key: position[key] for key in expected["position"]}
            assert {key: table[key] for key in expected} == expected
            if table["status"] == "playing":
                assert play_out(*callers)["ending"] == "finished"
