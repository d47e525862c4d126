"""Offering each quantity of a message to the slots that could take it."""

from dialog_runtime.config.slot_spec import QUANTITY_TYPES
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.understanding.quantities.grammar import Grammar, vocabulary_of
from dialog_runtime.understanding.slots.codes import CODE_TYPES, CodeFinder
from dialog_runtime.understanding.slots.counts import CountFinder
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.schedule import ScheduleFinder
from dialog_runtime.understanding.slots.utterance import Utterance


class AmountFinder:
    def __init__(self, profiles: list[Profile], language: SlotLanguage) -> None:
        slots = [slot for slot in profiles if slot.kind in QUANTITY_TYPES]
        kinds = {slot.kind for slot in slots}
        self._schedule = ScheduleFinder(slots, language)
        self._counts = CountFinder(slots, language, vocabulary_of(language.tag, "money" in kinds), self._schedule)
        self._codes = CodeFinder(slots, language) if kinds & CODE_TYPES else None
        if self._counts.takes_lengths or "duration" in kinds:
            kinds.add("length")
        if self._counts.years:
            kinds.add("year")

        def grammar(asked: Profile | None) -> Grammar:
            all_kinds = kinds | {"party"} if self._counts.adds_up_people(asked) else kinds
            return Grammar(language.tag, all_kinds, asked.kind if asked else None, language.bare_after)

        self._unasked = grammar(None)
        self._by_asked: dict[str | None, Grammar] = {slot.name: grammar(slot) for slot in slots}

    def find(self, utterance: Utterance, context: Context) -> list[Finding]:
        grammar = self._by_asked.get(context.asked, self._unasked)
        if not (grammar.may_read(utterance) or (self._codes and self._codes.may_read(utterance, context))):
            return []
        if grammar not in utterance.parses:
            utterance.parses[grammar] = grammar.read(utterance, context.now)
        words, quantities = utterance.parses[grammar]
        findings = self._codes.find(utterance, words, context) if self._codes else []
        if findings:
            taken = {position for code in findings for position in range(code.start, code.end)}
            quantities = [one for one in quantities if one.start not in taken and one.end - 1 not in taken]
        kinds = {quantity.kind for quantity in quantities}
        for quantity in quantities:
            counted = self._counts.find(quantity, kinds, words, context)
            findings += counted or self._schedule.find(quantity, words, context, findings)
        return findings
