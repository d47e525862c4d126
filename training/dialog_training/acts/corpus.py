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
from dialog_runtime.models.acts import TurnReader
from dialog_runtime.text.chatlog import Conversation, Message
from dialog_runtime.text.placeholders import PATTERN_KINDS, mask_patterns
from dialog_runtime.text.words import HAN, words
from dialog_training.acts.examples import Examples, encode
from dialog_training.acts.recipe import Recipe
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.masking import NAME, mask_conversations
from dialog_training.corpus.rarity import RARE
from dialog_training.vocabulary import train_unigram_vocabulary, train_word_vocabulary

MAX_ACTS = 500
_PLACEHOLDERS = [NAME, RARE, *(f"{{{kind}}}" for kind in PATTERN_KINDS)]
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
    reader: TurnReader
    examples: Examples
    """What the classifier learns from. It can put out no text, so it may spell out rare words."""
    masked: Examples
    """The same examples without names and rare words, for whatever can put out text."""
    conversations: list[Conversation]
    """Without names and rare words."""
    held_out: Tensor
    """True for the examples that choose the share of augmentation, which the generator never sees."""


def prepare(source: Source, recipe: Recipe, *, seed: int = 0) -> Corpus:
    """Raises `InputError` unless there are acts to tell apart."""
    acts = _acts(source)
    masked = list(map(_without_patterns, source.conversations)) if source.public else _without_private_words(source)
    texts = [message.content for conversation in masked for message in conversation]
    if recipe.window.whole_words:
        vocabulary = train_word_vocabulary((" ".join(words(text)) for text in [*texts, RARE]), size=recipe.vocabulary)
    else:
        size = min(recipe.vocabulary, 500 + sum(map(len, texts)) // 100)
        vocabulary = train_unigram_vocabulary(
            [*texts, _letters(source)], size=size, symbols=_PLACEHOLDERS, keep_case=recipe.keep_case
        )
    reader = TurnReader(vocabulary, recipe.window)
    examples = encode(source.conversations, reader, acts)
    masked_examples = examples if source.public else encode(masked, reader, acts)
    return Corpus(acts, reader, examples, masked_examples, masked, _held_out(len(examples), seed))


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


def _without_patterns(conversation: Conversation) -> Conversation:
    return [message._replace(content=mask_patterns(message.content)) for message in conversation]


def _without_private_words(source: Source) -> list[Conversation]:
    language = language_of(source.language or "en")
    masked = mask_conversations(source.conversations, language, known=KnownValues([]), mask_slots=list)
    return [
        [Message(new.role, new.content, old.act) for old, new in zip(before, after, strict=True)]
        for before, after in zip(source.conversations, masked, strict=True)
    ]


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
