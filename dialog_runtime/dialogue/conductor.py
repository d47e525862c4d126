"""Decides who gets a turn: the form that is waiting, the latest search, or the strategy of the turn's category."""

from collections.abc import Mapping

from dialog_runtime.dialogue import controls, results
from dialog_runtime.dialogue.forms import Forms
from dialog_runtime.dialogue.interview import Interview
from dialog_runtime.dialogue.listener import Listener
from dialog_runtime.dialogue.values import accept, explain_refusals
from dialog_runtime.errors import DialogError
from dialog_runtime.slots.spec import SlotSpec
from dialog_runtime.strategies.strategy import Playbook, Strategy
from dialog_runtime.turn import Turn, log


class Conductor:
    def __init__(self, playbook: Playbook, listener: Listener, slots: Mapping[str, SlotSpec]) -> None:
        self._playbook = playbook
        self._listener = listener
        self._forms = Forms(playbook, slots)
        self._interview = Interview(playbook, self._forms, slots)

    async def conduct(self, turn: Turn) -> None:
        """Answer a turn. A failure becomes the bot's error reply, and leaves the session usable."""
        session = turn.session
        turn.offered, session.choices = session.choices, []
        if session.handed_off:
            return
        try:
            strategy = await self._listener.hear(turn) if turn.text.strip() else None
            if control := controls.spoken(turn, strategy):
                turn.category = session.forms[-1].strategy if session.forms else None
                controls.steer(turn, control, self._playbook)
            elif session.forms and self._interview.goes_on(turn):
                await self._interview.take(turn, strategy)
            else:
                session.forms.clear()
                await self._take_request(turn, strategy)
            if not turn.said and not session.handed_off:
                await self._forms.fall_back(turn)
        except DialogError as error:
            log.error("%s", error, exc_info=error.__cause__)
            turn.say(turn.language.phrases.error, "error")
            turn.kind, turn.error = "error", error

    async def _take_request(self, turn: Turn, strategy: Strategy | None) -> None:
        """Nothing is waiting for an answer."""
        implied = None
        if turn.mentions:
            accept(turn)
            if implied := self._implied_by_values(turn, strategy):
                strategy, turn.category = implied, implied.name
            if explain_refusals(turn, strategy) and not (strategy and strategy.need and (implied or turn.is_sure)):
                return
        if turn.session.results and (pick := results.pick(turn, self._playbook)):
            # "Book the second one."
            uses_row = bool(strategy and pick.name in strategy.rows and (implied or turn.is_sure))
            if not (results.choose(turn, pick, self._playbook, quietly=uses_row) and uses_row):
                turn.category = turn.session.last_search or turn.category
                return
        if strategy and strategy.only_talks:
            await self._forms.answer_or_fall_back(turn, strategy)
        elif strategy:
            self._forms.begin(turn, strategy)
        elif turn.pressed:
            turn.say(turn.language.phrases.noted, "template")
        else:
            await self._forms.fall_back(turn)
        if turn.session.forms:
            await self._forms.advance(turn)

    def _implied_by_values(self, turn: Turn, strategy: Strategy | None) -> Strategy | None:
        """The strategy that a turn's values call for, where its category has no use for them: "actually, chinese".

        That is the last search, or else the only strategy that takes them all and does nothing without a yes.
        """
        session, strategies = turn.session, self._playbook.by_name
        given = turn.changed | (turn.refused.keys() - session.slots.keys()) if turn.refused else turn.changed
        is_meant = strategy and strategy.is_wired and not strategy.is_small_talk
        if not given or (strategy and is_meant and (turn.is_sure or not given.isdisjoint(strategy.slots))):
            return None
        last = strategies.get(session.last_search or "")
        if last and not given.isdisjoint(last.slots):
            return last
        fitting = [one for one in strategies.values() if not given.isdisjoint(one.need) and given <= one.reach]
        # A stray number starts no booking, unless there is something to book.
        fitting = [one for one in fitting if one.searches] or [
            one for one in fitting if one.confirm and one.rows and one.rows.issubset(session.results)
        ]
        return fitting[0] if len(fitting) == 1 else None
