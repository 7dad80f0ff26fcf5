#!/usr/bin/env python
"""Django's own commands, for this site."""

import os
import sys

from django.core.management import execute_from_command_line

from cardsite.errors import SetupError

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    try:
        execute_from_command_line(sys.argv)
    except SetupError as error:
        sys.exit(f"cardsite: {error}")
