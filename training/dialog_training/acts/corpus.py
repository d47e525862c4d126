"""Prepares labelled conversations: privacy, the vocabulary, and a held-out slice."""

import random
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from dialog_runtime.errors import InputError
from dialog_runtime.languages import language_of
from dialog_runtime.models.acts import TurnFeaturizer
from dialog_runtime.text.chatlog import Conversation
from dialog_runtime.text.placeholders import PATTERN_KINDS, mask_patterns
from dialog_runtime.text.words import HAN, words
from dialog_training.acts.examples import Examples, encode
from dialog_training.acts.recipe import Recipe
from dialog_training.corpus.allow_list import Quote
from dialog_training.corpus.lexicon import NAME, VALUE
from dialog_training.corpus.masking import MaskedLogs
from dialog_training.corpus.sources import Sources
from dialog_training.vocabulary import train_unigram_vocabulary, train_word_vocabulary

MAX_ACTS = 500
_PLACEHOLDERS = [NAME, VALUE, *(f"{{{kind}}}" for kind in PATTERN_KINDS)]
_MAX_HELD_OUT = 10_000
_HELD_OUT_RUN = 10


@dataclass(frozen=True, kw_only=True)
class Source:
    """Labelled conversations, and what is known of them."""

    name: str
    conversations: Sequence[Conversation]
    language: str | None = None
    public: bool = False
    """The text holds nothing private, so rare words and names may be learned and repeated."""


@dataclass(frozen=True)
class Corpus:
    acts: tuple[str, ...]
    featurizer: TurnFeaturizer
    examples: Examples
    """What the classifier learns from. It can put out no text, so it may spell out rare words."""
    masked: Examples
    """The same examples as the allow-list leaves them, for whatever can put out text."""
    conversations: list[Conversation]
    """As the allow-list leaves them."""
    held_out: Tensor
    """True for the examples that choose the share of augmentation, which the generator never sees."""


def prepare(source: Source, recipe: Recipe, *, seed: int = 0) -> Corpus:
    """Raises `InputError` unless there are acts to tell apart."""
    acts = _acts(source)
    quotes = _quotes(source)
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
    examples = encode(source.conversations, featurizer, acts)
    masked_examples = examples if source.public else encode(masked, featurizer, acts)
    return Corpus(acts, featurizer, examples, masked_examples, masked, _held_out(len(examples), seed))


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


def _quotes(source: Source) -> list[list[Quote]]:
    if source.public:
        return [[Quote(mask_patterns(message.content)) for message in one] for one in source.conversations]
    language = language_of(source.language or Sources(list(source.conversations)).language())
    return MaskedLogs(source.conversations, language).quotes


def _letters(source: Source) -> str:
    """Letters belong to nobody, and let the classifier spell a word that the vocabulary must not hold."""
    found = set(string.printable).union(*(m.content for messages in source.conversations for m in messages))
    return re.sub(f"[{HAN}]", "", " ".join(sorted(found)))  # One of these can be a whole name.


def _held_out(count: int, seed: int) -> Tensor:
    """A tenth, in short runs: one long conversation may be the whole file, and neighbours share their context."""
    runs = range(count // _HELD_OUT_RUN)
    held_out = torch.zeros(count, dtype=torch.bool)
    for run in random.Random(seed).sample(runs, min(count // 10, _MAX_HELD_OUT) // _HELD_OUT_RUN):
        held_out[run * _HELD_OUT_RUN : (run + 1) * _HELD_OUT_RUN] = True
    return held_out
