"""Deciding which slot each candidate fills, and whether the user wants it or rules it out."""

from dialog_runtime.languages import language_of
from dialog_runtime.understanding.slots.candidates import Candidate, Option, SlotFeatures, slot_features
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.limits import refusal
from dialog_runtime.understanding.slots.mentions import Mention
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.scorer import Scorer
from dialog_runtime.understanding.slots.turn import SlotTurn

_LEAST_LEAD = 1.2
"""The margin by which an unexpected slot must beat the next best. With less, asking is better than guessing."""
_OF_ANOTHER_TASK = 2.5
_MAX_CORRECTION_CHARS = 25
_CLOSE_CUES = frozenset({"cue after", "cue just before", "cue before"})


def assign(turn: SlotTurn, candidates: list[Candidate], scorer: Scorer) -> list[Mention]:
    mentions: list[Mention] = []
    taken: set[str] = set()
    for candidate in candidates:
        finding, options, best = candidate.finding, candidate.options, 0
        if not (candidate.features or mentions or options[0][0].everyday):
            mentions.append(_wanted(turn, finding, options[0]))
            taken.add(options[0][0].name)
            continue
        rows = slot_features(turn, candidate, taken, mentions[-1] if mentions else None)
        if len(options) > 1 and mentions and (corrected := _corrected(turn, candidate, mentions[-1])) is not None:
            best = corrected
        elif len(options) > 1:
            fits = [scorer.fit(slot, row) for (slot, _), row in zip(options, rows, strict=True)]
            fits = [fit - _OF_ANOTHER_TASK * _is_stray(turn, one) for fit, one in zip(fits, options, strict=True)]
            best, second, *_ = sorted(range(len(fits)), key=fits.__getitem__, reverse=True)
            stands_alone = not (candidate.clause or candidate.earlier or candidate.following)
            if (stands_alone or fits[best] - fits[second] < _LEAST_LEAD) and _is_unexpected(turn, options[best]):
                continue
        slot = options[best][0]
        if slot.everyday and _is_ordinary_word(turn, finding, slot, rows[best]):
            continue
        stance = scorer.stance(slot, finding.form, rows[best]) if candidate.features else "wanted"
        if stance == "ruled out":
            mentions.append(_ruled_out(finding, options[best]))
        elif stance == "wanted" and (slot.spec.many or "alternative to value" not in rows[best].stance):
            mentions.append(_wanted(turn, finding, options[best]))
            taken.add(slot.name)
    return mentions


def _corrected(turn: SlotTurn, candidate: Candidate, previous: Mention) -> int | None:
    """The index of the option with the previous value's slot, if this value corrects it: "Friday, no wait, Monday"."""
    names, start = [slot.name for slot, _ in candidate.options], candidate.finding.start
    between = turn.utterance.text[previous.end : start]
    if previous.slot not in names or len(between) > _MAX_CORRECTION_CHARS:
        return None
    language = language_of(turn.language.tag)
    is_taken_back = language.self_correction.compiled.search(between) and not language.content_words(between)
    return names.index(previous.slot) if is_taken_back else None


def _is_ordinary_word(turn: SlotTurn, finding: Finding, slot: Profile, features: SlotFeatures) -> bool:
    """A value that the author lists under `everyday` needs a cue or a question, whatever the model makes of it."""
    is_listed = turn.utterance.folded[finding.start : finding.end] in slot.everyday
    return is_listed and slot.name not in turn.asked and _CLOSE_CUES.isdisjoint(features.fit)


def _is_stray(turn: SlotTurn, option: Option) -> bool:
    """Whether the task at hand has no use for the slot. In a bot with groups, the group decides that."""
    context, slot = turn.context, option[0]
    return bool(context.wanted) and not (slot.group or slot.name in context.wanted or slot.name in context.useful)


def _is_unexpected(turn: SlotTurn, option: Option) -> bool:
    if option[0].kind == "name":  # Of two names in a form, the wrong one would look right in a confirmation.
        return option[0].name not in turn.asked
    return option[0].has_cues and option[0].name not in (*turn.asked, *turn.context.wanted, *turn.context.slots)


def _ruled_out(finding: Finding, option: Option) -> Mention:
    slot, value = option
    if slot.kind == "yes/no":
        return Mention(slot.name, False, finding.start, finding.end)
    return Mention(slot.name, value, finding.start, finding.end, "negated")


def _wanted(turn: SlotTurn, finding: Finding, option: Option) -> Mention:
    slot, value = option
    reason = None if slot.kind == "listed" else refusal(slot, value, finding, turn.context, turn.language)
    return Mention(slot.name, value, finding.start, finding.end, "refused" if reason else "value", reason)
