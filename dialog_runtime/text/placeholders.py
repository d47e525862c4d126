"""Typed placeholders, and the values that a pattern alone can recognise."""

import re

from dialog_runtime.text.patterns import Pattern
from dialog_runtime.text.words import LETTER, UNSPACED

PLACEHOLDER = re.compile(r"\{([\w.]+)\}")

_SIGN_OF_VALUE = re.compile(r"[\d@＠/]")
"""Every value that `_VALUE` matches has one of these characters before its first space."""
# Values start only at the start of a word, which also keeps the search linear.
_VALUE = Pattern(
    rf"""(?x)(?<!{LETTER})(?:
      (?P<email>(?:{LETTER}|[_.+'-]){{1,64}}+[@＠](?:{LETTER}|[.-])*{LETTER})
    | (?P<link>https?://(?:[!-~]|{LETTER})*(?:{LETTER}|[_/]))
    | (?P<time>\d\d?(?:[:：]\d\d(?:\s?[aApP][mM])?|\s?[aApP][mM])(?!{LETTER})|\d\d?時(?!間)(?:\d\d?分|半)?)
    | (?P<phone>\+?\(?\d(?:[ ().-]{{0,2}}\d){{6,40}}+(?!{LETTER}))
    | (?P<number>\d++(?:[.,/]\d+){{0,12}}+(?:st|nd|rd|th)?(?!{LETTER}))
    | (?P<reference>(?:[A-Z]{{1,8}}-|[a-z]{{1,8}}-(?=\d{{3}}))?[^\W\d_{UNSPACED}]*+\d{LETTER}*(?:-[A-Z\d]{LETTER}*)*)
    )"""
)
PATTERN_KINDS = tuple(re.findall(r"\(\?P<(\w+)>", _VALUE.source))
_ASCII_VALUE = Pattern(_VALUE.source.replace(UNSPACED, ""))  # Compiles ten times as fast.


def mask_patterns(text: str) -> str:
    """Replace emails, links, times, phone numbers, numbers and references by `{email}`, `{link}` and so on."""
    masked, position = "", 0
    while sign := _SIGN_OF_VALUE.search(text, position):
        # Searching for a value is slow, so the search starts at the sign's word.
        word = max(position, text.rfind(" ", position, sign.start()) + 1)
        if not (value := (_ASCII_VALUE if text.isascii() else _VALUE).compiled.search(text, word)):
            break
        masked += f"{text[position : value.start()]}{{{value.lastgroup}}}"
        position = value.end()
    return masked + text[position:]
