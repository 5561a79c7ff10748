"""Runs the forms of a table and compares them with what an NVIDIA GPU gave."""

import argparse
import json
import lzma
import re
import subprocess
import sys
from pathlib import Path

import program
import recording
from bounds import cases_out_of_bounds, is_approximate
from table import read_table


def wrong_cases(columns: recording.Columns, expected: list[list[int]]) -> list[int]:
    pairs = list(zip(columns, expected, strict=True))
    return [case for case in range(len(columns[0])) if any(a[case] != b[case] for a, b in pairs)]


def report(
    form: program.Form, cases: list[int], got: recording.Columns, expected: list[list[int]]
) -> None:
    def row(columns: recording.Columns | list[list[int]], case: int) -> str:
        return " ".join(f"{column[case]:x}" for column in columns[:8])

    print(f"FAILED: {form.text}")
    for case in cases[:: len(cases) // 4 + 1]:
        instead = f", not {row(expected, case)}" if expected else ""
        print(f"  case {case}: {row(form.inputs, case)} gave {row(got, case)}{instead}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to nvcc.")
    parser.add_argument("table", type=Path)
    parser.add_argument("stem", type=Path, help="the start of the names of temporary files")
    parser.add_argument("--only", default="", help="run the forms that match this pattern")
    parser.add_argument("--every", type=int, default=1, help="run one form in this many")
    parser.add_argument("--results", type=Path, help="the folder of full results, if it was kept")
    parser.add_argument(
        "--inputs",
        type=program.Inputs,
        default="varying",
        help="varying; or, for forms without cells or warps, uniform or constant",
    )
    options, flags = parser.parse_known_args()

    table = read_table(options.table)
    recorded = recording.read(options.table, table)
    chosen = [text for text in recorded if re.search(options.only, text)][:: options.every]
    forms = [program.parse_form(text) for text in chosen]
    try:
        program.build(forms, options.stem, [f"-arch={table.target}", *flags], options.inputs)
        results = program.run(forms, options.stem)
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
    full = {}
    if options.results:
        with lzma.open(options.results / f"{options.table.stem}.json.xz") as file:
            full = json.load(file)

    failures = 0
    for form in forms:
        got, expected = results[form.text], full.get(form.text, [])
        if is_approximate(form.text):
            if not (cases := list(cases_out_of_bounds(form, got[0]))):
                continue
        elif (digest := recording.digest(form.text, got)) == recorded[form.text]:
            continue
        elif expected:
            cases = wrong_cases(got, expected)
        else:
            cases = recording.suspects(digest, recorded[form.text])
        report(form, cases, got, expected)
        failures += 1
    print(f"{len(forms) - failures} of {len(forms)} forms are right")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
