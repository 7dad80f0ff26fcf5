"""A match of Bridge and a round of Call Break among friends, stopping at each phase with a player to see."""

from tests.browser.players import plain_choice, seat_friends, turns


class Match:
    def __init__(self, players):
        self.turns = turns(players)
        self.player, self.legal = next(self.turns)

    def play(self, *tokens):
        for token in tokens:
            self.player.move(token)
            self.player, self.legal = next(self.turns, (self.player, None))

    def play_on(self, moves):
        for _ in range(moves):
            self.play(plain_choice(self.legal))


def trick_gone(player):
    player.page.wait_for_selector("body:not([data-holding]) #held-trick:empty", state="attached")
    return player


def score_sheet(player):
    player.button("Scores").click()
    player.page.wait_for_selector("#sheet .recap")
    yield "sheet", player
    player.page.keyboard.press("Escape")


def bridge(players):
    north, east, south, west = players
    seat_friends(players, "bridge", deals=2, clock=120)
    match = Match(players)
    match.play("1H", "X", "XX", "1S", "2N", "P")
    yield "auction", south
    match.play("4H", "P", "P", "P")
    match.play_on(1)
    north.page.locator("#prompt").get_by_text("Play from your partner’s hand").wait_for()
    yield "declarer", north
    match.play_on(1)
    yield "defender", west
    match.play_on(6)
    yield "dummy", trick_gone(south)
    hand = east.hand()
    east.reload()
    assert east.hand() == hand
    while "claim" not in match.legal or not match.player.page.locator("#trick .play").count():
        match.play_on(1)
    trick_gone(east)
    match.play("claim")
    east.button("Agree").wait_for()
    yield "claim", east
    match.play("reject")
    while match.legal and "P" not in match.legal:
        match.play_on(1)
    yield "score", trick_gone(east)
    yield from score_sheet(west)
    match.play("3N", "P", "P", "P")
    match.play_on(1)
    match.play("claim", "accept", "accept")
    north.page.wait_for_selector("#result")
    yield "result", north


def callbreak(players):
    seat_friends(players, "callbreak", deals=3, clock=120)
    match = Match(players)
    match.play("2", "13")
    yield "calls", match.player
    match.play_on(25)
    hand = players[1].hand()
    players[1].reload()
    assert players[1].hand() == hand
    yield "play", trick_gone(match.player)
    match.play_on(29)
    yield "score", trick_gone(match.player)
    yield from score_sheet(players[3])


TOURS = {"bridge": bridge, "callbreak": callbreak}
