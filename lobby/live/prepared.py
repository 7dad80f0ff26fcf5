"""Statements that are compiled once, for a move and for a large round of a tournament.

The ORM compiles its SQL at every call, and `bulk_create` for every value, which costs more than running it.
No signal is sent, and `save` is not called.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model, QuerySet
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=Model)
Fields = tuple["Field[Any, Any]", ...]

_AS_THEY_ARE = (bool, int, str)


class Select(Generic[M]):
    """The rows that `query(key)` gives, `select_related` included. The key must be its only parameter."""

    def __init__(self, query: Callable[[str], QuerySet[M]]) -> None:
        self._query = query
        self._compiled: tuple[Any, ...] = ()

    def _compile(self, key: str) -> tuple[Any, ...]:
        compiler: Any = self._query(key).query.get_compiler(DEFAULT_DB_ALIAS)
        statement, parameters = compiler.as_sql()
        assert tuple(parameters) == (key,)
        columns, own = [column for column, *_ in compiler.select], compiler.klass_info["select_fields"]
        return (
            statement,
            [
                (at, convert, column)
                for at, (each, column) in compiler.get_converters(columns).items()
                for convert in each
            ],
            compiler.klass_info["model"],
            [columns[at].target.attname for at in own],
            get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS),
        )

    def __call__(self, key: str) -> list[M]:
        self._compiled = self._compiled or self._compile(key)
        statement, converters, model, names, related = self._compiled
        database, found = connections[DEFAULT_DB_ALIAS], []
        with database.cursor() as cursor:
            cursor.execute(statement, [key])
            rows = cursor.fetchall()
        for row in map(list, rows):
            for at, convert, column in converters:
                if row[at] is not None:
                    row[at] = convert(row[at], column, database)
            found.append(model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)]))
            for other in related:
                other.populate(row, found[-1])
        return found


def insert(rows: Sequence[Model]) -> None:
    """Rows of one model. A key that the database makes is not read back."""
    if rows:
        _execute(*_insertion(type(rows[0])), rows)


def update(rows: Sequence[Model], *names: str) -> None:
    """Save these fields of rows of one model."""
    if rows:
        _execute(*_change(type(rows[0]), names), rows)


@cache
def _insertion(model: type[Model]) -> tuple[str, Fields]:
    meta = model._meta
    fields = tuple(field for field in meta.fields if field is not meta.auto_field)
    columns, places = ", ".join(_quoted(field.column) for field in fields), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_quoted(meta.db_table)} ({columns}) VALUES ({places})", fields


@cache
def _change(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    meta = model._meta
    fields = (*(field for field in meta.fields if field.name in names or field.attname in names), meta.pk)
    *changes, key = (f"{_quoted(field.column)} = %s" for field in fields)
    return f"UPDATE {_quoted(meta.db_table)} SET {', '.join(changes)} WHERE {key}", fields


def _quoted(name: str | None) -> str:
    return connections[DEFAULT_DB_ALIAS].ops.quote_name(str(name))


def _execute(statement: str, fields: Fields, rows: Sequence[Model]) -> None:
    database = connections[DEFAULT_DB_ALIAS]

    def stored(row: Model, field: "Field[Any, Any]") -> Any:
        value = getattr(row, field.attname)
        plain = value is None or (type(value) in _AS_THEY_ARE and not isinstance(field, JSONField))
        return value if plain else field.get_db_prep_save(value, database)

    values = [[stored(row, field) for field in fields] for row in rows]
    with database.cursor() as cursor:
        if len(values) == 1:
            cursor.execute(statement, values[0])
        else:
            cursor.executemany(statement, values)
