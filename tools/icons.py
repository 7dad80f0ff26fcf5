"""Draw the home-screen icons and the chat preview from the logo and cards: `python -m tools.icons`."""

import tempfile
from pathlib import Path

from tests.browser.players import chromium

STATIC = Path(__file__).resolve().parent.parent / "static"
SHEETS = "".join(
    f'<link rel="stylesheet" href="{(STATIC / name).as_uri()}">'
    for name in ("site/tokens.css", "cards/cards.css")
)
LOGO = (STATIC / "site/logo.svg").as_uri()
FILL = "margin: 0; height: 100vh; overflow: hidden; display: grid; place-items: center;"
ROUNDED = f'<body style="{FILL}"><img src="{LOGO}" style="width: 100vw">'
# Phones cut their own shape from these, sparing only the middle 80%.
SQUARE = f'<body style="{FILL} background: var(--gold)"><img src="{LOGO}" style="width: 84vw">'
FAN = "".join(
    f'<span class="card" data-card="{code}" style="position: absolute; top: 60px; left: 490px; --card: 220px;'
    f' transform-origin: 50% 170%; rotate: {(place - 2) * 13}deg"></span>'
    for place, code in enumerate(("DT", "CJ", "HQ", "DK", "SA"))
)
# Chat apps may show only the middle square.
PREVIEW = (
    f'<body style="{FILL} background: var(--felt-cloth)">{FAN}<div style="position: absolute; bottom: 44px;'
    " display: flex; align-items: center; gap: 24px; color: var(--on-felt);"
    ' font: 700 84px var(--font-display)">'
    f'<img src="{LOGO}" width="84">Cardsite</div>'
)
PICTURES = {
    "icon-192.png": (ROUNDED, 192, 192),
    "icon-512.png": (ROUNDED, 512, 512),
    "icon-maskable.png": (SQUARE, 512, 512),
    "icon-apple.png": (SQUARE, 180, 180),
    "preview.jpg": (PREVIEW, 1200, 630),
}


def main() -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        page, source = browser.new_page(), Path(folder) / "picture.html"
        for name, (body, width, height) in PICTURES.items():
            source.write_text(f"<!doctype html>{SHEETS}<style>html {{ color-scheme: light }}</style>{body}")
            page.set_viewport_size({"width": width, "height": height})
            page.goto(source.as_uri())
            page.screenshot(path=STATIC / "site" / name, omit_background=body == ROUNDED)


if __name__ == "__main__":
    main()
