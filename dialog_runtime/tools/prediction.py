"""Predictions for each turn of a log, with the log's own earlier turns as context.

No hook is run and no database is written to.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from dialog_runtime.bot import Bot
from dialog_runtime.chatlog import Conversation, exchanges
from dialog_runtime.config.folder import SETTINGS_FILE
from dialog_runtime.errors import InputError
from dialog_runtime.loading.components import Components, assemble
from dialog_runtime.models.acts import ActClassifier
from dialog_runtime.models.categories import Category
from dialog_runtime.reply import Reply
from dialog_runtime.understanding.classifier import Classification

Predictor = Callable[[Conversation], Iterator[str]]


def classifications(components: Components, conversation: Conversation) -> Iterator[Classification]:
    return map(components.classifier.classify_in_context, exchanges(conversation))


def _categories(components: Components, conversation: Conversation) -> Iterator[str]:
    return (found.best for found in classifications(components, conversation))


def _learned(components: Components, conversation: Conversation) -> Iterator[Category]:
    return (components.classifier.learned[name][0] for name in _categories(components, conversation))


def _patterns(components: Components, conversation: Conversation) -> Iterator[str]:
    return (next(iter(category.patterns), "") for category in _learned(components, conversation))


def _generated(components: Components, conversation: Conversation) -> Iterator[str]:
    decoder = components.classifier.model.decoder
    for category in _learned(components, conversation):
        yield decoder.write(category.pattern_condition) if decoder and category.pattern_condition is not None else ""


def _served(components: Components, conversation: Conversation) -> Iterator[Reply]:
    """The bot answers each turn, and is then told what the log's agent said in its place."""
    bot = Bot(components)
    for exchange in exchanges(conversation):
        bot.overhear("log", exchange.previous_reply)
        if (session := bot.store.load("log")) and session.frames and not session.frames[-1].was_heard:
            session.frames.clear()  # The user never saw the bot's question, and is answering the agent's.
        yield bot.respond(exchange.turn, session="log")


def _slots(components: Components, conversation: Conversation) -> Iterator[str]:
    return (json.dumps(reply.slots, ensure_ascii=False) for reply in _served(components, conversation))


def _replies(components: Components, conversation: Conversation) -> Iterator[str]:
    return (reply.text for reply in _served(components, conversation))


_FIELDS = {"category": _categories, "pattern": _patterns, "generated": _generated, "reply": _replies, "slots": _slots}
FIELDS = [*_FIELDS, "act"]


def predictor(path: Path, field: str) -> Predictor:
    """`path` is a bot's folder or, for acts, also an act model's."""
    if field != "act":
        return partial(_FIELDS[field], assemble(path, None))
    acts = assemble(path, None).acts if (path / SETTINGS_FILE).exists() else ActClassifier.load(path)
    if acts is None:
        raise InputError(f"{path}: this bot has no act model. Name one under 'acts' in {SETTINGS_FILE}.")
    return lambda conversation: (act.name for act in acts.classify_conversation(conversation))
