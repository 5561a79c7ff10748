#!/usr/bin/env python3
"""Print docs/device-coverage.md, and fail if coverage is too low.

A function is present if a using-declaration of it compiles, and tested if the
preprocessed text of a device library test calls it.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TESTS = ROOT / "llvm-lit-tests/device-libs"
REQUIRED_SHARE = 0.99

Sections = dict[str, list[str]]


def read_catalog() -> tuple[list[str], Sections]:
    """The headers to include, and the functions under each heading."""
    text = (ROOT / "device-libs/cuda-functions.txt").read_text()
    _, *parts = re.split(r"^\[(.*)\]$", re.sub(r"^#.*", "", text, flags=re.M), flags=re.M)
    sections = {title: body.split() for title, body in zip(parts[::2], parts[1::2], strict=True)}
    return re.findall(r"<(.*?)>", " ".join(sections)), sections


def find_missing(clang: list[str], headers: list[str], names: list[str]) -> set[str]:
    lines = [f"#include <{header}>" for header in headers] + ["#line 1"]
    lines += [f"namespace probe{i} {{ using ::{name}; }}" for i, name in enumerate(names)]
    command = [*clang, "-fsyntax-only", "-ferror-limit=0", "-fno-spell-checking", "-"]
    log = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True).stderr
    rows = re.findall(r"^<stdin>:(\d+):\d+: error: no member named", log, flags=re.M)
    if len(rows) != log.count("error: "):
        sys.exit(log)
    return {names[int(row) - 1] for row in rows}


def find_called(clang: list[str]) -> set[str]:
    called: set[str] = set()
    for test in sorted(TESTS.glob("*.cu")):
        if "%run" not in test.read_text():
            continue
        text = subprocess.check_output([*clang, "-E", f"-I{TESTS}/../Inputs", str(test)], text=True)
        _, *parts = re.split(r'^# \d+ "(.*)".*$', text, flags=re.M)
        for file, code in zip(parts[::2], parts[1::2], strict=True):
            if file == str(test):
                called.update(
                    re.findall(r"(?<![\w.])(\w+)\s*(?:<\w+>)?\(", re.sub(r'".*?"', "", code))
                )
    return called


def listing(names: list[str]) -> str:
    return ", ".join(f"`{name.split('::')[-1]}`" for name in names)


def print_page(sections: Sections, missing: set[str], untested: set[str]) -> None:
    def row(title: str, names: list[str]) -> None:
        present = len(set(names) - missing)
        print(
            f"| {title} | {len(set(names))} | {present} | {len(set(names) - missing - untested)} |"
        )

    print("# Device function coverage\n")
    print("The functions of CUDA 13.0's math API and device headers for sm_86, by name.")
    print(
        "`scripts/device-coverage.py build` generates this page from the headers and the tests.\n"
    )
    print("| Group | Functions | Present | Called by a test |\n|---|--:|--:|--:|")
    titles = {title: re.sub(r"<(.*?)>", r"`\1`", title) for title in sections}
    for title, names in sections.items():
        row(titles[title], names)
    row("**All**", [name for names in sections.values() for name in names])

    for title, names in sections.items():
        print(
            f"\n## {titles[title]}\n\n{listing([n for n in names if n not in missing | untested])}"
        )
        for label, group in [("Present, but not tested", untested), ("Missing", missing)]:
            if some := [name for name in names if name in group]:
                print(f"\n{label}: {listing(some)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("toolkit", type=Path)
    config = parser.parse_args().toolkit / "share/warpwave/warpwave.cfg"
    clang = ["clang++-22", f"--config={config}", "--offload-arch=gfx1100", "--cuda-device-only"]

    headers, sections = read_catalog()
    names = sorted({name for names in sections.values() for name in names})
    missing, called = find_missing(clang, headers, names), find_called(clang)
    untested = {name for name in names if name.split("::")[-1] not in called} - missing
    print_page(sections, missing, untested)
    if len(missing | untested) > (1 - REQUIRED_SHARE) * len(names):
        sys.exit(f"missing or untested: {' '.join(sorted(missing | untested))}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
