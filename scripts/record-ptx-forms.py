#!/usr/bin/env python3
"""Record the expected results of llvm-lit-tests/ptx-forms on an NVIDIA GPU.

Needs NVIDIA's nvcc and ptxas on the PATH, and a GPU that has each table's target.
"""

import argparse
import subprocess
import sys
from pathlib import Path

FORMS = Path(__file__).resolve().parent.parent / "llvm-lit-tests/ptx-forms"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", type=Path, help="all, unless named")
    parser.add_argument("--results", type=Path, help="keep the full results in this folder")
    options = parser.parse_args()

    keep = ["--results", options.results] if options.results else []
    tables = options.tables or [FORMS / f"{f.stem}.test" for f in FORMS.glob("Inputs/recorded/*")]
    record = [sys.executable, FORMS / "Inputs/record.py", *keep]
    jobs = [subprocess.Popen([*record, table]) for table in tables]
    return max([job.wait() for job in jobs])


if __name__ == "__main__":
    sys.exit(main())
