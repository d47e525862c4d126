"""Text handling that training and serving share."""

import re

MAX_MESSAGE_CHARS = 10_000

# Controls, zero-width marks, lone surrogates (which crash sentencepiece) and sentencepiece's own space sign.
_UNREADABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u2060\u2581\ufeff\ud800-\udfff]")

HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff\uff66-\uff9f"
HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
SOUTHEAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED = HIRAGANA + KATAKANA + HAN + SOUTHEAST_ASIAN
"""The scripts that are written without spaces between words, as the inside of a regex character class."""


def clean(text: str) -> str:
    """Replace each character that no reader can use by a space. Offsets into the text stay valid."""
    return text if text.isascii() and text.isprintable() else _UNREADABLE.sub(" ", text)
