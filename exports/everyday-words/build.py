"""Rebuild the lists of everyday words: python exports/everyday-words/build.py [/usr/share]

Needs `pip install wordfreq`, the `train` extra, and Debian's packages scowl and wordnet-base.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import ipadic
from fugashi import GenericTagger
from wordfreq import get_frequency_dict

from dialog_runtime.models.folder import write_model
from dialog_runtime.text.words import UNSPACED

# Uses per word of running text.
EVERYDAY_IN_ENGLISH, EVERYDAY_IN_JAPANESE = 1.5e-6, 5e-6
IN_A_DICTIONARY = 1e-7
SO_COMMON_THAT_ANY_SENSE_IS_EVERYDAY = 1.2e-4

# WordNet's nouns, each with the number of its sense. One word of these kinds can be a secret about a person.
SENSITIVE_KINDS = (
    "ill_health.1 disorder.1 mental_illness.1 symptom.1 disability.1 pregnancy.1 abortion.1 addiction.1 tumor.1 "
    "medicine.2 drug_of_abuse.1 narcotic.1 hormone.1 chemical_element.1 medical_procedure.1 therapy.1 birth_control.1 "
    "internal_organ.1 reproductive_organ.1 sick_person.1 addict.1 depression.1 anxiety.1 "
    "sexual_activity.1 homosexual.1 bisexual.1 transsexual.1 religious_person.1 religion.1 "
    "felony.1 criminal.1 prisoner.1 bankruptcy.1 divorce.1 suicide.1"
)
# Japanese has no such hierarchy here, but its words for these kinds share their characters.
SENSITIVE_IN_JAPANESE = re.compile(
    "[症癌炎剤瘍患鬱妊娠痺痢瘡喘癖罪]|.[病薬教]$|糖尿|障[害がが]|透析|中絶|流産|離婚|破産|自殺|精神|手術|認知|血圧|うつ|^[がガ][んン]$"
    "|エイズ|ゲイ|レズ|アレルギ|インフル|アトピ|ステロイド|ホルモン|ピル"
)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._senses, self._pointers = {}, {}
        for part, letter in (("noun", "n"), ("adj", "a")):
            for word, _, count, *rest in self._rows(folder / f"index.{part}"):
                self._senses[word, letter] = [(offset, letter) for offset in rest[-int(count) :]]
            for row in self._rows(folder / f"data.{part}"):
                self._pointers[row[0], letter] = re.findall(r"(\S+) (\d{8}) ([na]) \w{4}", " ".join(row))
        kinds = (kind.split(".") for kind in SENSITIVE_KINDS.split())
        self._sensitive = {self._senses[word, "n"][int(number) - 1] for word, number in kinds}
        rows = self._rows(folder / "data.adj")
        self.capitalised_adjectives = {row[4] for row in rows if row[4].istitle() and row[4].isalpha()}

    @staticmethod
    def _rows(path: Path) -> Iterator[list[str]]:
        return (line.partition("|")[0].split() for line in path.read_text().splitlines() if not line.startswith(" "))

    def is_sensitive(self, word: str) -> bool:
        """By the word's commonest sense. An adjective is judged by the nouns that it is formed from."""
        forms = (word, word.removesuffix("s"), re.sub("ies$", "y", word))
        nouns = [self._senses[form, "n"][0] for form in forms if (form, "n") in self._senses][:1]
        for sense in self._senses.get((word, "a"), [])[:1]:
            nouns += [(offset, part) for sign, offset, part in self._pointers[sense] if sign in "+\\" and part == "n"]
        return any(map(self._is_of_sensitive_kind, nouns))

    def _is_of_sensitive_kind(self, sense: tuple[str, str]) -> bool:
        kinds = ((offset, part) for sign, offset, part in self._pointers[sense] if sign == "@")
        return sense in self._sensitive or any(map(self._is_of_sensitive_kind, kinds))


def english(share: Path) -> tuple[list[str], list[str]]:
    """The everyday words, and the dictionary's other words."""

    @cache
    def scowl(kinds: str, up_to_size: int) -> set[str]:
        name = re.compile(rf"(?:english|american|british|variant_1)-(?:{kinds})\.(\d+)")
        files = (
            file
            for file in (share / "dict" / "scowl").iterdir()
            if (match := name.fullmatch(file.name)) and int(match[1]) <= up_to_size
        )
        listed = (word for file in files for word in file.read_text(encoding="utf-8").split())
        return {word.lower() for word in listed if word.islower() or word.istitle()}

    wordnet, names = WordNet(share / "wordnet"), "upper|proper-names"
    frequencies = {word: f for word, f in get_frequency_dict("en").items() if re.fullmatch("[a-z]+", word)}
    everyday, others = [], []
    for word, frequency in frequencies.items():
        # "Mark" and "green" are words first and names second. "John" and "smith" are the other way round.
        is_word = word in scowl("words", 20 if word in scowl(names, 60) else 60)
        is_informal = frequency >= EVERYDAY_IN_ENGLISH and word not in scowl(names, 95)
        is_harmless = frequency >= SO_COMMON_THAT_ANY_SENSE_IS_EVERYDAY or not wordnet.is_sensitive(word)
        if is_word and is_harmless and frequency >= EVERYDAY_IN_ENGLISH and word in scowl("words", 40):
            everyday.append(word)
        elif (is_word and frequency >= IN_A_DICTIONARY) or is_informal:
            others.append(word)
    # Such as "Chinese". The capital tells that it is no sign of a name.
    others += [
        word
        for word in wordnet.capitalised_adjectives
        if frequencies.get(word.lower(), 0) >= EVERYDAY_IN_ENGLISH and re.search("(?:ese|an|ish|ch|ic|ek|ai|ss)$", word)
    ]
    return everyday, others


def japanese() -> list[str]:
    tagger = GenericTagger(ipadic.MECAB_ARGS)
    frequent = (word for word, frequency in get_frequency_dict("ja").items() if frequency >= EVERYDAY_IN_JAPANESE)
    return [
        word
        for word in frequent
        if re.fullmatch(f"[{UNSPACED}]+", word)
        and not SENSITIVE_IN_JAPANESE.search(word)
        and not any(part.is_unk or part.feature[1] == "固有名詞" for part in tagger(word))
    ]


def main() -> None:
    everyday, others = english(Path(sys.argv[1] if sys.argv[1:] else "/usr/share"))
    lists = {"english.txt": everyday, "english-dictionary.txt": others, "japanese.txt": japanese()}
    files = {name: "\n".join(sorted(words)).encode() for name, words in lists.items()}
    settings = {name: len(words) for name, words in lists.items()}
    write_model(Path(__file__).parent, kind="word lists", settings=settings, files=files)


if __name__ == "__main__":
    main()
