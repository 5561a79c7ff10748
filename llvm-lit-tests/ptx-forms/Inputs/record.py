"""Records one table with NVIDIA's tools; scripts/record-ptx-forms.py runs it."""

import argparse
import json
import lzma
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import program
import recording
from bounds import cases_out_of_bounds, is_approximate
from table import Table, read_table

REGISTERS = {"h": "b16", "r": "b32", "l": "b64", "f": "f32", "d": "f64"}


def plain_ptx(form: program.Form) -> str:
    return re.sub(r"@(\d+)@", lambda m: f"%{form.operands[int(m[1])].constraint}{m[1]}", form.ptx)


def accepted_forms(table: Table, folder: Path) -> list[program.Form]:
    """The forms that ptxas takes. It stops at a syntax error, so this may need several rounds."""
    registers = " ".join(f".reg .{kind} %{name}<64>;" for name, kind in REGISTERS.items())
    header = f".version 8.7 .target {table.target} .address_size 64 .entry forms() {{ {registers}"
    forms = [program.parse_form(text) for text in table.forms]
    while True:
        (folder / "forms.ptx").write_text("\n".join([header, *map(plain_ptx, forms), "}"]))
        command = ["ptxas", f"-arch={table.target}", "forms.ptx"]
        verdict = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        if verdict.returncode == 0:
            return forms
        lines = {int(n) for n in re.findall(r"line (\d+); (?:error|fatal)", verdict.stderr)}
        kept = [form for line, form in enumerate(forms, start=2) if line not in lines]
        if len(kept) == len(forms):
            sys.exit(verdict.stderr)
        forms = kept


def machine() -> str:
    query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader", "--id=0"]
    version = subprocess.check_output(["nvcc", "--version"], text=True).split(", V")[1].split()[0]
    return f"{subprocess.check_output(query, text=True).strip()} with nvcc {version}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--results", type=Path)
    options = parser.parse_args()

    table = read_table(options.table)
    with tempfile.TemporaryDirectory() as name:
        forms = accepted_forms(table, Path(name))
        program.build(forms, Path(name) / "forms", [f"-arch={table.target}"])
        results = program.run(forms, Path(name) / "forms")
    recording.write(options.table, table, machine(), results)
    if options.results:
        with lzma.open(options.results / f"{options.table.stem}.json.xz", "wt", preset=2) as file:
            json.dump(results, file, default=list)

    # A bound that NVIDIA's own GPU misses is a mistake in bounds.py.
    approximate = [form for form in forms if is_approximate(form.text)]
    missed = [f.text for f in approximate if list(cases_out_of_bounds(f, results[f.text][0]))]
    print(f"{options.table.name}: recorded {len(forms)} of {len(table.forms)} candidate forms")
    for form in missed:
        print(f"  out of bounds: {form}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
