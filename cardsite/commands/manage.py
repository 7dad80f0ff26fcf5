"""`cardsite manage`: Django's own commands, without a checkout."""

import argparse

from django.core.management import execute_from_command_line

from cardsite import startup

# On a new site these may come before the first `serve`.
NEED_TABLES = ("createsuperuser", "changepassword")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    startup.add_data_argument(parser)
    parser.add_argument(
        "words", nargs=argparse.REMAINDER, metavar="COMMAND", help="such as createsuperuser; help lists them"
    )


def run(args: argparse.Namespace) -> int:
    # --data may also follow the command.
    late = argparse.ArgumentParser(prog="cardsite manage", add_help=False, allow_abbrev=False)
    startup.add_data_argument(late)
    found, words = late.parse_known_args(args.words)
    startup.configure(found.data or args.data)
    if words and words[0] in NEED_TABLES:
        startup.migrate()
    execute_from_command_line(["cardsite manage", *words])
    return 0
