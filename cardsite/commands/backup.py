"""`cardsite backup`: the whole site in one file."""

import argparse
import os
import sys
from contextlib import ExitStack
from pathlib import Path

from cardsite import backups, startup
from cardsite.errors import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the zip file to make; - is standard output")
    startup.add_data_argument(parser)


def run(args: argparse.Namespace) -> int:
    startup.configure(args.data)
    try:
        if args.file == "-":
            backups.write(sys.stdout.buffer)
        else:
            save(Path(args.file))
            print(f"Saved {args.file}. It holds the secret key and every hand, so keep it private.")
    except OSError as error:
        raise SetupError(f"Cannot write {args.file}: {error.strerror}.") from error
    return 0


def save(file: Path) -> None:
    """Never replaces a file, and leaves no half of one."""
    with ExitStack() as on_failure:
        with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as target:
            # Once it is closed, since Windows cannot delete an open file.
            on_failure.callback(file.unlink)
            backups.write(target)
            target.flush()
            os.fsync(target.fileno())
        on_failure.pop_all()
