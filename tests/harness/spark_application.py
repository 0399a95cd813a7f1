"""A Spark application: runs the `script` and `statements` of one JSON file, and writes the answers to another."""

import io
import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from pyspark.sql import SparkSession


def answer(spark: SparkSession, statement: str) -> Any:
    """The rows, or the error as text."""
    try:
        return spark.sql(statement).collect()
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def main(work_file: str, answer_file: str) -> None:
    work = json.loads(Path(work_file).read_text())
    spark = SparkSession.builder.getOrCreate()
    with redirect_stdout(io.StringIO()) as printed:
        exec(work["script"], {"spark": spark})
    answers = {statement: answer(spark, statement) for statement in work["statements"]}
    Path(answer_file).write_text(json.dumps({"printed": printed.getvalue(), "answers": answers}, default=str))
    spark.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
