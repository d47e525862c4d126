import resource
import sys

import psutil
import pytest

HEADROOM_BYTES = 400 * 2**20


@pytest.fixture(autouse=True)
def memory_cap():
    """A limit that fails to hold gives a MemoryError, and leaves the machine alone."""
    before = resource.getrlimit(resource.RLIMIT_AS)
    if sys.platform == "linux" and before[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + HEADROOM_BYTES, before[1]))
    yield
    resource.setrlimit(resource.RLIMIT_AS, before)
