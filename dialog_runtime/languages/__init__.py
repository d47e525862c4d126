"""The words of each language. Everything outside this package is the same for all."""

from dataclasses import replace
from functools import lru_cache

from dialog_runtime.languages.english.dialogue import ENGLISH
from dialog_runtime.languages.japanese.dialogue import JAPANESE
from dialog_runtime.languages.language import Language
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.text.patterns import NEVER


def language_of(tag: str) -> Language:
    """The language for a tag such as `en` or `ja-JP`. Others get English phrases and no lore about words."""
    code = _code_and_region(tag)[0]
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
        assent=None,
        light_words=frozenset(),
        date_format="{year}-{month:02}-{day:02}",
        date_format_with_year="{year}-{month:02}-{day:02}",
    )


@lru_cache(maxsize=16)
def slot_language_of(tag: str) -> SlotLanguage:
    """Imported late, as building the rules takes a while. Other languages get only what needs no words."""
    code, region = _code_and_region(tag)
    if code == "en":
        from dialog_runtime.languages.english.slots import english

        return english(month_first=region == "us")
    if code == "ja":
        from dialog_runtime.languages.japanese.slots import japanese

        return japanese()
    return SlotLanguage()


def _code_and_region(tag: str) -> tuple[str, str]:
    code, _, region = tag.lower().replace("_", "-").partition("-")
    return code, region
