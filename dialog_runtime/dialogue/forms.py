"""Running a strategy to its end: ask for what it needs, get a yes, then answer."""

from collections.abc import Mapping

from dialog_runtime.config.specs import Control
from dialog_runtime.dialogue import results
from dialog_runtime.dialogue.turn import Outcome, Turn
from dialog_runtime.errors import DialogError
from dialog_runtime.sessions.session import Choice, Form
from dialog_runtime.slots.spec import DONT_CARE, SlotSpec
from dialog_runtime.strategies.answers import HandOn, Steer
from dialog_runtime.strategies.strategy import Playbook, Strategy

_MAX_FORMS = 8
_MAX_STEPS = 32


class Forms:
    def __init__(self, playbook: Playbook, slots: Mapping[str, SlotSpec]) -> None:
        self._playbook = playbook
        self._slots = slots

    def begin(self, turn: Turn, strategy: Strategy) -> None:
        """Put a strategy in front of the waiting ones. A new task to confirm replaces them."""
        forms = turn.session.forms
        names = [form.strategy for form in forms]
        if strategy.name in names:
            del forms[names.index(strategy.name) + 1 :]
            return
        if strategy.confirm:
            forms.clear()
        forms[:] = [*forms[-_MAX_FORMS:], Form(strategy.name)]

    async def advance(self, turn: Turn, *, confirmed: bool = False) -> None:
        """Go on until something must be asked or no strategy is left."""
        forms, tried = turn.session.forms, set[str]()
        for form in forms:
            form.asked, form.confirming = None, False
        for _ in range(_MAX_STEPS):
            if not forms:
                return
            form = forms[-1]
            strategy = self._playbook.by_name[form.strategy]
            if missing := self._missing(turn, strategy):
                if not self._obtain(turn, form, missing, tried):
                    return
            elif strategy.confirm and not confirmed:
                self._ask_to_confirm(turn, form, strategy)
                return
            elif not await self._finish(turn, form, strategy):
                return
            confirmed = False
        raise DialogError(f"The strategy '{forms[-1].strategy}' hands the turn round in a circle. Check each 'run'.")

    async def answer(self, turn: Turn, strategy: Strategy) -> Outcome:
        """Give the answer of the first case that holds."""
        if (case := strategy.case_for(turn)) is None:
            return Outcome.NOT_WIRED
        outcome = Outcome.DONE
        if isinstance(case.answer, HandOn):
            self.begin(turn, self._playbook.by_name[case.answer.strategy])
        elif isinstance(case.answer, Steer):
            template = case.answer.template
            self.steer(turn, case.answer.control, announced=bool(template and template.say(turn, "template")))
        else:
            outcome = await case.answer.run(turn)
        case.attach(turn)
        return outcome

    async def fall_back(self, turn: Turn, *, not_wired: bool = False) -> None:
        fallback, phrases = self._playbook.fallback, turn.language.phrases
        first_to_speak = not turn.said
        if fallback is None or await self.answer(turn, fallback) is Outcome.NOT_WIRED:
            turn.say(phrases.not_wired if not_wired else phrases.fallback, "fallback")
        if first_to_speak and turn.said:
            turn.kind = "fallback"

    def steer(self, turn: Turn, control: Control, *, announced: bool = False) -> None:
        session, phrases = turn.session, turn.language.phrases
        if control == "handoff":
            session.hand_off()
            turn.kind = "handoff"
        elif control == "repeat":
            turn.say(session.last_reply or phrases.fallback, "repeat")
            session.choices = list(turn.offered)
        elif control == "another":
            if (name := results.latest_search(turn, self._playbook)) is None:
                turn.say(phrases.missing, "database")
            elif results.choose(turn, name, session.results[name].chosen + 1):
                results.present(turn, name, self._playbook)
        else:
            while session.forms:
                self._clear(turn, self._playbook.by_name[session.forms.pop().strategy])
            if control == "start_over":
                session.start_over()
            if not announced:
                turn.say(phrases.cancelled if control == "cancel" else phrases.started_over, "cancel")

    def ask(self, turn: Turn, form: Form, slot: str) -> None:
        form.asked, form.confirming = slot, False
        question, spec = self._playbook.questions.get(slot), self._slots[slot]
        if not (question and question.say(turn, "ask")):
            spoken = slot.replace(".", " ").replace("_", " ")
            turn.say(turn.language.phrases.ask.replace("{slot}", spoken), "ask")
        if spec.buttons:
            turn.session.choices = [Choice(value, slots={slot: value}) for value in spec.values]

    def _missing(self, turn: Turn, strategy: Strategy) -> str | None:
        slots = turn.session.slots
        refused = [mention.slot for mention in turn.mentions if mention.kind == "refused"]
        for name in strategy.need:
            if name not in self._slots:
                known = name in turn.session.results
            elif slots.get(name) == DONT_CARE:
                # Only a search can do without a value, and never without an identifier.
                known = not strategy.acts and self._slots[name].kind not in ("pattern", "text")
            else:
                known = name in slots
            # With no confirmation ahead, the old value must not quietly stand in for a refused one.
            if not known or (name in refused and name not in turn.changed and not strategy.confirm):
                return name
        return None

    def _obtain(self, turn: Turn, form: Form, missing: str, tried: set[str]) -> bool:
        """Ask for a slot, or start the strategy that finds a row. True if the turn goes on."""
        if missing in self._slots:
            self.ask(turn, form, missing)
            return False
        if missing in tried:
            return False
        tried.add(missing)
        turn.session.forms.append(Form(self._playbook.providers[missing][0].name))
        return True

    def _ask_to_confirm(self, turn: Turn, form: Form, strategy: Strategy) -> None:
        assert strategy.confirm is not None
        if not strategy.confirm.say(turn, "confirm"):
            turn.session.forms.pop()
            raise DialogError(f"{strategy.place}: 'confirm' prints a value that is unset. List it under 'need'.")
        form.confirming, form.key = True, form.key or turn.step_key()
        phrases = turn.language.phrases
        turn.session.choices = [Choice(phrases.yes, confirms=True), Choice(phrases.no, confirms=False)]

    async def _finish(self, turn: Turn, form: Form, strategy: Strategy) -> bool:
        """Answer, and tell whether the waiting strategies should go on."""
        session = turn.session
        turn.running = session.forms.pop()
        try:
            outcome = await self.answer(turn, strategy)
        except DialogError:
            if strategy.confirm:  # Another yes tries again, under the same key.
                form.confirming = True
                session.forms.append(form)
            raise
        if strategy.searches:
            session.last_search = strategy.name
        if outcome is Outcome.NOT_WIRED:
            await self.fall_back(turn, not_wired=True)
        elif outcome is Outcome.DONE and strategy.confirm:
            self._clear(turn, strategy)
            session.last_search = None
        return not (outcome is Outcome.EMPTY and self._awaited(turn, strategy)) and turn.kind != "repeat"

    def _awaited(self, turn: Turn, strategy: Strategy) -> bool:
        forms, playbook = turn.session.forms, self._playbook
        needs = playbook.by_name[forms[-1].strategy].need if forms else ()
        return any(strategy in playbook.providers.get(name, ()) for name in needs)

    def _clear(self, turn: Turn, strategy: Strategy) -> None:
        for slot in strategy.clears:
            turn.session.slots.pop(slot, None)
        turn.session.forget(set(strategy.clears))
