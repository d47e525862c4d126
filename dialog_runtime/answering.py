"""One turn, from its checked arguments and its session to the reply."""

from functools import partial

from dialog_runtime.errors import DialogError, InputError, suggest
from dialog_runtime.loading.components import Components
from dialog_runtime.reply import Reply
from dialog_runtime.sessions.retries import remember_reply
from dialog_runtime.sessions.session import MAX_HISTORY, Session
from dialog_runtime.text.chatlog import ASSISTANT, USER, Message
from dialog_runtime.turn import Turn, log

_EARLIER_MESSAGES = 6
_TOP_CATEGORIES = 3


async def run_turn(components: Components, turn: Turn, session: Session) -> Reply:
    history, folder = session.history, components.folder
    turn.session, turn.earlier, turn.classify_act = session, history[-_EARLIER_MESSAGES:], components.classify_act
    turn.language, turn.zone = folder.language, turn.zone or folder.timezone
    if components.database and components.slot_reader.stale():
        await _refresh_slots(components, turn)
    if turn.chosen is not None:
        _check_category(turn.chosen, components)
    session.turns += 1
    is_doubled = len(history) > 1 and history[-2].content == turn.text
    turn.is_doubled, turn.retry_s = is_doubled, folder.settings.sessions.retry_s
    if not is_doubled:
        session.step += 1

    await components.conductor.conduct(turn)

    reply = _reply(turn, components)
    session.masked_turn = turn.masked
    history += Message(USER, turn.text), Message(ASSISTANT, reply.text)
    if len(history) > MAX_HISTORY:
        del history[:-MAX_HISTORY]
    if turn.message_id and not reply.error:  # After a failure, the same id tries again.
        remember_reply(session, turn.message_id, turn.text, turn.clock(), reply.to_record())
    return reply


def _check_category(category: str, components: Components) -> None:
    strategies = components.playbook.by_category
    if not isinstance(category, str) or category not in strategies:
        raise InputError(f"The bot has no category {category!r}. {suggest(str(category), strategies)}")


async def _refresh_slots(components: Components, turn: Turn) -> None:
    assert components.database
    try:
        await turn.waiter.call(components.database.workers, components.slot_reader.refresh)
    except DialogError as error:
        log.error("%s. The slot keeps its earlier values.", error)


def _reply(turn: Turn, components: Components) -> Reply:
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
        None if turn.scores is None else partial(components.classifier.top, turn.scores, _TOP_CATEGORIES),
    )
