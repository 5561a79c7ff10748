"""Configuration of the test suite. docs/testing.md lists the substitutions."""

import os
import subprocess
import sys
from pathlib import Path

suite = Path(__file__).resolve().parent
sys.path.insert(0, str(suite))

from chip_tests import ChipTests  # noqa: E402

source = suite.parent
toolkit = Path(lit_config.params.get("toolkit", source / "build")).resolve()
llvm = Path(lit_config.params.get("llvm", "/usr/lib/llvm-22"))
downloads = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "warpwave"


def present_chips():
    """The AMD GPUs of this machine."""
    found = subprocess.run([llvm / "bin/amdgpu-arch"], capture_output=True, text=True)
    return sorted(set(found.stdout.split())) if found.returncode == 0 else []


hardware = [] if "chips" in lit_config.params else present_chips()
simulated = "gfx1100,gfx90a" + (",gfx1030,gfx1201,gfx942" if lit_config.params.get("all") else "")
chips = hardware or lit_config.params.get("chips", simulated).split(",")

config.name = "Warpwave"
config.test_format = ChipTests(chips, simulate=not hardware)
config.one_chip_is_enough = False
config.suffixes = [".c", ".cpp", ".cu", ".hip", ".ll", ".mlir", ".ptx", ".s", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = str(suite)
config.test_exec_root = str(toolkit / "test-output")

config.environment["PATH"] = os.pathsep.join(
    map(str, [toolkit / "bin", toolkit / "test-programs", llvm / "bin", os.environ["PATH"]])
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
for name in ["HOME", "XDG_CACHE_HOME", "ROCM_PATH"]:
    if name in os.environ:
        config.environment[name] = os.environ[name]

config.available_features.add("amd-gpu" if hardware else "simulator")
if lit_config.params.get("all"):
    config.available_features.add("large-downloads")

config.substitutions += [
    ("%toolkit", str(toolkit)),
    ("%source", str(source)),
    ("%downloads", str(downloads)),
    ("%support", str(suite / "Inputs")),
    ("%python", sys.executable),
]
