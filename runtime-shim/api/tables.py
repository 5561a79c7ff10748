"""Read the public headers' prototypes and the API tables. README.md has the format."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
INCLUDE = HERE.parent.parent / "device-libs/include"
TOPICS = ["devices", "memory", "kernels", "graphs", "interop"]
RUNTIME_HEADERS = [INCLUDE / f"warpwave/runtime/{topic}.h" for topic in TOPICS]
DRIVER_HEADERS = [INCLUDE / f"warpwave/driver/{topic}.h" for topic in TOPICS]
OTHER_HEADERS = [
    *(INCLUDE / name for name in ["cuda_profiler_api.h", "cudaProfiler.h", "cudaGL.h"]),
    INCLUDE / "warpwave/extensions.h",
    HERE / "Unlisted.h",
]


@dataclass(frozen=True)
class Parameter:
    type: str
    name: str


@dataclass(frozen=True)
class Row:
    section: list[str]
    parameters: list[str]
    statements: str
    file: Path
    line: int


@dataclass(frozen=True)
class Function:
    # With the suffix of its revision, such as cuMemAlloc_v2.
    declared: str
    parameters: list[Parameter]
    header: Path
    is_driver: bool

    @property
    def symbol(self) -> str:
        return self.declared.removesuffix("_v1")

    @property
    def name(self) -> str:
        """What programs call it, unless a later revision has taken that name."""
        plain = re.sub(r"_v\d$", "", self.declared)
        return plain if aliases().get(plain) == self.declared else self.declared

    @property
    def per_thread_symbol(self) -> str | None:
        if self.declared == "__warpwavePushCallConfiguration":
            return self.declared + "_ptsz"
        alias = aliases().get(self.declared, "")
        return alias if alias.endswith(("_ptsz", "_ptds")) else None


@cache
def aliases() -> dict[str, str]:
    """The macros that rename functions."""
    files = ["warpwave/runtime/names.h", "warpwave/driver/names.h", "cudaGL.h"]
    text = "".join((INCLUDE / file).read_text() for file in files).replace("\\\n", "")
    return dict(re.findall(r"^#define (cu\w+) +(cu\w+)$", text, re.M))


def parse_parameter(text: str) -> Parameter:
    if callback := re.fullmatch(r"(.*\(\*)(\w+)(\).*)", text):
        return Parameter(callback[1] + callback[3], callback[2])
    name = re.findall(r"\w+", text)[-1]
    return Parameter(text.removesuffix(name).strip(), name)


@cache
def functions() -> list[Function]:
    """Every function that returns a status."""
    found = []
    for header in RUNTIME_HEADERS + DRIVER_HEADERS + OTHER_HEADERS:
        text = re.sub(r"//.*|__WARPWAVE_DEFAULT\(\s*\w+\)", "", header.read_text())
        text = " ".join(text.split())
        for result, name, listed in re.findall(r"(cudaError_t|CUresult) (\w+)\((.*?)\);", text):
            parts = [] if listed == "void" else re.split(r",(?![^(]*\))", listed)
            parameters = [parse_parameter(part.strip()) for part in parts]
            found.append(Function(name, parameters, header, result == "CUresult"))
    return found


@cache
def rows() -> dict[str, Row]:
    found: dict[str, Row] = {}
    pattern = re.compile(r"^\[(.*)\]$|^(\w[\w ]*)\((.*?)\):(.*(?:\n .*)*)|^[^#\n].*", re.M)
    known = {function.name for function in functions()}
    for file in sorted(HERE.glob("*.api")):
        text = file.read_text()
        section: list[str] = []
        for match in pattern.finditer(text):
            line = text.count("\n", 0, match.start()) + 1
            if match[1]:
                section = match[1].split(", ")
                continue
            if not match[2]:
                raise SystemExit(f"{file}:{line}: this is no row")
            for name in match[2].split():
                if name in found or name not in known:
                    raise SystemExit(f"{file}:{line}: {name} has two rows, or no prototype")
                found[name] = Row(section, re.findall(r"[^, ]+", match[3]), match[4], file, line)
    return found


def read_columns(name: str, separator: str | None = None) -> list[list[str]]:
    lines = (HERE / name).read_text().splitlines()
    return [line.split(separator) for line in lines if line and not line.startswith("#")]
