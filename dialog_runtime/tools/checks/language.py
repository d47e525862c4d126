"""What a bot's language lacks."""

from collections.abc import Iterator

from msgspec.structs import asdict

from dialog_runtime.bundled_files import SHIPPED_MODELS
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.languages import FALLBACK, language_of
from dialog_runtime.languages.folders import folder_of

_NAMED_PHRASES = 5
_MODELS = {
    "acts": "dialogue acts, so strategies can't read 'act'",
    "consent": "yes and no, so only a short list of phrases confirms",
    "slots": "slots, so values are told apart by cue words alone",
    "sentences": "sentences, so categories need more examples",
}
"""By the start of its folder's name, what each shipped model is for, and what a bot does without it."""


def language_notes(folder: BotFolder) -> Iterator[str]:
    language, code = folder.language, folder.language.code
    if folder_of(code) is None:
        yield (
            f"'{code}' has no language folder. The bot knows only the English words for yes, no and cancel, "
            "reads no negation, no number in words and no length of time, and repeats no logged reply."
        )
    english = asdict(language_of(FALLBACK).phrases)
    # A single word may be the same in both languages, as "No" is in Spanish.
    borrowed = [name for name, text in asdict(language.phrases).items() if text == english[name] and " " in text]
    if borrowed and code != FALLBACK:
        more = f" and {len(borrowed) - _NAMED_PHRASES} more" if len(borrowed) > _NAMED_PHRASES else ""
        yield (
            f"the bot's own phrases are in English: {', '.join(borrowed[:_NAMED_PHRASES])}{more}. "
            "Write yours under 'phrases' in bot.yaml."
        )
    for kind, purpose in _MODELS.items():
        if not ((SHIPPED_MODELS / f"{kind}-{code}").is_dir() or (kind == "acts" and folder.settings.acts)):
            yield f"'{code}' has no shipped model of {purpose}."
