"""What people tell about themselves, when asked or not. It may be made of ordinary words."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby

from dialog_runtime.answers.claims import asks_nothing_personal
from dialog_runtime.chatlog import ASSISTANT, Conversation
from dialog_runtime.languages.language import Language
from dialog_runtime.text.patterns import NEVER
from dialog_runtime.text.words import sentences
from dialog_runtime.understanding.consent import ConsentReader
from dialog_training.corpus.lexicon import NAME, VALUE, Kind, Lexicon
from dialog_training.corpus.log_signs import signs_in_logs

_SHORT_ANSWER_WORDS = 3
_YES_WORDS = 150
"""So many of the commonest words of a yes ("sounds perfect") are taken to disclose nothing."""
_STATED_WORDS = 6
_STATED = r"([^.,!?。、！？\n]{1,100})"


class Disclosures:
    """Masks the personal details of a conversation even if many people give the same ones, as they do a pet's name."""

    def __init__(self, language: Language, lexicon: Lexicon, kind: Callable[[str], Kind]) -> None:
        self._language, self._lexicon, self._kind = language, lexicon, kind
        self._personal = re.compile(language.personal)
        signs = signs_in_logs(language.code)
        self._names = [re.compile(one.name) for one in signs]
        self._ascii_names = [re.compile(one.name) for one in signs if not one.analyser]
        self._request = re.compile("|".join(["(?i)[?？]", *(one.request for one in signs)]))
        self._offers = [re.compile(one.offer) for one in signs]
        self._statement = re.compile(f"(?i)(?:{'|'.join(one.statement_link for one in signs)}){_STATED}")
        self._question_endings = ("?", "？", *(ending for one in signs for ending in one.question_ending))
        self._no_statement_endings = tuple(ending for one in signs for ending in one.no_statement_ending)
        self._may_pry = cache(self._find_prying)
        consent = ConsentReader(language).model
        self._yes_words = frozenset(consent.featurizer.words[:_YES_WORDS] if consent else ())

    def mask(self, conversation: Conversation) -> Conversation:
        masked, told, before = [], set[str](), ""
        for role, group in groupby(conversation, lambda message: message.role):
            messages = list(group)
            for message in messages:
                text = message.content
                for name in self._ascii_names if text.isascii() else self._names:
                    text = name.sub(self._without_name, text)
                own, repeatable = ([], []) if role == ASSISTANT else self._told_in(text, before)
                told.update(repeatable)  # Later messages often repeat it, as in "Thank you, Mr Green".
                masked.append(message._replace(content=self._without(text, {*own, *told}) if own or told else text))
            before = "\n".join(message.content for message in messages)
        return masked

    def _told_in(self, text: str, before: str) -> tuple[list[str], list[str]]:
        """The words to mask in this message, and those to mask from here on."""
        answer, stated = self._details(text), list(self._stated(text))
        is_short = len(answer) <= _SHORT_ANSWER_WORDS
        if answer and self._personal.search(before) and any(map(self._personal.search, self._requests(before))):
            return answer, (answer + stated if is_short else stated)
        doubtful = [word for word in answer if word not in self._yes_words] if is_short else []
        return (doubtful if doubtful and self._may_pry(before) else []), stated

    def _find_prying(self, message: str) -> bool:
        """Whether it asks anything that is not known to be harmless."""
        questions = (one for one in self._requests(message) if one.endswith(self._question_endings))
        can_tell = self._language.harmless_question != NEVER
        return can_tell and not all(asks_nothing_personal(one, self._language) for one in questions)

    def _stated(self, text: str) -> Iterator[str]:
        """The details in "my password is ..." and "I live at ..."."""
        for term in self._personal.finditer(text):
            match = self._statement.match(text, term.end())
            if not match or text.startswith(("?", "？"), match.end()):
                continue
            if not match[1].endswith(self._no_statement_endings):
                yield from self._details(match[1])[:_STATED_WORDS]

    def _details(self, text: str) -> list[str]:
        words = self._lexicon.words(self._personal.sub(" ", text))
        return [word for word in words if word[0] != "{" and self._kind(word) is not Kind.GRAMMAR]

    def _without(self, text: str, details: set[str]) -> str:
        parts = self._lexicon.split(text)
        parts[1::2] = [VALUE if word.lower() in details else word for word in parts[1::2]]
        return "".join(parts)

    def _without_name(self, match: re.Match[str]) -> str:
        name = match[match.lastgroup or 0].strip()
        return match[0] if self._kind(name.lower()) is Kind.GRAMMAR else match[0].removesuffix(name) + NAME

    def _requests(self, message: str) -> list[str]:
        asking = filter(self._request.search, sentences(message))
        return [one for one in asking if not any(offer.match(one) for offer in self._offers)]
