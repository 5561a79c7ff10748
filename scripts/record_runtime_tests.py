#!/usr/bin/env python3
"""Record the expected output of the shim's tests on an NVIDIA GPU.

Usage: scripts/record_runtime_tests.py OUTPUT_FOLDER [TEST]..., with NVIDIA's nvcc on the PATH.
By default the tests are those of llvm-lit-tests/runtime-shim/recorded/.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

SUITE = Path(__file__).resolve().parent.parent / "llvm-lit-tests"


def record(test: Path) -> None:
    """Run a test's own commands, all but the comparison."""
    with tempfile.TemporaryDirectory() as scratch:
        for line in re.findall(r"// RUN: (?!diff)(.*)", test.read_text()):
            for name, value in [
                ("nvcc", "nvcc -arch=sm_86 -w"),
                ("%run-with-libraries ", "%run "),
                ("%run ", "timeout 60 "),
                ("%support", str(SUITE / "Inputs")),
                ("%s", str(test)),
                ("%t", f"{scratch}/test"),
            ]:
                line = line.replace(name, value)
            if subprocess.run(["bash", "-c", line]).returncode != 0:
                print(f"{test.name}: failed: {line}")
        if (output := Path(scratch, "test.out")).exists():
            shutil.copy(output, Path(sys.argv[1], test.stem + ".out"))


if __name__ == "__main__":
    named = [Path(name) for name in sys.argv[2:]]
    with ThreadPoolExecutor() as pool:
        list(pool.map(record, named or sorted((SUITE / "runtime-shim/recorded").glob("*.cu"))))
