import re

import pytest

from games import registry
from games.bridge.bidding.conditions import VARIABLES
from games.bridge.bidding.system import PARTS
from tests.harness.visitors import words

pytestmark = pytest.mark.django_db


def test_a_call_is_explained_as_the_computers_reading(client):
    text = words(client.get("/rules/bridge/meaning/?moves=1nt,pass,2C"))
    assert "The computer’s reading" in text and "Stayman" in text and "forcing" in text
    assert "15–17" in words(client.get("/rules/bridge/meaning/?moves=P,1N"))


@pytest.mark.parametrize(
    ("query", "status", "reason"),
    [
        ("bridge/meaning/?moves=2C,1H", 422, "must bid higher"),
        ("bridge/meaning/?moves=<b>", 422, "not a card or a call"),
        ("bridge/meaning/?moves=" + "P," * 400, 422, "At most 320"),
        ("bridge/meaning/?moves=1H,SA", 404, ""),
        ("bridge/system/?moves=2C,1H", 422, "must bid higher"),
        ("bridge/system/?moves=1H,SA", 404, ""),
        ("callbreak/meaning/?moves=3", 404, ""),
        ("callbreak/system/", 404, ""),
    ],
)
def test_what_cannot_be_explained_is_refused(client, query, status, reason):
    response = client.get(f"/rules/{query}")
    assert response.status_code == status and reason in words(response)


def test_every_rule_is_set_out_with_what_it_promises():
    for part, chapter in zip(PARTS, registry.get("bridge").system([]).chapters, strict=True):
        entries = [entry for topic in chapter.topics for group in topic.groups for entry in group.entries]
        for rule in part.rules:
            hands = [hand for entry in entries if entry.name == rule.name for hand in entry.hands or [()]]
            assert any(set(rule.promises()) <= set(hand) for hand in hands), rule


def test_each_heading_is_one_auction_and_comes_once_in_its_chapter(client):
    chapters = client.get("/rules/bridge/system/").text.split("<h2")
    headings = [re.findall("<h3>(.*?)</h3>", chapter) for chapter in chapters]
    assert sum(map(len, headings)) > 100
    for found in headings:
        assert len(set(found)) == len(found) and not any(", " in heading for heading in found)


def test_the_legend_has_every_sign_of_the_notation(client):
    page = client.get("/rules/bridge/system/").text
    legend = re.search('<dl class="legend">(.*?)</dl>', page, re.DOTALL)[1]
    signs = {sign for term in re.findall("<dt>(.*?)</dt>", legend) for sign in term.split(", ")}
    assert {*VARIABLES, "?", "…"} <= signs and "(*)" not in page and "↑" not in page


def test_an_auction_is_looked_up_call_by_call(client):
    replies = client.get("/rules/bridge/system/?moves=1N,P", headers={"HX-Request": "true"})
    assert "Stayman" in words(replies) and "<h1" not in replies.text
    assert 'href="?moves=1N,P,2C,P#lookup"' in replies.text and 'href="?moves=1N#lookup"' in replies.text
    assert "The auction is over" in words(client.get("/rules/bridge/system/?moves=1N,P,P,P"))


def test_the_usual_hand_for_a_call_comes_before_the_rare_ones():
    openings = registry.get("bridge").system([]).chapters[0].topics[0].groups[0].entries
    rare = [["rarely" in map(str, hand) for hand in entry.hands] for entry in openings]
    assert any(len(set(marks)) == 2 for marks in rare) and all(marks == sorted(marks) for marks in rare)
