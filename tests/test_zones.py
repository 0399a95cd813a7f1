"""Times mean the same outside UTC, however they are stored. Python's zoneinfo gives the expected values."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

import pytest

from harness.command import Command
from harness.compare import same_rows, show
from harness.engines import ENGINE_OF_DIALECT
from harness.engines.base import Engine
from harness.tables import Column, Row, Table, write_catalog

NEW_YORK, KOLKATA = ZoneInfo("America/New_York"), ZoneInfo("Asia/Kolkata")
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
EPOCH = datetime(1970, 1, 1)

# New York's clocks change at 07:00 UTC on 10 March and 06:00 UTC on 3 November. Kolkata's day starts at 18:30 UTC.
INSTANTS = [
    datetime.fromisoformat(f"2024-{day}T{time}Z")
    for day, times in {
        "02-29": "18:30",
        "03-09": "07:30 18:29:59 18:30",
        "03-10": "04:59:59 05:00 06:10 06:59:59 07:00 07:40 12:30",
        "03-11": "03:59:59 04:00",
        "11-02": "18:30",
        "11-03": "03:59:59 04:00 05:10 05:50 06:05 06:20 07:00 13:00",
        "11-04": "04:59:59 05:00",
    }.items()
    for time in times.split()
]


@dataclass(frozen=True)
class Storage:
    type: str
    stored_as: str
    write: Callable[[datetime], object]
    is_instant: bool


def _reading(time: datetime) -> datetime:
    return time.replace(tzinfo=None, fold=0)


STORAGES = {
    "instant": Storage("timestamp", "instant", str, is_instant=True),
    "seconds": Storage("bigint", "epoch_seconds", lambda time: int(time.timestamp()), is_instant=True),
    "millis": Storage("bigint", "epoch_millis", lambda time: int(time.timestamp()) * 1000, is_instant=True),
    "iso": Storage("string", "text", lambda time: time.astimezone(UTC).isoformat(), is_instant=True),
    "zoneless": Storage("timestamp", "zoneless", _reading, is_instant=False),
    "native": Storage("timestamp", "native", _reading, is_instant=False),
    "text": Storage("string", "text", _reading, is_instant=False),
}


@dataclass(frozen=True)
class Events:
    """INSTANTS as one kind of column holds them, on an engine in one zone."""

    zone: ZoneInfo
    name: str

    def __str__(self) -> str:
        return f"{self.zone}-{self.name}"

    @cached_property
    def times(self) -> list[datetime]:
        """A reading with no offset means the first pass of a repeated hour."""
        times = [instant.astimezone(self.zone) for instant in INSTANTS]
        return times if STORAGES[self.name].is_instant else [time.replace(fold=0) for time in times]

    @cached_property
    def table(self) -> Table:
        storage = STORAGES[self.name]
        columns = [Column("id", "int"), Column("t", storage.type, stored_as=storage.stored_as)]
        return Table("events", columns, [[i, storage.write(t)] for i, t in enumerate(self.times)], time_column="t")

    def position(self, time: datetime) -> float:
        """What comparisons go by."""
        return time.timestamp() if STORAGES[self.name].is_instant else (_reading(time) - EPOCH).total_seconds()

    def shown(self, value: Any) -> Any:
        """Spark cannot hold a reading that its zone skips, and shows the instant that it stands for."""
        if not isinstance(value, datetime):
            return value
        return _reading(_reading(value).replace(tzinfo=self.zone).astimezone(UTC).astimezone(self.zone))


def _events(in_new_york: str, in_kolkata: str) -> pytest.MarkDecorator:
    chosen = {NEW_YORK: in_new_york, KOLKATA: in_kolkata}
    return pytest.mark.parametrize(
        "events", [_EVENTS[zone, name] for zone in chosen for name in chosen[zone].split()], ids=str
    )


_EVENTS = {(zone, name): Events(zone, name) for zone in (NEW_YORK, KOLKATA) for name in STORAGES}

pytestmark = pytest.mark.parametrize("dialect", ENGINE_OF_DIALECT)


@dataclass(frozen=True)
class Session:
    ppl2sql: Command
    dialect: str
    engine: Engine
    events: Events

    def run(self, query: str, now: datetime = INSTANTS[-1], reads_text: bool = False) -> list[Row]:
        if self.dialect == "ansi" and (reads_text or STORAGES[self.events.name].stored_as == "text"):
            pytest.skip("the ansi dialect reads no times from text")
        catalog = write_catalog([self.events.table], self.ppl2sql.scratch / "zones.json")
        options = f"--dialect={self.dialect}", f"--schema={catalog}", f"--now={now.isoformat()}", "--format=json"
        answer = self.ppl2sql(*options, stdin=f"source=events {query}").json
        assert "errors" not in answer, answer
        return self.engine.run(answer["sql"], [self.events.table], self.events.zone.key).rows

    def expect(self, expected: list[Row], actual: list[Row], what: str = "") -> None:
        expected, actual = ([list(map(self.events.shown, row)) for row in rows] for rows in (expected, actual))
        assert same_rows(expected, actual, ordered=True), f"{what}\nexpected:\n{show(expected)}\ngot:\n{show(actual)}"

    def expect_columns(
        self, commands: str, columns: dict[str, Callable[[datetime], object]], now: datetime = INSTANTS[-1]
    ) -> None:
        """Each key is an expression, and its value gives that from a row's time."""
        names = [f"c{i}" for i in range(len(columns))]
        definitions = ", ".join(map("{}={}".format, names, columns))
        rows = self.run(f"{commands} | eval {definitions} | fields {', '.join(names)}", now)
        for i, (expression, value) in enumerate(columns.items()):
            self.expect([[value(time)] for time in self.events.times], [[row[i]] for row in rows], expression)


@pytest.fixture
def session(ppl2sql: Command, dialect: str, engine: Engine, events: Events) -> Session:
    return Session(ppl2sql, dialect, engine, events)


def _floor(time: datetime, span: timedelta, origin: datetime = EPOCH) -> datetime:
    return _reading(time) - (_reading(time) - origin) % span


def _elapse(time: datetime, length: timedelta) -> datetime:
    return (time.astimezone(UTC) + length).astimezone(time.tzinfo)


@_events(" ".join(STORAGES), "instant millis zoneless")
def test_functions(session: Session) -> None:
    start = datetime(2024, 3, 9, 12)
    session.expect_columns(
        "",
        {
            "t": _reading,
            "hour(t)": lambda t: t.hour,
            "date(t)": lambda t: t.date(),
            "dayofweek(t)": lambda t: t.isoweekday() % 7 + 1,
            "time_to_sec(t)": lambda t: (_reading(t) - EPOCH).seconds,
            "cast(t as string)": lambda t: str(_reading(t)),
            "date_format(t, '%Y-%m-%d %H:%i:%s')": lambda t: str(_reading(t)),
            "strftime(t, '%F %T %z')": lambda t: t.strftime("%F %T %z"),
            "unix_timestamp(t)": datetime.timestamp,
            "from_unixtime(unix_timestamp(t))": _reading,
            "date_add(t, interval 90 minute)": lambda t: _reading(t) + 90 * MINUTE,
            "date_sub(t, interval 1 day)": lambda t: _reading(t) - DAY,
            "timestampadd(hour, hour(t), t)": lambda t: _reading(t) + t.hour * HOUR,
            f"timestampdiff(minute, '{start}', t)": lambda t: int((_reading(t) - start) / MINUTE),
            f"datediff(t, '{start}')": lambda t: (t.date() - start.date()).days,
        },
    )


@_events(" ".join(STORAGES), "instant seconds zoneless")
def test_literals_compare_as_the_clock_reads(session: Session) -> None:
    def before(bound: str) -> Callable[[datetime], bool]:
        return lambda time: _reading(time) < datetime.fromisoformat(bound)

    bounds = ["2024-03-10", "2024-03-10 03:00", "2024-11-03 01:00", "2024-11-03 02:00", "2024-11-04"]
    session.expect_columns("", {f"t < '{bound}'": before(bound) for bound in bounds})


@_events("instant millis iso zoneless native", "instant zoneless")
def test_bins(session: Session) -> None:
    session.expect_columns(
        "| bin t span=1h as hours | bin t span=30m as halves | bin t span=1d as days | bin t span=1mon as months"
        "| bin t span=12h aligntime='@d+5h' as shifts",
        {
            "hours": lambda t: _floor(t, HOUR),
            "halves": lambda t: _floor(t, 30 * MINUTE),
            "days": lambda t: _floor(t, DAY),
            "months": lambda t: t.strftime("%Y-%m"),
            "shifts": lambda t: _floor(t, 12 * HOUR, EPOCH + 5 * HOUR),
        },
        now=datetime(2024, 3, 10, 12, tzinfo=session.events.zone),
    )


@pytest.mark.parametrize(
    ("command", "span"),
    [
        ("stats count() by span(t, 1h) as t | fields t, `count()`", HOUR),
        ("timechart span=2h count()", 2 * HOUR),
        ("timechart span=1w count()", 7 * DAY),
    ],
    ids=["1h", "2h", "1w"],
)
@_events("instant zoneless", "seconds")
def test_a_bucket_holds_both_passes(session: Session, command: str, span: timedelta) -> None:
    monday = datetime(2024, 1, 1)
    counts = Counter(_floor(time, span, monday) for time in session.events.times)
    session.expect(sorted(map(list, counts.items())), session.run(f"| {command}"))


@pytest.mark.parametrize("now", ["2024-03-10T07:45Z", "2024-11-03T06:25Z"])
@_events("instant", "instant")
def test_filling_gaps_neither_loses_nor_repeats_a_row(session: Session, now: str) -> None:
    end = datetime.fromisoformat(now)
    inside = [time for time in session.events.times if end - 80 * MINUTE <= time.astimezone(UTC) <= end]
    counts = Counter(_floor(time, 10 * MINUTE) for time in inside)
    rows = session.run("earliest=-80m latest=now | timechart span=10m cont=true count()", end)
    session.expect(sorted(map(list, counts.items())), [row for row in rows if row[1] > 0])


@_events("instant zoneless", "instant")
def test_timewrap_lays_days_over_one_another(session: Session) -> None:
    now = datetime(2024, 11, 4, 23, tzinfo=session.events.zone)
    counts = Counter(_floor(time, HOUR) for time in session.events.times if time.month == 11)
    last = max(counts)
    expected = [
        [datetime.combine(last, hour.time()), f"s{(last - hour) // DAY}", n] for hour, n in sorted(counts.items())
    ]
    rows = session.run("earliest='2024-11-01' | timechart span=1h count() | timewrap 1d series=short", now)
    session.expect(sorted(expected, key=lambda row: row[0]), rows)


RELATIVE_TIMES: dict[str, Callable[[datetime], datetime]] = {
    "now": lambda now: now,
    "-30m": lambda now: _elapse(now, -30 * MINUTE),
    "-1h": lambda now: _elapse(now, -HOUR),
    "-24h": lambda now: _elapse(now, -DAY),
    "-1d": lambda now: (now - DAY).replace(fold=0),
    "@h": lambda now: now.replace(minute=0),
    "-1h@h": lambda now: _elapse(now, -HOUR).replace(minute=0),
    "@d": lambda now: now.replace(hour=0, minute=0),
    "@d+8h": lambda now: now.replace(hour=8, minute=0),
    "@w1": lambda now: (now - now.weekday() * DAY).replace(hour=0, minute=0),
    "@mon": lambda now: now.replace(day=1, hour=0, minute=0),
}


@pytest.mark.parametrize("now", ["2024-03-10T07:15Z", "2024-11-03T05:40Z", "2024-11-03T06:15Z"])
@_events("instant seconds zoneless", "instant")
def test_relative_times(session: Session, now: str) -> None:
    clock = datetime.fromisoformat(now).astimezone(session.events.zone)
    position = session.events.position

    def since(bound: datetime) -> Callable[[datetime], bool]:
        return lambda time: position(time) >= position(bound)

    columns = {f"earliest('{text}', t)": since(bound(clock)) for text, bound in RELATIVE_TIMES.items()}
    session.expect_columns("", {**columns, "t >= now()": since(clock)}, now=clock)


@_events("instant", "instant")
def test_relative_times_in_a_column(session: Session) -> None:
    now = datetime.fromisoformat("2024-03-10T07:15Z").astimezone(session.events.zone)
    texts = ["-1h", "-24h", "-1d", "-1h@h"]
    choice = ", ".join(f"id = {i}, '{text}'" for i, text in enumerate(texts))
    rows = session.run(
        f"| head {len(texts)} | eval a=relative_timestamp(case({choice})) | fields a", now, reads_text=True
    )
    session.expect([[RELATIVE_TIMES[text](now)] for text in texts], rows)


@_events("instant millis", "")
def test_instants_keep_their_order_in_a_repeated_hour(session: Session) -> None:
    ids = [i for i, time in enumerate(session.events.times) if (time.month, time.hour) == (11, 1)]
    repeated = "| where month(t) = 11 and hour(t) = 1"
    session.expect([[i] for i in reversed(ids)], session.run(f"{repeated} | sort - t | fields id"))
    session.expect([[ids[0], ids[-1]]], session.run(f"{repeated} | stats earliest(id), latest(id)"))
