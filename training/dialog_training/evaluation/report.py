"""What `dialog-runtime evaluate` measures."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, exchanges
from dialog_runtime.loading.components import Components
from dialog_runtime.understanding.classifier import Classification
from dialog_training.corpus.labelled import Example
from dialog_training.corpus.sources import Sources
from dialog_training.corpus.turns import mask_turns
from dialog_training.evaluation.bleu import bleu2
from dialog_training.evaluation.measures import caught_share, clustering_scores, label_scores


def evaluate(components: Components, sources: Sources) -> dict[str, Any]:
    """A section for the logs and one for the labelled examples, whichever there are."""
    report = {}
    if sources.conversations:
        report["logs"] = _on_logs(components, sources.conversations)
    if sources.examples:
        report["examples"] = _on_examples(components, sources.examples)
    return report


def _on_logs(components: Components, conversations: Sequence[Conversation]) -> dict[str, Any]:
    classifier = components.classifier
    typed = [pair for log in conversations for pair in exchanges(log)]
    acts = [act for log in conversations for act in _reply_acts(log)]
    spoken = [(classifier.classify_in_context(pair), act) for pair, act in zip(typed, acts, strict=True) if pair.turn]
    found = [one for one, _ in spoken]
    report: dict[str, Any] = {"turns": len(found), "rejected": _rejected(found)}
    if labelled := [(act, one.best) for one, act in spoken if act]:
        report |= clustering_scores(*zip(*labelled, strict=True))

    masked = mask_turns(
        conversations, components.folder.language, slots=components.slot_reader, database=components.database
    ).masked
    answered = [(one.best, pair.reply) for one, pair in zip(found, masked, strict=True) if pair.reply]
    learned = {name: categories[0] for name, categories in classifier.learned.items()}
    if decoder := classifier.model.decoder:
        retrieved = {name: next(iter(one.patterns), "") for name, one in learned.items()}
        written = {
            name: "" if one.pattern_condition is None else decoder.write(one.pattern_condition)
            for name, one in learned.items()
        }
        for label, replies in ("bleu2_retrieval", retrieved), ("bleu2_decoder", written):
            report[label] = float(
                bleu2([replies[name] for name, _ in answered], [reply for _, reply in answered]).mean()
            )
    return report


def _reply_acts(log: Conversation) -> list[str | None]:
    """For each user turn, the act of the reply to it: the label that the paper scores categories against."""
    messages = [message for message in log if message.role in (USER, ASSISTANT)]
    return [
        reply.act if reply.role == ASSISTANT else None
        for turn, reply in pairwise([*messages, *messages[-1:]])
        if turn.role == USER
    ]


def _on_examples(components: Components, examples: Sequence[Example]) -> dict[str, Any]:
    classifier, renamed = components.classifier, components.folder.renamed
    found = classifier.classify_all([classifier.mask(text) for text, _ in examples])
    labels = [renamed.get(label, label) for _, label in examples if label]
    inside = [one for one, (_, label) in zip(found, examples, strict=True) if label]
    outside = [one for one, (_, label) in zip(found, examples, strict=True) if not label]
    report: dict[str, Any] = {"examples": len(examples)}
    if outside:
        report["out_of_scope_rejected"] = _rejected(outside)
    if inside and outside:
        report["out_of_scope_caught_at_5_percent"] = caught_share(
            *([one.out_of_scope for one in side] for side in (inside, outside))
        )
    if inside:
        report["rejected"] = _rejected(inside)
        best = [one.best for one in inside]
        # Labels that are not the bot's categories can still be compared with them as a clustering.
        shares_names = not set(labels).isdisjoint(classifier.names)
        report |= (
            label_scores(labels, best, [one.confidence for one in inside])
            if shares_names
            else clustering_scores(labels, best)
        )
    return report


def _rejected(found: Sequence[Classification]) -> float:
    return fmean(one.category is None for one in found)
