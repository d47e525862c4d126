"""What the bot says and recognises by itself, in each language that it knows."""

from dataclasses import replace

from dialog_runtime.languages.english import ENGLISH
from dialog_runtime.languages.japanese import JAPANESE
from dialog_runtime.languages.language import Language

_NEVER = "(?!)"


def language_of(tag: str) -> Language:
    """The language for a tag such as `en` or `ja-JP`. Others get English phrases and no lore about words."""
    code = tag.lower().replace("_", "-").partition("-")[0]
    if code == "ja":
        return JAPANESE
    if code == "en":
        return ENGLISH
    return replace(
        ENGLISH,
        code=code,
        courtesy=_NEVER,
        question=r"[^,;:，]*[?？؟]",
        claim=_NEVER,
        asks_for_details=r"[?？؟]",
        named_value=_NEVER,
        date_format="{year}-{month:02}-{day:02}",
    )
