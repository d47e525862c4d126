"""The files given to `train` or `evaluate`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from dialog_runtime.chatlog import Conversation, exchanges, read_conversations
from dialog_runtime.errors import InputError
from dialog_runtime.languages.english import ENGLISH
from dialog_runtime.text import HIRAGANA, LETTER, words
from dialog_training.corpus.labelled import Example, is_table, read_examples

UNDETERMINED = "und"

_SAMPLE = 2000
_ENGLISH_ONLY = ENGLISH.filler - {"a", "as", "do", "in", "me", "so", "was", "d", "m", "s", "t", "an", "am", "on"}


@dataclass
class Sources:
    conversations: list[Conversation] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)

    def language(self) -> str:
        """A first guess for a new bot.yaml: en, ja, or und for any other."""
        logged = (message.content for conversation in self.conversations for message in conversation)
        texts = [*islice(logged, _SAMPLE), *(example.text for example in self.examples[:_SAMPLE])]
        if 4 * sum(bool(re.search(f"[{HIRAGANA}]", text)) for text in texts) > len(texts):
            return "ja"
        found = [word for text in texts for word in words(text.lower()) if re.match(LETTER, word)]
        return "en" if 12 * sum(word in _ENGLISH_ONLY for word in found) >= len(found) else UNDETERMINED


def read_sources(files: Sequence[Path]) -> Sources:
    """A .csv or .tsv file holds labelled examples, and any other holds chat logs. Raises `InputError`."""
    sources = Sources()
    for file in files:
        if is_table(file):
            if not (examples := read_examples(file)):
                raise InputError(f"{file}: there are no examples below the header. Add rows of text and label.")
            sources.examples += examples
            continue
        conversations = list(read_conversations(file))
        if not any(pair.turn and pair.reply for log in conversations for pair in exchanges(log)):
            roles = ", ".join(sorted({message.role for log in conversations for message in log})[:10]) or "none"
            raise InputError(
                f"{file}: there are no pairs of a user's message and a reply to learn from (roles found: {roles}). "
                "Give the two sides the roles 'user' and 'assistant'."
            )
        sources.conversations += conversations
    return sources
