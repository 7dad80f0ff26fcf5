"""`cardsite restore`: a site from the file that `cardsite backup` made."""

import argparse
import sys
from pathlib import Path

from cardsite import backups, environment, startup
from cardsite.errors import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the backup; - is standard input")
    startup.add_data_argument(parser)


def run(args: argparse.Namespace) -> int:
    startup.configure(args.data)
    try:
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as source:
            key = backups.restore(source)
    except OSError as error:
        raise SetupError(f"Cannot restore {args.file}: {error.strerror}.") from error
    print("Restored. Start the site as usual.")
    if environment.text("CARDSITE_SECRET_KEY") not in ("", key):
        print("CARDSITE_SECRET_KEY is not the backup's key. Unset it, or players will lose their identities.")
    return 0
