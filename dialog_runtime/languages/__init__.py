"""The words of each language, in a folder of its own. Everything outside these folders is the same for all."""

from functools import lru_cache

from dialog_runtime.languages.dialogue_lists import read_language
from dialog_runtime.languages.folders import code_and_region
from dialog_runtime.languages.language import Language
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.languages.slot_lists import read_slot_language

FALLBACK = "en"
"""The language that lends the others what their folders lack."""


@lru_cache(maxsize=16)
def language_of(tag: str) -> Language:
    """The language for a tag such as `en` or `ja-JP`, whether or not it has a folder."""
    code = code_and_region(tag)[0]
    if code != tag:
        return language_of(code)
    return read_language(code, fallback=None if code == FALLBACK else language_of(FALLBACK))


@lru_cache(maxsize=16)
def slot_language_of(tag: str) -> SlotLanguage:
    """Read late, as a bot without slots needs none of it. A language without a folder gets what needs no words."""
    is_fallback = code_and_region(tag)[0] == FALLBACK
    return read_slot_language(tag, fallback=SlotLanguage() if is_fallback else slot_language_of(FALLBACK))
