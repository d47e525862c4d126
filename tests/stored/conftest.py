import shutil
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest

from dialog_runtime import Bot

RECORDED_AT = datetime(2026, 3, 2, 12, tzinfo=UTC)


@pytest.fixture
def stored(request, tmp_path):
    """A copy of a format's folder: the first, unless the test is given another."""
    return shutil.copytree(Path(__file__).parent / getattr(request, "param", "format-1"), tmp_path / "stored")


@pytest.fixture
def bikes(stored):
    return stored / "bots" / "bikes"


@pytest.fixture
def load():
    """`Bot.load`, with the clock stopped at the moment of recording."""
    return partial(Bot.load, clock=lambda: RECORDED_AT)
