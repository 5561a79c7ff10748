#!/usr/bin/env python3
"""Run the formatters and linters on the project's files, or on those named.

clang-tidy is slow, so a clean verdict is cached under a hash of everything it depends on.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DOWNLOADS = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "warpwave"
LINTERS = DOWNLOADS / "linters/bin"
VERDICTS = DOWNLOADS / "tidy-verdicts"
UNITS = {".c", ".cpp", ".cu", ".hip"}
HEADERS = {".h", ".hpp", ".cuh"}


@dataclass
class Unit:
    """A translation unit and the flags that parse it."""

    file: Path
    flags: list[str]


def succeeds(*command: str | Path) -> bool:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def project_files(paths: list[str]) -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *paths]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def built_units(build: Path) -> dict[Path, list[str]]:
    """The flags of each file that CMake compiles."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        flags = shlex.split(entry["command"])[1:]
        units[Path(entry["file"])] = flags[: flags.index("-o")]
    return units


def flags_beside(file: Path, toolkit: Path) -> list[str]:
    """The flags of a file that CMake does not compile: the nearest tidy-flags.txt has them."""
    for folder in file.parents:
        if (listing := folder / "tidy-flags.txt").exists():
            places = {"%toolkit": toolkit, "%source": ROOT, "%downloads": DOWNLOADS}
            flags = shlex.split(listing.read_text(), comments=True)
            for name, place in places.items():
                flags = [flag.replace(name, str(place)) for flag in flags]
            return flags
    sys.exit(f"{file}: not in the build, and no tidy-flags.txt says how to parse it")


@cache
def content_hash(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def verdict_file(unit: Unit, places: list[Path]) -> Path:
    """Where a clean verdict is kept. The name does not depend on where the checkout lies."""
    scan = ["clang-22", *unit.flags, "-M", "-w", str(unit.file)]
    rule = subprocess.run(scan, capture_output=True, text=True).stdout.replace("\\\n", " ")
    inputs = [unit.file, *(Path(name) for name in shlex.split(rule.partition(": ")[2]))]
    inputs += [config for f in unit.file.parents if (config := f / ".clang-tidy").exists()]
    key = " ".join([*unit.flags, *(content_hash(f) for f in inputs if f.suffix != ".pch")])
    for place in places:
        key = key.replace(str(place), "")
    return VERDICTS / hashlib.sha256(key.encode()).hexdigest()


def is_tidy(unit: Unit, places: list[Path]) -> bool:
    verdict = verdict_file(unit, places)
    if not verdict.exists() and succeeds("clang-tidy-22", "--quiet", unit.file, "--", *unit.flags):
        verdict.touch()
    return verdict.exists()


def is_exempt(file: Path) -> bool:
    """Whether the file says why stock Clang cannot parse it."""
    return re.search(rb"// NO-TIDY: \w", file.read_bytes()) is not None


def run_tidy(files: list[Path], build: Path, toolkit: Path, jobs: int) -> bool:
    VERDICTS.mkdir(parents=True, exist_ok=True)
    built = built_units(build)
    units = [Unit(f, built.get(f) or flags_beside(f, toolkit)) for f in files if not is_exempt(f)]
    with ThreadPoolExecutor(jobs) as pool:
        return all(list(pool.map(lambda unit: is_tidy(unit, [build, toolkit, ROOT]), units)))


def is_shell_script(file: Path) -> bool:
    return file.suffix == ".sh" or file.read_bytes().startswith(b"#!/usr/bin/env bash")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", help="files or folders, relative to the checkout")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--toolkit", type=Path, default=ROOT / "build")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()

    files = project_files(options.paths)
    cxx = [f for f in files if f.suffix in UNITS | HEADERS]
    python = [f for f in files if f.suffix == ".py"]
    typed = [f for f in python if not f.is_relative_to(ROOT / "llvm-lit-tests")]
    checks: dict[str, tuple[list[str | Path], list[Path]]] = {
        "clang-format": (["clang-format-22", "--dry-run", "--Werror"], cxx),
        "shellcheck": ([LINTERS / "shellcheck", "-x"], [f for f in files if is_shell_script(f)]),
        "ruff check": ([LINTERS / "ruff", "check"], python),
        "ruff format": ([LINTERS / "ruff", "format", "--check"], python),
        "mypy": ([LINTERS / "mypy", "--strict"], typed),
    }
    failed = [name for name, (tool, some) in checks.items() if some and not succeeds(*tool, *some)]
    units = [f for f in cxx if f.suffix in UNITS]
    if not run_tidy(units, options.build.resolve(), options.toolkit.resolve(), options.jobs):
        failed.append("clang-tidy")
    print(f"lint: {', '.join(failed)} failed" if failed else f"lint: {len(files)} files are clean")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
