"""Each case in tests/cases gives its rows on every engine, or is refused as it says."""

from typing import NoReturn

import pytest

from harness.cases import Case, topics
from harness.command import Command
from harness.compare import has_type, same_rows, show
from harness.engines import ENGINE_OF_DIALECT
from harness.engines.base import Engine

RUNS = [(case, dialect) for topic in topics() for case in topic.cases for dialect in ENGINE_OF_DIALECT]


@pytest.mark.parametrize(("case", "dialect"), [run for run in RUNS if run[0].expected_error(run[1])], ids=str)
def test_refusal(case: Case, dialect: str, ppl2sql: Command) -> None:
    answer = ppl2sql.translate(case, dialect, "--format=json").json
    assert "errors" in answer, f"{case.query}\nwas accepted:\n{answer['sql']}"
    error = answer["errors"][0]
    said = f"{error['message']}\n{error.get('hint', '')}"
    assert error["code"] == case.expected_error(dialect), f"{case.query}\n{said}"
    for fragment in [case.message] if isinstance(case.message, str) else case.message:
        assert fragment in said, case.query


@pytest.mark.parametrize(("case", "dialect"), [run for run in RUNS if not run[0].expected_error(run[1])], ids=str)
def test_rows(case: Case, dialect: str, ppl2sql: Command, engine: Engine, pytestconfig: pytest.Config) -> None:
    options = ["--no-optimize"] if pytestconfig.option.no_optimize else []
    answer = ppl2sql.translate(case, dialect, "--format=json", *options).json

    def fail(problem: str) -> NoReturn:
        pytest.fail(f"{case.query}\n\n{answer.get('sql', '')[:5000]}\n\n{problem}", pytrace=False)

    def expect(what: str, expected: list[str] | None, actual: list[str]) -> None:
        if expected is not None and expected != actual:
            fail(f"expected {what} {expected}, got {actual}")

    if "errors" in answer:
        fail(ppl2sql.translate(case, dialect, *options).stderr)
    names = [column["name"] for column in answer["columns"]]
    types = [column["type"] for column in answer["columns"]]
    expect("columns", case.columns, names)
    expect("types", case.types, types)
    expect("warnings", case.warnings, [warning["code"] for warning in answer["warnings"]])
    if dialect in case.skip:
        pytest.skip(case.skip[dialect])

    tables = [case.topic.tables[name] for name in answer["tables"]]
    result = None
    try:
        result = engine.run(answer["sql"], tables, case.time_zone, case.partitions)
    except Exception as error:  # each driver has its own kinds
        problem = f"the engine failed: {str(error)[:1000]}"
    if result is None:
        fail(problem)

    assert case.rows is not None
    if not same_rows(case.rows, result.rows, case.ordered):
        fail(f"expected{' in order' if case.ordered else ''}:\n{show(case.rows)}\ngot:\n{show(result.rows)}")
    if "*" not in names:
        expect("the engine to return columns", names, result.columns)
        if not all(all(map(has_type, row, types)) for row in result.rows):
            fail(f"the declared types {types} do not fit:\n{show(result.rows)}")
