"""Photograph the table.

python -m tools.screenshots                  the README's picture of every game, into docs/screenshots/
python -m tools.screenshots FOLDER           every game in mid-deal, side by side, at three sizes
python -m tools.screenshots FOLDER GAME      every phase of Bridge or Call Break at three sizes
"""

import sys
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import islice
from math import ceil
from pathlib import Path

from PIL import Image

from games import registry
from tests.browser.players import PHONE, SIZES, Player, chromium, turns
from tests.browser.tours import TOURS
from tests.harness.server import Site

README_PICTURE = Path(__file__).parent.parent / "docs" / "screenshots" / "games.webp"
ACROSS = {"phone": 6, "sideways": 3, "desktop": 3}
WIDTH, GAP = 1800, 16
MOVES_BEFORE = {"bridge": 5, "callbreak": 3, "twentynine": 3, "dehlapakad": 3, "badamsatti": 4, "memory": 5}
"""The player's moves before the picture, in games that have more to show than after one."""
PREFERRED = ("1N", "P", "3", "see", "check", "call", "draw", "pass")
PRESS = """action => {
    const button = Object.assign(document.createElement("button"), {hidden: true});
    button.dataset.action = action;
    document.getElementById("table").append(button);
    button.click();
    button.remove();
}"""


def in_mid_deal(player: Player, game: str) -> None:
    player.create(game, "computer")
    coming = turns([player])
    for _player, legal in islice(coming, MOVES_BEFORE.get(game, 1)):
        player.page.evaluate(PRESS, next(token for token in (*PREFERRED, *legal) if token in legal))
    next(coming, None)
    player.page.wait_for_selector("body:not([data-holding])", state="attached")
    if player.page.locator("body[data-reading]").count():
        player.page.click("#read")
    if game == "memory":
        # Computers that never pause leave several missed pairs on view.
        player.page.wait_for_timeout(3000)


def at_sizes(player: Player, sizes: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    for size in sizes:
        player.page.set_viewport_size(SIZES[size])
        yield size, player.page.screenshot(animations="disabled")
    player.page.set_viewport_size(PHONE)


def every_game(sizes: Sequence[str]) -> dict[str, list[bytes]]:
    pictures: dict[str, list[bytes]] = {size: [] for size in sizes}
    with Site() as site, chromium() as browser:
        for game in registry.GAMES:
            player = Player(browser, site)
            in_mid_deal(player, game)
            for size, png in at_sizes(player, sizes):
                pictures[size].append(png)
            player.context.close()
    return pictures


def side_by_side(pngs: Sequence[bytes], across: int) -> Image.Image:
    pictures = [Image.open(BytesIO(png)) for png in pngs]
    step, rise = (length + GAP for length in pictures[0].size)
    sheet = Image.new("RGBA", (across * step - GAP, ceil(len(pictures) / across) * rise - GAP))
    for number, picture in enumerate(pictures):
        row, column = divmod(number, across)
        sheet.paste(picture, (column * step, row * rise))
    return sheet.resize((WIDTH, sheet.height * WIDTH // sheet.width))


def every_phase(folder: Path, game: str) -> None:
    with Site() as site, chromium() as browser:
        for phase, player in TOURS[game]([Player(browser, site) for _ in range(4)]):
            for size, png in at_sizes(player, list(SIZES)):
                (folder / f"{game}-{phase}-{size}.png").write_bytes(png)


def main(folder: str = "", game: str = "") -> None:
    if not folder:
        side_by_side(every_game(["phone"])["phone"], across=9).save(README_PICTURE, quality=85)
        return
    Path(folder).mkdir(parents=True, exist_ok=True)
    if game:
        every_phase(Path(folder), game)
        return
    for size, pngs in every_game(list(SIZES)).items():
        side_by_side(pngs, ACROSS[size]).save(Path(folder) / f"games-{size}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
