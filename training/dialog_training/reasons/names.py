"""Names as a person would choose them: the verb and the object that set some turns apart, as in `check_balance`."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain, count, groupby, pairwise
from math import log

from dialog_runtime.languages.language import Language
from dialog_training.corpus.allow_list import Quote
from dialog_training.reasons.word_classes import Word, word_classes

SAMPLE = 300
"""So many texts are enough to name them all."""

_SAMPLE_OF_ALL = 5000
_LEAST_SHARE = 0.12
"""Of the texts must have a word, or it is a stray one."""
_LEAST_SHARE_WITH_OBJECT = 0.03
_OBJECT_WEIGHT = 6
_UNANSWERED_WEIGHT = 0.3
_USUAL_PHRASE_SHARE = 0.5
_MAX_GAP_WORDS = 4
_MAX_WORD_CHARS = 20

Phrase = tuple[str, ...]


class Namer:
    def __init__(self, quotes: Sequence[Quote], language: Language) -> None:
        """A name tells some texts from all of these."""
        texts = _sample(quotes, _SAMPLE_OF_ALL)
        self.classes = word_classes(language, texts)
        self._tag = cache(self.classes.tag)
        self._holders, self._total = _holders(list(map(self._tag, texts))), len(texts)

    def names(self, quotes: Sequence[Quote], replies: Sequence[Quote] = ()) -> list[Phrase]:
        """The best, and then longer ones. None if the texts have no subject in common.

        A noun counts for more if it is a verb's object, and if agents take it up in their `replies`.
        """
        turns, answers = list(map(self._tag, _sample(quotes, SAMPLE))), _sample(replies, SAMPLE)
        pairs, shares = [pair for turn in turns for pair in self._objects(turn)], self._shares(turns)
        objects = Counter(noun for verb, phrase in pairs if verb for noun in phrase)

        def weight(word: Word) -> float:
            answered = sum(word.text.removesuffix("s") in text.lower() for text in answers) / max(len(answers), 1)
            uses = shares[word] + _OBJECT_WEIGHT * objects[word.text] / len(turns)
            return uses * self._surprise(word, shares[word]) * (_UNANSWERED_WEIGHT + answered)

        ranked = sorted(sorted(shares), key=weight, reverse=True)
        nouns = [word.text for word in ranked if word.kind == "noun"]
        usual_verb = next((word.text for word in ranked if word.kind == "verb"), "")
        about = [pair for pair in pairs if nouns and nouns[0] in pair[1]]
        verb = self._best_verb([verb for verb, _ in about], len(turns)) or usual_verb
        phrase = _usual_phrase([own for doing, own in about if doing == verb] or [own for _, own in about], nouns[:1])
        name = tuple(filter(None, dict.fromkeys([*phrase, verb] if self.classes.verb_comes_last else [verb, *phrase])))
        return [name, *((*name, noun) for noun in nouns[:3] if noun not in name)] if name else []

    def subjects(self, text: str) -> list[str]:
        """What one text is about, by the last two words of each phrase. Those that hold a noun come first."""
        nouns = {word.text for word in self._tag(text) if word.kind == "noun"}
        verbs = {word.text for word in self._tag(text) if word.kind == "verb"} if nouns else set()
        content = (None if word in verbs else word for word in self.classes.content(text))
        phrases = [list(filter(None, run))[-2:] for is_word, run in groupby(content, bool) if is_word]
        return ["_".join(phrase) for phrase in sorted(phrases, key=nouns.isdisjoint)]

    def _shares(self, turns: Sequence[list[Word]]) -> dict[Word, float]:
        least = max(_LEAST_SHARE * len(turns), min(2, len(turns)))
        return {word: holders / len(turns) for word, holders in _holders(turns).items() if holders >= least}

    def _surprise(self, word: Word, share: float) -> float:
        return log(1.5 + share * self._total / (1 + self._holders[word]))

    def _best_verb(self, verbs: Sequence[str], turns: int) -> str:
        least = max(_LEAST_SHARE_WITH_OBJECT * turns, 2)
        shares = {verb: uses / turns for verb, uses in Counter(verbs).items() if verb and uses >= least}
        return max(shares, key=lambda verb: shares[verb] * self._surprise(Word(verb, "verb"), shares[verb]), default="")

    def _objects(self, turn: list[Word]) -> Iterator[tuple[str, Phrase]]:
        """Each run of nouns, with the verb that it is the object of, or ""."""
        step, verb = -1 if self.classes.verb_comes_last else 1, ""
        for kind, run in groupby(turn[::step], lambda word: word.kind):
            texts = tuple(word.text for word in run)
            if kind == "noun":
                yield verb, texts[::step]
            if kind != "small" or len(texts) > _MAX_GAP_WORDS:
                verb = texts[-1] if kind == "verb" else ""


def first_free(names: Sequence[Phrase], taken: Collection[str], *, otherwise: str) -> str:
    """The first name that is not taken, or else the best with a number."""
    joined = list(map("_".join, names)) or [otherwise]
    return next(name for name in chain(joined, (f"{joined[0]}_{number}" for number in count(2))) if name not in taken)


def _usual_phrase(phrases: Sequence[Phrase], topic: Sequence[str]) -> Phrase:
    """The topic, if there is one, with the noun that mostly stands beside it: "credit card"."""
    pairs = Counter(pair for phrase in phrases for pair in pairwise(phrase) if topic[0] in pair)
    usual, uses = next(iter(pairs.most_common(1)), ((), 0))
    return usual if uses > _USUAL_PHRASE_SHARE * len(phrases) else tuple(topic)


def _holders(turns: Sequence[list[Word]]) -> Counter[Word]:
    usable = (word for turn in turns for word in set(turn) if len(word.text) <= _MAX_WORD_CHARS)
    return Counter(word for word in usable if word.kind in ("verb", "noun"))


def _sample(quotes: Sequence[Quote], most: int) -> list[str]:
    return [one.with_loose_words or one.text for one in quotes[:: len(quotes) // most + 1]]
