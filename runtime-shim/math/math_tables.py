"""Read the math libraries' tables. README.md has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
# T and Real, for each place between a name's braces.
PRECISIONS = [
    ("float", "float"),
    ("double", "double"),
    ("cuComplex", "float"),
    ("cuDoubleComplex", "double"),
]


@dataclass(frozen=True)
class Function:
    name: str
    parameters: list[str]
    # The name in the row, braces included.
    pattern: str
    section: str
    # A #line directive and C++ statements; empty if the function is not supported.
    body: str


@dataclass(frozen=True)
class Enumerator:
    name: str
    value: str
    in_cuda: list[str]


@dataclass
class Library:
    name: str
    functions: list[Function] = field(default_factory=list)
    used: list["Library"] = field(default_factory=list)
    # The rest is ROCm's. Each library has its status type and its sonames.
    rocm_libraries: dict[str, tuple[str, list[str]]] = field(default_factory=dict)
    handles: list[str] = field(default_factory=list)
    enums: dict[str, list[Enumerator]] = field(default_factory=dict)
    cuda_types: dict[str, str] = field(default_factory=dict)
    imports: dict[str, list[str]] = field(default_factory=dict)
    families: dict[str, list[str]] = field(default_factory=dict)

    def with_used(self) -> list["Library"]:
        return [*self.used, self]


def substitute(text: str, words: dict[str, str]) -> str:
    return re.sub(r"\w+|[$@]", lambda word: words.get(word[0], word[0]), text)


def variants(pattern: str, parameters: str) -> Iterator[tuple[str, dict[str, str]]]:
    """The names that a row stands for, each with the meanings of T, Int and the like."""
    precisions: list[tuple[str, dict[str, str]]] = [(pattern, {})]
    if braces := re.fullmatch(r"(\w*)\{(.*)\}(\w*)", pattern):
        precisions = [
            (braces[1] + letters + braces[3], {"T": element, "Real": real, "$": letters.lower()})
            for letters, (element, real) in zip(braces[2].split(","), PRECISIONS, strict=True)
            if letters
        ]
    for name, words in precisions:
        yield name, words | {"Int": "int", "@": ""}
        if re.search(r"\bInt\b", parameters):
            yield name + "_64", words | {"Int": "int64_t", "@": "_64"}


def split_parameters(text: str) -> list[str]:
    return [] if text.strip() in ("", "void") else [" ".join(x.split()) for x in text.split(",")]


def split_declarator(parameter: str) -> tuple[str, str]:
    """A parameter's type and name."""
    match = re.fullmatch(r"(.*?)(\w+)(\[\])?", parameter)
    assert match
    return match[1].strip() + (" *" if match[3] else ""), match[2]


def add_function(library: Library, row: re.Match[str], section: str, place: str) -> None:
    pattern, listed, statements, target = row.groups()
    in_rocm = {cuda: rocm for each in library.with_used() for rocm, cuda in each.cuda_types.items()}
    for name, words in variants(pattern, listed):
        parameters = split_parameters(substitute(listed, words))
        body = substitute(statements or "", words)
        if target:
            callee = substitute(target + "@", words)
            types, names = zip(*map(split_declarator, parameters), strict=True)
            library.imports[callee] = [in_rocm.get(each, each) for each in types]
            body = f"call({callee}, {', '.join(names)})"
        body = body and f"#line {place}\n{body}"
        library.functions.append(Function(name, parameters, pattern, section, body))


def add_declaration(library: Library, row: str) -> bool:
    """Takes a row that describes ROCm."""
    if match := re.fullmatch(r"library (\w+) returns (\w+): (.*)", row):
        library.rocm_libraries[match[1]] = match[2], match[3].split()
    elif match := re.fullmatch(r"use (\w+)", row):
        library.used.append(read_library(match[1]))
    elif match := re.fullmatch(r"(handle|enum) (\w+)(?: as (\w+))?(?::(.*))?", row, re.S):
        if match[3]:
            library.cuda_types[match[2]] = match[3]
        if match[1] == "handle":
            library.handles.append(match[2])
        else:
            lines = re.findall(r"(\w+) = (\S+)(?: as (.*))?", match[4])
            library.enums[match[2]] = [
                Enumerator(name, value, re.findall(r"\w+", cuda)) for name, value, cuda in lines
            ]
    elif match := re.fullmatch(r"import (\S+?)\((.*)\)(?:\s+as (\w+))?", row, re.S):
        for name, words in variants(match[1], match[2]):
            library.imports[name] = split_parameters(substitute(match[2], words))
            if match[3]:
                library.families.setdefault(match[3] + words["@"], []).append(name)
    else:
        return False
    return True


@cache
def read_library(name: str) -> Library:
    library = Library(name)
    prototypes = []
    for file in sorted((HERE / name).glob("*.api")):
        text, section = file.read_text(), ""
        for match in re.finditer(r"^[^#\s].*(?:\n .*)*", text, re.M):
            row, line = match[0].rstrip(), text.count("\n", 0, match.start()) + 1
            if heading := re.fullmatch(r"\[(.*)\]", row):
                section = heading[1]
            elif found := re.fullmatch(r"([\w{,}]+)\(([^()]*)\)(?::(.+)|\s+=\s+(\S+))?", row, re.S):
                line += found[2].count("\n")
                prototypes.append((found, section, f'{line} "{name}/{file.name}"'))
            elif not add_declaration(library, row):
                raise SystemExit(f"{file}:{line}: this is no row")
    # These come last, as a row with `=` needs ROCm's types from any file.
    for prototype in prototypes:
        add_function(library, *prototype)
    return library


def all_libraries() -> list[Library]:
    return [read_library(name) for name in sorted({x.parent.name for x in HERE.glob("*/*.api")})]
