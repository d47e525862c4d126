"""Decides who gets a turn: the form that is waiting, the latest search, or the strategy of the turn's category."""

from collections.abc import Mapping

from dialog_runtime.answers.strategy import Playbook, Strategy
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.dialogue import confirmation, controls, results
from dialog_runtime.dialogue.forms import Forms
from dialog_runtime.dialogue.interview import Interview
from dialog_runtime.dialogue.listener import Listener
from dialog_runtime.dialogue.values import accept, explain_refusals
from dialog_runtime.errors import DialogError, OutcomeUnknownError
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
            strategy = await self._listener.hear(turn)
            if session.forms and confirmation.is_echo(turn):
                await self._interview.take(turn, None)
            elif strategy and controls.forbids(turn, strategy):
                controls.refrain(turn, strategy, self._playbook)
                await self._forms.advance(turn)
            elif control := controls.control_in(turn, strategy):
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
            phrases = turn.language.phrases
            turn.say(phrases.unknown if isinstance(error, OutcomeUnknownError) else phrases.error, "error")
            turn.kind, turn.error = "error", error

    async def _take_request(self, turn: Turn, strategy: Strategy | None) -> None:
        """Nothing is waiting for an answer."""
        implied = None
        if turn.mentions:
            accept(turn)
            if implied := self._implied_by_values(turn, strategy):
                strategy, turn.category = implied, implied.name
        if turn.refused or turn.session.results:
            clearly_meant = strategy if implied or turn.is_sure else None
            was_refused = explain_refusals(turn, strategy)
            if was_refused and not (clearly_meant and clearly_meant.need):
                return
            if self._only_picks_row(turn, clearly_meant):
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

    def _only_picks_row(self, turn: Turn, strategy: Strategy | None) -> bool:
        """Choose the row that the turn picks, if any. "Book the second one" goes on to use it."""
        if not (pick := results.pick(turn, self._playbook)):
            return False
        uses_row = strategy is not None and pick.name in strategy.rows
        exists = results.choose(turn, pick, self._playbook, quietly=uses_row)
        return not (exists and uses_row)

    def _implied_by_values(self, turn: Turn, strategy: Strategy | None) -> Strategy | None:
        """The strategy that a turn's values call for, where its category has no use for them: "actually, chinese".

        That is the last search, or else the only strategy that takes them all and does nothing without a yes.
        """
        session, strategies = turn.session, self._playbook.by_name
        given = turn.changed | (turn.refused.keys() - session.slots.keys()) if turn.refused else turn.changed
        is_request = strategy is not None and strategy.is_wired and not strategy.is_small_talk
        if not given or (strategy and is_request and (turn.is_sure or not given.isdisjoint(strategy.slots))):
            return None
        last = strategies.get(session.last_search or "")
        if last and not given.isdisjoint(last.slots):
            return last
        fitting = [one for one in self._playbook.with_needs if not given.isdisjoint(one.need) and given <= one.reach]
        if searches := [one for one in fitting if one.searches]:
            return searches[0] if len(searches) == 1 else None
        # A stray number starts no booking, unless there is something to book.
        is_stray = strategy is None or strategy.is_wired or len(given) < 2
        has_rows = [one for one in fitting if one.rows and one.rows.issubset(session.results)]
        fitting = [one for one in (has_rows if is_stray else fitting) if one.confirm]
        return fitting[0] if len(fitting) == 1 else None
