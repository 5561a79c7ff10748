"""The recorded results of a table: a line for each form that NVIDIA's assembler takes.

A line holds the form, a checksum of all its results, and then a check character for each lane and
for each warp. The cases where a wrong lane meets a wrong warp are the suspects of a failure.
"""

import string
import zlib
from array import array
from collections.abc import Iterable
from pathlib import Path

from bounds import is_approximate
from table import Table

ALPHABET = string.ascii_letters + string.digits
Columns = list["array[int]"]


def digest(form: str, columns: Columns) -> str:
    if is_approximate(form):
        return "approximate"

    def checksum(part: slice) -> int:
        return zlib.crc32(b"".join(column[part].tobytes() for column in columns))

    def characters(parts: Iterable[slice]) -> str:
        return "".join(ALPHABET[checksum(part) % len(ALPHABET)] for part in parts)

    lanes = characters(slice(lane, None, 32) for lane in range(32))
    warps = characters(slice(first, first + 32) for first in range(0, len(columns[0]), 32))
    return f"{checksum(slice(None)):08x} {lanes} {warps}"


def suspects(got: str, recorded: str) -> list[int]:
    lanes, warps = (
        [i for i, (a, b) in enumerate(zip(mine, theirs, strict=True)) if a != b]
        for mine, theirs in zip(got.split()[1:], recorded.split()[1:], strict=True)
    )
    return [32 * warp + lane for warp in warps for lane in lanes]


def file_for(table_file: Path) -> Path:
    return table_file.parent / "Inputs/recorded" / f"{table_file.stem}.tsv"


def write(table_file: Path, table: Table, machine: str, results: dict[str, Columns]) -> None:
    lines = [f"# Table {table.fingerprint()}, recorded on {machine}"]
    lines += [f"{form}\t{digest(form, columns)}" for form, columns in results.items()]
    file_for(table_file).write_text("\n".join(lines) + "\n")


def read(table_file: Path, table: Table) -> dict[str, str]:
    header, *lines = file_for(table_file).read_text().splitlines()
    if table.fingerprint() not in header:
        raise SystemExit(f"{table_file} has changed: run scripts/record-ptx-forms.py")
    return {form: recorded for form, _, recorded in (line.partition("\t") for line in lines)}
