"""A lit test format that repeats execution tests for each chip."""

import copy
import re

import lit.formats
import lit.Test

USES_A_CHIP = re.compile(rb"RUN:.*%(run|chip)\b")


class ChipTest(lit.Test.Test):
    """One test file on one chip."""

    def __init__(self, test, chip, simulate):
        config = copy.copy(test.config)
        config.environment = {**config.environment, "WARPWAVE_ARCH": chip}
        config.available_features = {*config.available_features, chip}
        config.substitutions = [
            (r"%run-with-libraries\b", "%run %source/scripts/with-libraries"),
            (r"%run\b", f"env WARPWAVE_SIM={chip}" if simulate else "env"),
            (r"%chip\b", chip),
            *config.substitutions,
        ]
        super().__init__(test.suite, test.path_in_suite, config)
        self.chip = chip

    def getFullName(self):
        return f"{super().getFullName()} ({self.chip})"

    def getExecPath(self):
        return self.suite.getExecPath((self.chip, *self.path_in_suite))


class ChipTests(lit.formats.ShTest):
    """A file that uses %run or %chip is one test for each chip; any other is one test."""

    def __init__(self, chips, simulate):
        super().__init__()
        self.chips = chips
        self.simulate = simulate

    def getTestsForPath(self, suite, path, lit_config, config):
        for test in super().getTestsForPath(suite, path, lit_config, config):
            with open(test.getSourcePath(), "rb") as file:
                if USES_A_CHIP.search(file.read()):
                    chips = self.chips[:1] if config.one_chip_is_enough else self.chips
                    yield from (ChipTest(test, chip, self.simulate) for chip in chips)
                else:
                    yield test
