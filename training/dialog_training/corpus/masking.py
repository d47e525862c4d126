"""Takes every value out of the logs before anything learns from them."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from dialog_runtime.chatlog import ASSISTANT, Conversation, Message
from dialog_runtime.languages.language import Language
from dialog_runtime.placeholders import mask_patterns
from dialog_runtime.text import find_words, words
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.names import NAME, People, proper_nouns
from dialog_training.corpus.rarity import RARE, Rarity

__all__ = ["NAME", "is_mostly_masked", "mask_conversations", "without_vague"]

_BRACES = re.compile(r"\{+[^{}]{0,100}\}+|[{}]")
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
    patterned = [
        [Message(role, mask_patterns(known.mask(text))) for role, text, _ in mask_slots(_without_braces(conversation))]
        for conversation in conversations
    ]
    mask = _WordMasker(patterned, language).mask
    return [list(map(mask, conversation)) for conversation in patterned]


def without_vague(text: str) -> str:
    """For an encoder to learn from: in service, the words that these placeholders stood for come unmasked."""
    return re.sub(f" ?{_VAGUE}", "", text)


def is_mostly_masked(text: str) -> bool:
    found = [word for word in words(text) if len(word) > 1 or word.isalnum()]
    return 2 * sum(word in (NAME, RARE) for word in found) > len(found)


class _WordMasker:
    """Masks the words that only the whole of the logs can show to be names or rare."""

    def __init__(self, conversations: Sequence[Conversation], language: Language) -> None:
        # A conversation that was exported twice is still one person's.
        texts = {"\n".join(message.content for message in conversation) for conversation in conversations}
        rarity = Rarity(texts)
        self._mask_rare = cache(rarity.mask)
        self._proper = proper_nouns(texts, language)
        common = [word for word in rarity.vocabulary if self._mask_rare(word) != RARE]
        self._people = People(texts, common, language, self._proper)
        self._kept_in_turns = {word for word in common if self._mask_rare(word) == word} - self._people.words
        self._kept_in_replies = {word for word in self._kept_in_turns if word.lower() not in self._proper}
        self._named_value = re.compile(language.named_value)

    def mask(self, message: Message) -> Message:
        text, kept = self._people.mask_secrets(message.content), self._kept_in_turns
        if in_reply := message.role == ASSISTANT:
            text, kept = self._named_value.sub(lambda match: f"{{{match.lastgroup}}}", text), self._kept_in_replies
        parts, position = [], 0
        for word in find_words(text):
            if word[0] not in kept:
                parts += [text[position : word.start()], self._mask_word(word, in_reply)]
                position = word.end()
        return Message(message.role, _RUN_OF_VAGUE.sub(r"\1", "".join(parts) + text[position:]))

    def _mask_word(self, word: re.Match[str], in_reply: bool) -> str:
        if in_reply and word[0].lower() in self._proper:
            return NAME
        return self._people.mask(word) if word[0] in self._people.words else self._mask_rare(word[0])


def _without_braces(conversation: Conversation) -> Conversation:
    """Braces in a log, such as an agent's unfilled macro, must not pass for our placeholders."""
    return [Message(role, _BRACES.sub(RARE, text)) for role, text, _ in conversation]
