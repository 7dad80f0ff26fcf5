"""numba's decorators, set up for the search."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar

from numba import njit

F = TypeVar("F", bound=Callable[..., Any])

# Nothing compiled here allocates, and counting references to its arrays would take half its time.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "nogil": True,
    "forceinline": True,
    "fastmath": True,
    "error_model": "numpy",
}
_SOURCES = sha256(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py"))))).hexdigest()


def compiled(function: F) -> F:
    dispatcher: F = njit(**_OPTIONS)(function)
    return dispatcher


def cached(function: F) -> F:
    """For a function that Python calls. It is compiled once, with all that it calls, and kept on disk."""
    # numba would miss a change in another file, but it does name the cache after the function.
    function.__qualname__ += f"_{_SOURCES[:12]}"
    try:
        dispatcher: F = njit(cache=True, **_OPTIONS)(function)
    except RuntimeError:
        # No folder is writable.
        return compiled(function)
    return dispatcher
