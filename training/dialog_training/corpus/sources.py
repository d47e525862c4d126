"""The files given to `train` or `evaluate`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Missed, person_of
from dialog_runtime.errors import InputError
from dialog_runtime.logs.layout import Layout
from dialog_runtime.logs.pairs import count_pairs, in_turns
from dialog_runtime.logs.reader import LogReader
from dialog_runtime.logs.records import Labelled, Skipped, attributed
from dialog_training.corpus.detection import detect_language
from dialog_training.corpus.labelled import Example, as_examples

_SAMPLE = 2000
_LONGEST_LIKELY_CONVERSATION = 50


@dataclass
class Sources:
    conversations: list[Conversation] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    turn_logs: list[Conversation] = field(default_factory=list)
    """All conversations of the files that mark missed turns, with those turns."""
    skipped: Skipped = field(default_factory=Skipped, compare=False)

    def language(self) -> str:
        """A first guess for a new bot.yaml."""
        logged = (message.content for conversation in self.conversations for message in conversation)
        texts = [*islice(logged, _SAMPLE), *(example.text for example in self.examples[:_SAMPLE])]
        return detect_language(texts)

    def report(self) -> list[str]:
        """What was read and what was not, for a person."""
        pairs = sum(map(count_pairs, self.conversations))
        read = [f"{len(self.conversations):,} conversations with {pairs:,} pairs of a turn and its reply"] * bool(pairs)
        read += [f"{len(self.examples):,} labelled examples"] * bool(self.examples)
        lines = [f"Read {' and '.join(read)}."] * bool(read) + self.skipped.lines()
        if people := len({*map(person_of, self.conversations)} - {""}):
            lines.insert(1, f"The logs name {people:,} different users.")
        if len(self.conversations) == 1 and pairs > _LONGEST_LIKELY_CONVERSATION:
            lines.append("If these are many conversations, tell them apart with: --column conversation=HEADER")
        return lines


def read_sources(files: Sequence[Path], layout: Layout | None = None) -> Sources:
    """Files and folders of chat logs or labelled examples, as docs/logs.md lists them. Raises `InputError`."""
    reader = LogReader(layout)
    conversations: list[Conversation] = []
    turn_logs: list[Conversation] = []
    labelled: list[Labelled] = []
    for file in files:
        records = list(reader.read(file))
        rows = [record for record in records if isinstance(record, Labelled)]
        whole = [record for record in records if isinstance(record, list)]
        logs = [in_turns(_without_missed(record), file, reader.skipped) for record in whole]
        if any(isinstance(message, Missed) for record in whole for message in record):
            turn_logs += whole
        elif rows or any(map(count_pairs, logs)):
            reader.skipped.add("conversations with no text", file, logs.count([]))
        else:
            raise _nothing_to_learn(file, {role for record in whole for role, _, _ in record})
        conversations += filter(None, logs)
        labelled += rows
    return Sources(conversations, as_examples(labelled), turn_logs, reader.skipped)


def _without_missed(conversation: Conversation) -> Conversation:
    """A missed turn that nobody answered teaches nothing. Learning it would only keep the bot from rejecting it."""
    following = [*(one.role for one in conversation[1:]), None]
    kept = [
        one
        for one, after in zip(conversation, following, strict=False)
        if not isinstance(one, Missed) or after == ASSISTANT
    ]
    return attributed(kept, (), person_of(conversation))


def _nothing_to_learn(file: Path, roles: set[str]) -> InputError:
    if not roles:
        return InputError(f"{file}: there are no messages or examples in it. Add some, or name another file.")
    if {USER, ASSISTANT} <= roles:
        return InputError(
            f"{file}: no user's message is followed by a reply with text. Check the texts and their order."
        )
    return InputError(
        f"{file}: there are no pairs of a user's message and a reply to learn from "
        f"(speakers found: {', '.join(sorted(roles)[:10])}). "
        "Say who asks with --user NAME, or who answers with --agent NAME."
    )
