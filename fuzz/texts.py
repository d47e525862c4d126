"""From a fuzzer's bytes to text. It can't see inside a regex or a C parser, so it is handed their words."""

from collections.abc import Sequence

_ASCII = 128


def text_of(data: bytes, words: Sequence[str]) -> str:
    """An ASCII byte is itself, so that seeds are plain text. Any other picks a word, together with the next."""
    stream = iter(data)
    return "".join(
        chr(byte) if byte < _ASCII else words[(byte - _ASCII + _ASCII * next(stream, 0)) % len(words)]
        for byte in stream
    )


ODD_CHARACTERS = list("\xa0\x85\u2028\u3000\u200b\ufeff\u0301İßǅﬁ²½①٣０：𠮷🚕")
