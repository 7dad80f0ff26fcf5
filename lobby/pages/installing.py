"""What a browser needs to put the site on a home screen, and to say so when there is no connection."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

FELT = "#0b3527"
ICONS = (("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("icon-maskable.png", 512, "maskable"))
OFFLINE_FILES = (
    "tokens.css",
    "base.css",
    "pages.css",
    "preferences.js",
    "submit-once.js",
    "offline.js",
    "logo.svg",
)


@require_safe
@cache_control(max_age=24 * 60 * 60)
def manifest(request: HttpRequest) -> HttpResponse:
    home = reverse("rooms:home")
    content = {
        "id": home,
        "name": "Cardsite",
        "short_name": "Cardsite",
        "description": _("Card games with friends or the computer"),
        "lang": get_language(),
        "start_url": home,
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "categories": ["games"],
        "icons": [
            {"src": static(f"site/{name}"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for name, size, use in ICONS
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Its text holds the static files' hash, so browsers renew their offline page with each release."""
    kept = {"page": reverse("pages:offline"), "files": [static(f"site/{name}") for name in OFFLINE_FILES]}
    return render(request, "pages/service-worker.js", {"kept": json.dumps(kept)}, "text/javascript")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    # Drawn without the request, so that the kept copy holds nothing of the visitor's.
    return HttpResponse(render_to_string("pages/offline.html"))
