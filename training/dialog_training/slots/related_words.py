"""For each common word, the words that people may say in its place.

To an encoder, opposites (cheap, costly) and things of one kind (north, east) are as near as synonyms, and WordNet
alone links far too much. A pair needs both.
"""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModel, AutoTokenizer

from dialog_runtime.models.word_lists import word_list

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"

_LEAST_COSINE = 0.5
_MOST_WORDS = 60
_SENSES = 2
_ANCESTORS = 4
_DENIAL = re.compile(r"\b(?:not|no|without|lacking|opposite)\b")


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, set[str]] = {}
        """The commonest of each word."""
        self._links: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._definitions: dict[str, set[str]] = {}
        for part, letter in {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}.items():
            for word, offsets in re.findall(r"(?m)^([a-z]+) .*?((?: \d{8})+)", (folder / f"index.{part}").read_text()):
                self.senses.setdefault(word, set()).update(offset + letter for offset in offsets.split()[:_SENSES])
            for offset, entry, gloss in re.findall(
                r"(?m)^(\d{8})(.*?)\|([^;\n]*)", (folder / f"data.{part}").read_text()
            ):
                self._definitions[offset + letter] = set(re.findall("[a-z]+", _DENIAL.split(gloss)[0]))
                for sign, target, kind in re.findall(r" (\S) (\d{8}) (\w)", entry):
                    self._links[offset + letter, sign].add(target + kind)

    def implies(self, said: str, meant: str) -> bool:
        """Whether it is a synonym, a derived word, a kind of the other, or defined by it (concert, music)."""
        ours, theirs = self.senses[said], self.senses[meant]
        if theirs & self._linked(ours | self._linked(ours, "&"), "!"):
            return False
        ancestors = set(ours)
        for _ in range(_ANCESTORS):
            ancestors |= self._linked(ancestors, "@")
        if theirs & (ancestors | self._linked(ours, "&+\\")):
            return True
        is_defined_by = any(meant in self._definitions[sense] for sense in ours)
        return is_defined_by and not self._linked(ours, "@") & self._linked(theirs, "@")

    def _linked(self, senses: set[str], signs: str) -> set[str]:
        return {target for sense in senses for sign in signs for target in self._links.get((sense, sign), ())}


def related_words(wordnet: WordNet) -> dict[str, list[str]]:
    """The commonest word comes first, and so does the nearest of its related words."""
    rank = AutoTokenizer.from_pretrained(ENCODER).get_vocab()
    known = word_list("english.txt") | (word_list("english-dictionary.txt") & rank.keys())
    words = sorted(word for word in known if word in wordnet.senses and len(word) > 2)
    words.sort(key=lambda word: rank.get(word, len(rank)))
    vectors, related = _vectors(words), {}
    for start in range(0, len(words), 512):
        for word, cosines in zip(words[start:], vectors[start : start + 512] @ vectors.T, strict=False):
            near = sorted(np.flatnonzero(cosines >= _LEAST_COSINE), key=cosines.__getitem__, reverse=True)[1:]
            related[word] = [words[at] for at in near if wordnet.implies(words[at], word)][:_MOST_WORDS]
    return related


@torch.no_grad()
def _vectors(words: list[str]) -> NDArray[np.float32]:
    tokenizer, encoder, sums = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER), []
    for start in range(0, len(words), 512):
        batch = tokenizer(words[start : start + 512], padding=True, return_tensors="pt")
        sums.append((encoder(**batch)[0] * batch.attention_mask[..., None]).sum(1))
    return torch.nn.functional.normalize(torch.cat(sums)).numpy()
