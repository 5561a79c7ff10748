"""A lit test format for the dialect cases.

Most of a small compile goes into the CUDA headers, so this calls Clang directly, with a
precompiled header for each side, and stops at the IR.
"""

import fcntl
import os
import subprocess
from pathlib import Path

import lit.formats
import lit.Test
from verdicts import Case

SIDES = ["device", "host"]

# What nvcc passes to Clang for the flags that the cases use.
CLANG_FLAGS = {
    "--extended-lambda": "-D__CUDACC_EXTENDED_LAMBDA__",
    "--expt-extended-lambda": "-D__CUDACC_EXTENDED_LAMBDA__",
    "--expt-relaxed-constexpr": "-D__CUDACC_RELAXED_CONSTEXPR__",
    "--Werror=all-warnings": "-Werror",
    "--Werror=cross-execution-space-call": (
        "-fplugin-arg-warpwave-werror=cross-execution-space-call"
    ),
    "--diag-suppress=177": "-fplugin-arg-warpwave-diag-suppress=177",
    "-std=c++17": "-std=gnu++17",
}


class VerdictTests(lit.formats.FileBasedTest):
    def __init__(self, toolkit, scratch, patched_clang):
        self.toolkit = toolkit
        self.scratch = scratch
        self.patched_clang = patched_clang
        # Each run of lit builds the headers anew.
        self.run_id = os.urandom(8).hex()

    def clang(self, test, side, *arguments):
        config = self.toolkit / "share/warpwave/warpwave.cfg"
        command = ["clang++", f"--config={config}", "--offload-arch=gfx1100", f"--cuda-{side}-only"]
        environment = dict(test.config.environment)
        if self.patched_clang.exists():
            environment["LD_LIBRARY_PATH"] = str(self.patched_clang)
        return subprocess.run(
            [*command, "-S", *arguments], env=environment, capture_output=True, text=True
        )

    def precompiled_header(self, test, side):
        self.scratch.mkdir(parents=True, exist_ok=True)
        header = self.scratch / f"{side}.pch"
        with open(self.scratch / f"{side}.stamp", "a+") as stamp:
            fcntl.flock(stamp, fcntl.LOCK_EX)
            stamp.seek(0)
            if stamp.read() != self.run_id:
                flags = ["-Xclang", "-emit-pch", "-fpch-instantiate-templates"]
                self.clang(test, side, *flags, os.devnull, "-o", header)
                stamp.truncate(0)
                stamp.write(self.run_id)
        return header

    def errors(self, test, case, *flags):
        """Returns what Clang says of a case that it rejects, else None."""
        for side in SIDES:
            result = self.clang(
                test,
                side,
                f"-Wp,-include-pch,{self.precompiled_header(test, side)}",
                *["-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", os.devnull],
                *[CLANG_FLAGS[flag] for flag in case.flags],
                *flags,
                case.path,
            )
            if "Stack dump" in result.stderr:
                raise RuntimeError(result.stderr)
            if result.returncode != 0:
                return result.stderr
        return None

    def execute(self, test, lit_config):
        case = Case.read(Path(test.getSourcePath()))
        if case.needs_patches and not self.patched_clang.exists():
            return lit.Test.UNSUPPORTED, "needs the Clang that clang-patches/build builds"

        errors = self.errors(test, case)
        if not case.is_accepted:
            lines = (errors or "").splitlines()
            if not any("error: " in line and case.error in line for line in lines):
                return lit.Test.FAIL, f"expected the error '{case.error}', got:\n{errors}"
            errors = self.errors(test, case, "-DFIXED") if case.has_fix else None
        return (lit.Test.PASS, "") if errors is None else (lit.Test.FAIL, errors)
