"""What `train` says of the categories when it ends."""

from collections.abc import Sequence

from dialog_runtime.models.categories import Category
from dialog_training.categories.training_data import TrainingData

_SHOWN = 10


def describe_categories(categories: Sequence[Category], data: TrainingData) -> str:
    categories = [one for one in categories if one.name not in data.folder.dropped_categories]
    reasons = sorted((one for one in categories if one.conversations), key=lambda one: (-one.conversations, one.name))
    if not reasons:
        largest = sorted(categories, key=lambda one: -one.share)[:_SHOWN]
        shares = (f"{one.share:7.1%}  {one.name}" for one in largest)
        return "\n".join([f"Trained {len(categories)} categories. The largest:", *shares])
    lines = [f"Trained {len(categories)} categories. The reasons for contact, by conversations:"]
    width = max(len(one.name) for one in reasons)
    for one in reasons:
        name = f"{one.name:{width}}  has a draft" if one.draft else one.name
        lines.append(f"{one.conversations:7,} {one.conversations / data.conversations:6.1%}  {name}")
    top = reasons[:_SHOWN]
    covered = sum(one.conversations for one in top) / data.conversations
    lines.append(f"The top {len(top)} cover {covered:.0%} of the {data.conversations:,} conversations.")
    return "\n".join(lines)
