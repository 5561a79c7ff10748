"""Compile the public headers, and report errors and warnings inside them."""

import subprocess
import sys
from pathlib import Path

STANDARDS = ["c++11", "c++14", "c++17", "c++20"]
FLAGS = ["-fsyntax-only", "-Wall", "-Wextra", "-Wsystem-headers", "-Wno-unused-function"]

toolkit, sources = Path(sys.argv[1]), Path(sys.argv[2])
thorough = len(sys.argv) > 3
include = toolkit / "include"
cuda = ["clang++", f"--config={toolkit}/share/warpwave/warpwave.cfg", "--offload-arch=gfx1100"]


def names(folder: Path) -> list[str]:
    files = [*folder.glob("*.h"), *folder.glob("cooperative_groups/*.h")]
    return sorted(str(file.relative_to(folder)) for file in files)


def is_clean(command: list[str], headers: list[str]) -> bool:
    text = "".join(f"#include <{header}>\n" for header in headers)
    result = subprocess.run([*command, *FLAGS, "-"], input=text, capture_output=True, text=True)
    ours = [line for line in result.stderr.splitlines() if line.startswith(str(toolkit))]
    if result.returncode != 0 or any(": warning:" in line for line in ours):
        print(*command, *headers, result.stderr if result.returncode else "\n".join(ours))
        return False
    return True


def main() -> int:
    headers = names(sources)
    implicit = subprocess.check_output([*cuda, "--cuda-host-only", "-M", "/dev/null"], text=True)
    optional = [header for header in headers if f"/include/{header}" not in implicit]
    jobs = []
    for standard in STANDARDS:
        host = ["clang++", "-xc++", f"-std={standard}", f"-I{include}"]
        if thorough or standard == STANDARDS[0]:
            jobs += [(host, [header]) for header in headers]
        jobs.append((["g++", *host[1:]], names(include)))
        for side in ["host", "device"]:
            command = [*cuda, f"-std={standard}", f"--cuda-{side}-only"]
            jobs.append((command, names(include)))
            if thorough or (standard, side) == (STANDARDS[0], "device"):
                jobs += [(command, [header]) for header in optional]
    for_c = ["cuda_runtime.h", "cuComplex.h", "cuda_fp4.h", "cuda_occupancy.h", "math_constants.h"]
    jobs.append((["gcc", "-xc", f"-I{include}"], for_c))
    return not all([is_clean(*job) for job in jobs])


sys.exit(main())
