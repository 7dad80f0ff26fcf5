"""The yardstick: a stock Channels consumer that relays a fixed text, with no database and no rendering.

Plain `daphne` serves it, on the stock in-process layer or, with REDIS_URL, on the layer that the site uses.
"""

import os
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings

TEXT = "<p>" + "x" * 2693 + "</p>"

_layer: dict[str, Any] = {"BACKEND": "channels.layers.InMemoryChannelLayer"}
if url := os.environ.get("REDIS_URL"):
    _layer = {"BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer", "CONFIG": {"hosts": [url]}}
settings.configure(CHANNEL_LAYERS={"default": _layer})


class Relay(AsyncWebsocketConsumer):
    async def connect(self) -> None:
        self.group = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.group, {"type": "relay", "text": TEXT})

    async def relay(self, event: dict[str, str]) -> None:
        await self.send(event["text"])


application = Relay.as_asgi()
