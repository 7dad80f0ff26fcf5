from django.apps import AppConfig


class ResultsConfig(AppConfig):
    name = "lobby.results"

    def ready(self) -> None:
        # These need the models loaded.
        from lobby.results import solving
        from lobby.tournaments import director

        director.round_ended.connect(solving.round_ended)
