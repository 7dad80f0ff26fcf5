"""A Django template's expressions as lines of Python. See `compiling`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from keyword import iskeyword
from typing import Any, TypeVar

from django.template import Context, Variable, VariableDoesNotExist
from django.template.base import FilterExpression
from django.utils.safestring import SafeData, mark_safe
from django.utils.timezone import template_localtime  # type: ignore[attr-defined]

T = TypeVar("T")
Names = dict[str, str]
"""For each variable of the template, the Python that gives its value."""

_BUILT_IN = ("True", "False", "None")


def remembering(function: Callable[..., T], most: int = 512) -> Callable[..., T]:
    """Like `lru_cache`, but it lets through values that cannot be hashed."""
    remembered = lru_cache(most, typed=True)(function)

    def call(*values: object, **options: object) -> T:
        try:
            found = remembered(*values, **options)
        except TypeError:
            return function(*values, **options)
        # (1,) equals (1.0,), so a number taken from a tuple could be another table's.
        return function(*values, **options) if isinstance(found, (int, float)) else found

    return call


class Source:
    """One function being written. A template's strings and objects reach it as constants, never as code."""

    def __init__(self, *, pure: bool) -> None:
        self._pure = pure
        self.lines: list[str] = []
        self.constants: dict[str, Any] = {}
        self._depth = self._locals = 1

    def add(self, *lines: str) -> None:
        self.lines += [" " * self._depth + line for line in lines]

    @contextmanager
    def block(self, opening: str) -> Iterator[None]:
        self.add(f"{opening}:")
        self._depth += 1
        self.add("pass")
        yield
        self._depth -= 1

    def constant(self, value: object) -> str:
        self.constants[name := f"c{len(self.constants)}"] = value
        return name

    def call(self, function: Callable[..., Any]) -> str:
        """The name by which to call a filter or a tag."""
        return self.constant(remembering(function) if self._pure else function)

    def local(self, value: str | None = None) -> str:
        self._locals += 1
        name = f"v{self._locals}_"
        if value is not None:
            self.add(f"{name} = {value}")
        return name

    def function(self, parameters: list[str], label: str) -> Callable[..., Any]:
        code = "\n".join([f"def draw({', '.join(parameters)}):", " pass", *self.lines])
        exec(compile(code, f"<{label}>", "exec"), self.constants)
        function: Callable[..., Any] = self.constants["draw"]
        return function

    def value(self, expression: FilterExpression, names: Names, missing: object = "") -> str:
        """`missing` is what a name that is not there stands for: None in a condition or a loop."""
        value = self._variable(expression.var, names, missing)
        for apply, arguments in expression.filters:
            if getattr(apply, "expects_localtime", False):
                value = self.local(f"{self.constant(template_localtime)}({value})")
            given = [value]
            for is_variable, each in arguments:
                given.append(self._variable(each if is_variable else mark_safe(each), names, None))
            if getattr(apply, "needs_autoescape", False):
                given.append("autoescape=True")
            result = self.local(f"{self.call(apply)}({', '.join(given)})")
            if getattr(apply, "is_safe", False):
                safe, mark = self.constant(SafeData), self.constant(mark_safe)
                self.add(f"if isinstance({value}, {safe}): {result} = {mark}({result})")
            value = result
        return value

    def truth(self, condition: Any, names: Names) -> str:
        """Of an {% if %}. As in Django, a comparison that cannot be made is false."""
        if condition.id == "literal":
            return self.value(condition.value, names, None)
        first = self.truth(condition.first, names)
        if condition.id == "not":
            return self.local(f"not {first}")
        result = self.local(first)
        if condition.id in ("and", "or"):
            with self.block(f"if {first}" if condition.id == "and" else f"if not {first}"):
                self.add(f"{result} = {self.truth(condition.second, names)}")
        else:
            # The other operators are spelt as in Python.
            second = self.truth(condition.second, names)
            self.add(
                f"try: {result} = {first} {condition.id} {second}", f"except TypeError: {result} = False"
            )
        return result

    def _variable(self, variable: Variable | str, names: Names, missing: object) -> str:
        """Tries plain attributes first, as nearly every lookup is one."""
        if not isinstance(variable, Variable):
            return self.constant(variable)
        if variable.lookups is None or variable.var in _BUILT_IN:
            return self.constant(variable.resolve(Context()))
        first, *path = variable.lookups
        if first not in names:
            return self.constant(missing)
        careful = f"{self.constant(_lookup(variable, missing))}({names[first]})"
        if variable.translate or not all(name.isidentifier() and not iskeyword(name) for name in path):
            return self.local(careful)
        if not path:
            return names[first]
        if first == "forloop":
            return self.local(careful)
        found = self.local()
        self.add(
            f"try: {found} = {'.'.join([names[first], *path])}",
            f"except AttributeError: {found} = {careful}",
            f"if callable({found}): {found} = {careful}",
        )
        return found


def _lookup(variable: Variable, missing: object) -> Callable[[Any], Any]:
    assert variable.lookups
    first, *path = variable.lookups

    def look_up(start: Any) -> Any:
        value = start
        for name in path:
            if value is None:
                return missing
            value = value.get(name, look_up) if isinstance(value, dict) else getattr(value, name, look_up)
            if callable(value):
                break
        if not callable(value) and not variable.translate:
            return value
        # A method, an index, or nothing at all.
        try:
            return variable.resolve(Context({first: start}))
        except VariableDoesNotExist:
            return missing

    return look_up
