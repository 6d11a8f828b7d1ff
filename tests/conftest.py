import gc
import os

import pytest
from hypothesis import HealthCheck, settings

import simcore
from simcore.build import COMPILED

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_report_header():
    return f"engine: {'compiled' if COMPILED else 'uncompiled'}, from {simcore.__path__[0]}"


def pytest_sessionstart():
    if os.environ.get("BALANCESIM_EXPECT_COMPILED") and not COMPILED:
        raise pytest.UsageError(f"expected the compiled build, but {simcore.__path__[0]} is not")


def pytest_collection_finish():
    """Each table builds all the skills anew, and the collector would look through them often."""
    gc.freeze()
    gc.set_threshold(100_000, 20, 20)


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory):
    """No test reads or fills the user's cache of learned values."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BALANCESIM_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
