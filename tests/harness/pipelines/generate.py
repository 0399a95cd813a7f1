"""Grows a pipeline one command at a time. The compiler says which columns there are, and whether a command fits."""

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from .grammar import CONSTANTS, KINDS, RULES

type Pipeline = tuple[str, ...]
type Translate = Callable[[Pipeline], Any]

_SLOT = re.compile(r"(?<!\?)<([a-z ]*[a-z])>")
_EXPRESSION_DEPTH = 2
_TRIES = 20


def text(pipeline: Pipeline) -> str:
    return " | ".join(pipeline)


def is_internal(answer: Any) -> bool:
    return any(error["code"] == "internal" for error in answer.get("errors", ()))


class _NoFitError(Exception):
    """The form needs a kind of column that the rows lack, or nests too deep."""


@dataclass
class _Command:
    """Writes one command to follow `before`."""

    generator: "Generator"
    before: Pipeline
    nesting: int
    right: Pipeline = ()

    def write(self, rule: str, depth: int = 0) -> str:
        dice = self.generator.dice
        match rule.split():
            case ["right"]:
                return text(self._right())
            case ["commands"]:
                return text(self._nested(self.before, dice.randint(1, 2))[len(self.before) :])
            case ["constant", kind]:
                return dice.choice(CONSTANTS[kind])
            case ["right", kind, "field"]:
                return self._field(self._right(), [kind])
            case [*kinds, "field"] if rule not in RULES:
                return self._field(self.before, kinds)
            case [kind] if kind in CONSTANTS:
                if dice.random() * _EXPRESSION_DEPTH < depth + 0.3:
                    fields = self._fields(self.before, [kind])
                    return dice.choice(fields if fields and dice.random() < 0.75 else CONSTANTS[kind])
                depth += 1
        return _SLOT.sub(lambda slot: self.write(slot[1], depth), dice.choice(RULES[rule]))

    def _nested(self, start: Pipeline, length: int) -> Pipeline:
        if self.nesting == 2:
            raise _NoFitError
        return self.generator.extend(start, length, self.nesting + 1)

    def _right(self) -> Pipeline:
        self.right = self.right or self._nested((self.write("source"),), self.generator.dice.randint(0, 2))
        return self.right

    def _fields(self, pipeline: Pipeline, kinds: list[str]) -> list[str]:
        """With no kinds, any column that can be a key. A name that holds a backtick cannot be written."""
        wanted = kinds or set(CONSTANTS) - {"array"}
        return [
            column["name"] if re.fullmatch(r"[@a-zA-Z]+", column["name"]) else f"`{column['name']}`"
            for column in self.generator.translate(pipeline).get("columns", ())
            if KINDS.get(re.split(r"\W", column["type"])[0]) in wanted and "`" not in column["name"]
        ]

    def _field(self, pipeline: Pipeline, kinds: list[str]) -> str:
        if fields := self._fields(pipeline, kinds):
            return self.generator.dice.choice(fields)
        raise _NoFitError


class Generator:
    def __init__(self, seed: int, translate: Translate) -> None:
        self.dice = random.Random(seed)
        self.translate = translate

    def pipeline(self) -> Pipeline:
        return self.extend((_Command(self, (), 0).write("source"),), self.dice.randint(2, 6), 0)

    def extend(self, pipeline: Pipeline, length: int, nesting: int) -> Pipeline:
        """A command that gives an internal error stays, for the test to find."""
        goal = len(pipeline) + length
        for _ in range(_TRIES):
            if len(pipeline) == goal:
                break
            try:
                longer = (*pipeline, _Command(self, pipeline, nesting).write("command"))
            except _NoFitError:
                continue
            answer = self.translate(longer)
            if is_internal(answer):
                return longer
            if "sql" in answer and not answer["warnings"]:
                pipeline = longer
        return pipeline


def shrink(pipeline: Pipeline, fails: Callable[[Pipeline], object]) -> Pipeline:
    """Drops commands for as long as the rest fails."""
    for i in reversed(range(1, len(pipeline))):
        if fails(shorter := pipeline[:i] + pipeline[i + 1 :]):
            return shrink(shorter, fails)
    return pipeline
