"""In whose words a draft asks a question. They must give away nothing of any customer."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, cached_property
from itertools import groupby, islice, pairwise
from operator import itemgetter

from dialog_runtime.answers.claims import asks_nothing_personal
from dialog_runtime.languages.language import Language
from dialog_runtime.models.graph import Array
from dialog_training.corpus.lexicon import Kind, lexicon_of
from dialog_training.corpus.log_signs import log_signs
from dialog_training.corpus.turns import Turns
from dialog_training.reasons.manners import Manners
from dialog_training.reasons.questions import Asking, Question

_ECHOED_SHARE = 0.1
_CLAUSE_BREAK = re.compile(r"(?<=[,、])")
_GAP_OR_FACT = re.compile(r"[{}\d]")


class Wordings:
    def __init__(self, turns: Turns, language: Language) -> None:
        self._turns, self._language = turns, language
        self._manners, self._lexicon = Manners(language), lexicon_of(language.code)
        self._framing = log_signs(language.code).framing
        self._words_in = cache(lambda conversation: set(self._lexicon.words(self._texts[conversation])))

    def best(self, question: Question, requests: Array) -> str | None:
        """The most typical wording that has no gap and may be shown. `requests` are the rows of its reason."""
        rows: defaultdict[str, list[int]] = defaultdict(list)
        for asking in question.askings:
            rows[self._without_lead(asking.text)].append(asking.row)
        whole = (text for text in rows if not _GAP_OR_FACT.search(text))
        quotes = self._turns.quoted_replies
        usable = (
            text for text in whole if text in quotes[rows[text][0]].text or self._is_script(text, rows[text], requests)
        )
        return next((text[0].upper() + text[1:] for text in usable), None)

    def harmless_words(self, asking: Asking) -> str:
        """For a question with no wording: its words that may be shown one by one, kept apart by commas."""
        quote = self._turns.quoted_replies[asking.row]
        shown = {*self._lexicon.words(quote.text), *quote.loose_words}
        found = (word for word in self._lexicon.words(asking.text) if word in shown)
        return "".join(f"{word}{' ' if self._lexicon.kind(word) is Kind.GRAMMAR else ', '}" for word in found)

    def _without_lead(self, text: str) -> str:
        """Without the "All right," or the fact that led up to it."""
        clauses = _CLAUSE_BREAK.split(text)
        for start in reversed(range(1, len(clauses))):
            lead, rest = "".join(clauses[:start]), "".join(clauses[start:]).strip()
            is_aside = _GAP_OR_FACT.search(lead) or self._manners.is_small_talk(lead)
            if is_aside and self._manners.is_whole_question(rest):
                return rest
        return text

    def _is_script(self, text: str, rows: list[int], requests: Array) -> bool:
        """Whether agents put these very words, all everyday ones, to many people, and did not have them from those.

        Masking can't tell the questions of a small topic from a regular customer's phrases, and hides both.
        """
        turns, lexicon = self._turns, self._lexicon
        content = [word for word in lexicon.words(text) if lexicon.kind(word) is not Kind.GRAMMAR]
        people = turns.people.among(turns.conversation[row] for row in rows)
        if people < turns.people.several or any(lexicon.kind(word) is not Kind.EVERYDAY for word in content):
            return False
        if people < turns.people.more_than_one_regular and not self._is_harmless(text, content, rows[0]):
            return False
        if sum(self._was_told(content, row) for row in rows) > _ECHOED_SHARE * len(rows):
            return False
        # Without ids, all who were asked may be one customer. One word of theirs tells nothing, but two can.
        return turns.people.are_known or len(self._peculiar(set(content) - self._framing, rows, requests)) < 2

    def _peculiar(self, words: set[str], rows: list[int], requests: Array) -> list[str]:
        """The words that come up neither for a large share of all people, nor for several others with this reason."""
        people, conversation = self._turns.people, self._turns.conversation
        alike = {conversation[row] for row in requests}
        could_be_one = people.among(alike) < people.more_than_one_regular
        others = set() if could_be_one else alike.difference(conversation[row] for row in rows)
        return [
            word
            for word in words
            if not (self._is_used(word, others, people.several) or self._is_used(word, self._texts, people.large_share))
        ]

    def _is_used(self, word: str, conversations: Iterable[int], least: int) -> bool:
        """Whether it comes up for so many of these conversations' people."""
        holders = (one for one in conversations if word in self._texts[one] and word in self._words_in(one))
        return self._turns.people.among(islice(holders, 2 * least)) >= least

    @cached_property
    def _texts(self) -> dict[int, str]:
        """Each conversation's, in lower case."""
        turns = zip(self._turns.conversation, self._turns.masked, strict=True)
        return {
            number: " ".join(f"{one.turn} {one.reply}" for _, one in own).lower()
            for number, own in groupby(turns, itemgetter(0))
        }

    def _is_harmless(self, text: str, content: list[str], row: int) -> bool:
        """A question of a harmless kind, whose words may each be shown, and of which no two are fixed company."""
        quote = self._turns.quoted_replies[row]
        others = set(content).difference(self._lexicon.words(quote.text), quote.loose_words)
        return len(others) < 2 and others <= set(quote.bound_words) and asks_nothing_personal(text, self._language)

    def _was_told(self, content: list[str], row: int) -> bool:
        """Whether the user had put two of these words together before the reply of this row."""
        turns = self._turns
        earlier = (
            one for one in range(max(row - 20, 0), row + 1) if turns.conversation[one] == turns.conversation[row]
        )
        told = (set(self._lexicon.words(turns.typed[one].turn)) for one in earlier)
        return any(first in words and second in words for words in told for first, second in pairwise(content))
