"""The routes put together, and their OpenAPI description."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from hanpan import __version__
from hanpan.server.http import requests, responses
from hanpan.server.http.refusals import handle_refusals
from hanpan.server.http.routes import (
    analysis,
    health,
    page,
    public,
    ui_devices,
    ui_groups,
    ui_home,
    ui_me,
    ui_personal_link,
    ui_profile,
    ui_progress,
    ui_push,
    ui_results,
    ui_study,
    ui_table,
)
from hanpan.server.realtime.broadcaster import Heartbeat, TableMessage
from hanpan.table.updates import Refusal

ROUTERS = [routes.router for routes in (health, public, analysis, ui_table, ui_devices, ui_home, ui_results)]
ROUTERS += [ui_study.replay_router, ui_study.study_router, ui_push.router, ui_profile.router]
ROUTERS += [ui_me.router, ui_personal_link.router, ui_progress.router, ui_groups.router]
_SOCKET_MESSAGES = (TableMessage, Heartbeat, responses.ErrorMessage, requests.MoveMessage, requests.PingMessage)
_DESCRIPTION = """\
Routes under `/api/ui/` are for Hanpan's own page and may change. The others are documented, and stable.

The WebSocket `/api/tables/{table_id}/live` sends `TableMessage`, `Heartbeat` and `ErrorMessage`, \
and takes `MoveMessage` and `PingMessage`.
"""


class Api(FastAPI):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            title="Hanpan",
            version=__version__,
            description=_DESCRIPTION,
            openapi_url="/api/openapi.json",
            # FastAPI's pages for these load their scripts from another host.
            docs_url=None,
            redoc_url=None,
            redirect_slashes=False,
            responses={"4XX": {"model": Refusal, "description": "A refusal. Nothing has changed."}},
            generate_unique_id_function=lambda route: route.name,
            **options,
        )
        for router in ROUTERS:
            self.include_router(router)
        self.router.default = page.serve_page
        handle_refusals(self)

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            described = super().openapi()
            components = described["components"]
            inputs: Any = [(kind, "validation", TypeAdapter(kind)) for kind in _SOCKET_MESSAGES]
            _, messages = TypeAdapter.json_schemas(inputs, ref_template="#/components/schemas/{model}")
            components["schemas"] = dict(sorted({**messages["$defs"], **components["schemas"]}.items()))
            components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
            described["security"] = [{"token": []}, {}]
        return super().openapi()
