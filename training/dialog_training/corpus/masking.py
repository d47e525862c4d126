"""Takes the values out of the logs: first for what learns from them, and further for what is stored or shown."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property

from dialog_runtime.chatlog import ASSISTANT, Conversation, Message
from dialog_runtime.languages.language import Language
from dialog_runtime.text.placeholders import mask_patterns
from dialog_runtime.text.words import words
from dialog_training.corpus.allow_list import AllowList, Quote, join_vague
from dialog_training.corpus.disclosures import Disclosures
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.lexicon import NAME, VAGUE, VALUE, Kind, lexicon_of
from dialog_training.corpus.people import People
from dialog_training.corpus.spelled_values import SpelledValues

_OFTEN_CAPITALISED, _MOSTLY_CAPITALISED = 1 / 3, 0.85
_BRACES = re.compile(r"(?<!\{)\{++[^{}]{0,100}\}+|[{}]")
_VAGUE = re.compile(r" ?\{(?:name|value)\}")
_MID_SENTENCE_WORD = re.compile(r" (?<=[\w,}] )([^\W\d_]{2,})")
_IDENTIFIER = re.compile(r"(?<![\w.+-])[\w.+-]*+@|\d[\d -]{2,}\d")


class MaskedLogs:
    """Conversations in two forms, message for message."""

    def __init__(
        self,
        conversations: Sequence[Conversation],
        language: Language,
        *,
        known: KnownValues | None = None,
        mask_slots: Callable[[Conversation], Conversation] = list,
        written: Iterable[str] = (),
        has_placeholders: bool = False,
    ) -> None:
        """`written` are the author's own texts. `has_placeholders` is for text that has been masked before."""
        self._typed, self._language, self._written = conversations, language, written
        self._lexicon = lexicon_of(language.code)
        self._kind = cache(self._lexicon.kind)
        self.people = People(conversations)
        mask_known = (known or KnownValues([])).mask
        slotted = (mask_slots(one if has_placeholders else list(map(_without_braces, one))) for one in conversations)
        patterned = [[Message(role, mask_patterns(mask_known(text))) for role, text, _ in one] for one in slotted]
        texts = ["\n".join(message.content for message in one) for one in patterned]
        counts = People.count(self.people.said(lambda number: self._lexicon.words(texts[number])))
        self._common = {word for word, count in counts.items() if count >= self.people.several}
        spelled = SpelledValues(language.code, () if self._lexicon.has_word_lists else self._common)
        self._patterned = [[Message(role, spelled.mask(text)) for role, text, _ in one] for one in patterned]
        self._proper = {} if self._lexicon.capitalises_nouns else _proper_nouns(set(texts))
        self._named_value = re.compile(language.named_value)

    @cached_property
    def learnable(self) -> list[Conversation]:
        """For models that put out no text. It lacks slot values, database cells, patterns and rare words.

        Replies also lose proper nouns and values in words, which the bot must not state. Users' turns keep
        them, since "Friday" or a product's name tells what is wanted and the encoder will meet it unmasked.
        """
        return [list(map(self._learnable, conversation)) for conversation in self._patterned]

    @cached_property
    def quotes(self) -> list[list[Quote]]:
        """All that may be stored, shown or said."""
        disclosures = Disclosures(self._language, self._lexicon, self._kind)
        guarded = [
            [
                learnable if undisclosed == patterned else self._learnable(undisclosed)
                for undisclosed, patterned, learnable in zip(disclosures.mask(one), one, learned, strict=True)
            ]
            for one, learned in zip(self._patterned, self.learnable, strict=True)
        ]
        allowed = AllowList(
            guarded,
            self.people,
            self._language,
            self._lexicon,
            traits=self.people.said(self._traits),
            written=self._written,
        )
        quote = cache(allowed.quote)
        return [[quote(message.content) for message in conversation] for conversation in guarded]

    def _traits(self, number: int) -> list[str]:
        """What the user of a conversation said that could identify them: unusual words, long numbers and emails."""
        typed, patterned = (
            "\n".join(message.content for message in logs[number] if message.role != ASSISTANT)
            for logs in (self._typed, self._patterned)
        )
        used = self._lexicon.words(patterned) if self._lexicon.has_word_lists else []
        unusual = (word for word in used if self._kind(word) in (Kind.UNCOMMON, Kind.UNKNOWN) and word[0] != "{")
        # The shortest are mostly abbreviations, such as "dr".
        return [*_IDENTIFIER.findall(typed), *(word for word in unusual if len(word.encode()) > 3)]

    def _learnable(self, message: Message) -> Message:
        text, proper = message.content, self._proper if message.role == ASSISTANT else ()
        if message.role == ASSISTANT:
            text = self._named_value.sub(lambda match: f"{{{match.lastgroup}}}", text)
        parts = self._lexicon.split(text)
        for place in range(1, len(parts), 2):
            if (lower := parts[place].lower()) in proper and not self._is_ordinary(parts, place):
                parts[place] = NAME
            elif lower not in self._common and lower[0] != "{":
                parts[place] = VALUE
        return Message(message.role, join_vague("".join(parts)))

    def _is_ordinary(self, parts: list[str], place: int) -> bool:
        """Whether a word that is often part of a name is none here, as in "May I ask which hotel?"."""
        word = parts[place]
        if self._kind(word.lower()) is Kind.GRAMMAR:
            return word.islower() or place == 1 or parts[place - 1] != " "
        return word.islower() and self._kind(word) is Kind.EVERYDAY and self._proper[word] < _MOSTLY_CAPITALISED


def without_vague(text: str) -> str:
    """For an encoder to learn from: in service, the words that these placeholders stood for come unmasked."""
    return _VAGUE.sub("", text)


def masked_share(text: str) -> float:
    """The share of its words that are `{name}` or `{value}`."""
    if "{" not in text:
        return 0
    found = [word for word in words(text) if len(word) > 1 or word.isalnum()]
    return sum(word in VAGUE for word in found) / max(len(found), 1)


def _proper_nouns(texts: Iterable[str]) -> dict[str, float]:
    """The words, in lower case, that are often capitalised in the middle of a sentence, and how often."""
    counts: Counter[str] = Counter()
    for text in texts:
        counts.update(_MID_SENTENCE_WORD.findall(text))
    shares = {word.lower(): count / (count + counts[word.lower()]) for word, count in counts.items() if word.istitle()}
    return {word: share for word, share in shares.items() if share > _OFTEN_CAPITALISED}


def _without_braces(message: Message) -> Message:
    """Braces in a log, such as an agent's unfilled macro, must not pass for our placeholders."""
    text = message.content
    return Message(message.role, _BRACES.sub(VALUE, text)) if "{" in text or "}" in text else message
