"""One turn, from a checked request and its session to the reply."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import partial
from typing import Any

from dialog_runtime.assembly import Parts
from dialog_runtime.chatlog import ASSISTANT, USER, Message
from dialog_runtime.errors import DialogError, InputError, suggest
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.session import MAX_ANSWERED, MAX_HISTORY, Choice, Session
from dialog_runtime.turn import Turn, log
from dialog_runtime.waiting import Waiter

_EARLIER_MESSAGES = 6
_TOP_CATEGORIES = 3


@dataclass(slots=True)
class Request:
    text: str
    session: str | None
    context: Mapping[str, Any]
    message_id: str | None
    zone: tzinfo | None
    category: str | None
    clock: Callable[[], float]
    rehearsal: bool
    waiter: Waiter
    has_own_state: bool


async def answer(parts: Parts, request: Request, session: Session) -> Reply:
    text, message_id, category, waiter = request.text, request.message_id, request.category, request.waiter
    history, folder = session.history, parts.folder
    if parts.database and parts.slot_reader.stale():
        await _refresh_slots(parts, waiter)
    if category is not None:
        session.choices.append(button := _button(parts, text, category))
    session.turns += 1
    session.step += len(history) < 2 or history[-2].content != text
    turn = Turn(
        text,
        session,
        request.session,
        message_id,
        request.context,
        waiter,
        folder.language,
        lambda: datetime.fromtimestamp(request.clock(), request.zone or folder.timezone),
        parts.classify_act,
        request.rehearsal,
        history[-_EARLIER_MESSAGES:],
    )
    await parts.conductor.conduct(turn)
    if category is not None and button in session.choices:
        session.choices.remove(button)
    reply = _reply(turn, parts)
    session.masked_turn = turn.masked
    history += Message(USER, turn.text), Message(ASSISTANT, reply.text)
    del history[:-MAX_HISTORY]
    if message_id and not reply.error:  # After a failure, the same id tries again.
        session.answered[message_id] = reply.to_record()
        if len(session.answered) > MAX_ANSWERED:
            del session.answered[next(iter(session.answered))]
    return reply


def _button(parts: Parts, text: str, category: str) -> Choice:
    strategies = parts.playbook.by_category
    if not isinstance(category, str) or category not in strategies:
        raise InputError(f"The bot has no category {category!r}. {suggest(str(category), strategies)}")
    return Choice(text.strip(), run=strategies[category].name)


async def _refresh_slots(parts: Parts, waiter: Waiter) -> None:
    try:
        await waiter.call(parts.slot_reader.refresh)
    except DialogError as error:
        log.error("%s. The slot keeps its earlier values.", error)


def _reply(turn: Turn, parts: Parts) -> Reply:
    session, classification = turn.session, turn.classification
    return Reply(
        turn.language.sentence_gap.join(turn.said),
        turn.category,
        classification.confidence if classification else float(turn.pressed is not None),
        turn.kind,
        dict(session.slots),
        turn.place and str(turn.place),
        [choice.label for choice in session.choices],
        turn.data,
        session.forms[-1].asked if session.forms else None,
        session.handed_off,
        turn.mentions,
        turn.error,
        lambda: turn.act and turn.act.name,
        None if turn.scores is None else partial(parts.classifier.top, turn.scores, _TOP_CATEGORIES),
    )
