import logging

import pytest

from cardsite.logs import Discreet


@pytest.mark.parametrize(
    ("said", "logged"),
    [
        ("Internal Server Error: /continue/aB3-x_9/", "Internal Server Error: /continue/[hidden]/"),
        ("Table abcdefgh23456789 failed", "Table abcde... failed"),
        ("Authorization: Bearer short", "Authorization: Bearer [hidden]"),
        (f"Key (session_key)=({'a1' * 16})", "Key (session_key)=([hidden])"),
        ('Failing row contains (["SA", "HT", "C2"])', 'Failing row contains (["??", "??", "??"])'),
        ("redis://:hunter2@redis/0", "redis://:[hidden]@redis/0"),
        ("in a_long_function_name_in_a_traceback", "in a_long_function_name_in_a_traceback"),
    ],
)
def test_secrets_are_masked_in_messages_and_in_tracebacks(said, logged):
    record = logging.makeLogRecord({"msg": said, "exc_info": (ValueError, ValueError(said), None)})
    assert Discreet().format(record) == f"{logged}\nValueError: {logged}"


def test_the_sites_log_is_masked():
    assert any(isinstance(handler.formatter, Discreet) for handler in logging.getLogger().handlers)
