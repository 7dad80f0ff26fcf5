"""Photograph the table.

python -m tools.screenshots                  the README's pictures, into docs/screenshots/
python -m tools.screenshots FOLDER [GAME]    every phase at three sizes
"""

import sys
from collections.abc import Generator
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.players import PHONE, SIZES, Player, chromium
from tests.browser.tours import TOURS
from tests.harness.server import Site

README_FOLDER = Path(__file__).parent.parent / "docs" / "screenshots"
README_ROW = ("bridge-declarer-desktop", "callbreak-play-phone")
HEIGHT, GAP = 740, 16


def photographs(game: str, only: tuple[str, ...] = ()) -> Generator[tuple[str, bytes], None, None]:
    with Site() as site, chromium() as browser:
        for phase, player in TOURS[game]([Player(browser, site) for _ in range(4)]):
            for size_name, size in SIZES.items():
                name = f"{game}-{phase}-{size_name}"
                if name in only or not only:
                    player.page.set_viewport_size(size)
                    yield name, player.page.screenshot()
            player.page.set_viewport_size(PHONE)


def for_readme() -> None:
    pictures = []
    for name in README_ROW:
        shots = photographs(name.partition("-")[0], README_ROW)
        picture = Image.open(BytesIO(next(shots)[1]))
        shots.close()
        pictures.append(picture.resize((picture.width * HEIGHT // picture.height, HEIGHT)))
    row = Image.new("RGBA", (sum(picture.width + GAP for picture in pictures) - GAP, HEIGHT))
    left = 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width + GAP
    README_FOLDER.mkdir(exist_ok=True)
    row.save(README_FOLDER / "table.webp", quality=85)


def every_phase(folder: Path, games: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for game in games or TOURS:
        for name, png in photographs(game):
            (folder / f"{name}.png").write_bytes(png)


if __name__ == "__main__":
    if sys.argv[1:]:
        every_phase(Path(sys.argv[1]), sys.argv[2:])
    else:
        for_readme()
