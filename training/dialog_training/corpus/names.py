"""Names that are too common for rarity to catch."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum, auto
from functools import cache
from zlib import crc32

from dialog_runtime.languages.language import Language
from dialog_runtime.models.folder import ModelFolder
from dialog_runtime.system.bundled_files import SHIPPED_MODELS
from dialog_runtime.text.words import HIRAGANA, find_words, words
from dialog_training.corpus.name_signs import Neighbours, name_signs

NAME = "{name}"

# Each word is judged by this many conversations, so large logs cost little more than small ones.
_SAMPLE = 40
_NEIGHBOUR_CHARS = 40
_MID_SENTENCE_WORD = re.compile(r" (?<=[\w,}] )([^\W\d_]{2,})")
_MORE_OF_THE_NAME = re.compile(r"(?<=\w )(?:[A-Z][a-z]{2,} ){1,2}\Z")
_COULD_BE_A_NAME = re.compile(rf"(?![a-zA-Z]\Z)[^\W\d_{HIRAGANA}]+")
_DERIVED_WORD = re.compile(r"\w{4,}(?:ing|ed|[ai]ble|ous|ful|less|ness|[ts]ion|ment|ive|ic|i[sz]e|(?<![il]l)(?<!er)ly)")
_OPENS_QUESTION = re.compile(r"(?<![\w,] )\w+ (?!here\b)[^.!,\n]{0,200}\?")
_NOUNS_ARE_CAPITALISED = {"de", "lb"}


def proper_nouns(texts: Iterable[str], language: Language) -> set[str]:
    """The words, in lower case, that are often capitalised in the middle of a sentence."""
    counts: Counter[str] = Counter()
    for text in () if language.code in _NOUNS_ARE_CAPITALISED else texts:
        counts.update(_MID_SENTENCE_WORD.findall(text))
    return {word.lower() for word, count in counts.items() if word.istitle() and 2 * count > counts[word.lower()]}


class _Use(Enum):
    ANY = auto()
    CAPITALISED = auto()
    DECLARED = auto()
    HINTED = auto()
    ORDINARY = auto()


class People:
    """Finds the people of some logs, by how each word is spelled and by what stands around it."""

    def __init__(
        self, texts: Mapping[str, Collection[str]], vocabulary: Collection[str], language: Language, proper: set[str]
    ) -> None:
        """`texts` has each conversation, a message to a line, with its words. Those in `vocabulary` are judged."""
        self._signs = name_signs(language)
        self._proper = proper
        self._dictionary = _dictionary(language.code)
        keys = {word: key for word in vocabulary if (key := self._key(word))}
        names = {key for key, uses in self._count_uses(texts, keys).items() if self._is_name(key, uses)}
        found = {word for word, key in keys.items() if key in names}
        doubtful = {word for word in found if word.istitle() and word.lower() in self._dictionary}
        self._doubtful = re.compile(rf"(?:{'|'.join(sorted(doubtful))})(?![^\W_])") if doubtful else None
        self.masks = {word: word.replace(self._untitled(word), NAME) for word in found - doubtful}
        """What to write for each word that is a name wherever it stands."""

    def mask_in_context(self, text: str) -> str:
        """Mask secrets, and the names that can also be verbs, as in "Will that be all?"."""
        text = self._without_secrets(text)
        return self._doubtful.sub(self._unless_a_verb, text) if self._doubtful else text

    def _unless_a_verb(self, word: re.Match[str]) -> str:
        text, (start, end) = word.string, word.span()
        is_a_verb = text.startswith(self._signs.ordinary.after, end) or _OPENS_QUESTION.match(text, start)
        return word[0] if is_a_verb else NAME

    def _without_secrets(self, text: str) -> str:
        """Passwords, handles and spelled-out emails are as personal as names."""
        if not any(map(text.lower().__contains__, self._signs.secret_marks)):
            return text
        return self._signs.secret.sub(lambda match: match[0].removesuffix(match[match.lastindex or 0]) + NAME, text)

    def _untitled(self, word: str) -> str:
        return match[1] if (match := self._signs.titled.fullmatch(word)) else word

    def _key(self, word: str) -> str | None:
        """An everyday word is judged apart from its capitalised form, so that Bill does not hide every bill."""
        name = self._untitled(word)
        if not _COULD_BE_A_NAME.fullmatch(name) or self._signs.never.fullmatch(name.lower()):
            return None
        return name if self._is_everyday(name.lower()) else name.lower()

    def _is_everyday(self, word: str) -> bool:
        if self._dictionary:
            return word in self._dictionary or bool(_DERIVED_WORD.fullmatch(word))
        return word not in self._proper and not self._is_common_name(word)

    def _is_common_name(self, word: str) -> bool:
        """Where no spaces are written, a given name of two characters runs on from the surname."""
        common = self._signs.common_names
        return word in common or (word[:-2] in common and word[-2:] in common)

    def _count_uses(self, texts: Mapping[str, Collection[str]], keys: dict[str, str]) -> dict[str, Counter[_Use]]:
        """In how many conversations each word is used in each way."""
        counts: dict[str, Counter[_Use]] = defaultdict(Counter)
        wanted = dict(keys)
        for text in sorted(texts, key=lambda text: (crc32(text.encode()), text)):  # Shuffled, the same way each time.
            for word in wanted.keys() & texts[text]:
                if counts[keys[word]][_Use.ANY] == _SAMPLE:
                    del wanted[word]
            if not wanted.keys().isdisjoint(texts[text]):
                for key, uses in self._uses_in(text, wanted).items():
                    counts[key].update(uses)
        return counts

    def _uses_in(self, text: str, keys: dict[str, str]) -> dict[str, set[_Use]]:
        masked = self._without_secrets(text)
        secrets = () if masked == text else Counter(words(text)) - Counter(words(masked))
        text = f"\n{text}\n".replace("\n", " \n ")
        answers = set(words(" ".join(self._signs.answer.findall(text.lower()))))
        found: dict[str, set[_Use]] = defaultdict(set)
        for word in find_words(text):
            if word[0] in keys:
                found[keys[word[0]]].update(self._uses(word, secrets, answers))
        return found

    def _uses(self, word: re.Match[str], secrets: Collection[str], answers: Collection[str]) -> Iterator[_Use]:
        signs, text, name = self._signs, word.string, self._untitled(word[0])
        start = word.start() + word[0].rfind(name)
        before = text[max(start - _NEIGHBOUR_CHARS, 0) : start]
        before = (_MORE_OF_THE_NAME.sub("", before) if name.istitle() else before).lower()
        after = text[start + len(name) : start + _NEIGHBOUR_CHARS].lower()

        def sides(neighbours: Neighbours) -> tuple[bool, bool]:
            return before.endswith(neighbours.before), after.startswith(neighbours.after)

        yield _Use.ANY
        if name.istitle():
            yield _Use.CAPITALISED
        if any(sides(signs.declared)) or name in secrets:
            yield _Use.DECLARED
        if any(sides(signs.introduced)) or all(sides(signs.addressed)) or name.lower() in answers:
            yield _Use.HINTED
        elif any(sides(signs.ordinary)) and not after.startswith(("'s", "’s")):
            yield _Use.ORDINARY

    def _is_name(self, key: str, uses: Counter[_Use]) -> bool:
        def share(use: _Use) -> float:
            return uses[use] / uses[_Use.ANY]

        is_common = self._is_common_name(key.lower())
        is_everyday = self._is_everyday(key.lower())
        if share(_Use.DECLARED) >= 1 / 4 or (is_everyday and is_common and key.istitle()):
            return True
        if is_everyday and (key.islower() or key.isupper()) and not is_common:
            return False
        if share(_Use.HINTED) >= 1 / 4 and uses[_Use.HINTED] > uses[_Use.ORDINARY]:
            return True
        # With no sign at all, what looks like a name is one, unless the logs treat it as a thing or a place.
        looks_like_one = not is_everyday and (is_common or share(_Use.CAPITALISED) >= 1 / 2)
        return looks_like_one and share(_Use.ORDINARY) < 1 / 10


@cache
def _dictionary(language: str) -> frozenset[str]:
    """The everyday words that the language has shipped vectors for. Names are not among them."""
    if not (path := SHIPPED_MODELS / f"word-vectors-{language}").is_dir():
        return frozenset()
    return frozenset(ModelFolder.open(path, kind="word vectors").read("words.txt").decode().split())
