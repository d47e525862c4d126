"""What a turn says about slots without naming a value: "any area", "the same day"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from dialog_runtime.config.slot_spec import DONT_CARE, Value
from dialog_runtime.models.slots import total
from dialog_runtime.understanding.slots.lexicon import Finding, Lexicon
from dialog_runtime.understanding.slots.mentions import REPLY_END_CHARS, Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.turn import SlotTurn, slots_named
from dialog_runtime.understanding.slots.utterance import Utterance

_OFFER_WORDS = 40


def waivers(turn: SlotTurn, phrase: re.Match[str]) -> Iterator[Mention]:
    """Words such as "I don't care" are about the slots named beside them, or else about the one asked for."""
    named = slots_named(turn.slots_at(phrase.start()), turn.utterance.folded, *_clause(turn, *phrase.span()))
    if not named and len(turn.asked) == 1:
        # A question that was only guessed from the reply's wording is no ground for dropping a value.
        named = [name for name in turn.asked if name == turn.context.asked or name not in turn.context.slots]
    for name in named:
        yield Mention(name, DONT_CARE, *phrase.span(), "any")


def _clause(turn: SlotTurn, phrase_start: int, phrase_end: int) -> tuple[int, int]:
    start, end = turn.utterance.sentence(phrase_start)
    for mark in turn.language.clause_break.compiled.finditer(turn.utterance.folded, start, end):
        if mark.start() >= phrase_end:
            return start, mark.start()
        if mark.start() < phrase_start:
            start = mark.start()
    return start, end


def named_waivers(turn: SlotTurn, phrase: re.Match[str]) -> Iterator[Mention]:
    """The word "any" waives the slot whose name follows it."""
    for slot in turn.slots_at(phrase.start()):
        if name := slot.called.compiled.match(turn.utterance.folded, phrase.end()):
            yield Mention(slot.name, DONT_CARE, phrase.start(), name.end(), "any")


def copies(turn: SlotTurn, phrase: re.Match[str]) -> Iterator[Mention]:
    """Words such as "the same area" copy a value from another group."""
    for name in slots_named(turn.slots_at(phrase.start()), turn.utterance.folded, *phrase.span()):
        source = _namesake(turn, turn.profiles[name])
        if source and isinstance(value := turn.context.slots[source], Value):
            yield Mention(name, value, *phrase.span())


def _namesake(turn: SlotTurn, slot: Profile) -> str | None:
    """The filled slot of the same name in another group: a group that the message names, or else the latest."""
    sources = [
        other
        for name, value in turn.context.slots.items()
        if (other := turn.profiles.get(name)) and other.short_name == slot.short_name and value != DONT_CARE
    ]
    named = {word.group for word in turn.group_words} - {slot.group}
    sources = [other for other in sources if other.group in named] or sources
    return None if not sources or slot in sources else sources[-1].name


def references(turn: SlotTurn) -> Iterator[Finding]:
    """Words that stand for the value of a `same_as` slot: "the hotel", "my reservation"."""
    group = turn.group_at(len(turn.utterance.text))
    for slot in [slot for slot in turn.profiles.values() if slot.spec.same_as and slot.group in (None, group)]:
        for source, value in _filled_sources(turn, slot):
            if phrases := slot.references.get(source):
                spans = [match.span() for match in phrases.compiled.finditer(turn.utterance.folded)]
            else:
                spans = [word[:2] for word in turn.group_words if word.group == turn.profiles[source].group]
            yield from (Finding(start, end, ((slot.name, value),)) for start, end in spans)


def both_places(turn: SlotTurn, phrase: re.Match[str]) -> Iterator[Mention]:
    """A journey "between the two" goes from the place that was chosen first to the other."""
    for slot in turn.slots_at(phrase.start()):
        places = _filled_sources(turn, slot)
        if len(places) == 2 and slot.role in ("origin", "destination"):
            yield Mention(slot.name, places[slot.role == "destination"][1], *phrase.span())


def _filled_sources(turn: SlotTurn, slot: Profile) -> list[tuple[str, Value]]:
    """In the order in which they were first filled."""
    return [
        (name, value)
        for name, value in {**turn.context.slots, **{offer.slot: offer.value for offer in turn.offers}}.items()
        if name in slot.spec.same_as and isinstance(value, Value) and value != DONT_CARE
    ]


def offer_features(utterance: Utterance) -> list[str]:
    words = ["^", *utterance.words[:_OFFER_WORDS], "$"]
    return [*dict.fromkeys(words), *map(" ".join, pairwise(words))]


def _goes_along(turn: SlotTurn) -> bool:
    if turn.model:
        return total(turn.model.tables.get("goes along", {}), offer_features(turn.utterance)) > 0
    folded, language = turn.utterance.folded, turn.language
    return bool(language.takes_offer.compiled.search(folded) and not language.declines_offer.compiled.search(folded))


def accepted_offers(turn: SlotTurn, lexicon: Lexicon) -> Iterator[Mention]:
    """The value that the previous reply named, if it named only one and the user goes along or refers to it."""
    refers_back = any(word.definite and word.group == turn.context.group for word in turn.group_words)
    if not (refers_back or _goes_along(turn)):
        return
    reply = Utterance(turn.context.previous_reply[-REPLY_END_CHARS:])
    findings = [finding for finding in lexicon.exact(reply, lexicon.suspects(reply)) if finding.form == "value"]
    offered = {option for finding in findings for option in finding.options}
    for slot in turn.profiles.values():
        values = [value for name, value in offered if name == slot.name]
        if slot.spec.take_offers and slot.group in (None, turn.context.group) and len(values) == 1:
            yield Mention(slot.name, values[0], 0, 0)
