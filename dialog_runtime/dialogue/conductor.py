"""Decides what a turn means where the conversation stands: a new request, an answer, a correction or an aside."""

import re
from collections.abc import Mapping

from dialog_runtime.config.specs import Control
from dialog_runtime.dialogue import results
from dialog_runtime.dialogue.confirmation import verdict
from dialog_runtime.dialogue.forms import Forms
from dialog_runtime.dialogue.listener import Listener
from dialog_runtime.dialogue.turn import Turn, log
from dialog_runtime.errors import DialogError
from dialog_runtime.sessions.session import Form
from dialog_runtime.slots.spec import SlotSpec
from dialog_runtime.strategies.strategy import Playbook, Strategy
from dialog_runtime.text import words

MAX_MISUNDERSTOOD = 3
MAX_INTERRUPTED = 6

_SURE = 0.8
"""A category needs this confidence to win over a reading that the context suggests."""
_LIKELY = 0.5


class Conductor:
    def __init__(self, playbook: Playbook, listener: Listener, slots: Mapping[str, SlotSpec]) -> None:
        self._playbook = playbook
        self._listener = listener
        self._slots = slots
        self._forms = Forms(playbook, slots)

    async def conduct(self, turn: Turn) -> None:
        """Answer a turn. A failure becomes the bot's error reply, and leaves the session usable."""
        session = turn.session
        turn.offered, session.choices = session.choices, []
        if session.handed_off:
            return
        try:
            strategy = self._listener.hear(turn) if turn.text.strip() else None
            if session.forms:
                await self._continue(turn, strategy, session.forms[-1])
            else:
                await self._open(turn, strategy)
            if not turn.said and not session.handed_off:
                await self._forms.fall_back(turn)
        except DialogError as error:
            log.error("%s", error, exc_info=error.__cause__)
            turn.say(turn.language.phrases.error, "error")
            turn.kind, turn.error = "error", error

    async def _open(self, turn: Turn, strategy: Strategy | None) -> None:
        """Nothing is waiting for an answer."""
        session = turn.session
        self._listener.accept(turn, turn.mentions)
        if self._explain_refusals(turn, strategy) and not (strategy and strategy.need and _is(turn, _SURE)):
            return
        if session.results and self._picks_result(turn, strategy):
            return
        search = self._search_for(turn) if turn.changed else None
        if search and _corrects(turn, search, strategy):
            strategy, turn.category = search, search.name
        if strategy:
            self._forms.begin(turn, strategy)
        else:
            await self._forms.fall_back(turn)
        await self._forms.advance(turn)

    async def _continue(self, turn: Turn, strategy: Strategy | None, form: Form) -> None:
        """A form is waiting, so the turn is first read as the answer to it."""
        if control := _spoken_control(turn):
            self._credit(turn, form)
            self._forms.steer(turn, control)
            return
        waiting = [self._playbook.by_name[one.strategy] for one in turn.session.forms]
        if not (form.asked or form.confirming or self._answers(turn, waiting)):
            turn.session.forms.clear()  # Its search found nothing, and the user has not changed the terms.
            await self._open(turn, strategy)
            return
        aside = strategy if strategy and strategy.is_wired and strategy not in waiting and _is(turn, _LIKELY) else None
        is_inquiry = aside is not None and self._accept_beside(turn, aside, form)
        if not is_inquiry:
            self._listener.accept(turn, turn.mentions)
        refused = self._explain_refusals(turn, waiting[-1])
        if form.confirming and not (turn.changed or refused or is_inquiry) and await self._settle(turn, form):
            return

        picked = bool(turn.session.results) and self._picks_result(turn, None)
        if picked or self._answers(turn, waiting):
            form.misunderstood = form.interrupted = 0
            if not is_inquiry:
                aside = None
        elif aside:
            form.interrupted += 1
        else:
            form.misunderstood += 1
        if aside:
            self._forms.begin(turn, aside)
        elif picked or turn.mentions or strategy in waiting:
            self._credit(turn, form)
        else:
            turn.category = None
        await self._resume(turn, form, understood=bool(aside or turn.category))

    def _search_for(self, turn: Turn) -> Strategy | None:
        """The last search; or, before any, the only one that needs all the slots that the turn gives."""
        strategies = self._playbook.by_name
        if turn.session.last_search in strategies:
            return strategies[turn.session.last_search]
        fitting = [one for one in strategies.values() if one.searches and turn.changed.issubset(one.need)]
        return fitting[0] if len(fitting) == 1 else None

    def _accept_beside(self, turn: Turn, aside: Strategy, form: Form) -> bool:
        """True for a question, or a clear request where free text was asked for. Its words are not the form's values."""
        wants_text = form.asked is not None and self._slots[form.asked].kind == "text"
        if not re.search(turn.language.inquiry, turn.text) and not (wants_text and aside.steers and _is(turn, _SURE)):
            return False
        answer = None if wants_text else form.asked
        self._listener.accept(turn, [one for one in turn.mentions if one.slot in aside.slots or one.slot == answer])
        return True

    async def _settle(self, turn: Turn, form: Form) -> bool:
        """Act on a yes or a no. False if the turn is neither."""
        agrees = verdict(turn)
        strategy = self._playbook.by_name[form.strategy]
        said = words(turn.text.lower())
        disputed = (
            [] if agrees or turn.mentions else [slot for slot in strategy.clears if slot.rpartition(".")[2] in said]
        )
        if agrees is None and not disputed:
            return False
        self._credit(turn, form)
        if agrees:
            await self._forms.advance(turn, confirmed=True)
        elif disputed:
            del turn.session.slots[disputed[0]]
            self._forms.ask(turn, form, disputed[0])
        elif not (turn.session.results and self._picks_result(turn, None)):
            turn.say(turn.language.phrases.declined, "cancel")
            self._forms.steer(turn, "cancel", announced=True)
        else:
            await self._forms.advance(turn)
        return True

    async def _resume(self, turn: Turn, form: Form, *, understood: bool) -> None:
        forms, phrases = turn.session.forms, turn.language.phrases
        if form.misunderstood >= MAX_MISUNDERSTOOD:
            turn.say(phrases.gave_up, "fallback")
            self._forms.steer(turn, "cancel", announced=True)
            if self._playbook.handoff:
                await self._forms.answer(turn, self._playbook.handoff)
            return
        if form.interrupted >= MAX_INTERRUPTED:
            del forms[:-1]  # The user has moved on.
        if not understood:
            turn.say(phrases.yes_or_no if form.confirming else phrases.not_an_answer, "fallback")
        await self._forms.advance(turn)

    def _answers(self, turn: Turn, waiting: list[Strategy]) -> bool:
        providers = [
            one for strategy in waiting for row in strategy.need for one in self._playbook.providers.get(row, ())
        ]
        wanted = {slot for strategy in (*waiting, *providers) for slot in strategy.slots}
        return any(mention.slot in wanted and mention.kind != "refused" for mention in turn.mentions)

    def _picks_result(self, turn: Turn, strategy: Strategy | None) -> bool:
        """Choose the row that the turn picks. False if it picks none, or goes on to do something with it."""
        name = results.latest_search(turn, self._playbook)
        if name is None or turn.pressed or (index := results.wanted_position(turn, name)) is None:
            return False
        if any(mention.slot == form.asked for mention in turn.mentions for form in turn.session.forms):
            return False
        if results.choose(turn, name, index):
            if strategy and name in strategy.need and _is(turn, _SURE):
                return False
            results.present(turn, name, self._playbook)
        turn.category = turn.session.last_search or turn.category
        return True

    def _explain_refusals(self, turn: Turn, strategy: Strategy | None) -> bool:
        """Say why a value was not taken, if the turn was about that slot."""
        explained = False
        for slot, _, _, _, kind, reason in turn.mentions:
            if (
                kind == "refused"
                and slot not in turn.changed
                and (strategy is None or slot in strategy.slots or slot in turn.session.slots or not _is(turn, _SURE))
            ):
                turn.say(reason, "refusal")
                explained = True
        return explained

    def _credit(self, turn: Turn, form: Form) -> None:
        """An answer belongs to the category that asked, whatever it would get alone."""
        turn.category = form.strategy


def _is(turn: Turn, confidence: float) -> bool:
    """Whether the turn's category has this confidence. A pressed button always has."""
    return turn.classification is None or turn.classification.confidence >= confidence


def _corrects(turn: Turn, search: Strategy, strategy: Strategy | None) -> bool:
    """Whether the turn only changes the terms of the last search, as "actually, chinese" does."""
    if turn.changed.isdisjoint(search.slots):
        return False
    if strategy is None or not strategy.is_wired:
        return True
    return turn.changed.isdisjoint(strategy.slots) and not _is(turn, _SURE)


def _spoken_control(turn: Turn) -> Control | None:
    """These work in any form, whether or not the bot has categories for them."""
    language = turn.language
    patterns: dict[Control, str] = {
        "cancel": language.cancel,
        "start_over": language.start_over,
        "repeat": language.repeat,
    }
    return next((control for control, pattern in patterns.items() if re.search(pattern, turn.text)), None)
