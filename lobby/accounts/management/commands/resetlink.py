from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from lobby.accounts import credentials, resets


class Command(BaseCommand):
    help = "Print a link with which a player chooses a new password. It works once, within a day."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, **options: Any) -> None:
        account = credentials.find(options["username"])
        if account is None:
            raise CommandError(f"No account has the username {options['username']!r}.")
        if account.player.banned:
            raise CommandError("That player is banned. Lift the ban first.")
        self.stdout.write(settings.SITE_URL + resets.path_for(account))
        if not settings.SITE_URL:
            self.stderr.write("CARDSITE_URL is not set, so put the site's address before that.")
