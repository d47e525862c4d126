"""Picking a result by its position."""

from dialog_runtime.languages import slot_language_of
from dialog_runtime.understanding.slots.utterance import fold


def ordinal(text: str, language: str) -> int | None:
    """The position that a message picks, counting from 1; -1 for the last."""
    words, folded = slot_language_of(language), fold(text)
    match = words.ordinal_hint.compiled.search(folded) and words.ordinal.compiled.search(folded)
    if not match:
        return None
    written = match[match.lastindex or 0]
    return (int(written) if written.isdigit() else words.ordinal_words[written]) or None
