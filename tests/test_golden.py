"""The SQL and the diagnostics of each topic are those in tests/golden."""

import difflib
import shlex
import textwrap
from itertools import islice

import pytest

from harness.cases import TESTS, Case, Topic, topics
from harness.command import Command
from harness.engines import ENGINE_OF_DIALECT


def commented(text: str) -> str:
    return textwrap.indent(text, "-- ")


def entry(case: Case, ppl2sql: Command) -> str:
    dialects_of_text: dict[str, list[str]] = {}
    for dialect in ENGINE_OF_DIALECT:
        output = ppl2sql.translate(case, dialect)
        assert output.status in (0, 1), f"{case}: ppl2sql ended with status {output.status}: {output.stderr}"
        text = commented(output.stderr) + (output.stdout and output.stdout.rstrip("\n") + ";\n")
        dialects_of_text.setdefault(text, []).append(dialect)
    title = " ".join(filter(None, [case.name, shlex.join(case.options), "" if case.schema else "(no schema)"]))
    texts = "".join(f"\n-- [{', '.join(dialects)}]\n{text}" for text, dialects in dialects_of_text.items())
    return f"-- ==== {title}\n{commented(case.query.strip())}\n{texts}"


@pytest.mark.parametrize("topic", topics(), ids=lambda topic: topic.name)
def test_golden(topic: Topic, ppl2sql: Command, pytestconfig: pytest.Config) -> None:
    path = TESTS / "golden" / f"{topic.name}.sql"
    actual = "\n".join(entry(case, ppl2sql) for case in topic.cases if case.golden)
    if pytestconfig.option.update_golden:
        path.parent.mkdir(exist_ok=True)
        path.unlink(missing_ok=True)
        if actual:
            path.write_text(actual, encoding="utf-8")
    expected = path.read_text(encoding="utf-8") if path.exists() else ""
    if actual != expected:
        diff = difflib.unified_diff(expected.splitlines(), actual.splitlines(), path.name, "now", lineterm="")
        advice = f"If the change is right: tools/dev test --update-golden --topic {topic.name}"
        pytest.fail("\n".join([*islice(diff, 80), advice]), pytrace=False)
