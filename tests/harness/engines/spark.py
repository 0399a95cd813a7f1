"""A local Spark, set up for many tiny queries."""

import os
import sys
import time
from pathlib import Path
from typing import Any, ClassVar

from pyspark.sql import Row, SparkSession

from ..types import Type
from .base import Engine, Result


def _plain(value: Any) -> Any:
    if isinstance(value, Row):
        value = value.asDict()
    if isinstance(value, dict):
        return {key: _plain(member) for key, member in value.items()}
    return list(map(_plain, value)) if isinstance(value, list) else value


class Spark(Engine):
    TYPE_NAMES: ClassVar = {
        "text": "string",
        "ip": "string",
        "time": "string",
        "instant": "timestamp_ltz",
        "zoneless": "timestamp_ntz",
    }

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        os.environ.update(SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
        for setting_of_another_spark in ("SPARK_HOME", "SPARK_REMOTE", "SPARK_CONF_DIR"):
            os.environ.pop(setting_of_another_spark, None)
        settings = {
            "spark.driver.host": "127.0.0.1",
            "spark.local.dir": scratch,
            "spark.sql.warehouse.dir": scratch / "warehouse",
            "spark.log.level": "OFF",
            "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False,
            # Compiling takes longer than running on a few rows.
            "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m",
            "spark.sql.codegen.wholeStage": False,
            "spark.sql.artifact.isolation.enabled": False,
            "spark.sql.ui.explainMode": "simple",
            # It would also merge the partitions that a case asks for.
            "spark.sql.adaptive.enabled": False,
        }
        self._session = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()

    def execute(self, sql: str) -> Result:
        frame = self._session.sql(sql)
        return Result(frame.columns, [_plain(list(row)) for row in frame.collect()])

    def interrupt(self) -> None:
        self._session.sparkContext.cancelAllJobs()

    def close(self) -> None:
        self._session.stop()

    def set_time_zone(self, zone: str) -> None:
        super().set_time_zone(zone)
        os.environ["TZ"] = zone  # PySpark gives timestamps in this process's zone
        time.tzset()

    def set_partitions(self, count: int) -> None:
        self._session.conf.set("spark.sql.leafNodeDefaultParallelism", count)
        self._session.conf.set("spark.sql.shuffle.partitions", count)

    def store(self, name: list[str], select: str) -> None:
        # The rows are worked out once and stay in the JVM. Only a view that is not temporary can be in a schema.
        if len(name) > 1:
            self.execute(f"CREATE OR REPLACE VIEW {self.qualified(name)} AS {select}")
        else:
            rows = self._session.sql(select)._jdf
            stored = self._session._jsparkSession.createDataFrame(rows.collectAsList(), rows.schema())
            stored.createOrReplaceTempView(self.qualified(name))

    def quote(self, name: str) -> str:
        return "`" + name.replace("`", "``") + "`"

    def string(self, text: str) -> str:
        return "'" + "".join(f"\\u{ord(c):04x}" if c in "\\'$" else c for c in text) + "'"

    def nested_type(self, type_: Type) -> str:
        if type_.name == "struct":
            return f"STRUCT<{self.member_list(type_)}>"
        return f"{type_.name}<{', '.join(self.type_name(member) for _, member in type_.members)}>"

    def array_literal(self, elements: str) -> str:
        return f"array({elements})"

    def struct_literal(self, members: str) -> str:
        return f"struct({members})"

    def map_literal(self, entries: dict[str, Any], type_: Type) -> str:
        pairs = (f"{self.string(key)}, {self.literal(value, type_.element)}" for key, value in entries.items())
        return f"map({', '.join(pairs)})"
