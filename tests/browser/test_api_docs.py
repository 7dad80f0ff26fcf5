from playwright.sync_api import expect


def test_the_reference_works_under_the_sites_policy_and_asks_no_other_host(new_player, site):
    page = new_player().page
    response = page.goto(f"{site.url}/api/v1/docs")
    assert "default-src 'self'" in response.headers["content-security-policy"]
    guests = page.locator(".opblock", has=page.locator('[data-path="/api/v1/guests"]'))
    guests.locator(".opblock-summary-control").click()
    guests.get_by_role("button", name="Try it out").click()
    guests.get_by_role("button", name="Execute").click()
    expect(guests.locator(".live-responses-table")).to_contain_text('"token"')
