"""From a fuzzer's bytes to text. It can't see inside a regex or a C parser, so it is handed their words."""

from collections.abc import Sequence
from zlib import crc32

from dialog_runtime.text.words import MAX_MESSAGE_CHARS, clean

ODD_CHARACTERS = list("\xa0\x85\u2028\u3000\u200b\ufeff\u0301İßǅﬁ²½①٣０：𠮷🚕")

_ASCII = 128
_ONE_LONG_MESSAGE_IN = 500


def text_of(data: bytes, words: Sequence[str]) -> str:
    """An ASCII byte is itself, so that seeds are plain text. Any other picks a word, together with the next."""
    stream = iter(data)
    return "".join(
        chr(byte) if byte < _ASCII else words[(byte - _ASCII + _ASCII * next(stream, 0)) % len(words)]
        for byte in stream
    )


def message_of(data: bytes, words: Sequence[str]) -> str:
    """Now and then it is repeated up to the limit, where a search that is not linear runs out of time."""
    text = clean(text_of(data, words))[:MAX_MESSAGE_CHARS]
    return text * (MAX_MESSAGE_CHARS // len(text)) if text and crc32(data) % _ONE_LONG_MESSAGE_IN == 0 else text
