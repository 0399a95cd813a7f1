"""Writes what the fuzzers start from into a folder: a subfolder for each target, and the catalog of each topic."""

import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.cases import Topic, topics
from harness.markdown import examples, sample_tables
from harness.tables import write_catalog
from test_schema_files import DDL, MAPPING, SPARK_JSON

LONGEST_QUERY = 1000
_QUOTED = re.compile(r"""(["'])((?:\\.|(?!\1).)*)\1""")


def _queries() -> Iterator[tuple[str, str]]:
    """Each with the name of its topic."""
    yield from ((topic.name, case.text) for topic in topics() for case in topic.cases)
    yield from (("docs", example.query) for example in examples())


def _strings_after(words: str) -> Iterator[str]:
    for _, query in _queries():
        if word := re.search(words, query):
            yield from (match[2] for match in _QUOTED.finditer(query, word.end()))


def _write(folder: Path, seeds: Iterable[str]) -> None:
    folder.mkdir()
    for number, seed in enumerate(sorted(set(seeds))):
        (folder / str(number)).write_text(seed, encoding="utf-8")


def main(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "catalogs").mkdir(parents=True)
    catalogs = [
        write_catalog(topic.tables.values(), folder / "catalogs" / topic.name)
        for topic in [*topics(), Topic("docs", sample_tables())]
    ]
    _write(folder / "query", (f"//{topic}\n{query}" for topic, query in _queries() if len(query) <= LONGEST_QUERY))
    _write(folder / "regex", (f"{text}\0<$0$1\\$>" for text in _strings_after("rex|regex|parse|grok|replace")))
    _write(folder / "query_string", _strings_after("query"))
    _write(folder / "schema", [MAPPING, DDL, SPARK_JSON, *(path.read_text(encoding="utf-8") for path in catalogs)])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
