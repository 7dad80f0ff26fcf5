"""Log lines that are safe to paste into a bug report."""

import logging
import re

from lobby import ids

# Applied to the finished line, because Django, Daphne and database errors quote paths and rows as they like.
SECRETS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(/continue/)[\w-]+", r"\1[hidden]"),
        (r"(?i)(bearer\s+)\S+", r"\1[hidden]"),
        (r"(://[^/\s:@]*:)[^/\s]+@", r"\1[hidden]@"),
        # Session keys and tokens. A long name in a traceback has neither digits nor capitals.
        (r"(?<![\w-])(?=[\w-]*[0-9A-Z])(?![A-Za-z]+Error\b)[\w-]{32,}", "[hidden]"),
        # An id is the key to an unlisted table. Its start is enough to find it in the admin.
        (rf"\b([{ids.SIGNS}]{{5}})[{ids.SIGNS}]{{{ids.LENGTH - 5}}}\b", r"\1..."),
        (r"(?<![\w%])[SHDC][2-9TJQKA]\b", "??"),
    ]
]


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for pattern, replacement in SECRETS:
            line = pattern.sub(replacement, line)
        return line
