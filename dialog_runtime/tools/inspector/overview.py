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
from dialog_runtime.tools.inspector.outline import outline
from dialog_runtime.tools.reasons import reasons_by_volume

Status = Literal["untrained", "todo", "learned", "wired", "answer"]
"""`todo` needs an answer, `learned` gets by on the logs' own replies, and an `answer` to a question needs none."""

_WIRING_ORDER = ("untrained", "todo", "learned", "wired", "answer")
_SHOWN = 6


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A category as the bot's files have renamed and merged it."""

    name: str
    trained_as: list[str]
    share: float
    data_share: float
    status: Status
    kinds: list[str]
    examples: list[str]
    keywords: list[str]
    turns: list[str]
    patterns: list[str]
    replies: list[str]
    followed_by: dict[str, int]


def overview(components: Components, documents: Documents, spots: Mapping[str, Spot]) -> dict[str, Any]:
    """The categories come in the order in which to wire them. One that is not trained yet has no spot on the map."""
    folder, learned = components.folder, components.classifier.learned
    specs = {str(name): spec for spec in folder.strategies for name in spec.category}
    drafts = {str(name): spec for spec in folder.drafts for name in spec.category}
    summaries = [
        _summary(name, learned.get(name, []), specs.get(name, StrategySpec()), folder.renamed, name in drafts)
        for name in dict.fromkeys([*learned, *specs])
    ]
    summaries.sort(key=lambda one: (_WIRING_ORDER.index(one.status), -one.share, one.name))
    followed = np.array([[one.followed_by.get(other.name, 0) for other in summaries] for one in summaries], float)
    return {
        "name": folder.path.resolve().name,
        "language": folder.language.code,
        "categories": [
            {
                **asdict(one),
                "file": documents.of_category[one.name],
                "spot": spots[one.name]._asdict() if one.name in spots else None,
                "stage": stage,
                "steps": outline(drafts.get(one.name) or specs.get(one.name), folder.settings.slots),
            }
            for one, stage in zip(summaries, stages(followed), strict=True)
        ],
        "reasons": [reason._asdict() for reason in reasons_by_volume(components.classifier)],
        "dropped": {name: documents.of_category[name] for name in sorted(folder.dropped_categories)},
        "files": {name: {"text": one.text, "version": one.version} for name, one in documents.by_name.items()},
    }


def _summary(
    name: str, learned: list[Category], spec: StrategySpec, renamed: Mapping[str, str], is_draft: bool
) -> Summary:
    share = sum(one.share for one in learned)
    data_share = sum(one.share * one.data_share for one in learned) / share if share else 0
    replies = _mixed(one.replies for one in learned)
    followed: Counter[str] = Counter()
    for successor, count in chain.from_iterable(one.followed_by.items() for one in learned):
        followed[renamed.get(successor, successor)] += count
    gets_by = bool(replies) and data_share <= NEEDS_DATA_ABOVE and not is_draft
    return Summary(
        name=name,
        trained_as=[one.name for one in learned],
        share=share,
        data_share=data_share,
        status=_status(learned, spec, gets_by=gets_by),
        kinds=["draft"] if is_draft else kinds_of(spec) or ["retrieval"],
        examples=spec.plain_examples,
        keywords=_mixed(one.keywords for one in learned),
        turns=_mixed(one.typical_turns for one in learned),
        patterns=_mixed(one.patterns for one in learned),
        replies=replies,
        followed_by=dict(followed.most_common()),
    )


def _status(learned: list[Category], spec: StrategySpec, *, gets_by: bool) -> Status:
    if not learned:
        return "untrained"
    if "todo" in kinds_of(spec):
        return "todo"
    if is_wired(spec):
        return "wired"
    if all(one.role == "answer" for one in learned):
        return "answer"
    return "learned" if gets_by and not spec.template else "todo"


def _mixed(lists: Iterable[Iterable[str]]) -> list[str]:
    """The best of each list first."""
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))[:_SHOWN]
