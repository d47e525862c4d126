"""A draft flow for each reason for contact: the agents' usual questions, with a slot for each answer."""

import re
from statistics import mean
from typing import NamedTuple

import numpy as np

from dialog_runtime.config.folder import BotFolder
from dialog_runtime.text.words import sentences
from dialog_runtime.understanding.consent import ConsentReader
from dialog_training.corpus.turns import Turns
from dialog_training.reasons.findings import Findings
from dialog_training.reasons.manners import Manners, asks
from dialog_training.reasons.names import Namer
from dialog_training.reasons.questions import Question, usual_questions
from dialog_training.reasons.slot_names import SlotNames
from dialog_training.reasons.slots import Slot, SlotProposer
from dialog_training.reasons.wording import Wordings

_SAMPLE = 60
_OFFER_SHARE, _YES_OR_NO_SHARE = 0.15, 0.55
"""Of the answers are a yes or a no."""
_THANKS_SHARE = 0.3
_REPEATS_OF_A_LOOP = 2.5
_LONG_STATEMENT_BYTES = 45


class Draft(NamedTuple):
    slots: dict[str, Slot]
    """Those that the bot does not have yet."""
    needs: list[str]
    confirmation: list[str]
    """The question for a yes before the task is done, if there is one."""
    offers: list[str]
    """The questions for a yes or a no that came after the result."""


class Drafter:
    def __init__(self, turns: Turns, findings: Findings, folder: BotFolder) -> None:
        language, slots = folder.language, {str(name): spec for name, spec in folder.settings.slots.items()}
        self._turns, self._findings = turns, findings
        self._manners, self._namer = Manners(language), Namer(turns.quoted_replies, language)
        self._consent, self._proposer = ConsentReader(language), SlotProposer(language, self._namer.classes)
        self._asks_for_details = re.compile(language.asks_for_details)
        self._listed = [name for name, spec in slots.items() if spec.kind == "listed"]
        self._names, self._wordings = SlotNames(slots), Wordings(turns, language)

    def draft(self, number: int, category: str) -> Draft | None:
        """None if agents asked nothing usual."""
        draft, requests = Draft({}, [], [], []), self._findings.requests(number)
        for question in usual_questions(requests, self._turns, self._findings, self._manners):
            self._add(question, self._wordings.best(question, requests), draft, category)
        return draft if any(draft) else None

    def _add(self, question: Question, wording: str | None, draft: Draft, category: str) -> None:
        typical, answers = question.askings[0], question.answers
        if own := self._own_slot(answers):
            draft.needs.extend({own}.difference(draft.needs))
            return
        if not asks(typical.text) and (not wording or self._is_advice(answers)):
            return
        verdicts = {
            row: self._consent.read(typical.text, self._turns.typed[row].turn).affirms for row in answers[:_SAMPLE]
        }
        yeses = [row for row, verdict in verdicts.items() if verdict]
        decided = mean(verdict is not None for verdict in verdicts.values())
        slot = self._slot(typical.text, answers, wording)
        wants_detail = bool(self._asks_for_details.search(typical.text)) and decided < _YES_OR_NO_SHARE
        least = _YES_OR_NO_SHARE / (2 if slot.get("type") == "text" and not wants_detail else 1)
        takes_no_value = decided >= least
        if takes_no_value and len(yeses) > decided * len(verdicts) / 2 and self._ends_task(question, yeses):
            draft.confirmation[:] = [wording] if wording else draft.confirmation
        elif (takes_no_value or slot.get("type") == "text") and self._follows_result(question) and not wants_detail:
            draft.offers.extend([wording] if wording and decided >= _OFFER_SHARE else [])
        elif (subjects := self._namer.subjects(wording or self._wordings.harmless_words(typical))) or wording:
            is_yes_or_no = takes_no_value and not _is_choice(slot, wording or "")
            slot = ({"type": "yes/no"} if is_yes_or_no else slot) | ({"ask": wording} if wording else {})
            name = self._names.name(slot, subjects, category, used=draft.needs)
            draft.needs.append(name)
            draft.slots.update({name: self._names.proposed[name]} if name in self._names.proposed else {})

    def _own_slot(self, answers: list[int]) -> str | None:
        """The bot's slot whose values most of the answers hold. Masking has put its name in their place."""
        texts = [self._turns.masked[row].turn for row in answers]
        return next((name for name in self._listed if mean(f"{{{name}}}" in text for text in texts) > 0.5), None)

    def _is_advice(self, answers: list[int]) -> bool:
        """What follows "Please bring your passport" is thanks."""
        thanks = (self._manners.opens_with_thanks(self._turns.typed[row].turn) for row in answers)
        return mean(thanks) > _THANKS_SHARE

    def _slot(self, asked: str, answers: list[int], wording: str | None) -> Slot:
        typed, quoted = (
            [self._turns.typed[row].turn for row in answers],
            [self._turns.quoted_turns[row] for row in answers],
        )
        return self._proposer.propose(asked, typed, quoted, wording=wording or "")

    def _ends_task(self, question: Question, yeses: list[int]) -> bool:
        """Whether it is mostly asked once, and the agent asks for nothing more after a yes."""
        is_prompted = np.append(self._findings.sorting.is_prompted, False)
        is_loop = len(question.askings) >= _REPEATS_OF_A_LOOP * len({one.episode for one in question.askings})
        return bool(is_prompted[[row + 1 for row in yeses]].mean() < 0.5 and not is_loop)

    def _follows_result(self, question: Question) -> bool:
        """Whether its reply mostly tells something before it asks."""

        def tells(sentence: str) -> bool:
            is_telling = "{" in sentence or len(sentence.encode()) >= _LONG_STATEMENT_BYTES
            return is_telling and not (self._manners.questions(sentence) or self._manners.opens_with_thanks(sentence))

        replies = (self._turns.masked[one.row].reply for one in question.askings[:_SAMPLE])
        return mean(any(map(tells, sentences(reply))) for reply in replies) >= 0.5


def _is_choice(slot: Slot, wording: str) -> bool:
    """Whether people answer with the question's own options. To "Collect it or post it?", either sounds like a yes."""
    return "values" in slot and all(value in wording.lower() for value in slot["values"])
