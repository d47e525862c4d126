"""Prepares conversations: privacy, the vocabulary, and a held-out slice."""

import random
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import torch
from torch import Tensor

from dialog_runtime.chatlog import Conversation
from dialog_runtime.errors import InputError
from dialog_runtime.languages import language_of
from dialog_runtime.languages.folders import code_and_region
from dialog_runtime.models.acts import TurnFeaturizer
from dialog_runtime.text.placeholders import PATTERN_KINDS, mask_patterns
from dialog_runtime.text.words import HAN, words
from dialog_training.acts.examples import NO_ACT, Examples, encode
from dialog_training.acts.recipe import Recipe
from dialog_training.corpus.allow_list import Quote
from dialog_training.corpus.lexicon import NAME, VALUE
from dialog_training.corpus.masking import MaskedLogs
from dialog_training.corpus.sources import Sources
from dialog_training.vocabulary import train_unigram_vocabulary, train_word_vocabulary

MAX_ACTS = 500
MAX_UNLABELLED_MESSAGES = 300_000
"""Conversations with no act at all are sampled down to about this many messages."""
_PLACEHOLDERS = [NAME, VALUE, *(f"{{{kind}}}" for kind in PATTERN_KINDS)]
_MAX_HELD_OUT = 10_000
_HELD_OUT_RUN = 10


@dataclass(frozen=True, kw_only=True)
class Source:
    """Conversations in which some messages have an act, and what is known of them."""

    name: str
    conversations: Sequence[Conversation]
    language: str | None = None
    public: bool = False
    """The text holds nothing private, so rare words and names may be learned and repeated."""


@dataclass(frozen=True)
class Corpus:
    acts: tuple[str, ...]
    featurizer: TurnFeaturizer
    language: str
    messages: Examples
    """Every message in order, with its private words. Only classifiers read these, as they can't repeat text."""
    masked_messages: Examples
    """The same messages with private words masked, for the generator."""
    conversations: list[Conversation]
    """The masked messages as text."""
    seed: int

    @cached_property
    def examples(self) -> Examples:
        """The labelled messages."""
        return self.messages.labelled()

    @cached_property
    def masked(self) -> Examples:
        """The labelled messages, masked."""
        return self.masked_messages.labelled()

    @cached_property
    def unlabelled(self) -> Examples:
        """The messages with no act. The assistant's count only if some of its messages are labelled; so do people's."""
        sides = self.messages.turns[:, 0]
        return self.messages[(self.messages.acts == NO_ACT) & torch.isin(sides, self.examples.turns[:, 0].unique())]

    @property
    def is_mostly_unlabelled(self) -> bool:
        return len(self.unlabelled) > len(self.examples)

    @cached_property
    def held_out(self) -> Tensor:
        """True for the examples that are kept from the GAN, to judge the shares of generated turns on."""
        return _held_out(len(self.examples), self.seed)


def prepare(source: Source, recipe: Recipe, *, seed: int = 0) -> Corpus:
    """Raises `InputError` unless there are acts to tell apart."""
    acts = _acts(source)
    source = replace(source, conversations=_within_limit(source.conversations, seed))
    language = source.language or Sources(list(source.conversations)).language()
    quotes = _quotes(source, language)
    masked = [
        [message._replace(content=quote.text) for message, quote in zip(*pair, strict=True)]
        for pair in zip(source.conversations, quotes, strict=True)
    ]
    texts = [text for conversation in quotes for quote in conversation for text in (quote.text, *quote.single_words)]
    if recipe.window.whole_words:
        vocabulary = train_word_vocabulary((" ".join(words(text)) for text in [*texts, VALUE]), size=recipe.vocabulary)
    else:
        size = min(recipe.vocabulary, 500 + sum(map(len, texts)) // 100)
        vocabulary = train_unigram_vocabulary(
            [*texts, _letters(source)], size=size, symbols=_PLACEHOLDERS, keep_case=recipe.keep_case
        )
    featurizer = TurnFeaturizer(vocabulary, recipe.window)
    messages = encode(source.conversations, featurizer, acts)
    masked_messages = messages if source.public else encode(masked, featurizer, acts)
    return Corpus(acts, featurizer, code_and_region(language)[0], messages, masked_messages, masked, seed)


def _acts(source: Source) -> tuple[str, ...]:
    acts = sorted({message.act for messages in source.conversations for message in messages if message.act})
    if len(acts) < 2:
        found = f"only the act '{acts[0]}'" if acts else "no message with an 'act'"
        raise InputError(
            f"{source.name}: there is {found}, and a classifier needs at least two acts. "
            'Label messages like {"role": "user", "content": "Yes, please", "act": "affirm"}.'
        )
    if len(acts) > MAX_ACTS:
        raise InputError(f"{source.name}: there are {len(acts):,} acts, and the limit is {MAX_ACTS}. Merge some.")
    return tuple(acts)


def _within_limit(conversations: Sequence[Conversation], seed: int) -> list[Conversation]:
    """The conversations that have an act, and a random sample of the others, in their original order."""
    others = [number for number, messages in enumerate(conversations) if not any(m.act for m in messages)]
    random.Random(seed).shuffle(others)
    totals = accumulate(len(conversations[number]) for number in others)
    # The conversation that crosses the limit stays, as it may be the only one.
    dropped = {number for number, before in zip(others[1:], totals, strict=False) if before >= MAX_UNLABELLED_MESSAGES}
    return [messages for number, messages in enumerate(conversations) if number not in dropped]


def _quotes(source: Source, language: str) -> list[list[Quote]]:
    if source.public:
        return [[Quote(mask_patterns(message.content)) for message in one] for one in source.conversations]
    return MaskedLogs(source.conversations, language_of(language)).quotes


def _letters(source: Source) -> str:
    """Every character of the logs, so that a private word can be spelled though it is no piece of the vocabulary."""
    found = set(string.printable).union(*(m.content for messages in source.conversations for m in messages))
    return re.sub(f"[{HAN}]", "", " ".join(sorted(found)))  # A single Han character can be a whole name.


def _held_out(count: int, seed: int) -> Tensor:
    """A random tenth of the examples, in short runs of neighbours.

    Single turns would be seen in training as their neighbours' context. Whole conversations won't do either, because
    a file may hold only one.
    """
    runs = range(count // _HELD_OUT_RUN)
    held_out = torch.zeros(count, dtype=torch.bool)
    for run in random.Random(seed).sample(runs, min(count // 10, _MAX_HELD_OUT) // _HELD_OUT_RUN):
        held_out[run * _HELD_OUT_RUN : (run + 1) * _HELD_OUT_RUN] = True
    return held_out
