"""The shipped lists of everyday words."""

from functools import cache

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.models.folder import ModelFolder


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(ModelFolder.open(SHIPPED_MODELS / "everyday-words", kind="word lists").read(name).decode().split())
