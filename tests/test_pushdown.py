"""What the engines' own plans make of the SQL over Parquet: filters reach the scan, and Spark's work stays spread."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import duckdb
import pytest

from harness.command import Command
from harness.engines.base import Engine
from harness.tables import Column, Table, write_catalog

Explain = Callable[..., str]

on_both_engines = pytest.mark.parametrize("dialect", ["duckdb", "spark"])

EVENTS = """
SELECT at_noon AS native, at_noon::TIMESTAMPTZ AS instant, epoch_ms(at_noon) AS millis,
  epoch_ms(at_noon) // 1000 AS seconds, at_noon::DATE AS day, 'web' || n % 3 AS host, (200 + n * 10)::INT AS status,
  n AS seq
FROM (SELECT n, TIMESTAMP '2024-01-01 12:00:00' + to_days(n::INT // 10) AS at_noon FROM range(40) AS r (n))
"""
COLUMNS = [
    {"name": "native", "type": "timestamp"},
    {"name": "instant", "stored_as": "instant"},
    {"name": "millis", "stored_as": "epoch_millis"},
    {"name": "seconds", "stored_as": "epoch_seconds"},
    {"name": "day", "type": "date"},
    {"name": "host", "type": "string"},
    {"name": "status", "type": "int"},
    {"name": "seq", "type": "bigint", "hidden": True},
]


@pytest.fixture(scope="module")
def lake(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Four days of events, with a directory for each day."""
    folder = tmp_path_factory.mktemp("lake") / "events"
    with duckdb.connect() as database:
        database.execute("SET TimeZone = 'UTC'")
        database.sql(EVENTS).write_parquet(str(folder), partition_by=["day"])
    return folder


@pytest.fixture
def explain(dialect: str, engine: Engine, ppl2sql: Command, lake: Path, tmp_path: Path) -> Iterator[Explain]:
    """The engine's plan for a query over `lake`."""
    if dialect == "spark":
        engine.execute("SET spark.sql.parquet.inferTimestampNTZ.enabled = false")
        engine.execute(f"CREATE TEMPORARY VIEW lake USING parquet OPTIONS (path {engine.string(str(lake))})")
    else:
        engine.execute(f"CREATE VIEW lake AS FROM read_parquet({engine.string(f'{lake}/*/*.parquet')})")

    def plan(query: str, time_column: str = "native") -> str:
        table = {"name": "lake", "time_column": time_column, "order_by": ["seq"], "columns": COLUMNS}
        catalog = tmp_path / "catalog.json"
        catalog.write_text(json.dumps({"tables": [table]}))
        sql = ppl2sql(f"--dialect={dialect}", f"--schema={catalog}", "--format=json", stdin=query).json["sql"]
        style = "FORMATTED" if dialect == "spark" else "(FORMAT JSON)"
        return str(engine.run(f"EXPLAIN {style} {sql}", [], partitions=4).rows[0][-1])

    yield plan
    engine.execute("DROP VIEW lake")
    if dialect == "spark":
        engine.execute("RESET spark.sql.parquet.inferTimestampNTZ.enabled")


def duckdb_scans(nodes: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for node in nodes:
        if "PARQUET" in node["name"]:
            yield node["extra_info"]
        yield from duckdb_scans(node["children"])


def assert_every_scan_compares(column: str, plan: str, dialect: str, times: int = 1) -> None:
    """Only a comparison of the bare column with a value lets an engine skip row groups."""
    if dialect == "spark":
        scans = re.split(r"\(\d+\) Scan parquet", plan)[1:]
        filters = ["".join(re.findall(r"PushedFilters: .*", scan)) for scan in scans]
        comparison = rf"(?:Than|Equal|EqualTo|In)\({column},"
    else:
        filters = [str(scan.get("Filters")) for scan in duckdb_scans(json.loads(plan))]
        comparison = rf"\b{column}\"?(?:[<>=]| IN )"
    assert filters, plan
    assert all(len(re.findall(comparison, each)) >= times for each in filters), plan


@on_both_engines
@pytest.mark.parametrize("column", ["native", "instant", "millis", "seconds"])
@pytest.mark.parametrize(
    "query",
    [
        "source=lake earliest='2024-01-02 00:00:00' latest='2024-01-03 00:00:00.5'",
        "source=lake earliest=-36500d@d latest='2024-01-03 00:00:00' | timechart span=1h limit=2 count() by host",
        "source=lake earliest='-5000w@w+8h' latest='2024-01-03 00:00:00'",
        "source=lake | where {0} >= '2024-01-02' and {0} < '2024-01-03 06:00:00' | stats count() by host",
    ],
    ids=["absolute", "relative", "week", "where"],
)
def test_a_time_range_reaches_the_scan(dialect: str, explain: Explain, column: str, query: str) -> None:
    assert_every_scan_compares(column, explain(query.format(column), column), dialect, times=2)


@on_both_engines
@pytest.mark.parametrize(
    ("query", "column"),
    [
        ("source=lake status>=400", "status"),
        ("source=lake | where host = 'web1'", "host"),
        ("source=lake | where status in (210, 500)", "status"),
        ("source=lake | eval code = status | sort host | where code > 400", "status"),
        ("source=lake | stats count() by host | where host = 'web1'", "host"),
        ("source=lake | where status > 400 | dedup host", "status"),
        ("source=lake | where status > 400 | eventstats avg(status) by host", "status"),
        ("source=lake | where status > 400 | chart limit=2 dc(status) over day by host", "status"),
    ],
)
def test_a_plain_filter_reaches_the_scan(dialect: str, explain: Explain, query: str, column: str) -> None:
    assert_every_scan_compares(column, explain(query), dialect)


@on_both_engines
@pytest.mark.parametrize(
    "query",
    [
        "source=lake | where day = '2024-01-02'",
        "source=lake | where day > date('2024-01-03')",
        "source=lake earliest='2024-01-04 00:00:00'",
    ],
)
def test_partitions_are_pruned(dialect: str, explain: Explain, query: str) -> None:
    plan = explain(query, "day")
    if dialect == "spark":
        assert re.search(r"PartitionFilters: .*day#\d+[^,]* [>=]", plan), plan
    else:
        assert [scan.get("Scanning Files") for scan in duckdb_scans(json.loads(plan))] == ["1/4"], plan


@pytest.mark.parametrize("dialect", ["spark"])
@pytest.mark.parametrize(
    ("command", "gathers"),
    [
        ("dedup host", False),
        ("dedup 2 host", False),
        ("eventstats avg(status)", False),
        ("eventstats dc(status) by host", False),
        ("streamstats sum(status) by host", False),
        ("streamstats window=5 global=false max(status) by host", False),
        ("timechart span=1h limit=2 avg(status) by host", False),
        ("top 2 status by host", False),
        ("bin status bins=5", False),
        ("transpose 3", False),
        ("streamstats sum(status)", True),  # one running total needs all the rows in a line
    ],
)
def test_only_a_window_that_must_gathers_all_rows(explain: Explain, command: str, gathers: bool) -> None:
    plan = explain(f"source=lake | {command}")
    assert gathers_rows_for_a_window(plan) == gathers, plan


def gathers_rows_for_a_window(plan: str) -> bool:
    """Whether a window's input is moved into one partition with no aggregate or limit to shrink it first."""
    steps = re.findall(r"(\w+)[\w ]* \((\d+)\)$", plan.split("\n\n")[0], re.MULTILINE)
    single = re.findall(r"\((\d+)\) Exchange\n.*\nArguments: SinglePartition", plan)
    outline = " ".join("Gather" if number in single else name for name, number in steps)
    return re.search(r"Window Sort Gather (?:(?!Aggregate|Limit|TakeOrdered).)*?Scan", outline) is not None


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("source=many | sort n | head 100 | join n few", 0),
        ("source=many | sort n | head 100 from 450 | join n few", 2),
        ("source=many | sort n | head 100 | right join on many.n = few.n few | where isnotnull(many.n)", 0),
        ("source=many | sort n | head 100 | where n in [source=few | fields n]", 0),
        ("source=many | sort n | head 100 | append [source=few | where n < 0] | join n few", 0),
        ("source=few | join n [source=many | sort n | head 100]", 0),
        ("source=few | where n in [source=many | sort n | head 100 | fields n]", 0),
        ("source=few | where exists [source=many | sort n | head 100 | where many.n = few.n]", 0),
    ],
)
def test_a_joins_filter_stops_at_a_limit(query: str, count: int, ppl2sql: Command) -> None:
    """DuckDB shows it only with threads, and a scan so long that the join's other side is ready first."""
    tables = [Table(name, [Column("n", "bigint")], [], ordered=False) for name in ("many", "few")]
    catalog = write_catalog(tables, ppl2sql.scratch / "limits.json")
    sql = ppl2sql("--dialect=duckdb", f"--schema={catalog}", "--format=json", f"{query} | stats count()").json["sql"]
    with duckdb.connect(config={"threads": 4}) as database:
        database.execute("CREATE TABLE many AS FROM range(1000000) AS r (n)")
        database.execute("CREATE TABLE few AS FROM (VALUES (500::BIGINT), (501)) AS v (n)")
        assert [database.sql(sql).fetchall() for _ in range(5)] == [[(count,)]] * 5
