"""The words of each language, in a folder of its own. Everything outside these folders is the same for all."""

from dataclasses import replace
from functools import lru_cache
from importlib import import_module
from types import ModuleType

from dialog_runtime.languages.english.dialogue import LANGUAGE as ENGLISH
from dialog_runtime.languages.folders import code_and_region, folder_of
from dialog_runtime.languages.language import Language
from dialog_runtime.languages.slot_language import SlotLanguage


@lru_cache(maxsize=16)
def language_of(tag: str) -> Language:
    """The language for a tag such as `en` or `ja-JP`, whether or not it has a folder."""
    if module := _module(tag, "dialogue"):
        language: Language = module.LANGUAGE
        return language
    from dialog_runtime.languages.dialogue_lists import listed_language

    return listed_language(code_and_region(tag)[0], fallback=ENGLISH)


@lru_cache(maxsize=16)
def slot_language_of(tag: str) -> SlotLanguage:
    """Read late, as a bot without slots needs none of it. A language without a folder gets what needs no words."""
    if module := _module(tag, "slots"):
        words: SlotLanguage = module.slot_language()
    else:
        from dialog_runtime.languages.slot_lists import listed_slot_language

        words = listed_slot_language(tag)
    return replace(words, tag=tag)


def _module(tag: str, name: str) -> ModuleType | None:
    """A language that needs more than word lists has a Python module in place of a YAML file."""
    folder = folder_of(tag)
    return import_module(f"{__name__}.{folder.name}.{name}") if folder and (folder / f"{name}.py").exists() else None
