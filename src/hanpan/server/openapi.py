"""`python -m hanpan.server.openapi` prints the API's description without starting a server."""

import json
from typing import Any

from pydantic import TypeAdapter

from hanpan.server import bodies, shapes


def describe() -> dict[str, Any]:
    types: list[Any] = [
        value
        for module in (shapes, bodies)
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]
    inputs: Any = [(kind, "validation", TypeAdapter(kind)) for kind in types]
    _, schemas = TypeAdapter.json_schemas(inputs, ref_template="#/components/schemas/{model}")
    info = {"title": "Hanpan", "version": "0"}
    return {"openapi": "3.1.0", "info": info, "paths": {}, "components": {"schemas": schemas["$defs"]}}


if __name__ == "__main__":
    print(json.dumps(describe(), indent=1))
