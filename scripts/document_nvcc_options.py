#!/usr/bin/env python3
"""Print docs/nvcc-options.md, from the table that nvcc is built from."""

import json
import subprocess
from pathlib import Path
from typing import Any

LLVM = Path("/usr/lib/llvm-22")
TABLE = Path(__file__).resolve().parent.parent / "tools/nvcc/Options.td"
GROUPS = ["Mode", "Implemented", "Extension", "Ignored", "Refused"]
INTRODUCTION = """\
# nvcc's options

<!-- Generated from tools/nvcc/Options.td by scripts/document_nvcc_options.py. -->

Each option has a long and a short name, and takes its value after a space or `=`.
[Using nvcc](nvcc.md) explains lists, options files and targets."""

Record = dict[str, Any]


def read_table() -> dict[str, Record]:
    command = [LLVM / "bin/llvm-tblgen", "--dump-json", "-I", LLVM / "include", TABLE]
    records: dict[str, Record] = json.loads(subprocess.check_output([*map(str, command)]))
    return records


def spell(option: Record) -> str:
    return f"{option['Prefixes'][0]}{option['Name']}"


def make_row(name: str, records: dict[str, Record]) -> str:
    option, short = records[name], records.get(f"{name}_short")
    long = " ".join(filter(None, [spell(option), option["MetaVarName"]]))
    cells = [f"`{long}`", f"`{spell(short)}`" if short else "", option["HelpText"]]
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def main() -> None:
    records = read_table()
    options = [name for name in records["!instanceof"]["Option"] if records[name]["HelpText"]]
    options.sort(key=lambda name: records[name]["Name"].lower())
    print(INTRODUCTION)
    for group in GROUPS:
        meaning = "Why" if group in ("Ignored", "Refused") else "Effect"
        print(f"\n## {records[group]['HelpText']}\n\n| Option | Short | {meaning} |\n|---|---|---|")
        for name in options:
            if records[name]["Group"]["def"] == group:
                print(make_row(name, records))


if __name__ == "__main__":
    main()
