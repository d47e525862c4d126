"""Models of release 0.2.0 stored text that the allow-list would not pass. Retraining must not carry it forward."""

from collections.abc import Iterable, Sequence

from dialog_runtime.chatlog import USER, Message
from dialog_runtime.languages.language import Language
from dialog_runtime.text.placeholders import PLACEHOLDER
from dialog_training.categories.continuity import Earlier
from dialog_training.corpus.allow_list import Quote
from dialog_training.corpus.lexicon import Kind, lexicon_of
from dialog_training.corpus.masking import MaskedLogs


def quote_old_turns(earlier: Earlier, language: Language, written: Iterable[str]) -> dict[str, Quote]:
    """Who said the stored turns is not known any more, so each counts as a conversation of its own."""
    if earlier.classifier.model.is_screened:
        return {}
    turns = [turn for name, stored in earlier.stored_turns.items() if name in earlier.from_logs for turn in stored]
    logs = MaskedLogs([[Message(USER, turn)] for turn in turns], language, written=written, has_placeholders=True)
    return {turn: quote for turn, (quote,) in zip(turns, logs.quotes, strict=True)}


def in_everyday_words(replies: Sequence[str], language: Language) -> list[str]:
    lexicon, everyday = lexicon_of(language.code), (Kind.GRAMMAR, Kind.EVERYDAY)
    return [
        reply
        for reply in replies
        if all(lexicon.kind(word) in everyday for word in lexicon.words(PLACEHOLDER.sub(" ", reply)))
    ]
