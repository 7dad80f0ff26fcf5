"""The review's own check of a shuffle, which is a second implementation of docs/fair-deals.md."""

import json
from dataclasses import replace

from games import registry
from games.protocol import default_options, next_deal
from games.recorded import Recorded
from games.shuffles import Proof, Shuffler, commitment
from tests.harness.processes import ROOT

SECRET, ADDED = "5e" * 32, ("0a" * 16,)


def test_the_browser_accepts_every_games_shuffle_and_refuses_any_change_to_it(browser):
    source = (ROOT / "static/review/shuffle.js").read_text()
    page = browser.new_page()
    page.add_script_tag(path=ROOT / "static/vendor/sha256.min.js")
    page.add_script_tag(content=source[source.index("const PACK") : source.index("const panel")])

    def follows(deal):
        record = json.loads(json.dumps(deal.to_json())) | {"dealing": deal.game.dealing}
        return page.evaluate("record => follows(record)", record)

    for game in registry.GAMES.values():
        setup = next_deal(game, [], default_options(game), Shuffler(SECRET, ADDED))
        deal = Recorded(game, setup, proof=Proof(commitment(SECRET), SECRET, ADDED, 1))
        forged = [
            replace(deal, proof=replace(deal.proof, **change))
            for change in ({"hash": SECRET}, {"randomness": ()})
        ]
        if any(setup.hands):
            forged.append(replace(deal, setup=replace(setup, hands=(*setup.hands[1:], setup.hands[0]))))
        if len(stock := setup.extras.get("stock", ())) > 1:
            forged.append(replace(deal, setup=replace(setup, extras={**setup.extras, "stock": stock[::-1]})))
        assert follows(deal) and not any(map(follows, forged)), game.key
    page.close()
