"""Django's settings. What an operator may change comes from the environment; see docs/hosting.md."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from cardsite import environment, network

_package = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
BASE_DIR = _package if (_package / "templates").is_dir() else _package.parent

DEBUG = environment.switch("CARDSITE_DEBUG", default=False)
BOT_DELAY = environment.factor("CARDSITE_BOT_DELAY")
RATE_LIMITS = environment.switch("CARDSITE_RATE_LIMITS", default=True)
SITE_URL = environment.site_url()
TRUSTED_PROXIES = environment.trusted_proxies()
METRICS_ADDRESS = environment.metrics_address()
REDIS_URL = environment.redis_url()
RUN_WORKER = environment.switch("CARDSITE_RUN_WORKER", default=not REDIS_URL)
DATA_DIR = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_DIR)
# For the thinking processes, which inherit it. An installed package's own folder is seldom writable.
os.environ["NUMBA_CACHE_DIR"] = environment.text("NUMBA_CACHE_DIR") or str(DATA_DIR / "compiled")

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {"default": environment.channel_layer(REDIS_URL)}

# `cardsite serve` passes on its --host: a server on loopback has no address to give to friends.
_host = environment.text("CARDSITE_LISTENING_ON") or "0.0.0.0"
_interfaces = network.interfaces()
LAN_ADDRESS = network.lan_address(_host, _interfaces)
ALLOWED_HOSTS = (
    # Loopback stays for health checks.
    [network.in_url(urlsplit(SITE_URL).hostname or ""), *network.LOOPBACK_NAMES]
    if SITE_URL
    else network.own_names(_host, _interfaces)
)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []

_https = SITE_URL.startswith("https://")
SESSION_ENGINE = "django.contrib.sessions.backends.db"
SESSION_COOKIE_NAME = "cardsite_session"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
SECURE_SSL_HOST = urlsplit(SITE_URL).netloc or None
# Browsers' preload lists are hard to leave and ask for a year, so nobody can enter an operator's domain.
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if _https else 0
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
# Over plain HTTP, browsers ignore this header and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.UserAttributeSimilarityValidator"},
]
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60

CONTACT = environment.text("CARDSITE_CONTACT")
_mail = environment.mail(SITE_URL)
SENDS_MAIL = bool(_mail)
if _mail:
    EMAIL_HOST, EMAIL_PORT, EMAIL_TIMEOUT = _mail["host"], _mail["port"], 15
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail["user"], _mail["password"]
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail["scheme"] == "smtp", _mail["scheme"] == "smtps"
    DEFAULT_FROM_EMAIL = _mail["sender"]

INSTALLED_APPS = [
    "daphne",
    "lobby.accounts",
    "lobby.profile",
    "lobby.rooms",
    "lobby.tables",
    "lobby.chat",
    "lobby.history",
    # Before records, so that a match's end takes a challenge's lock before a player's summary's.
    "lobby.challenges",
    "lobby.records",
    "lobby.review",
    "lobby.tournaments",
    "lobby.results",
    "lobby.series",
    "lobby.files",
    "lobby.api",
    "lobby.pages",
    "lobby.live",
    "lobby.ops",
    "lobby.guards",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    "lobby.ops.middleware.Timing",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "lobby.api.middleware.ApiMiddleware",
    "lobby.accounts.middleware.Sessions",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "lobby.accounts.middleware.PlayerMiddleware",
    "lobby.accounts.guard.GuardMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

# The paths that take a larger body than the rest, in bytes.
# An import's leaves room for the form around 20 MB, so that a file just over it is told so on the page.
UPLOAD_LIMITS = {"/imports/": 24 * 2**20}
# Pasted deals are a form's field.
DATA_UPLOAD_MAX_MEMORY_SIZE = max(UPLOAD_LIMITS.values())

ROOT_URLCONF = "cardsite.urls"
ASGI_APPLICATION = "cardsite.asgi.application"

TEMPLATES: list[dict[str, Any]] = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "lobby.pages.templatetags.text",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "cardsite.server.assets.FingerprintedStorage"}}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ne", "Nepali")]
LOCALE_PATHS = [_package / "locale"]
TIME_ZONE = "UTC"

# Django's default sends errors nowhere but to e-mail once DEBUG is off.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "cardsite.logs.Discreet",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "cardsite": {"level": "INFO"},
        "lobby": {"level": "INFO"},
        "lobby.requests": {
            "level": "INFO" if environment.switch("CARDSITE_LOG_REQUESTS", default=False) else "WARNING"
        },
    },
}
