"""The language switch."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST
from django.views.i18n import set_language
from django_htmx.http import HttpResponseClientRefresh


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """Remember the language in a cookie and show the same page again."""
    response = set_language(request)
    if "HX-Request" not in request.headers:
        return response
    reload = HttpResponseClientRefresh()
    reload.cookies = response.cookies
    return reload
