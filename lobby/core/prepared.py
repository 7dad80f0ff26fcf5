"""Statements that are compiled once, for a move, a socket's opening and a large round of a tournament.

The ORM compiles its SQL at every call, and `bulk_create` for every value, which costs more than running it.
No signal is sent, and `save` is not called.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, JSONField, Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)
Fields = tuple["Field[Any, Any]", ...]

_AS_THEY_ARE = (bool, int, str)


class Select(Generic[M]):
    """The rows that `query(key)` gives, each with any `related` row. The key is its only parameter."""

    def __init__(self, query: Callable[[str], QuerySet[M]], related: str = "") -> None:
        self._query, self._related = query, related
        self._statement = ""

    def _compile(self, key: str) -> None:
        rows = self._query(key).select_related(self._related) if self._related else self._query(key)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        statement, parameters = compiler.as_sql()
        assert tuple(parameters) == (key,)
        columns = [column for column, *_ in compiler.select]
        split = len(compiler.klass_info["select_fields"])
        self._own = _Reader(compiler, columns[:split])
        self._other = _Reader(compiler, columns[split:]) if self._related else None
        self._split, self._statement = split, statement

    def __call__(self, key: str) -> list[M]:
        if not self._statement:
            self._compile(key)
        database, found = connections[DEFAULT_DB_ALIAS], []
        with database.wrap_database_errors:
            rows = _run(database, self._statement, [key]).fetchall()
        for row in rows:
            found.append(own := self._own.instance(row[: self._split], database))
            if self._other:
                other = row[self._split :]
                own._state.fields_cache[self._related] = other[0] and self._other.instance(other, database)
        return found


class _Reader:
    """Makes a model's instances from rows of its columns."""

    def __init__(self, compiler: Any, columns: list[Any]) -> None:
        self.model, self.names = columns[0].target.model, [column.target.attname for column in columns]
        self.converters = [
            (self.names[at], convert, column)
            for at, (converters, column) in compiler.get_converters(columns).items()
            for convert in converters
        ]

    def instance(self, row: Sequence[object], database: Any) -> Any:
        """As unpickling does, since `Model.__init__` sets one field at a time through its descriptor."""
        made = self.model.__new__(self.model)
        values = vars(made)
        values.update(zip(self.names, row, strict=True), _state=ModelState())
        made._state.adding, made._state.db = False, DEFAULT_DB_ALIAS
        for name, convert, column in self.converters:
            if values[name] is not None:
                values[name] = convert(values[name], column, database)
        return made


def insert(rows: Sequence[Model]) -> None:
    """Rows of one model. A key that the database makes is not read back."""
    if rows:
        _execute(*_insertion(type(rows[0])), rows)


def create(row: Model) -> int:
    """Insert one row, and give the key that the database made for it."""
    (statement, fields), database = _insertion(type(row)), connections[DEFAULT_DB_ALIAS]
    values = _values(row, fields, database)
    with database.wrap_database_errors:
        if database.vendor == "sqlite":
            return int(_run(database, statement, values).lastrowid)
        return int(
            _run(database, f"{statement} RETURNING {_quoted(row._meta.pk.column)}", values).fetchone()[0]
        )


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


def _values(row: Model, fields: Fields, database: Any) -> list[Any]:
    def stored(field: "Field[Any, Any]") -> Any:
        value = getattr(row, field.attname)
        plain = value is None or (type(value) in _AS_THEY_ARE and not isinstance(field, JSONField))
        return value if plain else field.get_db_prep_save(value, database)

    return list(map(stored, fields))


def _execute(statement: str, fields: Fields, rows: Sequence[Model]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [_values(row, fields, database) for row in rows]
    if len(values) == 1:
        with database.wrap_database_errors:
            _run(database, statement, values[0])
    else:
        with database.cursor() as cursor:
            cursor.executemany(statement, values)


def _run(database: Any, statement: str, values: list[Any]) -> Any:
    """Django's cursor costs as much as SQLite's work, and in a transaction has nothing to do but log."""
    if not database.in_atomic_block or database.queries_logged:
        cursor = database.cursor()
        cursor.execute(statement, values)
        return cursor
    database.validate_no_broken_transaction()
    return database.connection.execute(
        _for_sqlite(statement) if database.vendor == "sqlite" else statement, values
    )


@cache
def _for_sqlite(statement: str) -> str:
    return statement.replace("%s", "?")
