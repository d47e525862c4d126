"""One turn, from its checked arguments and its session to the reply."""

from functools import partial

from dialog_runtime.assembly import Parts
from dialog_runtime.chatlog import ASSISTANT, USER, Message
from dialog_runtime.errors import DialogError, InputError, suggest
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.retries import remember_reply
from dialog_runtime.sessions.session import MAX_HISTORY, Session
from dialog_runtime.turn import Turn, log

_EARLIER_MESSAGES = 6
_TOP_CATEGORIES = 3


async def run_turn(parts: Parts, turn: Turn, session: Session) -> Reply:
    history, folder = session.history, parts.folder
    turn.session, turn.earlier, turn.classify_act = session, history[-_EARLIER_MESSAGES:], parts.classify_act
    turn.language, turn.zone = folder.language, turn.zone or folder.timezone
    if parts.database and parts.slot_reader.stale():
        await _refresh_slots(parts, turn)
    if turn.chosen is not None:
        _check_category(turn.chosen, parts)
    session.turns += 1
    is_doubled = len(history) > 1 and history[-2].content == turn.text
    turn.is_doubled, turn.retry_s = is_doubled, folder.settings.sessions.retry_s
    if not is_doubled:
        session.step += 1

    await parts.conductor.conduct(turn)

    reply = _reply(turn, parts)
    session.masked_turn = turn.masked
    history += Message(USER, turn.text), Message(ASSISTANT, reply.text)
    if len(history) > MAX_HISTORY:
        del history[:-MAX_HISTORY]
    if turn.message_id and not reply.error:  # After a failure, the same id tries again.
        remember_reply(session, turn.message_id, turn.text, turn.clock(), reply.to_record())
    return reply


def _check_category(category: str, parts: Parts) -> None:
    strategies = parts.playbook.by_category
    if not isinstance(category, str) or category not in strategies:
        raise InputError(f"The bot has no category {category!r}. {suggest(str(category), strategies)}")


async def _refresh_slots(parts: Parts, turn: Turn) -> None:
    assert parts.database
    try:
        await turn.waiter.call(parts.database.workers, parts.slot_reader.refresh)
    except DialogError as error:
        log.error("%s. The slot keeps its earlier values.", error)


def _reply(turn: Turn, parts: Parts) -> Reply:
    session, classification, place = turn.session, turn.classification, turn.place
    return Reply(
        turn.language.sentence_gap.join(turn.said),
        turn.category,
        classification.confidence if classification else float(turn.pressed is not None),
        turn.kind,
        session.slots.copy(),
        place.label if place else None,
        [choice.label for choice in session.choices] if session.choices else [],
        turn.data,
        session.forms[-1].asked if session.forms else None,
        session.handed_off,
        turn.mentions,
        turn.error,
        turn.act_name,
        None if turn.scores is None else partial(parts.classifier.top, turn.scores, _TOP_CATEGORIES),
    )
