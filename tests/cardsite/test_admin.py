import json
import re

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.urls import reverse
from django.utils.html import escape

from lobby.chat.models import Message
from tests.harness.tables import Party

# Not as part of a random string: an id, a nonce in base 64, or a password's salt, shown as "ST****".
CARD = re.compile(r"(?<![\w+/-])[SHDC][2-9TJQKA](?![\w+/=*-])")


def act(client, model, action, *keys, **fields):
    return client.post(f"/admin/{model}/", {"action": action, "_selected_action": keys} | fields, follow=True)


@pytest.mark.parametrize("started", [False, True])
def test_a_table_is_closed_once_and_with_no_winner(admin_client, started):
    party = Party(people=2).start() if started else Party(people=2)
    assert "Tables closed: 1." in act(admin_client, "tables/table", "close", party.id).text
    assert (party.row.status, party.row.ending, party.row.winners) == ("abandoned", "closed", [])
    assert admin_client.get(party.row.get_absolute_url()).status_code == 200
    assert "Tables closed: 0." in act(admin_client, "tables/table", "close", party.id).text


def test_a_player_is_banned_and_let_back(admin_client):
    player = Party(people=2)[1]
    for action, banned in (("ban", True), ("unban", False)):
        act(admin_client, "accounts/player", action, player.pk)
        player.refresh_from_db()
        assert player.banned is banned


def test_chat_is_removed(admin_client):
    party = Party(people=1)
    message = Message.objects.create(table=party.row, author=party[0], spectator=False, text="Rude")
    act(admin_client, "chat/message", "delete_selected", message.pk, post="yes")
    assert not Message.objects.exists()


def test_staff_who_may_only_look_cannot_close_or_ban(client, django_user_model):
    party, user = Party(people=1), django_user_model.objects.create(username="looker", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(user)
    act(client, "tables/table", "close", party.id)
    act(client, "accounts/player", "ban", party[0].pk)
    assert (party.row.status, party.row.host.banned) == ("waiting", False)


def test_no_page_of_the_admin_holds_a_card(admin_client):
    party = Party().start().play("1C", "P", "P", "P", None)
    assert len(CARD.findall(escape(json.dumps(party.row.deals.get().hands)))) == 52
    Message.objects.create(table=party.row, author=party[0], spectator=False, text="Hello")
    shown = set()
    for model in filter(admin.site.is_registered, apps.get_models()):
        listing = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        keys = list(model.objects.values_list("pk", flat=True))
        pages = [
            admin_client.get(f"{listing}{key}/{page}/")
            for key in keys
            for page in ("change", "delete", "history")
        ]
        pages += [
            admin_client.get(listing),
            admin_client.post(listing, {"action": "delete_selected", "_selected_action": keys}),
        ]
        for page in pages:
            assert not CARD.search(page.text), page.request["PATH_INFO"]
        shown |= {model.__name__ for page in pages if page.status_code == 200}
    assert {"Table", "Player", "Room", "Message"} <= shown


def test_a_filter_cannot_ask_about_a_hand(admin_client):
    assert admin_client.get("/admin/tables/table/?deals__hands__0__icontains=SA").status_code == 400
