"""Decides which words of the logs may be stored, shown or said. Whatever is not known to be harmless is masked."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from dialog_runtime.chatlog import Conversation
from dialog_runtime.languages.language import Language
from dialog_training.corpus.lexicon import NAME, VAGUE, VALUE, Kind, Lexicon, is_unspaced
from dialog_training.corpus.people import People

_LEAST_SHARE_AFTER_ARTICLE = 0.1
_SENTENCE_END = re.compile(r"[.!?\n。！？]")
_RUN_OF_VAGUE = re.compile(r"(\{(?:name|value)\})(?:(?:'s)?[ '&-]{0,3}\{(?:name|value)\})+")


class Quote(NamedTuple):
    """What may be kept of a logged text."""

    text: str
    loose_words: tuple[str, ...] = ()
    """Words that are harmless alone, and that were masked because too few people put them together in this way."""
    bound_words: tuple[str, ...] = ()
    """Masked everyday words that mostly come with one and the same other, as "mill" might with "lane".

    They may be stored one by one, but must not be shown side by side, as keywords would be.
    """
    with_loose_words: str = ""
    """The text with them in their places, if it has any. It tells verbs from objects, and is never stored or shown."""

    @property
    def single_words(self) -> tuple[str, ...]:
        return self.loose_words + self.bound_words

    @staticmethod
    def join(quotes: "Sequence[Quote]") -> "Quote":
        texts, loose, bound, _ = zip(*quotes or [Quote("")], strict=True)
        return Quote(" ".join(texts), sum(loose, ()), sum(bound, ()))


class AllowList:
    """A word must be harmless by itself, and must stand in a phrase that several people used."""

    def __init__(
        self,
        conversations: Sequence[Conversation],
        people: People,
        language: Language,
        lexicon: Lexicon,
        *,
        traits: Sequence[Collection[str]],
        written: Iterable[str],
    ) -> None:
        """`traits` is as for `People.count_unlinked`. All in the author's `written` texts passes."""
        self._people, self._language, self._lexicon = people, language, lexicon
        self._calendar = {name.lower() for name in (*language.weekdays, *language.months)}
        self._kind = cache(self._find_kind)
        self._written = {thing for text in written for thing in self._things_in(text)}
        self._after_article: Counter[str] = Counter()
        self._uses: Counter[str] = Counter()

        def found_in(number: int) -> Iterator[str]:
            return chain.from_iterable(self._things_in(message.content) for message in conversations[number])

        said = people.said(found_in)
        self._counts = people.count(said)
        self._unlinked = people.count_unlinked(said, self._counts, traits)
        self._count_uses({message.content for conversation in conversations for message in conversation})
        self._is_harmless = cache(self._judge)
        self._bound = self._in_fixed_company(lambda word: not self._is_widely_used(word))
        self._habitual = {word for word in self._in_fixed_company(bool) if self._unlinked[word] < people.several}
        """Always in the same phrase, and in conversations that seem to be one person's."""

    def quote(self, text: str) -> Quote:
        parts = self._lexicon.split(text)
        sentences = list(self._sentences(parts))
        for place in range(1, len(parts), 2):
            word = parts[place]
            if word[0] == "{":
                continue
            if not word.islower() and self._is_spelled_as_name(parts, place):
                parts[place] = NAME
            elif not self._is_harmless(word.lower()):
                parts[place] = NAME if self._kind(word.lower()) is Kind.UNKNOWN else VALUE
        loose, bound, fuller = list[str](), list[str](), parts.copy()
        for sentence in sentences:
            shared = list(map(self._is_shared, _phrases(list(sentence.values()))))
            for index, (place, word) in enumerate(sentence.items()):
                is_exposed = word in self._bound or not any(shared[max(index - 1, 0) : index + 1])
                if is_exposed and parts[place][0] != "{":
                    (bound if word in self._bound else loose).append(word)
                    parts[place], fuller[place] = VALUE, VALUE if word in self._bound else parts[place]
        return Quote(join_vague("".join(parts)), tuple(loose), tuple(bound), "".join(fuller) if loose else "")

    def _find_kind(self, word: str) -> Kind:
        if word in VAGUE:  # It could stand for anything, so it vouches for no neighbour.
            return Kind.GRAMMAR
        return Kind.EVERYDAY if word in self._calendar or word[0] == "{" else self._lexicon.kind(word)

    def _sentences(self, parts: list[str]) -> Iterator[dict[int, str]]:
        """The words of each sentence that carry its meaning, in lower case, by their places."""
        sentence: dict[int, str] = {}
        for place in range(1, len(parts), 2):
            if sentence and parts[place - 1] != " " and _SENTENCE_END.search(parts[place - 1]):
                yield sentence
                sentence = {}
            if self._kind(word := parts[place].lower()) is not Kind.GRAMMAR:
                sentence[place] = word
        yield sentence

    def _things_in(self, text: str) -> list[str]:
        """Its words and its phrases."""
        parts = self._lexicon.split(text)
        things = [word.lower() for word in parts[1::2]]
        for sentence in self._sentences(parts):
            things += _phrases(list(sentence.values()))
        return things

    def _count_uses(self, texts: Iterable[str]) -> None:
        """How often each spelling that might be a name is used, and how often after an article."""
        common = {word for word, count in self._counts.items() if count >= self._people.large_share}
        unknown = {word for word in common if " " not in word and self._kind(word) is Kind.UNKNOWN}
        doubtful = unknown | set(map(str.title, common))
        for text in texts:
            found = ["", *self._lexicon.split(text)[1::2], ""]
            for place in [place for place, word in enumerate(found) if word in doubtful]:
                is_owner = found[place + 1] == "s"
                follows_article = found[place - 1].lower() in self._lexicon.articles and not is_owner
                for spelling in {found[place], found[place].lower()}:
                    self._uses[spelling] += 1
                    self._after_article[spelling] += follows_article

    def _is_thing(self, word: str) -> bool:
        return self._after_article[word] > _LEAST_SHARE_AFTER_ARTICLE * self._uses[word]

    def _judge(self, word: str) -> bool:
        kind, count = self._kind(word), self._counts[word]
        if word in self._written:
            return True
        if kind is Kind.GRAMMAR and len(word) <= 2 and is_unspaced(word):  # It may be a piece of a name in hiragana.
            return self._is_widely_used(word)
        if kind in (Kind.GRAMMAR, Kind.EVERYDAY):
            return count >= self._people.several and word not in self._habitual
        # Many customers use an agent's name, but nobody says "my" or "the" before it.
        return count >= self._people.large_share and (kind is Kind.UNCOMMON or self._is_thing(word))

    def _is_spelled_as_name(self, parts: list[str], place: int) -> bool:
        """A capital in the middle of a sentence tells Bill from a bill."""
        word, gap, lower = parts[place], parts[place - 1], parts[place].lower()
        if place == 1 or gap not in (" ", ", ") or not word.istitle() or self._lexicon.takes_capital(word):
            return False
        if lower in self._calendar or self._is_thing(word):
            return False
        opens_clause = gap == ", " and self._kind(lower) is Kind.GRAMMAR
        return not (opens_clause and (parts[place + 1] in (" ", "'") or re.fullmatch(self._language.courtesy, word)))

    def _in_fixed_company(self, may_be_companion: Callable[[str], bool]) -> set[str]:
        """The words that not many use, and that half of those who do use beside one and the same other word.

        One regular customer can make any word recur, but brings it in the same company each time. The words of a
        small topic, which several people wrote about, stand in all sorts of phrases.
        """
        together: Counter[tuple[str, ...]] = Counter()
        for phrase, count in self._counts.items():
            if len(pair := phrase.split()) == 2:
                together[tuple(pair)] += count
                together[tuple(pair[::-1])] += count
        return {
            word
            for (word, companion), count in together.items()
            if count >= max(self._counts[word] / 2, self._people.several)
            and not self._is_widely_used(word)
            and may_be_companion(companion)
        }

    def _is_widely_used(self, word: str) -> bool:
        return self._unlinked[word] >= self._people.more_than_one_regular or word in self._written

    def _is_shared(self, phrase: str) -> bool:
        # With no word list, one character is no word, and common ones can spell anybody's name.
        is_spelling = not self._lexicon.has_word_lists and is_unspaced(phrase)
        enough = self._people.more_than_one_regular if is_spelling else self._people.several_for_a_phrase
        return self._unlinked[phrase] >= enough or phrase in self._written


def _phrases(words: list[str]) -> list[str]:
    """Each word with the next. A word that stands alone is a phrase too, which a space at its end marks."""
    return [f"{words[0]} "] if len(words) == 1 else list(map(" ".join, pairwise(words)))


def join_vague(text: str) -> str:
    """One placeholder for several in a row, which hides how many words a secret had."""
    return _RUN_OF_VAGUE.sub(r"\1", text) if "{" in text else text
