"""The words of each language. Everything outside this package is the same for all."""

from dataclasses import replace
from functools import lru_cache
from importlib import import_module

from dialog_runtime.languages.english.dialogue import ENGLISH
from dialog_runtime.languages.folders import code_and_region, folder_of
from dialog_runtime.languages.japanese.dialogue import JAPANESE
from dialog_runtime.languages.language import Language
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.text.patterns import NEVER


def language_of(tag: str) -> Language:
    """The language for a tag such as `en` or `ja-JP`. Others get English phrases and no lore about words."""
    code = code_and_region(tag)[0]
    if code == "ja":
        return JAPANESE
    if code == "en":
        return ENGLISH
    return replace(
        ENGLISH,
        code=code,
        courtesy=NEVER,
        question=r"[^,;:，]*[?？؟]",
        claim=NEVER,
        harmless_question=NEVER,
        asks_for_details=r"[?？؟]",
        named_value=NEVER,
        light_words=frozenset(),
        date_format="",
        date_format_with_year="",
    )


@lru_cache(maxsize=16)
def slot_language_of(tag: str) -> SlotLanguage:
    """Imported late, as a bot without slots needs none of it. A language without a folder gets what needs no words."""
    folder = folder_of(tag)
    words: SlotLanguage = import_module(f"{folder.__name__}.slots").slot_language() if folder else SlotLanguage()
    return replace(words, tag=tag)
