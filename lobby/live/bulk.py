"""Writing thousands of rows with one prepared statement.

`bulk_create` and `bulk_update` compile SQL for every value, which is most of the cost of a large round.
"""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model

_AS_THEY_ARE = (bool, int, str)


def insert(rows: Sequence[Model]) -> None:
    """Rows of one model. A key that the database makes is not read back."""
    if rows:
        meta = rows[0]._meta
        fields = [field for field in meta.fields if field is not meta.auto_field]
        columns, places = (
            ", ".join(_quoted(field.column) for field in fields),
            ", ".join(["%s"] * len(fields)),
        )
        _execute(f"INSERT INTO {_quoted(meta.db_table)} ({columns}) VALUES ({places})", rows, fields)


def update(rows: Sequence[Model], *names: str) -> None:
    """Save these fields of rows of one model."""
    if rows:
        meta = rows[0]._meta
        fields = [*(field for field in meta.fields if field.name in names), meta.pk]
        *changes, key = (f"{_quoted(field.column)} = %s" for field in fields)
        _execute(f"UPDATE {_quoted(meta.db_table)} SET {', '.join(changes)} WHERE {key}", rows, fields)


def _quoted(name: str | None) -> str:
    return connections[DEFAULT_DB_ALIAS].ops.quote_name(str(name))


def _execute(statement: str, rows: Sequence[Model], fields: "Sequence[Field[Any, Any]]") -> None:
    database = connections[DEFAULT_DB_ALIAS]

    def column(field: "Field[Any, Any]") -> list[Any]:
        plain = () if isinstance(field, JSONField) else _AS_THEY_ARE
        return [
            value if value is None or type(value) in plain else field.get_db_prep_save(value, database)
            for value in (getattr(row, field.attname) for row in rows)
        ]

    with database.cursor() as cursor:
        cursor.executemany(statement, list(zip(*map(column, fields), strict=True)))
