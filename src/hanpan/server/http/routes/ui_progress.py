"""Our page's route that keeps a person's progress the same on all their devices."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from hanpan.core.errors import HanpanError
from hanpan.server.http import requests
from hanpan.server.http.refusals import json_response
from hanpan.server.http.routes.dependencies import AsDevice, charge, services_of
from hanpan.store import progress
from hanpan.table import limits

router = APIRouter(prefix="/api/ui/me", tags=["page"])


class ProgressChange(requests.Body):
    """A null `value` deletes it. `at` is in seconds since 1970, by the device's clock."""

    kind: Annotated[str, Field(pattern=r"^[a-z_-]{1,32}$")]
    id: Annotated[str, Field(pattern=r"^[ -~]{1,100}$")]
    value: Any
    at: Annotated[float, Field(ge=0, lt=1e12)]


class ProgressCall(requests.FromDevice):
    """A device's changes, and the `version` up to which it has its person's."""

    version: Annotated[int, Field(ge=0, lt=2**31)]
    changes: Annotated[list[ProgressChange], Field(max_length=limits.MAX_PROGRESS_CHANGES)]


class ProgressAnswer(TypedDict):
    """`changes` bring the device up to `version`. `refused` has the kind and id of each that would pass a limit."""

    version: int
    changes: list[ProgressChange]
    refused: list[list[str]]


@router.post("/progress", response_model=ProgressAnswer)
async def sync_progress(request: Request, device: AsDevice, body: ProgressCall) -> Response:
    """Sending the same changes again changes nothing."""
    device.require_id(body.device)
    try:
        changes = [
            progress.Change(each.kind, each.id, None if each.value is None else progress.encoded(each.value), each.at)
            for each in body.changes
        ]
    except ValueError:
        raise HanpanError("not_json") from None
    database = services_of(request).database
    charge(request, limits.PROGRESS_KILOBYTES, await database.read(progress.cost, device.person.id, body.version))
    synced = await database.run(progress.sync, device.credential, body.version, changes)
    lacking = [
        {"kind": kind, "id": value_id, "value": orjson.Fragment(value or "null"), "at": at}
        for kind, value_id, value, at in synced.changes
    ]
    return json_response({"version": synced.version, "changes": lacking, "refused": synced.refused})
