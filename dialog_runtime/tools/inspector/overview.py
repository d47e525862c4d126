"""All that the page shows of a bot, as plain data."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from itertools import chain, zip_longest
from typing import Any, Literal

import numpy as np

from dialog_runtime.config.specs import StrategySpec
from dialog_runtime.loading.components import Components
from dialog_runtime.models.categories import NEEDS_DATA_ABOVE, Category
from dialog_runtime.tools.checks.specs import is_wired, kinds_of
from dialog_runtime.tools.inspector.atlas import Spot, stages
from dialog_runtime.tools.inspector.documents import Documents

Status = Literal["todo", "learned", "wired"]

_WIRING_ORDER = ("todo", "learned", "wired")
_SHOWN = 6


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A category as the bot's files have renamed and merged it."""

    name: str
    trained_as: list[str]
    share: float
    data_share: float
    status: Status
    """`todo` needs an answer, and `learned` gets by on the logs' own replies."""
    kinds: list[str]
    file: str
    keywords: list[str]
    turns: list[str]
    patterns: list[str]
    replies: list[str]
    followed_by: dict[str, int]


def overview(components: Components, documents: Documents, spots: Mapping[str, Spot]) -> dict[str, Any]:
    """The categories come in the order in which to wire them."""
    specs = {str(name): spec for spec in components.folder.strategies for name in spec.category}
    renamed = components.folder.renamed
    summaries = [
        _summary(name, learned, specs.get(name, StrategySpec()), documents.of_category[name], renamed)
        for name, learned in components.classifier.learned.items()
    ]
    summaries.sort(key=lambda one: (_WIRING_ORDER.index(one.status), -one.share, one.name))
    followed = np.array([[one.followed_by.get(other.name, 0) for other in summaries] for one in summaries], float)
    return {
        "name": components.folder.path.resolve().name,
        "language": components.folder.language.code,
        "categories": [
            {**asdict(one), **spots[one.name]._asdict(), "stage": stage}
            for one, stage in zip(summaries, stages(followed), strict=True)
        ],
        "files": {name: {"text": one.text, "version": one.version} for name, one in documents.by_name.items()},
    }


def _summary(name: str, learned: list[Category], spec: StrategySpec, file: str, renamed: Mapping[str, str]) -> Summary:
    share = sum(one.share for one in learned)
    data_share = sum(one.share * one.data_share for one in learned) / share if share else learned[0].data_share
    replies = _mixed(one.replies for one in learned)
    followed: Counter[str] = Counter()
    for successor, count in chain.from_iterable(one.followed_by.items() for one in learned):
        followed[renamed.get(successor, successor)] += count
    return Summary(
        name=name,
        trained_as=[one.name for one in learned],
        share=share,
        data_share=data_share,
        status="wired" if is_wired(spec) else "learned" if replies and data_share <= NEEDS_DATA_ABOVE else "todo",
        kinds=kinds_of(spec) or ["retrieval"],
        file=file,
        keywords=_mixed(one.keywords for one in learned),
        turns=_mixed(one.typical_turns for one in learned),
        patterns=_mixed(one.patterns for one in learned),
        replies=replies,
        followed_by=dict(followed.most_common()),
    )


def _mixed(lists: Iterable[Iterable[str]]) -> list[str]:
    """The best of each list first."""
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))[:_SHOWN]
