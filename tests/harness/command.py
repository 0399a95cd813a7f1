"""Runs the ppl2sql command."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .cases import TESTS, Case
from .tables import write_catalog

DUCKDB_PATH = str(Path(os.environ.get("PPL2SQL_ENV_DIR", TESTS.parent / ".env"), "duckdb", "bin"))


@dataclass(frozen=True)
class Output:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self) -> Any:
        assert self.status in (0, 1), f"ppl2sql ended with status {self.status}: {self.stderr}"
        return json.loads(self.stdout)


@dataclass(frozen=True)
class Command:
    binary: Path
    scratch: Path

    def __call__(self, *arguments: str | Path, stdin: str | bytes = b"") -> Output:
        data = stdin.encode() if isinstance(stdin, str) else stdin
        # The empty environment shows that the binary needs no library path.
        done = subprocess.run([self.binary, *arguments], input=data, capture_output=True, timeout=30, env={})
        return Output(done.returncode, done.stdout.decode(), done.stderr.decode(errors="replace"))

    def translate(self, case: Case, dialect: str, *options: str) -> Output:
        catalog = self.scratch / f"{case.topic.name}.json"
        if not catalog.exists():
            write_catalog(case.topic.tables.values(), catalog)
        schema = [f"--schema={catalog}"] if case.schema else []
        return self(f"--dialect={dialect}", *schema, *case.options, *options, stdin=case.text)
