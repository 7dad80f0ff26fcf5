from django.apps import AppConfig


class ChallengesConfig(AppConfig):
    name = "lobby.challenges"

    def ready(self) -> None:
        # These need the models loaded.
        from lobby.challenges import attempts, ranking
        from lobby.review import computer_plays
        from lobby.tables.play import match

        match.closing.connect(attempts.match_ending)
        computer_plays.finished.connect(ranking.computer_finished)
