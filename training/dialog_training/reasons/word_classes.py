"""Verbs and nouns, for naming things. Japanese has a tagger. Elsewhere a word is judged by the words before it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from dialog_runtime.errors import needs_extra
from dialog_runtime.languages.language import Language
from dialog_runtime.text.placeholders import PLACEHOLDER
from dialog_runtime.text.words import words
from dialog_training.corpus.lexicon import Kind, lexicon_of
from dialog_training.corpus.log_signs import log_signs

WordClass = Literal["verb", "noun", "small", "break"]

_LEAST_SHARE_AFTER_CUE, _LEAST_SHARE_AFTER_ARTICLE = 0.1, 0.03
_JAPANESE_LIGHT_VERBS = (
    "する",
    "ある",
    "いる",
    "なる",
    "できる",
    "思う",
    "いただける",
    "もらえる",
    "くださる",
    "ござる",
)


class Word(NamedTuple):
    text: str
    kind: WordClass
    """A noun may also be an adjective. A break is a mark or a placeholder."""


class WordClasses:
    verb_comes_last = False

    def __init__(self, language: Language, texts: Iterable[str]) -> None:
        """The `texts` show how each word is used."""
        signs = log_signs(language.code)
        self._articles = signs.articles
        calendar = {name.lower() for name in (*language.weekdays, *language.months)}
        self._small = signs.grammar | signs.framing | language.filler | calendar
        self._light, self._named_value = language.light_words, re.compile(language.named_value)
        pairs = [pair for text in texts for pair in pairwise([".", *words(text.lower())])]
        uses = Counter(word for _, word in pairs)
        after_cue = Counter(word for before, word in pairs if before in signs.before_verbs)
        self._verbs = {word for word in after_cue if after_cue[word] >= _LEAST_SHARE_AFTER_CUE * uses[word]}
        if (lexicon := lexicon_of(language.code)).has_word_lists:  # "To Cambridge" holds no verb.
            self._verbs = {word for word in self._verbs if lexicon.kind(word) is Kind.EVERYDAY}
        after_article = Counter(word for before, word in pairs if before in signs.articles)
        nouns = {word for word in after_article if after_article[word] >= _LEAST_SHARE_AFTER_ARTICLE * uses[word]}
        self._nouns = nouns if signs.articles else set(uses)

    def tag(self, text: str) -> list[Word]:
        tagged = [Word(".", "break")]
        for word in words(text.lower()):
            tagged.append(Word(word, self._class(word, tagged[-1])))
        return tagged[1:]

    def content(self, text: str) -> list[str | None]:
        """Its words, with None for each that gives it no subject."""
        found = words(text.lower())
        return [
            word if word.isalpha() and word not in self._small and word not in self._light else None for word in found
        ]

    def _class(self, word: str, before: Word) -> WordClass:
        if not word.isalpha():
            return "small" if word in "'’-" else "break"
        if word in self._small or len(word) < 2:
            return "small"
        if self._named_value.fullmatch(word):  # "West" or "two" is a detail of a request, and never its subject.
            return "break"
        if word in self._verbs and before.kind in ("small", "break") and before.text not in self._articles:
            return "verb"
        is_noun = word in self._nouns or before.kind == "verb" or before.text in self._articles
        return "noun" if is_noun and word not in self._light else "small"


class JapaneseWordClasses(WordClasses):
    verb_comes_last = True

    def __init__(self) -> None:
        self._framing = {*log_signs("ja").framing, *_JAPANESE_LIGHT_VERBS}
        with needs_extra("train"):
            import ipadic
            from fugashi import GenericTagger
        self._tagger = GenericTagger(ipadic.MECAB_ARGS)

    def tag(self, text: str) -> list[Word]:
        """Nouns in a row are one compound."""
        runs = groupby(self._words(PLACEHOLDER.sub("、", text)), lambda word: word.kind)
        return [Word("".join(word.text for word in run), kind) for kind, run in runs]

    def content(self, text: str) -> list[str | None]:
        return [word if kind == "noun" else None for word, kind in self.tag(text)]

    def _words(self, text: str) -> Iterator[Word]:
        found = [(word.surface, word.feature_raw.split(",")) for word in self._tagger(text)]
        for (surface, (speech, role, *rest)), (_, following) in zip(found, [*found[1:], ("", [""] * 7)], strict=False):
            base = rest[4] if rest[4] != "*" else surface
            if speech == "記号" or role in ("固有名詞", "数") or not surface.isalpha():
                yield Word(surface, "break")
            elif base in self._framing:
                yield Word(base, "small")
            elif speech == "動詞":
                yield Word(base, "verb" if role == "自立" else "small")
            elif role == "サ変接続" and following[0] == "動詞":
                yield Word(surface, "verb")
            elif speech == "名詞" and role not in ("非自立", "代名詞", "副詞可能"):
                yield Word(surface.lower(), "noun")
            else:
                yield Word(surface, "small")


def word_classes(language: Language, texts: Iterable[str]) -> WordClasses:
    return JapaneseWordClasses() if log_signs(language.code).analyser == "mecab" else WordClasses(language, texts)


def without_inflection(texts: list[str], language: Language) -> list[str]:
    """Japanese says one thing in many forms, which are most of its characters. Other languages stay as they are."""
    if log_signs(language.code).analyser != "mecab":
        return texts
    tag = JapaneseWordClasses().tag
    return [" ".join(word for word, kind in tag(text) if kind in ("verb", "noun")) for text in texts]
