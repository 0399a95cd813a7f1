"""Options and fixtures. docs/contributing.md shows their use."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from harness import engines
from harness.cases import TESTS, Case, Topic
from harness.command import Command
from harness.engines.base import Engine

_DEFAULT_BINARY = TESTS.parent / "build" / "bin" / "ppl2sql"


def pytest_addoption(parser: pytest.Parser) -> None:
    def names(text: str) -> list[str]:
        return text.split(",")

    add = parser.getgroup("ppl2sql").addoption
    add("--ppl2sql", type=Path, default=_DEFAULT_BINARY, metavar="PATH", help="the command to test")
    add("--topic", type=names, action="extend", metavar="A,B", help="files of tests/cases, or cli, docs, harness")
    add("--engine", type=names, action="extend", metavar="A,B", help="start only these engines; none starts no engine")
    add("--update-golden", action="store_true", help="rewrite the golden files of the topics, and run nothing else")
    add("--no-optimize", action="store_true", help="run the cases' SQL as it is without the optimizer")
    add("--seeds", type=int, default=100, metavar="N", help="how many random pipelines to run")
    add("--first-seed", type=int, default=0, metavar="N", help="the seed of the first of them")
    add("--slow-stride", type=int, default=10, metavar="N", help="the slow engines take every Nth seed")


def _parameter(item: pytest.Item, name: str) -> object:
    return item.callspec.params.get(name) if hasattr(item, "callspec") else None


def _topic(item: pytest.Item) -> str:
    case = _parameter(item, "case")
    topic = case.topic if isinstance(case, Case) else _parameter(item, "topic")
    return topic.name if isinstance(topic, Topic) else item.path.stem.removeprefix("test_")


def _engine(item: pytest.Item) -> str | None:
    """The engine that a test starts: that of its `dialect` parameter."""
    starts_one = "engine" in getattr(item, "fixturenames", ())
    return engines.ENGINE_OF_DIALECT[str(_parameter(item, "dialect"))] if starts_one else None


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    topics, chosen_engines = config.option.topic, config.option.engine
    for option, chosen, known in (
        ("--topic", topics, set(map(_topic, items))),
        ("--engine", chosen_engines, {"none", *engines.ENGINE_OF_DIALECT.values()}),
    ):
        if unknown := set(chosen or ()) - known:
            raise pytest.UsageError(f"{option}: no {min(unknown)}; expected one of {', '.join(sorted(known))}")
    items[:] = [
        item
        for item in items
        if (not topics or _topic(item) in topics)
        and (not chosen_engines or _engine(item) in (None, *chosen_engines))
        and (not config.option.update_golden or item.path.stem == "test_golden")
    ]
    items.sort(key=lambda item: (_engine(item) in engines.SLOW and _engine(item)) or "")  # quick failures come first


@pytest.fixture(scope="session")
def ppl2sql(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Command:
    binary = pytestconfig.option.ppl2sql.resolve()
    if not binary.is_file():
        pytest.exit(f"there is no {binary}; run tools/dev build", returncode=2)
    return Command(binary, tmp_path_factory.mktemp("catalogs"))


@pytest.fixture(scope="session")
def started_engine(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[[str], Engine]]:
    with ExitStack() as cleanup:

        @cache
        def start(name: str) -> Engine:
            try:
                engine = engines.create(name, tmp_path_factory.mktemp(name))
            except Exception as error:
                pytest.exit(f"{name} did not start: {error!r}", returncode=2)
            cleanup.callback(engine.close)
            return engine

        yield start


@pytest.fixture
def engine(dialect: str, started_engine: Callable[[str], Engine]) -> Engine:
    """The engine of the test's dialect. Each is started once for the whole run."""
    return started_engine(engines.ENGINE_OF_DIALECT[dialect])
