"""The words of each language. Everything else in `slots` is the same for all."""

from functools import lru_cache

from dialog_runtime.slots.languages.language import Language


@lru_cache(maxsize=16)
def load_language(code: str) -> Language:
    """Take a code such as `en`, `en-US` or `ja`. Other languages get only what needs no words."""
    name, _, region = code.lower().replace("_", "-").partition("-")
    if name == "en":
        from dialog_runtime.slots.languages.english import english

        return english(month_first=region == "us")
    if name == "ja":
        from dialog_runtime.slots.languages.japanese import japanese

        return japanese()
    return Language()
