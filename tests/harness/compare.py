"""Holds an engine's values against expected ones, which are written as JSON."""

import math
from collections.abc import Callable
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any

from .tables import Row
from .types import parse_type

_INTEGERS = ("tinyint", "smallint", "int", "bigint")
_PYTHON_TYPES: dict[str, tuple[type, ...]] = {
    "boolean": (bool,),
    **dict.fromkeys(("float", "double", "decimal"), (float, Decimal)),
    **dict.fromkeys(("string", "text", "ip"), (str,)),
    "date": (date,),
    "time": (time, str),  # Spark has no time of day
    "timestamp": (datetime,),
    "array": (list,),
    **dict.fromkeys(("struct", "map"), (dict,)),
}


def _is_integer(value: Any) -> bool:
    """PostgreSQL sums integers as decimals with no fraction digits."""
    return type(value) is int or (isinstance(value, Decimal) and value.as_tuple().exponent == 0)


def has_type(value: Any, type_name: str) -> bool:
    family = parse_type(type_name).name.partition("(")[0]
    if value is None:
        return True
    if family in _INTEGERS:
        return _is_integer(value)
    return family not in _PYTHON_TYPES or type(value) in _PYTHON_TYPES[family]


def same(expected: Any, actual: Any) -> bool:
    """`1`, `1.0`, `true` and `"1"` all differ. Timestamps match by wall-clock time in the engine's zone."""
    match expected, actual:
        case bool(), _:
            return actual is expected
        case int(), _:
            return _is_integer(actual) and actual == expected
        case float(), float() | Decimal():
            return math.isclose(expected, actual, rel_tol=1e-9, abs_tol=1e-12)
        case str(), datetime():
            return _parses_to(datetime.fromisoformat, expected, actual.replace(tzinfo=None))
        case str(), date() | time():
            return _parses_to(type(actual).fromisoformat, expected, actual)
        case list(), list():
            return len(expected) == len(actual) and all(map(same, expected, actual))
        case dict(), dict():
            return all(same(expected.get(key), actual.get(key)) for key in expected.keys() | actual.keys())
    return type(expected) is type(actual) and bool(expected == actual)


def _parses_to(parse: Callable[[str], object], text: str, value: object) -> bool:
    try:
        return parse(text) == value
    except ValueError:
        return False


def same_rows(expected: list[Row], actual: list[Row], ordered: bool, match: Callable[[Row, Row], bool] = same) -> bool:
    if len(expected) != len(actual):
        return False
    if ordered:
        return all(map(match, expected, actual))
    unmatched = list(actual)
    for row in expected:
        found = next((i for i, candidate in enumerate(unmatched) if match(row, candidate)), None)
        if found is None:
            return False
        del unmatched[found]
    return True


def show(rows: list[Row]) -> str:
    return "\n".join("  " + ", ".join(map(_show_value, row)) for row in rows) or "  (no rows)"


def _show_value(value: Any) -> str:
    return str(value) if isinstance(value, date | time) else repr(value)
