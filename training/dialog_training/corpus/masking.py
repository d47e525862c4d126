"""Takes every value out of the logs before anything learns from them."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from dialog_runtime.chatlog import ASSISTANT, Conversation, Message
from dialog_runtime.languages.language import Language
from dialog_runtime.placeholders import mask_patterns
from dialog_runtime.text import find_words, words
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.names import people, proper_nouns
from dialog_training.corpus.rarity import RARE, Rarity

NAME = "{name}"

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
    texts = [[message.content for message in conversation] for conversation in patterned]
    every_text = [text for conversation in texts for text in conversation]
    rarity = Rarity(texts)
    proper = proper_nouns(every_text, language)
    persons = people(texts, language, proper=proper, rare={word for word in proper if rarity.mask(word) == RARE})
    named_value = re.compile(language.named_value)

    @cache
    def mask_word(word: str, in_reply: bool) -> str:
        if word.lower() in persons or (in_reply and word.lower() in proper):
            return NAME
        return rarity.mask(word)

    def mask(role: str, text: str) -> Message:
        if in_reply := role == ASSISTANT:
            text = named_value.sub(lambda match: f"{{{match.lastgroup}}}", text)
        if any(mask_word(word, in_reply) != word for word in words(text)):
            text = _replace_words(text, lambda word: mask_word(word, in_reply))
        return Message(role, _RUN_OF_VAGUE.sub(r"\1", text))

    return [[mask(role, text) for role, text, _ in conversation] for conversation in patterned]


def without_vague(text: str) -> str:
    """For an encoder to learn from: in service, the words that these placeholders stood for come unmasked."""
    return re.sub(f" ?{_VAGUE}", "", text)


def is_mostly_masked(text: str) -> bool:
    found = [word for word in words(text) if len(word) > 1 or word.isalnum()]
    return 2 * sum(word in (NAME, RARE) for word in found) > len(found)


def _without_braces(conversation: Conversation) -> Conversation:
    """Braces in a log, such as an agent's unfilled macro, must not pass for our placeholders."""
    return [Message(role, _BRACES.sub(RARE, text)) for role, text, _ in conversation]


def _replace_words(text: str, replacement: Callable[[str], str]) -> str:
    kept, position = [], 0
    for match in find_words(text):
        kept += [text[position : match.start()], replacement(match[0])]
        position = match.end()
    return "".join(kept) + text[position:]
