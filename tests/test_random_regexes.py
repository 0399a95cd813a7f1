"""Random regexes find what a backtracking matcher finds, in each dialect's flavour. Python's `re` is that matcher."""

import random
import re
from itertools import batched, product

import pytest

from harness.command import Command
from harness.engines import ENGINE_OF_DIALECT
from harness.engines.base import Engine
from harness.tables import Column, Table, write_catalog

TEXTS = ["".join(letters) for length in range(6) for letters in product("ab1", repeat=length)]
TABLE = Table("words", [Column("s", "string")], [[text] for text in TEXTS])
_PATTERNS_IN_A_QUERY = 10


def _piece(draw: random.Random, depth: int) -> str:
    kind = draw.random()
    if kind < 0.08:
        return draw.choice(["^", "$", "(?=a)", "(?!b)", "(?<=a)", "(?<!1)"])
    if kind < 0.7 or depth == 0:
        atom = draw.choice(["a", "b", "1", ".", "[ab]", r"\d", "[^a]"])
    else:
        options = (_sequence(draw, depth - 1) for _ in range(draw.randint(1, 3)))
        atom = f"(?{draw.choice(':::>')}{'|'.join(options)})"
    count = draw.choice(["", "", "", "*", "+", "?", "{2}", "{1,3}"])
    return atom + count + (draw.choice(["", "", "?"]) if count else "")


def _sequence(draw: random.Random, depth: int) -> str:
    return "".join(_piece(draw, depth) for _ in range(draw.randint(1, 3)))


def _pattern(draw: random.Random) -> str:
    """One that matches no empty text, after which Python and Java go on differently."""
    while True:
        pattern = (
            f"{draw.choice(['', _piece(draw, 1)])}(?P<g>{_sequence(draw, 2)}){draw.choice(['', _sequence(draw, 1)])}"
        )
        if all(match[0] for text in TEXTS[:40] for match in re.finditer(pattern, text)):
            return pattern


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    option = metafunc.config.option
    seeds = range(option.first_seed, option.first_seed + option.seeds, _PATTERNS_IN_A_QUERY)
    metafunc.parametrize("seed", seeds)


@pytest.mark.parametrize("dialect", [name for name in ENGINE_OF_DIALECT if name not in ("ansi", "spark")])
def test_matches(seed: int, dialect: str, ppl2sql: Command, engine: Engine) -> None:
    catalog = write_catalog([TABLE], ppl2sql.scratch / "words.json")
    draw = random.Random(seed)

    def translate(patterns: list[str]) -> dict[str, str]:
        named = (each.replace("(?P<g>", f"(?<g{i}>") for i, each in enumerate(patterns))
        commands = (
            f"eval c{i} = replace(s, '{each}', '<$1>'), f{i} = s regexp '{each}' | rex field=s '{each}'"
            for i, each in enumerate(named)
        )
        query = f"source=words | {' | '.join(commands)} | fields - s"
        answer: dict[str, str] = ppl2sql(f"--dialect={dialect}", f"--schema={catalog}", "--format=json", query).json
        return answer

    patterns: list[str] = []
    while len(patterns) < _PATTERNS_IN_A_QUERY:
        if "sql" in translate([pattern := _pattern(draw)]):
            patterns.append(pattern)
    rows = engine.run(translate(patterns)["sql"], [TABLE]).rows
    for text, row in zip(TEXTS, rows, strict=True):
        for pattern, actual in zip(patterns, batched(row, 3), strict=True):
            match = re.search(pattern, text)
            expected = re.sub(pattern, r"<\1>", text), match is not None, match and match[1]
            assert actual == expected, f"{pattern} on {text!r}"
