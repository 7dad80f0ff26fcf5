"""Callers of the API, inside the test's own process."""

import json

from django.test import Client

from lobby.api import tokens
from lobby.tables.models import Action, Deal, Seat, Table


class Program:
    """With no token, a spectator. A body of bytes is sent as it is."""

    def __init__(self, token=None):
        self.token = token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(enforce_csrf_checks=True, raise_request_exception=False, headers=headers)

    @classmethod
    def named(cls, name):
        return cls(cls().post("/guests", {"name": name})["token"])

    @classmethod
    def of(cls, player):
        return cls(tokens.issue(player))

    def call(self, method, path, body=b"", status=200):
        data = body if isinstance(body, bytes) else json.dumps(body)
        response = self.client.generic(method, f"/api/v1{path}", data, "application/json")
        assert response.status_code == status, response.content
        answer = response.json()
        if status != 200:
            assert list(answer) == ["detail"] and isinstance(answer["detail"], str) and answer["detail"]
        return answer

    def get(self, path, status=200):
        return self.call("GET", path, status=status)

    def post(self, path, body=b"", status=200):
        return self.call("POST", path, body, status)


def everything_stored():
    return [list(model.objects.order_by("pk").values()) for model in (Table, Seat, Deal, Action)]
