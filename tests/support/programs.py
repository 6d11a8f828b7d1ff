"""Other people's programs. A test that needs one is skipped without it, except in CI."""

import os
import shutil

import pytest


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    stop = pytest.fail if os.environ.get("BALANCESIM_EXPECT_PROGRAMS") else pytest.skip
    return stop(f"{names[0]} is not on the PATH")
