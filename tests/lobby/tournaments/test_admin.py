from django.contrib.auth.models import Permission

from tests.harness.tournaments import Event, play

LIST = "/admin/tournaments/tournament/"


def cancel(client, event):
    return client.post(LIST, {"action": "cancel", "_selected_action": event.id}, follow=True).text


def test_an_admin_cancels_a_tournament_once_and_its_tables_close(admin_client, time):
    event = Event(time).start()
    assert "Tournaments cancelled: 1." in cancel(admin_client, event)
    assert (event.row.status, event.tables) == ("abandoned", [])
    assert "Tournaments cancelled: 0." in cancel(admin_client, event)


def test_staff_who_may_only_look_cannot_cancel_and_see_no_result(client, django_user_model, time):
    event = Event(time, "bridge", "duplicate", 8).start()
    user = django_user_model.objects.create(username="looker", is_staff=True)
    user.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    client.force_login(user)

    def page():
        lines = client.get(f"{LIST}{event.id}/change/").text.splitlines()
        return [line for line in lines if "csrfmiddlewaretoken" not in line]

    before = page()
    play(event.tables[0].id)
    event.direct()
    assert page() == before and "Cup" in "".join(before)
    cancel(client, event)
    assert event.row.status == "playing"
