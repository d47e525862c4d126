"""What a turn says about slots without naming a value: "any area", "the same day", "yes", a free answer."""

from collections.abc import Iterator

from dialog_runtime.slots.lexicon import Finding, Lexicon
from dialog_runtime.slots.mentions import Mention
from dialog_runtime.slots.profiles import Profile
from dialog_runtime.slots.spec import DONT_CARE
from dialog_runtime.slots.turn import Turn
from dialog_runtime.slots.utterance import Utterance
from dialog_runtime.text import MAX_MESSAGE_CHARS


def waivers(turn: Turn) -> Iterator[Mention]:
    """ "I don't care" is about the slots named beside it, or else about the one that was asked for."""
    folded = turn.utterance.folded
    for phrase in turn.language.indifference.compiled.finditer(folded):
        start, end = _clause(turn, *phrase.span())
        slots = turn.slots_at(phrase.start())
        named = [slot.name for slot in slots if slot.called.compiled.search(folded, start, end)]
        for name in named or turn.asked:
            yield Mention(name, DONT_CARE, *phrase.span(), "any")


def _clause(turn: Turn, phrase_start: int, phrase_end: int) -> tuple[int, int]:
    start, end = turn.utterance.sentence(phrase_start)
    for mark in turn.language.clause_break.compiled.finditer(turn.utterance.folded, start, end):
        if mark.start() >= phrase_end:
            return start, mark.start()
        if mark.start() < phrase_start:
            start = mark.start()
    return start, end


def by_slot_name(turn: Turn) -> Iterator[Mention]:
    """ "Any area" waives a slot, and "the same area" copies it from another group."""
    folded, language = turn.utterance.folded, turn.language
    for slot in turn.profiles.values():
        if slot.group and not (turn.topics and slot.group in (turn.topics.last, *turn.topics.named)):
            continue
        for name in slot.called.compiled.finditer(folded):
            if slot.group and slot.group != turn.group_at(name.start()):
                continue
            if language.any_before.ending_at(folded, name.start()):
                yield Mention(slot.name, DONT_CARE, *name.span(), "any")
            elif language.same_before.ending_at(folded, name.start()) and (source := _namesake(turn, slot)):
                yield Mention(slot.name, turn.context.slots[source], *name.span())


def _namesake(turn: Turn, slot: Profile) -> str | None:
    """The filled slot of the same name in another group: a group that the message names, or else the latest."""
    sources = [
        other
        for name, value in turn.context.slots.items()
        if (other := turn.profiles.get(name)) and other.short_name == slot.short_name and value != DONT_CARE
    ]
    named = {word.group for word in turn.group_words} - {slot.group}
    sources = [other for other in sources if other.group in named] or sources
    return None if not sources or slot in sources else sources[-1].name


def references(turn: Turn) -> Iterator[Finding]:
    """ "The hotel" stands for the chosen hotel, in the slots that are the `same_as` its name."""
    for word in turn.group_words:
        options = tuple(
            (slot.name, value)
            for slot in turn.slots_at(word.start)
            for source in slot.spec.same_as
            if turn.profiles[source].group == word.group
            and (value := turn.context.slots.get(source, DONT_CARE)) != DONT_CARE
        )
        if options:
            yield Finding(word.start, word.end, options)


def accepted_offers(turn: Turn, lexicon: Lexicon) -> Iterator[Mention]:
    """The value that the previous reply named, if it named only one and the user goes along."""
    folded, language = turn.utterance.folded, turn.language
    if not language.takes_offer.compiled.search(folded) or language.declines_offer.compiled.search(folded):
        return
    reply = Utterance(turn.context.previous_reply[:MAX_MESSAGE_CHARS])
    findings = [finding for finding in lexicon.exact(reply, lexicon.suspects(reply)) if finding.form == "value"]
    offered = {option for finding in findings for option in finding.options}
    for slot in turn.profiles.values():
        values = [value for name, value in offered if name == slot.name]
        if slot.spec.take_offers and slot.group in (None, turn.context.group) and len(values) == 1:
            yield Mention(slot.name, values[0], 0, 0)


def direct_answer(turn: Turn, slot: Profile) -> Mention | None:
    """Yes, no, none or free text, for the slot that was just asked for."""
    folded, language = turn.utterance.folded, turn.language
    if slot.kind == "text":
        lead_in = language.lead_in.compiled.match(folded)
        return free_text(turn, slot, lead_in.end() if lead_in else 0, len(folded))
    if slot.kind == "yes/no":
        for value, pattern in ((False, language.no), (True, language.yes)):
            if match := pattern.compiled.match(folded):
                return Mention(slot.name, value, *match.span())
    return None


def free_text(turn: Turn, slot: Profile, start: int, end: int) -> Mention | None:
    """The words between two positions, as typed, without the courtesies at their end."""
    if tail := turn.language.tail.ending_at(turn.utterance.folded, end):
        end = tail.start()
    typed = turn.utterance.text[start:end]
    if not (value := typed.strip()):
        return None
    start += typed.index(value)
    return Mention(slot.name, value, start, start + len(value))
