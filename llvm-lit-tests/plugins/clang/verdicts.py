#!/usr/bin/env python3
"""Reads the dialect cases. As a script, measures their verdicts again with an nvcc.

A case starts with directives:

    // nvcc: accept | reject   the verdict of `nvcc -arch=sm_86 -c`
    // flags: FLAGS            more flags for nvcc
    // error: TEXT             for a rejected case, part of Warpwave's message
    // needs: patched-clang    stock Clang cannot give the verdict

A rejected case that mentions FIXED must be accepted with -DFIXED.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "dialect"


@dataclass
class Case:
    path: Path
    is_accepted: bool
    flags: list[str]
    error: str
    needs_patches: bool
    has_fix: bool

    @staticmethod
    def read(path: Path) -> "Case":
        text = path.read_text()
        directives = dict(re.findall(r"^// (\w+): *(.*)$", text, re.MULTILINE))
        is_accepted = {"accept": True, "reject": False}[directives["nvcc"]]
        return Case(
            path,
            is_accepted,
            flags=directives.get("flags", "").split(),
            error="" if is_accepted else directives["error"],
            needs_patches="needs" in directives,
            has_fix="FIXED" in text,
        )


def nvcc_accepts(nvcc: str, case: Case, *flags: str) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        command = [nvcc, "-arch=sm_86", "-c", str(case.path), "-o", f"{scratch}/case.o"]
        result = subprocess.run([*command, *case.flags, *flags], capture_output=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare the cases' verdicts with an nvcc's.")
    parser.add_argument("nvcc", help="the compiler to ask")
    parser.add_argument("cases", nargs="*", type=Path, default=sorted(FOLDER.glob("*.cu")))
    options = parser.parse_args()

    wrong = 0
    for case in map(Case.read, options.cases):
        if nvcc_accepts(options.nvcc, case) != case.is_accepted or (
            case.has_fix and not nvcc_accepts(options.nvcc, case, "-DFIXED")
        ):
            print(f"other verdict: {case.path.name}", flush=True)
            wrong += 1
    print(f"{len(options.cases) - wrong} of {len(options.cases)} verdicts agree")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
