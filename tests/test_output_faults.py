"""Each subcommand, with a standard output that takes nothing."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest

from harness.command import DUCKDB_PATH, Command

# The arguments, and the status if all is written. The table fills a pipe, so duckdb is at work when a write fails.
CALLS = {
    "translate": (["source=t"], 0),
    "refusal": (["source=t | nonsense", "--format=json"], 1),
    "help": (["--help"], 0),
    "check": (["check", "good.ppl", "bad.ppl"], 1),
    "check-json": (["check", "good.ppl", "--format=json"], 0),
    "run": (["run", "source=t", "--table=t.csv"], 0),
    "run-csv": (["run", "source=t", "--table=t.csv", "--format=csv"], 0),
    "run-json": (["run", "source=t", "--table=t.csv", "--format=json"], 0),
    "run-plot": (["run", "source=t | where a < 3 | chart count() by a", "--table=t.csv", "--plot"], 0),
}
Call = Callable[[int | None], tuple[int, str]]

pytestmark = pytest.mark.parametrize("name", CALLS)


@pytest.fixture
def call(name: str, ppl2sql: Command, tmp_path: Path) -> Call:
    """Gives the status and standard error, having checked that no file or process is left. None closes the output."""
    (tmp_path / "good.ppl").write_text("source=t")
    (tmp_path / "bad.ppl").write_text("source=t | nonsense")
    (tmp_path / "t.csv").write_text("\n".join(["a", *map(str, range(50_000))]))
    files = set(tmp_path.iterdir())

    def run(output: int | None) -> tuple[int, str]:
        with subprocess.Popen(
            [ppl2sql.binary, *CALLS[name][0]],
            cwd=tmp_path,
            env={"PATH": DUCKDB_PATH, "HOME": str(tmp_path), "TMPDIR": str(tmp_path)},
            stdout=output,
            stderr=subprocess.PIPE,
            preexec_fn=(lambda: os.close(1)) if output is None else None,
            start_new_session=True,
        ) as child:
            status = child.wait(timeout=60)
            with pytest.raises(ProcessLookupError):
                os.killpg(child.pid, 0)
            assert set(tmp_path.iterdir()) == files
            return status, child.communicate()[1].decode()

    return run


def test_a_reader_that_has_left_is_no_failure(name: str, call: Call) -> None:
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb"):
        assert call(writer) == (CALLS[name][1], "")


def test_closed_output(call: Call) -> None:
    assert call(None) == (2, "ppl2sql: cannot write the output: Bad file descriptor\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
def test_full_device(call: Call) -> None:
    with Path("/dev/full").open("wb") as device:
        assert call(device.fileno()) == (2, "ppl2sql: cannot write the output: No space left on device\n")
