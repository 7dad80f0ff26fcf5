import pytest

from games import registry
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
        ("callbreak/meaning/?moves=3", 404, ""),
        ("callbreak/system/", 404, ""),
    ],
)
def test_what_cannot_be_explained_is_refused(client, query, status, reason):
    response = client.get(f"/rules/{query}")
    assert response.status_code == status and reason in words(response)


def test_the_systems_page_has_every_rule(client):
    page = client.get("/rules/bridge/system/").text
    assert page.count("<dt") == sum(len(part.rules) for part in registry.get("bridge").system) > 100
