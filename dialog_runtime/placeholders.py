"""Typed placeholders, and the values that a pattern alone can recognise."""

import re

from dialog_runtime.text import LETTER, UNSPACED

PLACEHOLDER = re.compile(r"\{([\w.]+)\}")

_MAY_HOLD_VALUE = re.compile(r"[0-9０-９@/]")
# Values start only at the start of a word, which also keeps the search linear.
_VALUE = re.compile(
    rf"""(?<!{LETTER})(?:
      (?P<email>(?:{LETTER}|[_.+'-]){{1,64}}+@(?:{LETTER}|[.-])*{LETTER})
    | (?P<link>https?://[!-~]*[\w/])
    | (?P<time>\d\d?(?:[:：]\d\d(?:\s?[aApP][mM])?|\s?[aApP][mM])(?!{LETTER})|\d\d?時(?!間)(?:\d\d?分|半)?)
    | (?P<phone>\+?\(?\d(?:[ ().-]{{0,2}}\d){{6,}}+(?!{LETTER}))
    | (?P<number>\d++(?:[.,/]\d+)*+(?:st|nd|rd|th)?(?!{LETTER}))
    | (?P<reference>(?:[A-Z]{{1,8}}-)?[^\W\d_{UNSPACED}]*+\d{LETTER}*(?:-[A-Z\d]{LETTER}*)*)
    )""",
    re.VERBOSE,
)
PATTERN_KINDS = tuple(_VALUE.groupindex)


def mask_patterns(text: str) -> str:
    """Replace emails, links, times, phone numbers, numbers and references by `{email}`, `{link}` and so on."""
    return _VALUE.sub(_placeholder, text) if _MAY_HOLD_VALUE.search(text) else text


def _placeholder(match: re.Match[str]) -> str:
    return f"{{{match.lastgroup}}}"
