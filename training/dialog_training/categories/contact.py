"""Adds to each category its part in the conversations: its role, how many came for it, and a draft flow."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from dialog_runtime.models.categories import Category
from dialog_training.categories.training_data import TrainingData, wired_names
from dialog_training.reasons.drafts import Drafter
from dialog_training.reasons.findings import Findings


def with_reasons(categories: Sequence[Category], data: TrainingData, findings: Findings | None) -> list[Category]:
    if not findings:
        return [one if data.turns else _as_before(one, data) for one in categories]
    folder = data.folder
    drafter = Drafter(data.turns, findings, folder)
    has_file = wired_names(folder) | folder.dropped_categories
    manners = data.stock - {"handoff"}
    found = []
    for number, (category, group) in enumerate(zip(categories, findings.groups, strict=True)):
        role = group.role if group else "small talk" if category.name in manners else _as_before(category, data).role
        if role != "request":
            # What an agent said to one answer is no reply to another.
            found.append(replace(category, role=role, replies=() if role == "answer" else category.replies))
            continue
        draft = None if category.name in has_file else drafter.draft(number, category.name)
        found.append(replace(category, conversations=len(findings.openings(number)), draft=draft and draft._asdict()))
    return found


def with_earlier_counts(categories: list[Category], data: TrainingData) -> list[Category]:
    """With no logs, the shares and the successors that the earlier logs gave are still the best that are known."""
    earlier = data.earlier.classifier.learned if data.earlier else {}
    if not any(one.patterns for learned in earlier.values() for one in learned):
        return categories
    # A former name may have been given up for being private.
    counted, names = [], {one.name for one in categories}
    for category in categories:
        learned, followed = earlier.get(category.name, []), Counter[str]()
        for successor, count in (pair for one in learned for pair in one.followed_by.items()):
            if (name := data.folder.renamed.get(successor, successor)) in names:
                followed[name] += count
        counted.append(replace(category, share=sum(one.share for one in learned), followed_by=dict(followed)))
    return counted


def _as_before(category: Category, data: TrainingData) -> Category:
    learned = data.earlier.classifier.learned.get(category.name) if data.earlier else None
    if not learned:
        return category
    conversations = sum(one.conversations for one in learned)
    return replace(category, role=learned[0].role, conversations=conversations, draft=learned[0].draft)
