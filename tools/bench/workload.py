"""The queries that are timed: a corpus, and shapes that can be made at any size."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

Json = dict[str, object]
DOCS = Path(__file__).parents[2] / "docs"


@dataclass
class Workload:
    catalogs: dict[str, int] = field(default_factory=dict)
    queries: list[Json] = field(default_factory=list)

    def add(self, group: str, text: str, catalog: Json) -> None:
        number = self.catalogs.setdefault(json.dumps(catalog), len(self.catalogs))
        self.queries.append({"group": group, "text": text, "catalog": number})

    def write(self, path: Path, sql_file: Path) -> None:
        catalogs = [json.loads(text) for text in self.catalogs]
        path.write_text(json.dumps({"catalogs": catalogs, "queries": self.queries, "sql_file": str(sql_file)}))


def table(name: str, columns: Iterable[tuple[str, str]]) -> Json:
    listed = [{"name": column, "type": type_} for column, type_ in columns]
    return {
        "name": name,
        "columns": [*listed, {"name": "_row", "type": "bigint", "hidden": True}],
        "order_by": ["_row"],
    }


def documented() -> Workload:
    """The examples of the documentation, on its sample tables."""
    sections = re.findall(r"## (\w+)\n\n\| (.*) \|\n.*\n\| (.*) \|", (DOCS / "sample-tables.md").read_text())
    tables = [
        table(name, zip(names.split(" | "), types.replace("`", "").split(" | "), strict=True))
        for name, names, types in sections
    ]
    workload = Workload()
    for page in sorted(DOCS.rglob("*.md")):
        for query in re.findall(r"```ppl.*\n([^`]*)```", page.read_text()):
            workload.add(f"topic/{page.stem}", query, {"tables": tables})
    return workload


def corpus(suite: Path) -> Workload:
    """The conformance suite's queries, if it is there."""
    if not suite.is_dir():
        return documented()
    tables = {}
    for path in suite.glob("tables/*.json"):
        stored = json.loads(path.read_text())
        tables[path.stem] = table(stored["name"], ((column["name"], column["type"]) for column in stored["columns"]))
    workload = Workload()
    for path in sorted(suite.glob("cases/*.jsonl")):
        for case in map(json.loads, path.read_text().splitlines()):
            workload.add(f"topic/{path.stem}", case["query"], {"tables": [tables[id_] for id_ in case["tables"]]})
    return workload


def wide(count: int) -> Json:
    return {"tables": [table("t", ((f"c{i}", "bigint") for i in range(count)))]}


def each(count: int, pattern: str, separator: str = "") -> str:
    """The pattern so many times, with `#` counting from 0."""
    return separator.join(pattern.replace("#", str(i)) for i in range(count))


def many_tables(count: int) -> Json:
    return {"tables": [table(f"t{i}", [("c0", "bigint")]) for i in range(count)]}


# Each has its full size, and makes a query and a catalog of any size.
SHAPES: dict[str, tuple[int, Callable[[int], tuple[str, Json]]]] = {
    "in values": (20_000, lambda n: (f"source=t | where c0 in ({each(n, '#', ', ')})", wide(3))),
    "or terms": (10_000, lambda n: (f"source=t | where {each(n, 'c0 > # and c1 < #', ' or ')}", wide(3))),
    "chained evals": (500, lambda n: ("source=t" + each(n, " | eval c0 = if(c0 > #, c0 + c1, c0)"), wide(3))),
    "new fields": (900, lambda n: ("source=t" + each(n, " | eval e# = c0 + #"), wide(3))),
    "filters and sorts": (300, lambda n: ("source=t" + each(n, " | where c0 > # | sort c1 | head 999"), wide(3))),
    "appends": (200, lambda n: ("source=t" + each(n, " | append [source=t | where c0 = #]"), wide(3))),
    "columns, one used": (10_000, lambda n: ("source=t | stats sum(c1)", wide(n))),
    "columns, all returned": (10_000, lambda n: ("source=t | eval x = c1 * 2 | sort x | head 5 | dedup c2", wide(n))),
    "columns, all named": (10_000, lambda n: (f"source=t | fields {each(n, 'c#', ', ')}", wide(n))),
    "columns, all renamed": (10_000, lambda n: ("source=t | rename c* as d*", wide(n))),
    "aggregates": (10_000, lambda n: (f"source=t | stats {each(n, 'sum(c#)', ', ')}", wide(n))),
    "tables in the catalog": (100_000, lambda n: ("source=t1 | stats sum(c0)", many_tables(n))),
    "tables matched": (1_000, lambda n: ("source=t* | stats sum(c0)", many_tables(n))),
}
