"""The API's routes. A new router is added here, and gets tokens and errors with no more ado."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema

from lobby.api import (
    auth,
    bodies,
    buttons,
    challenges,
    errors,
    games,
    players,
    results,
    series,
    tables,
    tournaments,
)
from lobby.core.refusals import NotFound

DESCRIPTION = """
Sit down and play from a program. Start with `POST /guests`, and send its token as
`Authorization: Bearer TOKEN` (here: the **Authorize** button). Every error is `{"detail": "why"}`.

To hear of moves as they happen, open a WebSocket to `/api/v1/tables/{id}/socket` with the same header.
It sends the table on connecting and after each change, and takes `{"version", "action"}`.
A refused message is answered with `{"detail", "status"}` and then a fresh table.
"""


class Api(NinjaAPI):
    _described: OpenAPISchema | None = None

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """Made once, since it takes half a second and the API has one address."""
        if self._described is None:
            schema = super().get_openapi_schema(**options)
            errors.describe_in(schema)
            self._described = schema
        return self._described


api = Api(
    title="Cardsite API",
    version="1",
    description=DESCRIPTION,
    urls_namespace="api",
    auth=auth.PLAYER,
    parser=bodies.GuardedParser(),
    docs_url=None,
    docs_decorator=lambda view: csrf_exempt(require_safe(view)),
)
for kind in errors.HANDLED:
    api.add_exception_handler(kind, errors.answer)
for module in (players, games, tables, buttons, tournaments, results, series, challenges):
    api.add_router("", module.router)


@csrf_exempt
@require_safe
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api/docs.html")


@csrf_exempt
def nowhere(request: HttpRequest) -> HttpResponse:
    return errors.answer(request, NotFound(_("The API has no such call. See /api/v1/docs.")))


urlpatterns = [
    path("api/v1/docs", docs, name="api-docs"),
    re_path(r"^api/v1/?$", nowhere),
    path("api/v1/", api.urls),
    re_path(r"^api/v1/", nowhere),
]
