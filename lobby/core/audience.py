"""Whether any other process listens to a topic. If none does, its news need not go through the channel layer.

A process that joins the topic's group asks who is there, and all who are there answer. Its own question
coming back shows that an answer would have reached it too.
"""


class Audience:
    """Of one topic, whose every piece of news replaces the last."""

    def __init__(self) -> None:
        self._asked = self._others = False
        self._unsent: object = None

    def keeps_back(self, news: object) -> bool:
        alone = self._asked and not self._others
        if alone:
            self._unsent = news
        return alone

    def heard_itself(self) -> None:
        self._asked = True

    def heard_another(self) -> object:
        """The news that it may have missed, if any."""
        missed, self._unsent, self._others = self._unsent, None, True
        return missed
