"""A category's logged replies, ranked by mean BLEU-2 against its others (Murata and Sakai, 3.4)."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dialog_runtime.answers.claims import is_courtesy, is_sayable, states_nothing
from dialog_runtime.languages.language import Language
from dialog_runtime.models.categories import NEEDS_DATA_ABOVE
from dialog_training.corpus.lexicon import VALUE
from dialog_training.evaluation.bleu import BleuTable

BANK_SIZE = 8

# Comparing with a fixed sample keeps the time linear in the category's size.
_REFERENCES = 512
_CANDIDATES = 10_000
_LEAST_QUESTION_SHARE = 0.1
"""Rarer questions mostly answered the few turns that don't belong in the category."""
_ADDRESS = re.compile(r"(?:^|(?<=[.!?] ))([\w' ]+(?=,)|\w+|[Tt]hank you),? \{(?:name|value)\}(?=[,.!]|$)")


class Bank(NamedTuple):
    patterns: list[str]
    replies: list[str]
    data_share: float


def build_bank(logged: Sequence[str], shown: Sequence[str], language: Language) -> Bank:
    """The `logged` replies are ranked, and only their `shown` forms are kept."""
    counts = Counter(" ".join(reply.split()) for reply in logged if reply)
    if not counts:
        return Bank([], [], 0)
    ranked = rank_by_bleu(counts)
    # Where a reply is masked further in some conversations than in others, its commonest form comes last and wins.
    forms = reversed(Counter(zip(logged, shown, strict=True)).most_common())
    shown_as = {" ".join(reply.split()): " ".join(form.split()) for (reply, form), _ in forms}
    harmless: Counter[str] = Counter()
    without_facts = 0
    for reply in ranked:
        if states_nothing(_without_address(reply, language), language):
            without_facts += counts[reply]
            if is_sayable(impersonal := _without_address(shown_as[reply], language), language):
                harmless[impersonal] += counts[reply]
    sayable, considered = list(harmless), sum(counts[reply] for reply in ranked)
    # A turn that got no reply, as a goodbye often does, needed no data.
    data_share = (1 - without_facts / considered) * counts.total() / len(logged)
    if data_share > NEEDS_DATA_ABOVE:
        # Here even "Anything else?" would suggest that the job was done, so the bot may only ask for details.
        sayable = [reply for reply in sayable if re.search(language.asks_for_details, reply)]
        if sum(harmless[reply] for reply in sayable) < _LEAST_QUESTION_SHARE * considered:
            sayable = []
        elif sayable:
            sayable = rank_by_bleu(Counter({reply: harmless[reply] for reply in sayable}))
    whole_first = sorted(ranked, key=lambda reply: shown_as[reply].count(VALUE) > reply.count(VALUE))
    patterns = list(dict.fromkeys(map(shown_as.__getitem__, whole_first)))
    return Bank(patterns[:BANK_SIZE], sayable[:BANK_SIZE], round(data_share, 3))


def _without_address(reply: str, language: Language) -> str:
    """The name in "Thanks, Ada!" is no fact, and the sentence stands without it."""
    return _ADDRESS.sub(lambda match: match[1] if is_courtesy(match[1], language) else match[0], reply)


def rank_by_bleu(counts: Counter[str]) -> list[str]:
    replies = [reply for reply, _ in counts.most_common(_CANDIDATES)]
    occurrences = np.repeat(np.arange(len(replies)), [counts[reply] for reply in replies])
    references = np.random.default_rng(0).permutation(occurrences)[:_REFERENCES]
    scores = BleuTable(replies).every_pair(np.arange(len(replies)), references)
    # A reply is not its own reference, though its repetitions are.
    own, first = np.unique(references, return_index=True)
    scores[own, first] = np.nan
    means = np.nansum(scores, axis=1) / np.maximum(np.isfinite(scores).sum(axis=1), 1)
    return [replies[index] for index in np.argsort(-means, stable=True)]
