"""Photograph every phase of both games at three sizes: `python -m tools.screenshots FOLDER [GAME]`."""

import sys
from pathlib import Path

from tests.browser.players import PHONE, SIZES, Player, chromium
from tests.browser.tours import TOURS
from tests.harness.server import Site


def main(folder: Path, games: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with Site() as site, chromium() as browser:
        for game in games or TOURS:
            for phase, player in TOURS[game]([Player(browser, site) for _ in range(4)]):
                for name, size in SIZES.items():
                    player.page.set_viewport_size(size)
                    player.page.screenshot(path=folder / f"{game}-{phase}-{name}.png")
                player.page.set_viewport_size(PHONE)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
