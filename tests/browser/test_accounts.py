import pytest
from playwright.sync_api import expect

from tests.browser.audit import violations
from tests.browser.players import DESKTOP


def submit(page, url, **typed):
    page.goto(url)
    for name, text in typed.items():
        page.fill(f"#id_{name}", text)
    assert violations(page) == []
    with page.expect_navigation():
        page.keyboard.press("Enter")


@pytest.mark.long
def test_a_private_table_that_is_open_in_another_tab_follows_its_guest_into_the_account(new_player, site):
    laptop, phone, password = new_player(size=DESKTOP), new_player(), "four of clubs"
    submit(laptop.page, f"{site.url}/me/sign-up/", username="Tenzing", password=password, again=password)
    phone.create("callbreak", "computer")
    token = next(cookie["value"] for cookie in phone.context.cookies() if cookie["name"] == "csrftoken")
    form = {"on": "0", "csrfmiddlewaretoken": token}
    assert phone.context.request.post(f"{site.url}/t/{phone.table_id}/spectators/", form=form).ok

    with phone.page.expect_navigation():
        submit(phone.context.new_page(), f"{site.url}/me/sign-in/", username="tenzing", password=password)
    expect(phone.page.locator("#state")).to_be_attached()
    assert "Tenzing" in phone.page.content()


@pytest.mark.long
def test_two_seats_tapped_before_either_is_answered_seat_one_guest(new_player, site):
    host, phone = new_player(), new_player()
    host.create("bridge", "friends")
    phone.open(host.page.url)
    phone.page.locator("[id^=sit-]").evaluate_all("seats => seats.slice(0, 2).forEach(s => s.click())")
    phone.page.wait_for_selector("html[data-connection=open] #ready")
    seated = site.run(f"""
        from lobby.tables.models import Seat
        print(Seat.objects.filter(table="{host.table_id}").exclude(player=None).count())
    """)
    assert seated == "2"
