"""What the author wrote wins: a message in the words of a strategy's examples is not rejected."""

from functools import cache

from dialog_runtime.dialogue.flows import Flow, Flows
from dialog_runtime.languages.language import Language
from dialog_runtime.text.words import words
from dialog_runtime.understanding.classifier import Classification
from dialog_runtime.understanding.message import LIKELY

_STEM_CHARS = 4


class Examples:
    def __init__(self, flows: Flows, language: Language) -> None:
        self._flows, self._language = flows, language
        self.words_of = cache(lambda flow: frozenset(language.content_words(" ".join(flow.examples))))
        """The words that give a flow's examples their subject."""
        self.stems_of = cache(lambda flow: frozenset(self.stems(" ".join(flow.wordings))))
        self._wordings = cache(lambda flow: frozenset(map(_wording, flow.examples)))

    def stems(self, text: str) -> set[str]:
        """The starts of the words that give a text its subject."""
        return {word[:_STEM_CHARS] for word in self._language.content_words(text)}

    def has(self, flow: Flow, text: str) -> bool:
        """Whether the text is one of the flow's examples, apart from case and marks."""
        return _wording(text) in self._wordings(flow)

    def reconsider(self, rejected: Classification, text: str) -> Classification:
        """Accept a rejected message that has only its nearest flow's example words. Encoders misjudge short ones."""
        flow, in_scope = self._flows.by_category[rejected.best], 1 - rejected.out_of_scope
        if not (flow.examples and 0 < in_scope * LIKELY <= rejected.confidence):
            return rejected
        said = self._language.content_words(text)
        if said <= self.words_of(flow) and (said or self.has(flow, text)):
            return rejected._replace(category=rejected.best, confidence=min(1.0, rejected.confidence / in_scope))
        return rejected


def _wording(text: str) -> tuple[str, ...]:
    return tuple(filter(str.isalnum, words(text.casefold())))
