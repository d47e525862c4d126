"""The logs' user turns, each in the forms that training needs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Exchange, exchanges
from dialog_runtime.languages.language import Language
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_training.corpus.allow_list import Quote
from dialog_training.corpus.bot_values import database_values, mask_slots
from dialog_training.corpus.known_values import KnownValues
from dialog_training.corpus.lexicon import Lexicon
from dialog_training.corpus.masking import MaskedLogs
from dialog_training.corpus.people import People

if TYPE_CHECKING:
    from dialog_runtime.database.database import Database

_NEXT_REPLIES = 5


@dataclass
class Turns:
    """Parallel lists, in the order of the logs."""

    masked: list[Exchange] = field(default_factory=list)
    """What models that put out no text may learn from."""
    quoted_turns: list[Quote] = field(default_factory=list)
    quoted_replies: list[Quote] = field(default_factory=list)
    """These two are all that may be stored, shown or said."""
    typed: list[Exchange] = field(default_factory=list)
    """As the runtime would get them. Only ever classified, to measure and to calibrate."""
    conversation: list[int] = field(default_factory=list)
    people: People = field(default_factory=lambda: People([]))

    def __len__(self) -> int:
        return len(self.masked)

    def replies_from(self, row: int) -> Quote:
        """The next few replies of the turn's conversation, as one."""
        rows = range(row, min(row + _NEXT_REPLIES, len(self)))
        return Quote.join(
            [self.quoted_replies[one] for one in rows if self.conversation[one] == self.conversation[row]]
        )

    def hidden_words(self, lexicon: Lexicon) -> set[str]:
        """The words that masking shows nowhere, though several conversations hold them."""
        said: defaultdict[int, set[str]] = defaultdict(set)
        for number, one in zip(self.conversation, self.typed, strict=True):
            said[number].update(lexicon.words(f"{one.turn} {one.reply}"))
        hidden = {word for word, count in People.count(said.values()).items() if count >= self.people.several}
        for quote in {*self.quoted_turns, *self.quoted_replies}:
            hidden.difference_update(lexicon.words(quote.text), quote.single_words)
        return hidden

    def add(self, typed: Conversation, masked: Conversation, quotes: Sequence[Quote], number: int) -> None:
        """The turns of one conversation."""
        quoted: list[tuple[Quote, list[Quote]]] = []
        for message, quote in zip(typed, quotes, strict=True):
            if message.role == USER:
                quoted.append((quote, []))
            elif message.role == ASSISTANT and message.content and quoted:
                quoted[-1][1].append(quote)
        for as_typed, as_masked, (turn, replies) in zip(exchanges(typed), exchanges(masked), quoted, strict=True):
            if as_typed.turn:
                self.typed.append(as_typed)
                self.masked.append(as_masked)
                self.quoted_turns.append(turn)
                self.quoted_replies.append(Quote.join(replies))
                self.conversation.append(number)


def mask_turns(
    conversations: Sequence[Conversation],
    language: Language,
    *,
    slots: SlotReader | None = None,
    database: "Database | None" = None,
    written: Iterable[str] = (),
) -> Turns:
    """`written` are the author's own texts."""
    if not conversations:
        return Turns()
    known = KnownValues(database_values(database) if database else [])
    by_slots = partial(mask_slots, slots) if slots else list
    logs = MaskedLogs(conversations, language, known=known, mask_slots=by_slots, written=written)
    turns = Turns(people=logs.people)
    for number, (typed, masked, quotes) in enumerate(zip(conversations, logs.learnable, logs.quotes, strict=True)):
        turns.add(typed, masked, quotes, number)
    return turns
