"""The error for anything an operator can put right."""


class SetupError(Exception):
    """The site cannot start. The text is one line that names the cause and repeats no password."""
