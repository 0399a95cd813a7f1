"""A random pipeline gives the same rows in the same order with and without the optimizer, and on every engine."""

import math
from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

import pytest

from harness.command import Command
from harness.compare import same_rows, show
from harness.engines import ENGINE_OF_DIALECT, SLOW
from harness.engines.base import Engine
from harness.pipelines.generate import Generator, Pipeline, is_internal, shrink, text
from harness.pipelines.tables import TABLES
from harness.tables import Row, write_catalog


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    option = metafunc.config.option
    runs = [
        (seed, dialect)
        for seed in range(option.first_seed, option.first_seed + option.seeds)
        for dialect, engine in ENGINE_OF_DIALECT.items()
        if engine not in SLOW or seed % option.slow_stride == 0
    ]
    metafunc.parametrize(("seed", "dialect"), runs)


@lru_cache(maxsize=4096)
def _translate(ppl2sql: Command, pipeline: Pipeline, dialect: str, *options: str) -> Any:
    catalog = ppl2sql.scratch / "random.json"
    if not catalog.exists():
        write_catalog(TABLES, catalog)
    return ppl2sql(f"--dialect={dialect}", f"--schema={catalog}", "--format=json", *options, stdin=text(pipeline)).json


def _agree(one: Any, other: Any) -> bool:
    """Drivers differ in how they hand over numbers and times."""
    match one, other:
        case list(), list():
            return len(one) == len(other) and all(map(_agree, one, other))
        case datetime(), datetime():
            return one.replace(tzinfo=None) == other.replace(tzinfo=None)
        case float() | Decimal(), float() | Decimal():
            return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
    return bool(one == other)


def test_pipeline(
    seed: int, dialect: str, ppl2sql: Command, engine: Engine, started_engine: Callable[[str], Engine]
) -> None:
    runs = [
        (started_engine("duckdb"), ["duckdb"]),
        (engine, [dialect, "--no-optimize"] if dialect == "duckdb" else [dialect]),
    ]

    def fault(pipeline: Pipeline) -> str | None:
        results: list[list[Row]] = []
        for runner, options in runs:
            answer = _translate(ppl2sql, pipeline, *options)
            if is_internal(answer):
                return f"internal error with {options}: {answer['errors'][0]['message']}"
            if "errors" in answer or answer["warnings"]:
                return None
            try:
                results.append(runner.run(answer["sql"], TABLES).rows)
            except Exception as error:  # each driver has its own kinds
                return f"the engine failed with {options}: {str(error)[:500]}\n\n{answer['sql']}"
        if same_rows(results[0], results[1], ordered=True, match=_agree):
            return None
        return f"DuckDB gives:\n{show(results[0])}\nbut with {options}:\n{show(results[1])}\n\n{answer['sql']}"

    pipeline = Generator(seed, lambda pipeline: _translate(ppl2sql, pipeline, "duckdb")).pipeline()
    if fault(pipeline):
        smallest = shrink(pipeline, fault)
        pytest.fail(f"{text(smallest)}\n{fault(smallest)}", pytrace=False)
    answer = _translate(ppl2sql, pipeline, *runs[1][1])
    if errors := answer.get("errors"):
        assert dialect != "duckdb", f"{text(pipeline)}\nis refused only without the optimizer"
        assert errors[0]["code"] == "unsupported", text(pipeline)
        pytest.skip(errors[0]["message"])
    if warnings := answer["warnings"]:
        pytest.skip(warnings[0]["message"])
