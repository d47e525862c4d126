"""Running a strategy to its end: ask for what it needs, get a yes, then answer."""

from collections.abc import Mapping

from dialog_runtime.answers.answers import HandOn, Steer
from dialog_runtime.answers.strategy import Playbook, Strategy
from dialog_runtime.config.slot_spec import DONT_CARE, SlotSpec
from dialog_runtime.dialogue import controls
from dialog_runtime.errors import DialogError, OutcomeUnknownError
from dialog_runtime.sessions.session import Choice, Form
from dialog_runtime.turn import Outcome, Turn

_MAX_FORMS = 8
_MAX_STEPS = 32


class Forms:
    def __init__(self, playbook: Playbook, slots: Mapping[str, SlotSpec]) -> None:
        self._playbook = playbook
        self._slots = slots

    def begin(self, turn: Turn, strategy: Strategy) -> None:
        """Put a strategy in front of the waiting ones. A new task to confirm replaces them."""
        forms = turn.session.forms
        for depth, form in enumerate(forms):
            if form.strategy == strategy.name:
                del forms[depth + 1 :]
                return
        del forms[: None if strategy.confirm else -_MAX_FORMS]
        forms.append(Form(strategy.name))

    async def advance(self, turn: Turn, *, agreed: str | None = None) -> None:
        """Go on until something must be asked or no strategy is left. `agreed` is the key of what got a yes."""
        forms = turn.session.forms
        sought: list[str] = []
        for _ in range(_MAX_STEPS):
            if not forms:
                return
            form = forms[-1]
            form.asked = form.confirming = None
            strategy = self._playbook.by_name[form.strategy]
            if missing := self._missing(turn, strategy):
                goes_on = self._seek(turn, form, missing, sought)
            elif strategy.confirm and not (agreed and agreed == turn.write_key(form)):
                self._ask_to_confirm(turn, form, strategy)
                return
            else:
                goes_on = await self._finish(turn, strategy)
            if not goes_on:
                return
        forms.clear()
        raise DialogError(f"The strategies for '{turn.category}' hand the turn round in a circle. Check each 'run'.")

    def _seek(self, turn: Turn, form: Form, missing: str, sought: list[str]) -> bool:
        """Ask for a slot, or start the search for a row, unless this turn has `sought` it already. True if started."""
        if missing in self._slots:
            self._ask(turn, form, missing)
        elif missing not in sought:
            sought.append(missing)
            turn.session.forms.append(Form(self._playbook.providers[missing][0].name))
            return True
        return False

    async def answer(self, turn: Turn, strategy: Strategy) -> Outcome:
        """Give the answer of the first case that holds."""
        if (case := strategy.case_for(turn)) is None:
            return Outcome.NOT_WIRED
        answer, outcome = case.answer, Outcome.DONE
        if isinstance(answer, HandOn):
            self.begin(turn, self._playbook.by_name[answer.strategy])
        elif isinstance(answer, Steer):
            announced = bool(answer.template and answer.template.say(turn, "template"))
            controls.steer(turn, answer.control, self._playbook, announced=announced)
            outcome = Outcome.REPEATED if answer.control == "repeat" else outcome
        else:
            outcome = await answer.run(turn)
        if (case.buttons or case.data) and outcome is Outcome.DONE:
            case.attach(turn)
        return outcome

    async def answer_or_fall_back(self, turn: Turn, strategy: Strategy) -> Outcome:
        if (outcome := await self.answer(turn, strategy)) is Outcome.NOT_WIRED:
            await self.fall_back(turn, not_wired=True)
        return outcome

    async def fall_back(self, turn: Turn, *, not_wired: bool = False) -> None:
        phrases, first_to_speak = turn.language.phrases, not turn.said
        fallback = None if turn.fell_back else self._playbook.fallback
        turn.fell_back = True
        if fallback is None or await self.answer(turn, fallback) is Outcome.NOT_WIRED:
            turn.say(phrases.not_wired if not_wired else phrases.fallback, "fallback")
        if first_to_speak and turn.said and not turn.session.handed_off:
            turn.kind = "fallback"

    def _missing(self, turn: Turn, strategy: Strategy) -> str | None:
        """The first slot or row that the strategy can't do without."""
        for choices in strategy.requirements:
            for name in choices:
                if self._is_known(turn, strategy, name):
                    break
            else:
                return choices[0]
        if strategy.commits:  # What a write reads may be unset, but "any" could make it touch rows that nobody meant.
            return next((name for name in strategy.slots if turn.session.slots.get(name) == DONT_CARE), None)
        return None

    def _is_known(self, turn: Turn, strategy: Strategy, name: str) -> bool:
        if name not in self._slots:
            return name in turn.session.results
        value = turn.session.slots.get(name)
        if value is None or value == DONT_CARE:
            return value is not None and not strategy.commits and not self._slots[name].is_identifier
        # With no confirmation ahead, the old value must not quietly stand in for a refused one.
        return strategy.confirm is not None or name not in turn.refused

    def _ask(self, turn: Turn, form: Form, slot: str) -> None:
        form.asked = slot
        question, spec = self._playbook.questions.get(slot), self._slots[slot]
        if not (question and question.say(turn, "ask")):
            spoken = slot.replace(".", " ").replace("_", " ")
            turn.say(turn.language.phrases.ask.replace("{slot}", spoken), "ask")
        if spec.buttons:
            turn.session.choices = [Choice(value, slots={slot: value}) for value in spec.values]

    def _ask_to_confirm(self, turn: Turn, form: Form, strategy: Strategy) -> None:
        if form.key and strategy.confirm:
            # Otherwise the question would read as before, and a yes would cover a change that nobody saw.
            for slot in strategy.need:
                if slot in turn.changed and slot.partition(".")[0] not in strategy.confirm.names:
                    sentence = turn.language.phrases.changed.replace("{slot}", slot.rpartition(".")[2])
                    turn.say(sentence.replace("{value}", str(turn.session.slots.get(slot))), "confirm")
        if not (strategy.confirm and strategy.confirm.say(turn, "confirm")):
            turn.session.forms.pop()
            raise DialogError(f"{strategy.place}: 'confirm' prints a value that is unset. List it under 'need'.")
        form.key = form.key or turn.step_key()
        form.follows_yes = False
        _await_verdict(turn, form)

    async def _finish(self, turn: Turn, strategy: Strategy) -> bool:
        """Answer, and tell whether the waiting strategies should go on."""
        session = turn.session
        form = turn.running = session.forms.pop()
        try:
            outcome = await self.answer_or_fall_back(turn, strategy)
        except BaseException as error:
            if isinstance(error, OutcomeUnknownError):
                session.unsettled[strategy.name] = turn.request(form)
            if strategy.confirm:  # The write may have happened, so another yes must try under the same key.
                session.forms.append(form)
                form.follows_yes = True
                _await_verdict(turn, form)
            raise
        session.unsettled.pop(strategy.name, None)
        if outcome is Outcome.EMPTY and strategy.searches and (unknown := self._stale_identifiers(turn, strategy)):
            session.unset(unknown)
            session.forms.append(form)
            return True
        if strategy.confirm and outcome is Outcome.DONE:
            session.unset(strategy.clears)
            session.last_search = None
        elif (strategy.searches or strategy.confirm) and outcome is not Outcome.NOT_WIRED:
            session.last_search = strategy.name  # After "nothing is free at 7", "8 then" tries again.
        return outcome is not Outcome.REPEATED and not (outcome is Outcome.EMPTY and self._is_awaited(turn, strategy))

    def _stale_identifiers(self, turn: Turn, search: Strategy) -> list[str]:
        """Those that an earlier turn gave, if a search has nothing else to go by. It would never find anything."""
        if turn.mentions or not all(self._slots[slot].is_identifier for slot in search.slots):
            return []
        return [slot for slot in search.slots if slot in search.need and slot in turn.session.slots]

    def _is_awaited(self, turn: Turn, search: Strategy) -> bool:
        """Whether the next form needs the row that this search did not find. If so, its question is off."""
        if not turn.session.forms:
            return False
        form, playbook = turn.session.forms[-1], self._playbook
        if any(search in playbook.providers.get(name, ()) for name in playbook.by_name[form.strategy].need):
            form.asked = form.confirming = None
            return True
        return False


def _await_verdict(turn: Turn, form: Form) -> None:
    phrases = turn.language.phrases
    form.confirming = turn.write_key(form)
    turn.session.choices = [Choice(phrases.yes, confirms=True), Choice(phrases.no, confirms=False)]
