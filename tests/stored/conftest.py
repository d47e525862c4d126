import shutil
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import pytest

from dialog_runtime import Bot

RECORDED_AT = datetime(2026, 3, 2, 12, tzinfo=UTC)


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*")), ids=lambda folder: folder.name)
def stored(request, tmp_path):
    """A copy of each format's folder in turn."""
    return shutil.copytree(request.param, tmp_path / "stored")


@pytest.fixture
def bikes(stored):
    return stored / "bots" / "bikes"


@pytest.fixture
def load():
    """`Bot.load`, with the clock stopped at the moment of recording."""
    return partial(Bot.load, clock=lambda: RECORDED_AT)
