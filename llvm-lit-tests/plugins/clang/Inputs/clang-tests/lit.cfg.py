"""Runs the tests in the Clang patches, with the substitutions of Clang's own suite."""

import lit.formats

scratch = lit_config.params["scratch"]

config.name = "Clang patches"
config.test_format = lit.formats.ShTest()
config.suffixes = [".c", ".cpp", ".cu"]
config.test_source_root = lit_config.params["tests"]
config.test_exec_root = f"{scratch}/output"
config.available_features = {"plugins", "examples"}
config.substitutions = [
    ("%clang_cc1", "clang -cc1"),
    ("%llvmshlibdir", f"{scratch}/plugins"),
    ("%pluginext", ".so"),
]
