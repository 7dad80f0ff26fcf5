from tests.harness.client import Guest, elements
from tests.harness.server import Site


def position(guest):
    cards = [each["data-card"] for each in elements(guest.get(guest.table).text) if "data-card" in each]
    assert cards
    return guest.version, guest.legal, guest.turn, cards


def test_a_player_is_back_at_the_same_seat_and_position_after_a_restart_or_a_crash():
    with Site() as site, Guest(site.url) as guest:
        table = guest.play_the_computer("callbreak", deals="1")
        for end in (site.stop, site.kill):
            guest.move()
            guest.move()
            guest.wait_until(lambda: guest.legal)
            before = position(guest)
            end()
            site.start()
            guest.open(table)
            assert position(guest) == before

        acknowledged = guest.move()
        site.kill()
        site.start()
        guest.open(table)
        assert guest.version >= acknowledged
        assert guest.play_to_the_end() == 1 + 13 - 5
        assert "Traceback" not in site.log
