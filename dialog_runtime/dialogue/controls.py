"""Steering the conversation itself: cancel, start over, repeat, another result, and handoff."""

from dialog_runtime.answers.strategy import Playbook, Strategy
from dialog_runtime.config.specs import Control
from dialog_runtime.dialogue import results
from dialog_runtime.sessions.session import Session
from dialog_runtime.text.words import any_whole
from dialog_runtime.turn import Turn

_MAX_SPOKEN_CHARS = 45


def control_in(turn: Turn, strategy: Strategy | None) -> Control | None:
    """The control that the message is, in so many words. These work without categories of their own."""
    forms, language = turn.session.forms, turn.language
    if turn.pressed or len(turn.text) > _MAX_SPOKEN_CHARS:
        return None
    if strategy and strategy.is_wired and turn.is_sure and not forms:
        return None
    control: Control
    if language.start_over.compiled.match(turn.text):
        control = "start_over"
    elif language.repeat.compiled.match(turn.text):
        control = "repeat"
    elif (forms or not strategy) and language.cancel.compiled.match(turn.text):
        control = "cancel"  # With no form under way, "cancel it" may well be about an order.
    else:
        return None
    has_own_wording = strategy and control in strategy.controls and turn.is_sure
    return None if has_own_wording else control


def forbids(turn: Turn, strategy: Strategy) -> bool:
    """To an encoder, "don't book it" is much like "book it". But "don't email me" may be what a strategy is for."""
    if turn.pressed or strategy.searches or (strategy.only_talks and not strategy.controls):
        return False
    forbidding = turn.language.forbidding.compiled
    if not (match := forbidding.match(turn.text)):
        return False
    deed = any_whole([match[1]])
    is_correction = deed.search(turn.text, match.end(1)) or (turn.mentions and turn.session.forms)
    if is_correction:  # "Don't book it for Friday" objects to the day, and not to the task.
        return False
    wordings = list(filter(deed.search, [strategy.name, *strategy.examples]))
    return bool(wordings) and not any(map(forbidding.match, wordings))


def refrain(turn: Turn, strategy: Strategy, playbook: Playbook) -> None:
    """The user has forbidden what a strategy does. Any other form goes on."""
    turn.mentions, turn.category = (), None
    if any(form.strategy == strategy.name for form in turn.session.forms):
        turn.category = strategy.name
        steer(turn, "cancel", playbook)
    else:
        turn.say(turn.language.phrases.left_alone, "cancel")


def steer(turn: Turn, control: Control, playbook: Playbook, *, announced: bool = False) -> None:
    """`announced` tells that a template has spoken already."""
    session, phrases = turn.session, turn.language.phrases
    if control == "handoff":
        session.hand_off()
        turn.kind = "handoff"
    elif control == "repeat":
        turn.say(session.last_reply or phrases.fallback, "repeat")
        session.choices = list(turn.offered)
    elif control == "another":
        results.choose_next(turn, playbook)
    else:
        # What has been done stays done, and the reply must not suggest otherwise.
        phrase = phrases.cancelled if session.forms else phrases.nothing_to_cancel
        cancel_forms(session, playbook)
        if control == "start_over":
            session.start_over()
            phrase = phrases.started_over
        if not announced:
            turn.say(phrase, "cancel")


def cancel_forms(session: Session, playbook: Playbook) -> None:
    while session.forms:
        session.unset(playbook.by_name[session.forms.pop().strategy].clears)
