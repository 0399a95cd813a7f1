"""Measures translation through each interface, and prints the ratios of docs/performance.md."""

import argparse
import json
import logging
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import sqlglot
from workload import SHAPES, Workload, corpus

ORDINARY = "source=web | where status >= 500 | stats count() as errors by host | sort - errors | head 5"
SQLGLOT_SAMPLE = 300


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(command: Sequence[str | Path]) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)


def peak_megabytes(command: Sequence[str | Path]) -> float:
    """A forked child inherits this process's peak, so GNU time starts the command."""
    timed = [shutil.which("time") or "time", "--format=%M", *command]
    done = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=False)
    return int(done.stderr.split()[-1]) / 1024


def microseconds_each(bench: Path, workload: Path) -> dict[str, float]:
    """For each benchmark, the best of three."""
    flags = ["format=json", "min_time=0.05s", "repetitions=3", "enable_random_interleaving=true"]
    output = subprocess.check_output([bench, workload, *(f"--benchmark_{flag}" for flag in flags)])
    best: dict[str, float] = {}
    for result in json.loads(output)["benchmarks"]:
        if result["run_type"] == "iteration":
            name, each = result["name"].split("/real_time")[0], 1e6 / result["items_per_second"]
            best[name] = min(each, best.get(name, each))
    return best


def sqlglot_microseconds(statements: list[str]) -> float:
    """The mean over a sample of the statements that it can read."""
    logging.disable()
    times = []
    for sql in random.Random(0).sample(statements, min(SQLGLOT_SAMPLE, len(statements))):
        with suppress(Exception):
            start = time.perf_counter()
            sqlglot.transpile(sql, read="spark", write="duckdb")
            times.append(time.perf_counter() - start)
    return 1e6 * statistics.mean(times)


def report_command(command: Path, scratch: Path, workload: Workload) -> None:
    true = shutil.which("true") or "true"
    pairs = [(seconds(lambda: run([command, ORDINARY])), seconds(lambda: run([true]))) for _ in range(200)]
    ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
    print(f"the command against true: {ours / theirs:.1f} ({1e3 * ours:.2f} ms and {1e3 * theirs:.2f} ms)")
    print(f"its peak memory: {peak_megabytes([command, ORDINARY]):.1f} MB")
    saved = scratch / "saved.jsonl"
    texts = [query["text"] for query in workload.queries if str(query["group"]).startswith("topic/")]
    saved.write_text("".join(json.dumps({"query": text}) + "\n" for text in texts))
    print(f"check, with no schema: {1e6 * seconds(lambda: run([command, 'check', saved])) / len(texts):.0f} µs a query")


def report_growth(command: Path, scratch: Path, each: dict[str, float]) -> None:
    print("\nten times the size: time, then the command's memory")
    for name, (size, make) in SHAPES.items():
        memory = []
        for count in (size // 10, size):
            query, catalog = make(count)
            (scratch / "query.ppl").write_text(query)
            (scratch / "catalog.json").write_text(json.dumps(catalog))
            memory.append(peak_megabytes([command, "--schema", scratch / "catalog.json", "-f", scratch / "query.ppl"]))
        small, large = each[f"{name}/{size // 10}"], each[f"{name}/{size}"]
        print(f"  {size:>7,} {name:<24} {large / small:5.1f} {memory[1] / memory[0]:5.1f}   {large / 1e3:8.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", type=Path)
    binaries = parser.parse_args().binaries
    workload = corpus(Path(os.environ.get("PPL2SQL_CONFORMANCE", "../shared/conformance")))
    for name, (size, make) in SHAPES.items():
        for count in (size // 10, size):
            workload.add(f"{name}/{count}", *make(count))

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        workload.write(scratch / "workload.json", scratch / "sql.json")
        each = microseconds_each(binaries / "ppl2sql_bench", scratch / "workload.json")
        whole = each["corpus"]
        print(f"translation: {whole:.1f} µs a query, {whole / each['parse']:.1f} times its lexing and parsing", end="")
        print(f" ({each['parse']:.1f} µs)\ntwo threads against one: {whole / each['parallel']:.2f}")
        print(f"the C API against the C++ one: {each['open-c'] / each['open']:.2f}")
        print(f"sqlglot against it: {sqlglot_microseconds(json.loads((scratch / 'sql.json').read_text())) / whole:.0f}")
        report_command(binaries / "ppl2sql", scratch, workload)
        topics = sorted(((value, name) for name, value in each.items() if name.startswith("topic/")), reverse=True)
        print("slowest topics:", ", ".join(f"{name[6:]} {value:.0f} µs" for value, name in topics[:8]))
        report_growth(binaries / "ppl2sql", scratch, each)


if __name__ == "__main__":
    main()
