"""What a text does, as far as its form shows: whether it asks, agrees, or is only good manners."""

import re
from functools import cache

from dialog_runtime.answers.claims import is_courtesy
from dialog_runtime.languages.language import Language
from dialog_runtime.text.words import sentences
from dialog_training.corpus.log_signs import log_signs

_QUESTION_END = re.compile(r"(?:[?？؟]|か。?)\W*$")
_LONGEST_SMALL_TALK = 120


class Manners:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._request = re.compile(f"(?i){log_signs(language.code).request}")
        self._is_courtesy = cache(lambda sentence: is_courtesy(sentence, language))

    def questions(self, reply: str) -> list[str]:
        """The sentences of an agent's reply that want an answer. Only the last may do so with no question mark."""
        parts = sentences(reply)
        return list(filter(asks, parts)) or list(filter(self._is_request, parts[-1:]))

    def is_small_talk(self, text: str) -> bool:
        has_subject = self._language.content_words
        return len(text) <= _LONGEST_SMALL_TALK and all(
            self._is_courtesy(part) or not (has_subject(part) or "{" in part) for part in sentences(text)
        )

    def agrees(self, turn: str) -> bool | None:
        """None unless it opens with a yes or a no."""
        return self._language.opening_answer(turn)[0]

    def opens_with_thanks(self, turn: str) -> bool:
        """Or with other good manners."""
        return self._is_courtesy(re.split(r"[.,!。、]", turn, maxsplit=1)[0])

    def is_whole_question(self, text: str) -> bool:
        return bool(re.fullmatch(self._language.question, text))

    def _is_request(self, sentence: str) -> bool:
        """A sentence that gives a value mostly informs, even if it says "please"."""
        if sentence[-1].isalnum() and self.is_whole_question(f"{sentence}?"):
            return True
        return "{" not in sentence and bool(self._request.search(sentence)) and not self._is_courtesy(sentence)


def asks(text: str) -> bool:
    return bool(_QUESTION_END.search(text))
