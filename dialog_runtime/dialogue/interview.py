"""A turn that comes while a form is waiting: an answer, a correction, a yes or a no, an aside, or none of these."""

from collections.abc import Mapping

from dialog_runtime.answers.strategy import Playbook, Strategy
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.dialogue import confirmation, controls, results
from dialog_runtime.dialogue.forms import Forms
from dialog_runtime.dialogue.values import accept, explain_refusals
from dialog_runtime.sessions.session import Form
from dialog_runtime.turn import Turn
from dialog_runtime.understanding.slots.mentions import Mention

MAX_MISUNDERSTOOD = 3
MAX_INTERRUPTED = 6


class Interview:
    def __init__(self, playbook: Playbook, forms: Forms, slots: Mapping[str, SlotSpec]) -> None:
        self._playbook = playbook
        self._forms = forms
        self._slots = slots

    def goes_on(self, turn: Turn) -> bool:
        """A form whose search found nothing has asked nothing. It lasts only if the user changes the terms."""
        form = turn.session.forms[-1]
        return bool(form.asked or form.confirming) or self._gives_wanted_value(turn)

    async def take(self, turn: Turn, strategy: Strategy | None) -> None:
        """`strategy` is the one that the turn would get if nothing were waiting."""
        form = turn.session.forms[-1]
        task = self._playbook.by_name[form.strategy]
        aside = strategy if strategy and self._may_interrupt(turn, strategy) else None
        interrupts = aside is not None and self._clearly_interrupts(turn, form, aside)
        if aside and interrupts:
            turn.mentions = self._outside_of(aside, turn, form)
        accept(turn)
        refused = explain_refusals(turn, task)
        pick = results.pick(turn, self._playbook)
        if form.confirming and not (interrupts or turn.changed or refused or pick) and await self._settle(turn, form):
            return

        if pick:
            results.choose(turn, pick, self._playbook)
        answered = pick is not None or self._gives_wanted_value(turn)
        if answered:
            form.misunderstood = form.interrupted = 0
        if aside and (interrupts or not (answered or refused)):
            self._interrupt(turn, form, aside)
        else:
            turn.category = form.strategy if answered or refused or strategy is task else None
            if not answered:
                await self._miss(turn, form)
        await self._forms.advance(turn)

    def _gives_wanted_value(self, turn: Turn) -> bool:
        waiting = [self._playbook.by_name[form.strategy] for form in turn.session.forms]
        return any(one.kind != "refused" and one.slot in task.reach for one in turn.mentions for task in waiting)

    def _may_interrupt(self, turn: Turn, strategy: Strategy) -> bool:
        """What can't be taken back, such as cancelling, needs more confidence than a side question."""
        if not strategy.is_wired or any(form.strategy == strategy.name for form in turn.session.forms):
            return False
        return turn.is_sure if strategy.controls or strategy.commits else turn.is_likely

    def _clearly_interrupts(self, turn: Turn, form: Form, aside: Strategy) -> bool:
        """Whether the aside stands even if the turn could be read as an answer."""
        is_no_answer = "handoff" in aside.controls or "repeat" in aside.controls
        steps_aside = is_no_answer and not turn.mentions and not turn.language.yes.compiled.match(turn.text)
        is_inquiry = turn.language.inquiry.compiled.search(turn.text)
        return bool(is_inquiry or steps_aside or (self._wants_text(form) and aside.controls))

    def _outside_of(self, aside: Strategy, turn: Turn, form: Form) -> list[Mention]:
        """The words of an aside fill no slot but its own."""
        inquiry = turn.language.inquiry.compiled.search(turn.text)
        start, wants_text = inquiry.start() if inquiry else 0, self._wants_text(form)
        return [
            one
            for one in turn.mentions
            if (not wants_text if one.slot == form.asked else one.end <= start or one.slot in aside.reach)
        ]

    def _wants_text(self, form: Form) -> bool:
        return form.asked is not None and self._slots[form.asked].kind == "text"

    def _interrupt(self, turn: Turn, form: Form, aside: Strategy) -> None:
        form.interrupted += 1
        if form.interrupted >= MAX_INTERRUPTED:  # The user has moved on.
            controls.cancel_forms(turn.session, self._playbook)
        self._forms.begin(turn, aside)

    async def _miss(self, turn: Turn, form: Form) -> None:
        """The turn brought the form no further. Rather than loop, the bot gives up in the end."""
        phrases = turn.language.phrases
        form.misunderstood += bool(turn.text.strip())
        if form.misunderstood >= MAX_MISUNDERSTOOD:
            turn.say(phrases.gave_up, "fallback")
            controls.cancel_forms(turn.session, self._playbook)
            if self._playbook.handoff:
                await self._forms.answer(turn, self._playbook.handoff)
        elif turn.category is None:
            turn.say(phrases.yes_or_no if form.confirming else phrases.not_an_answer, "fallback")

    async def _settle(self, turn: Turn, form: Form) -> bool:
        """Act on the answer to a confirmation. False if the turn is none."""
        agrees = confirmation.verdict(turn)
        needed = {name: self._slots[name] for name in self._playbook.by_name[form.strategy].need if name in self._slots}
        disputed = None if agrees else confirmation.disputed_slot(turn, needed)
        if agrees is None and disputed is None:
            return False
        turn.category = form.strategy
        if disputed:
            turn.session.unset([disputed])
        elif not agrees:
            turn.say(turn.language.phrases.declined, "cancel")
            controls.cancel_forms(turn.session, self._playbook)
        await self._forms.advance(turn, agreed=form.confirming if agrees else None)
        return True
