"""The engines, and which of them runs each dialect's SQL."""

from importlib import import_module
from pathlib import Path

from .base import Engine

# A new dialect is a line here. A new engine is a module of that name, with a class of that name capitalised.
ENGINE_OF_DIALECT = {"spark": "spark", "duckdb": "duckdb", "ansi": "postgres", "postgres": "postgres", "trino": "trino"}
SLOW = ("spark", "trino")


def create(name: str, scratch: Path) -> Engine:
    """Imports the engine's driver only now, so that a run pays only for the engines that it uses."""
    engine: Engine = getattr(import_module(f".{name}", __name__), name.capitalize())(scratch)
    return engine
