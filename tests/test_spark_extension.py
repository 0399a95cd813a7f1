"""The jar in one Spark application, started as its guide says, whose executors are processes without the jar."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

import pyspark
import pytest

from harness.markdown import ROOT

GUIDE = dict(re.findall(r"^```(\w+)\n(.*?)^```", (ROOT / "docs/guides/spark.md").read_text(), re.M | re.S))
SETTINGS = {
    "spark.driver.host": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.shuffle.partitions": "2",
    "spark.sql.codegen.wholeStage": "false",
    "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "spark.executor.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC",
    "spark.ppl2sql.order_by": "seq",
    "spark.ppl2sql.table.millis.time_column": "ms",
    "spark.ppl2sql.table.millis.time_storage": "epoch_millis",
    "spark.ppl2sql.table.millis.text_columns": "message",
    "spark.ppl2sql.table.misconfigured.order_by": "absent",
}
SETUP = [
    "CREATE DATABASE lake",
    """CREATE TABLE lake.events USING parquet AS SELECT * FROM VALUES
       (2, TIMESTAMP_NTZ '2024-01-05 11:30:00', struct('Oslo' AS city), array(1), map('k', 'w'), INTERVAL 2 DAY),
       (1, TIMESTAMP_NTZ '2024-01-05 10:30:00', struct('Lima' AS city), array(1, 2), map('k', 'v'), INTERVAL 1 DAY)
       AS rows(seq, `@timestamp`, geo, tags, labels, wait)""",
    "CREATE TEMPORARY VIEW `day-2024.01` AS SELECT 1 AS n",
    "CREATE TEMPORARY VIEW `day-2024.02` AS SELECT 2 AS n",
    "CREATE TEMPORARY VIEW misconfigured AS SELECT 1 AS n",
    "CREATE TEMPORARY VIEW `café` AS SELECT 1 AS `😀`",
    "CREATE TEMPORARY VIEW millis AS VALUES (1704448800000, 'Disk full'), (0, 'Disk slow') AS rows(ms, message)",
]
ROWS: dict[str, list[list[Any]]] = {
    "source=web | timechart span=1h count() by host | fields host, `count()`": [["a", 2], ["b", 1]],
    "-- errors\n/* only */ status=503 SOURCE = web | fields host;": [["b"]],
    "source=spark_catalog.lake.events | head 1 | fields geo.city, tags, labels.k, wait": [
        ["Lima", [1, 2], "v", "1 day, 0:00:00"]
    ],
    "source=lake.ev* earliest='2024-01-05 11:00:00' | fields seq": [[2]],
    "source=day-* | stats sum(n)": [[3]],
    "source=millis disk earliest='2024-01-01 00:00:00' | fields message": [["Disk full"]],
    "source=café | eval s = '😀\0é', t = '${x} :y ?' | fields `😀`, s, t": [[1, "😀\0é", "${x} :y ?"]],
    "source=café | eval n = " + "abs(" * 60 + "-1" + ")" * 60 + " | fields n": [[1]],
    "SELECT 1 | 2 AS source": [[3]],
    "describe misconfigured": [["n", "int", None]],
    "| describe millis | fields COLUMN_NAME": [["ms"], ["message"]],
}
ERRORS = {
    "source=web | fields hots": r"(?s)IllegalArgumentException: .*1:21.*unknown field 'hots'.*\^.*host",
    "source=wbe": "unknown table 'wbe'",
    "source=no.such.data.base": "unknown table 'no.such.data.base'",
    "source=nowhere.t*": "no table matches",
    "source=misconfigured": "the order_by of 'misconfigured' names 'absent'",
    "source=web | where " + "(" * 5000 + "true" + ")" * 5000: "nest",
    "SELECT * FORM web WHERE source = 1": "ParseException.*\n?.*PARSE_SYNTAX_ERROR",
}
EXPLAIN = "explain formatted source=web status=503"


def spark_home(scratch: Path) -> Path:
    """Workers write inside Spark's home, so they get one of links."""
    real = Path(os.environ.get("PPL2SQL_SPARK_HOME") or Path(pyspark.__file__).parent).resolve()
    home = scratch / "spark"
    home.mkdir()
    for part in ("bin", "jars", "python"):
        (home / part).symlink_to(real / part)
    return home


@pytest.fixture(scope="module")
def outcome(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Any:
    if "spark" not in (pytestconfig.option.engine or ["spark"]):
        pytest.skip("--engine leaves Spark out")
    scratch = tmp_path_factory.mktemp("extension")
    build, (_, *options) = map(shlex.split, GUIDE["sh"].splitlines())
    subprocess.run(build, cwd=ROOT, check=True)
    (scratch / "build").symlink_to(ROOT / os.environ.get("PPL2SQL_BUILD_DIR", "build"))

    work, answers, home = scratch / "work.json", scratch / "answers.json", spark_home(scratch)
    work.write_text(json.dumps({"script": GUIDE["python"], "statements": [*SETUP, *ROWS, *ERRORS, EXPLAIN]}))
    for key, value in SETTINGS.items():
        options += ["--conf", f"{key}={value}"]
    # Away from tests/harness, whose modules would hide the standard library's.
    application = scratch / "application.py"
    application.write_text((ROOT / "tests/harness/spark_application.py").read_text())
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SPARK_")} | {
        "SPARK_HOME": str(home),
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_LOCAL_DIRS": str(scratch),
        "SPARK_SCALA_VERSION": next((home / "jars").glob("scala-library-*")).name.split("-")[2][:4],
        "PYSPARK_PYTHON": sys.executable,
    }
    command: list[str | Path] = [
        home / "bin/spark-submit",
        "--master",
        "local-cluster[2,1,1024]",
        *options,
        application,
        work,
        answers,
    ]
    subprocess.run(command, cwd=scratch, env=environment, check=True, timeout=600)
    result = json.loads(answers.read_text())
    assert [result["answers"][statement] for statement in SETUP] == [[]] * len(SETUP)
    return result


def short(statement: str) -> str:
    return ascii(statement[:50])


def test_guide(outcome: Any) -> None:
    assert outcome["printed"].strip() == GUIDE["text"].strip()


@pytest.mark.parametrize("statement", ROWS, ids=short)
def test_rows(statement: str, outcome: Any) -> None:
    assert outcome["answers"][statement] == ROWS[statement]


@pytest.mark.parametrize("statement", ERRORS, ids=short)
def test_error(statement: str, outcome: Any) -> None:
    assert re.search(ERRORS[statement], str(outcome["answers"][statement])), outcome["answers"][statement]


def test_explain_shows_that_the_filter_reaches_parquet(outcome: Any) -> None:
    [[plan]] = outcome["answers"][EXPLAIN]
    assert re.search(r"PushedFilters: .*EqualTo\(status,503\)", plan)
