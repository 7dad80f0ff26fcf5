from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from ninja.responses import Response

ROOT = "/api/v1/"


class ApiMiddleware:
    """Keeps cookies out of the API, and puts Django's own errors there into the API's form."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not f"{request.path_info}/".startswith(ROOT):
            return self.get_response(request)
        request.COOKIES = {}
        response = self.get_response(request)
        kind = response.get("Content-Type", "")
        if response.status_code >= 400 and not kind.startswith("application/json"):
            # A guard gives its reason as plain text.
            reason = response.content.decode() if kind.startswith("text/plain") else ""
            response.content = Response({"detail": reason or f"{response.reason_phrase}."}).content
            response["Content-Type"] = "application/json"
            response["Content-Length"] = len(response.content)
        add_never_cache_headers(response)
        return response
