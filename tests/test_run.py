"""`ppl2sql run`: files in, rows out."""

import csv
import io
import re
import shlex
import subprocess
from collections.abc import Callable
from pathlib import Path

import duckdb
import pytest

from harness.command import DUCKDB_PATH, Command, Output
from harness.texts import TEXTS, quoted

ROOT = Path(__file__).parent.parent
GUIDE = re.findall(r"```console\n\$ ppl2sql run (.*?)\n(.*?)```", (ROOT / "docs/guides/files.md").read_text(), re.S)
LOG = "at,host,ms\n2024-03-14 15:30:00,b,1234.5\n2024-03-04 09:00:00,a,2\n2024-03-04 10:00:00,b,\n"
ROWS = [
    {"at": "2024-03-14 15:30:00", "host": "b", "ms": 1234.5},
    {"at": "2024-03-04 09:00:00", "host": "a", "ms": 2},
    {"at": "2024-03-04 10:00:00", "host": "b", "ms": None},
]
Run = Callable[..., Output]


@pytest.fixture
def run(ppl2sql: Command, tmp_path: Path) -> Run:
    """Runs in a folder that is also the home folder. `text` is the table, saved as `name`."""

    def call(*arguments: str, text: str | None = None, name: str = "t.csv", folder: Path = tmp_path) -> Output:
        if text is not None:
            (folder / name).write_bytes(text.encode())
            arguments += (f"--table=t={name}",)
        environment = {"PATH": DUCKDB_PATH, "HOME": str(tmp_path)}
        command = [str(ppl2sql.binary), "run", *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=60)
        return Output(done.returncode, done.stdout.decode(), done.stderr.decode(errors="replace"))

    return call


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_paths_and_queries_stay_text(run: Run, text: str, tmp_path: Path) -> None:
    (tmp_path / "decoy.csv").write_text("v\n8\n")
    output = run(f"eval s = {quoted(text)}", "--format=json", text="v\n7\n", name=f"{text.replace('/', '')}.csv")
    assert output.json == [{"v": 7, "s": text}]


@pytest.mark.parametrize("index", range(4))
def test_guide(run: Run, index: int) -> None:
    assert len(GUIDE) == 4
    command, shown = GUIDE[index]
    assert run(*shlex.split(command), folder=ROOT) == Output(0, shown, "")


@pytest.mark.parametrize(
    "text",
    [
        LOG,
        LOG.replace(",", ", "),
        "\ufeff" + LOG.replace("\n", "\r\n") + ",,\r\n",
        "at;host;ms\n14.03.2024 15:30;b;1.234,5\n04.03.2024 09:00;a;2\n04.03.2024 10:00;b;\n",
        'at,host,ms\n3/14/24 3:30 PM,b,"1,234.5"\n3/4/24 9:00 AM,a, 2\n3/4/24 10:00 AM,b,\n',
        "at,host,ms\n2024-03-14T16:30:00+01:00,b,1234.5\n2024-03-04T09:00:00Z,a,2\n2024/3/4 10:00,b,\n",
        "at\thost\tms\n14/Mar/2024:10:30:00 -0500\tb\t1234.5\n4 Mar 2024 09:00\ta\t2\nMarch 4, 2024 10:00\tb\t\n",
    ],
    ids=["clean", "padded", "windows", "german", "american", "offsets", "month names"],
)
def test_csv_as_people_save_it(run: Run, text: str) -> None:
    assert run("source=t", "--format=json", text=text).json == ROWS


@pytest.mark.parametrize(
    ("name", "text", "meanings"),
    [
        ("t.csv", "v\n01/02/2024\n", {"--date-order=dmy": "2024-02-01", "--date-order=mdy": "2024-01-02"}),
        ("t.jsonl", '{"v":"01-02-2024"}\n', {"--date-order=dmy": "2024-02-01", "--text=v": "01-02-2024"}),
        ("t.csv", "v;w\n1.234;x\n", {"--decimal=point": 1.234, "--decimal=comma": 1234}),
        ("t.csv", 'v,w\n"1,234",x\n', {"--decimal=point": 1234, "--decimal=comma": 1.234}),
    ],
)
def test_ambiguity_is_not_guessed(run: Run, name: str, text: str, meanings: dict[str, object]) -> None:
    refused = run("fields v", text=text, name=name)
    assert (refused.status, refused.stdout) == (2, "")
    assert f"{name}: column 'v' is ambiguous" in refused.stderr
    for option, value in meanings.items():
        assert run("fields v", option, "--format=json", text=text, name=name).json == [{"v": value}]


def test_late_rows_decide_types(run: Run) -> None:
    text = "day,n,zip\n" + "01/02/2024,1,007\n" * 3000 + "13/02/2024,N/A,007\n"
    output = run("head 1", "--format=json", text=text)
    assert output.json == [{"day": "2024-02-01", "n": "1", "zip": "007"}]
    assert """column 'n' is read as text, because "N/A" is not a number""" in output.stderr


@pytest.mark.parametrize("text", ["a,b\n1,2\n3,4,5\n6,7,8\n", "a,b\n1,2\n3\n4,5\n", "Report,,\na,b,c\nx,y,z\n"])
def test_broken_csv_is_not_passed_over(run: Run, text: str) -> None:
    assert "t.csv" in run("source=t", text=text).stderr


def test_unclosed_quote_swallows_no_rows(run: Run) -> None:
    assert run("source=t", "--format=json", text='a,b\n1,"2\n3,x\n').json == [{"a": 1, "b": '"2'}, {"a": 3, "b": "x"}]


def test_file_order_is_event_order(run: Run) -> None:
    output = run("streamstats count() as n | dedup host | fields host, n", "--format=csv", text=LOG)
    assert output == Output(0, "host,n\nb,1\na,2\n", "")


def test_parquet_glob_joins_json_lines(run: Run, tmp_path: Path) -> None:
    for part in (1, 2):
        row = f"SELECT {part}::UTINYINT AS id, {{'a \"b\", (c)': [1], 'city': 'c{part}'}} AS geo, 1.5 AS d"
        duckdb.sql(row).write_parquet(str(tmp_path / f"{part}.parquet"))
    (tmp_path / "users.jsonl").write_text('\ufeff{"id":2,"who":{"name":"n"}}\r\n')
    query = "source=p | lookup users id | eval city=geo.city, name=who.name, half=id/2 | fields city, name, half"
    output = run(query, "--table=p=*.parquet", "--table=users.jsonl", "--format=csv")
    assert output == Output(0, "city,name,half\nc1,,0\nc2,n,1\n", "")


@pytest.mark.parametrize("name", ['it\'s; "x"', "-c", ".quit", "a\n.print b\r\nc", "[a]*"])
def test_names_stay_text(run: Run, tmp_path: Path, name: str) -> None:
    (tmp_path / ".duckdbrc").write_text(".print from the init file\n")
    (tmp_path / "a.csv").write_text("v\n2\n")
    (tmp_path / f"{name}.csv").write_text("v\n1\n")
    assert run("fields v", f"--table={name}={name}.csv", "--format=csv") == Output(0, "v\n1\n", "")


def test_csv_cells_are_not_formulas(run: Run) -> None:
    cells = ["=1+1", "@SUM(A1)", "-2+3", "-5", "-", "@timestamp", 'a,"b"\nc']
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([cell, "x"] for cell in ["=head", *cells])
    marked, raw = (run("source=t", "--format=csv", *more, text=text.getvalue()) for more in ([], ["--raw"]))
    firsts = [row[0] for row in csv.reader(io.StringIO(marked.stdout))]
    assert firsts == ["'=head", "'=1+1", "'@SUM(A1)", "'-2+3", *cells[3:]]
    assert "--raw" in marked.stderr
    assert raw == Output(0, text.getvalue(), "")


def test_wide_keeps_series_apart(run: Run) -> None:
    text = "x,s,n\n1,get,1\n2,GET,2\n2,get,3\n2,it's,4\n"
    output = run("chart sum(n) over x by s", "--wide", "--format=csv", text=text)
    assert output.stdout == "x,GET,get,it's\n1,,1,\n2,2,3,4\n"
    assert "--wide needs the result of a chart" in run("head 1", "--wide", text=text).stderr


def test_plot_of_labels(run: Run) -> None:
    lines = run("chart sum(n) by x", "--plot", text="x,n\na,1\nb\x1b,2\n").stdout.splitlines()
    assert lines == ["sum(n)", f" a │{'█' * 32} 1", f"b? │{'█' * 64} 2"]


def test_failures_name_their_cause(run: Run, ppl2sql: Command, tmp_path: Path) -> None:
    assert run("head 1", "--table=t=none*.csv") == Output(2, "", "ppl2sql: no file matches none*.csv\n")
    assert run("fields nope", text=LOG).status == 1
    command = [str(ppl2sql.binary), "run", "head 1", f"--table={ROOT}/examples/web.csv"]
    missing = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert missing.returncode == 2
    assert "needs the duckdb program" in missing.stderr


def test_closed_pipe_ends_cleanly(ppl2sql: Command, tmp_path: Path) -> None:
    duckdb.sql("FROM range(200000)").write_parquet(str(tmp_path / "t.parquet"))
    command = [str(ppl2sql.binary), "run", "source=t", f"--table={tmp_path}/t.parquet", "--format=csv"]
    with subprocess.Popen(command, env={"PATH": DUCKDB_PATH}, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout
        assert child.stderr
        assert child.stdout.readline() == b"range\n"
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)
