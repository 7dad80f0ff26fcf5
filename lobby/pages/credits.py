"""Other people's work that the site sends to browsers."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


@dataclass(frozen=True)
class Credit:
    use: Promise | str
    work: str
    author: str
    url: str
    licence: str
    licence_file: str
    """Its path under static/."""


CREDITS = (
    Credit(
        use=_("Playing cards"),
        work="SVG playing cards",
        author="Adrian Kennard",
        url="https://www.me.uk/cards/",
        licence="CC0 1.0",
        licence_file="cards/LICENSE.txt",
    ),
    Credit(
        use=_("Icons"),
        work="Lucide",
        author="Lucide Contributors, Cole Bemis",
        url="https://lucide.dev/",
        licence="ISC, MIT",
        licence_file="site/icons.LICENSE.txt",
    ),
    Credit(
        use=_("Faces"),
        work="Fluent Emoji",
        author="Microsoft",
        url="https://github.com/microsoft/fluentui-emoji",
        licence="MIT",
        licence_file="faces/LICENSE.txt",
    ),
    Credit(
        use=_("Nepali lettering"),
        work="Noto Sans Devanagari",
        author="The Noto Project Authors",
        url="https://github.com/notofonts/devanagari",
        licence="OFL 1.1",
        licence_file="fonts/noto-sans-devanagari.LICENSE.txt",
    ),
    Credit(
        use=_("Script"),
        work="htmx",
        author="Big Sky Software",
        url="https://htmx.org/",
        licence="0BSD",
        licence_file="vendor/htmx.LICENSE.txt",
    ),
    Credit(
        use=_("Script"),
        work="Idiomorph",
        author="Big Sky Software",
        url="https://github.com/bigskysoftware/idiomorph",
        licence="0BSD",
        licence_file="vendor/idiomorph.LICENSE.txt",
    ),
    Credit(
        use=_("Script"),
        work="js-sha256",
        author="Chen, Yi-Cyuan",
        url="https://github.com/emn178/js-sha256",
        licence="MIT",
        licence_file="vendor/sha256.LICENSE.txt",
    ),
    Credit(
        use=_("API reference"),
        work="Swagger UI",
        author="SmartBear Software",
        url="https://github.com/swagger-api/swagger-ui",
        licence="Apache 2.0",
        licence_file="vendor/swagger-ui.LICENSE.txt",
    ),
)
