"""Takes every value out of the logs before anything learns from them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter

from dialog_runtime.languages.language import Language
from dialog_runtime.text.chatlog import ASSISTANT, Conversation, Message
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.text.words import find_words, words
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.names import NAME, People, proper_nouns
from dialog_training.corpus.rarity import RARE, Rarity

__all__ = ["NAME", "is_mostly_masked", "mask_conversations", "without_vague"]

_CACHED_CHUNKS = 2**16
_BRACES = re.compile(r"(?<!\{)\{++[^{}]{0,100}\}+|[{}]")
_VAGUE = r"\{(?:name|value)\}"
_RUN_OF_VAGUE = re.compile(rf"({_VAGUE})(?:(?:'s)?[ '&-]{{0,3}}{_VAGUE})+")


def mask_conversations(
    conversations: Sequence[Conversation],
    language: Language,
    *,
    known: KnownValues,
    mask_slots: Callable[[Conversation], Conversation],
) -> list[Conversation]:
    """Replace values by placeholders: from the bot's slots and database, by pattern, as names, and by rarity.

    Replies also lose proper nouns and values in words, which the bot must not state. Users' turns keep
    them, since "Friday" or a product's name tells what is wanted and the encoder will meet it unmasked.
    """
    slotted = (mask_slots(list(map(_without_braces, conversation))) for conversation in conversations)
    patterned = [[Message(role, mask_patterns(known.mask(text))) for role, text, _ in one] for one in slotted]
    mask = _WordMasker(patterned, language).mask
    return [list(map(mask, conversation)) for conversation in patterned]


def without_vague(text: str) -> str:
    """For an encoder to learn from: in service, the words that these placeholders stood for come unmasked."""
    return re.sub(f" ?{_VAGUE}", "", text)


def is_mostly_masked(text: str) -> bool:
    found = [word for word in words(text) if len(word) > 1 or word.isalnum()]
    return 2 * sum(word in (NAME, RARE) for word in found) > len(found)


class _WordMasker:
    """Masks the words that only the whole of the logs can show to be names or rare.

    Most of what stands between two spaces has come up before, so it is split and masked only once.
    """

    def __init__(self, conversations: Iterable[Conversation], language: Language) -> None:
        # A conversation that was exported twice is still one person's.
        texts = {"\n".join(message.content for message in conversation) for conversation in conversations}
        split = lru_cache(_CACHED_CHUNKS)(words)
        words_by_text = {text: tuple(set().union(*map(split, set(text.split())))) for text in texts}
        rarity = Rarity(words_by_text.values())
        self._mask_rare = cache(rarity.mask)
        self._proper = proper_nouns(texts, language)
        common = [word for word in rarity.vocabulary if self._mask_rare(word) != RARE]
        self._people = People(words_by_text, common, language, self._proper)
        self._named_value = re.compile(language.named_value)
        self._in_turn = lru_cache(_CACHED_CHUNKS)(partial(self._mask_chunk, in_reply=False))
        self._in_reply = lru_cache(_CACHED_CHUNKS)(partial(self._mask_chunk, in_reply=True))

    def mask(self, message: Message) -> Message:
        text, mask_chunk = self._people.mask_in_context(message.content), self._in_turn
        if message.role == ASSISTANT:
            text, mask_chunk = self._named_value.sub(lambda match: f"{{{match.lastgroup}}}", text), self._in_reply
        return Message(message.role, _RUN_OF_VAGUE.sub(itemgetter(1), " ".join(map(mask_chunk, text.split(" ")))))

    def _mask_chunk(self, chunk: str, *, in_reply: bool) -> str:
        parts, position = [], 0
        for match in find_words(chunk):
            word = match[0]
            masked = NAME if in_reply and word.lower() in self._proper else self._people.masks.get(word)
            parts += [chunk[position : match.start()], masked or self._mask_rare(word)]
            position = match.end()
        return "".join(parts) + chunk[position:]


def _without_braces(message: Message) -> Message:
    """Braces in a log, such as an agent's unfilled macro, must not pass for our placeholders."""
    text = message.content
    return Message(message.role, _BRACES.sub(RARE, text)) if "{" in text or "}" in text else message
