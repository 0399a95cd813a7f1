"""Type names as a catalog writes them."""

import re
from dataclasses import dataclass
from functools import cache

_TOKEN = re.compile(r"`(?:[^`]|``)*`|decimal\([^)]*\)|[^\s<>,:]+|\S")


@dataclass(frozen=True)
class Type:
    name: str
    members: tuple[tuple[str, "Type"], ...] = ()
    """A struct's members. An array has one with no name, and a map two."""

    @property
    def element(self) -> "Type":
        """An array's element or a map's value."""
        return self.members[-1][1]


@cache
def parse_type(text: str) -> Type:
    tokens: list[str] = _TOKEN.findall(text)[::-1]

    def member(named: bool) -> tuple[str, Type]:
        name = ""
        if named:
            name = tokens.pop().removeprefix("`").removesuffix("`").replace("``", "`")
            tokens.pop()
        return name, whole()

    def whole() -> Type:
        name, members = tokens.pop(), []
        if name in ("array", "map", "struct"):
            while tokens.pop() != ">":
                members.append(member(named=name == "struct"))
        return Type(name, tuple(members))

    return whole()
