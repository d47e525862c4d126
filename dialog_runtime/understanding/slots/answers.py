"""Answers that no list or grammar finds: yes or no to the question just asked, a value in short, and free text."""

from dialog_runtime.languages import language_of
from dialog_runtime.text.words import find_words
from dialog_runtime.understanding.consent import ConsentReader
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.turn import SlotTurn
from dialog_runtime.understanding.slots.utterance import fold


def with_answer(turn: SlotTurn, slot: Profile, mentions: list[Mention], consent: ConsentReader) -> list[Mention]:
    """Add the answer for the slot that was just asked for."""
    folded, language = turn.utterance.folded, turn.language
    if slot.spec.only_if_asked and slot.spec.takes_yes_or_no and _is_hedged(turn, consent):
        return [one for one in mentions if one.slot != slot.name or one.value not in (True, False, "yes", "no")]
    if any(mention.slot == slot.name for mention in mentions):
        return mentions
    if slot.kind == "text" or (slot.spec.open and not consent.read_bare(folded)):
        if any(turn.profiles[mention.slot].spec.sensitive for mention in mentions):
            return mentions  # Free text would carry the secret into an ordinary slot.
        if language.no_answer.compiled.match(folded) or (mentions and language.correction.compiled.match(folded)):
            return mentions
        lead_in = language.named_lead_in.compiled.match(folded)
        if not (lead_in and slot.own_words.intersection(lead_in[1].split())):
            lead_in = language.lead_in.compiled.match(folded)
        return _with_free_text(turn, slot, lead_in.end() if lead_in else 0, len(folded), mentions)
    if not (slot.spec.takes_yes_or_no and folded.strip()):
        return mentions or _value_in_short(turn, slot)
    affirms = consent.read(turn.context.previous_reply, turn.utterance.text).affirms
    word = "yes" if affirms else "no"
    if affirms is None or not (slot.kind == "yes/no" or word in slot.spec.values):
        return mentions
    end = next(find_words(folded)).end()
    return [*mentions, Mention(slot.name, affirms if slot.kind == "yes/no" else word, 0, end)]


def _value_in_short(turn: SlotTurn, slot: Profile) -> list[Mention]:
    """The only listed value that has all the words of an answer: "the full one" for "full service"."""
    if slot.names_things or not slot.spec.values:
        return []
    text, language = turn.utterance.folded, language_of(turn.language.tag)
    if not (said := language.content_words(text)) or language.objection.compiled.search(text) or "?" in text:
        return []
    fitting = [value for value in slot.spec.values if said <= language.content_words(fold(value))]
    return [Mention(slot.name, fitting[0], 0, len(text))] if len(fitting) == 1 else []


def _is_hedged(turn: SlotTurn, consent: ConsentReader) -> bool:
    """Whether the reply is a qualified yes or a change: "yes, but make it 8". That gives a slot no consent."""
    verdict = consent.read(turn.context.previous_reply, turn.utterance.text)
    return verdict.kind == "change" or (verdict.affirms is True and verdict.kind != "yes")


def with_cued_text(turn: SlotTurn, slot: Profile, mentions: list[Mention]) -> list[Mention]:
    """Add the free text that follows one of a slot's cues in its sentence."""
    cue = slot.cue_before(turn.utterance.folded, 0, len(turn.utterance.folded))
    if not cue:
        return mentions
    start = cue.end
    return _with_free_text(turn, slot, start, turn.utterance.sentence(start)[1], mentions)


def _with_free_text(turn: SlotTurn, slot: Profile, start: int, end: int, mentions: list[Mention]) -> list[Mention]:
    """Add free text as a slot's value. Values inside it (Tom North) are dropped, unless useful and in a new clause."""
    folded, wanted = turn.utterance.folded, turn.context.wanted
    useful = [one for one in mentions if not wanted or one.slot in wanted or one.slot in turn.context.slots]
    following = min((mention.start for mention in useful if start < mention.start < end), default=start)
    if aside := turn.language.aside.compiled.search(folded, start, following):
        end = aside.start()
    if tail := turn.language.tail.ending_at(folded, end):
        end = tail.start()
    typed = turn.utterance.text[start:end]
    if not (value := typed.strip()):
        return mentions
    start += typed.index(value)
    outside = [mention for mention in mentions if not start <= mention.start < end]
    return [*outside, Mention(slot.name, value, start, start + len(value))]
