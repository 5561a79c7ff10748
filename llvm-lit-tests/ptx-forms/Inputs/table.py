"""Expands a table of PTX instruction forms. docs/ptx-forms.md describes the notation."""

import itertools
import math
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

CHOICE = re.compile(r"\((?:(?P<names>[A-Z_/]+)=)?(?P<dealt>~)?(?P<alternatives>[^()]*)\)")
DEFINITION = re.compile(r"(\w+) := (.*)")
REFERENCE = re.compile(r"\$([a-z_]+|[A-Z])")


@dataclass
class Table:
    target: str
    forms: list[str]

    def fingerprint(self) -> str:
        return f"{zlib.crc32(' '.join([self.target, *self.forms]).encode()):08x}"


def substitute(text: str, values: dict[str, str]) -> str:
    return REFERENCE.sub(lambda reference: values.get(reference[1], reference[0]), text)


def deal(alternatives: list[str], count: int, seed: str) -> list[str]:
    """`count` alternatives, each about equally often, in an order that `seed` fixes."""
    order = sorted(range(count), key=lambda i: zlib.crc32(f"{i * 7919} {seed}".encode()) % 65521)
    return [alternatives[i % len(alternatives)] for i in order]


def spell(row: str, picks: list[str]) -> str:
    """The form that results from one pick for each choice of the row."""
    names: dict[str, str] = {}
    remaining = iter(picks)

    def replace(choice: re.Match[str]) -> str:
        parts = next(remaining).split("/")
        if choice["names"]:
            names.update(zip(choice["names"].split("/"), parts, strict=True))
        return parts[0]

    text = CHOICE.sub(replace, row)
    return " ".join(substitute(text, names).split())


def expand(row: str) -> list[str]:
    choices = [(c["alternatives"].split("|"), bool(c["dealt"])) for c in CHOICE.finditer(row)]
    crossed = [alternatives for alternatives, dealt in choices if not dealt]
    count = max([math.prod(map(len, crossed)), *(len(choice[0]) for choice in choices)])
    combinations = itertools.islice(itertools.cycle(itertools.product(*crossed)), count)
    crossed_columns = zip(*combinations, strict=True)
    columns = [
        deal(alternatives, count, f"{position} {row}") if dealt else next(crossed_columns)
        for position, (alternatives, dealt) in enumerate(choices)
    ]
    return [spell(row, [column[i] for column in columns]) for i in range(count)]


def read_table(file: Path) -> Table:
    text = re.sub(r"(?m)^#.*", "", file.read_text())
    definitions: dict[str, str] = {}
    forms: list[str] = []
    for line in re.sub(r"\n +", " ", text).splitlines():
        line = substitute(line, definitions)
        if definition := DEFINITION.fullmatch(line):
            definitions[definition[1]] = definition[2]
        elif line:
            forms += expand(line)
    return Table(definitions.get("target", "sm_89"), list(dict.fromkeys(forms)))
