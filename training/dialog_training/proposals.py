"""Groups the turns that a bot rejected or handed off: examples for its categories, and new categories."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import yaml
from msgspec import to_builtins

from dialog_runtime.chatlog import USER, Conversation, Missed
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.loading.components import make_classifier, open_database, slot_reader
from dialog_runtime.models.categories import TURNS_FILE
from dialog_runtime.models.graph import Array
from dialog_runtime.tools.proposals import Proposal, Proposals
from dialog_runtime.understanding.classifier import Classifier
from dialog_training.categories.naming import Descriptions
from dialog_training.corpus.masking import masked_share
from dialog_training.corpus.sources import read_sources
from dialog_training.corpus.turns import Turns, mask_turns
from dialog_training.reasons.grouping import linked
from dialog_training.reasons.names import Namer, first_free
from dialog_training.reasons.vectors import vectors_of
from dialog_training.sentence_table.table import shipped_table

MAX_TURNS = 4000
"""Of more missed turns, the latest are grouped."""

_ALIKE, _ALIKE_WITH_NO_TABLE = 0.25, 0.12
_NEAR_A_CATEGORY = 0.4
_SHOWN = 8
_HEADER = """\
# Written by `dialog-runtime train` from the turns that the bot rejected or handed off. The bot does not read this file.
# To take a proposal, copy its examples into that category's strategy file, or into a new one, and train again.
"""


def propose(
    bot: Path,
    logs: Sequence[Path],
) -> Proposals:
    """From turn logs. It writes nothing, and raises `DialogError`."""
    return propose_from(bot, read_sources(logs).turn_logs)


def propose_from(bot: Path, conversations: Sequence[Conversation]) -> Proposals:
    folder = BotFolder.read(bot)
    database = open_database(folder)
    slots = {str(name): spec for name, spec in folder.settings.slots.items()}
    classifier = make_classifier(folder, database, slot_reader(folder, database, slots))
    turns = mask_turns(conversations, folder.language, database=database)
    said = (one for conversation in conversations for one in conversation if one.role == USER and one.content)
    missed = np.flatnonzero([isinstance(one, Missed) for one in said])
    groups = _proposals(missed[-MAX_TURNS:], turns, folder, classifier) if len(missed) else ()
    return Proposals(missed=len(missed), groups=tuple(sorted(groups, key=lambda one: (-one.turns, one.category))))


def _proposals(rows: Array, turns: Turns, folder: BotFolder, classifier: Classifier) -> Iterator[Proposal]:
    descriptions, namer = Descriptions(turns.quoted_turns, folder.language), Namer(turns.quoted_turns, folder.language)
    taken = {*classifier.names, *(str(spec.title) for spec in (*folder.strategies, *folder.dropped))}
    written = {example.lower() for spec in folder.strategies for example in spec.plain_examples}
    for category, own in _groups(rows, turns, folder, classifier):
        is_new = category is None
        if category and (category in folder.dropped_categories or classifier.learned[category][0].role == "answer"):
            continue
        if is_new and turns.people.among(turns.conversation[row] for row in own) < turns.people.several:
            continue
        name = category or first_free(namer.names([turns.quoted_turns[row] for row in own]), taken, otherwise="other")
        taken.add(name)
        typical = [text for text in descriptions.typical(own, 3 * _SHOWN) if text.lower() not in written]
        yield Proposal(
            category=name,
            new=is_new,
            turns=len(own),
            keywords=tuple(descriptions.keywords(own)),
            examples=tuple([text for text in typical if "{" not in text][:_SHOWN]),
            masked=tuple([text for text in typical if "{" in text and masked_share(text) <= 0.5][:_SHOWN]),
        )


def _groups(rows: Array, turns: Turns, folder: BotFolder, classifier: Classifier) -> Iterator[tuple[str | None, Array]]:
    """The rows for each existing category, and then each group of the others."""
    table, texts = shipped_table(folder.language.code), [turns.typed[row].turn for row in rows]
    known = _known_turns(folder, classifier)
    vectors = vectors_of([*map(classifier.mask, texts), *(text for text, _ in known)], table)
    own, others = vectors[: len(texts)], vectors[len(texts) :]
    groups = linked((own @ own.T).toarray(), least=_ALIKE if table else _ALIKE_WITH_NO_TABLE)
    names = np.array([name for _, name in known], object)
    categories = np.full(len(texts), "", object)
    for row, found in enumerate(classifier.classify_all(list(map(classifier.mask, texts)))):
        nearness = (others[names == found.best] @ own[[row]].T).toarray().max(initial=0)
        categories[row] = found.best if found.category or nearness >= _NEAR_A_CATEGORY else ""
    for group in np.unique(groups):
        # Like turns stay together: a new topic is not split up because a few of them are near some category.
        categories[groups == group] = Counter(categories[groups == group]).most_common(1)[0][0]
    yield from ((name, rows[categories == name]) for name in sorted(set(categories) - {""}))
    yield from ((None, rows[groups == group]) for group in np.unique(groups[categories == ""]))


def _known_turns(folder: BotFolder, classifier: Classifier) -> list[tuple[str, str]]:
    stored = json.loads(classifier.model.folder.read(TURNS_FILE))
    logged = [
        (text, name) for name, learned in classifier.learned.items() for one in learned for text in stored[one.name]
    ]
    return logged + [
        (classifier.mask(text), str(spec.title)) for spec in folder.strategies for text in spec.plain_examples
    ]


def as_yaml(proposals: Proposals) -> bytes:
    return (_HEADER + yaml.safe_dump(to_builtins(proposals), allow_unicode=True, sort_keys=False, width=120)).encode()


def describe_proposals(proposals: Proposals, file: Path) -> str:
    outcome = f"{file} proposes:" if proposals.groups else "Too few are alike to propose anything."
    lines = [f"{proposals.missed:,} turns were rejected or handed off. {outcome}"]
    for one in proposals.groups[:_SHOWN]:
        lines.append(f"{one.turns:7,}  {'a new category,' if one.new else 'examples for'} {one.category}")
    return "\n".join(lines)
