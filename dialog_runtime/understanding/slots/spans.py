"""Finding names and addresses, which no list holds, by the shapes of their words and by the words around them."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Literal

from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.models.slots import SlotModel
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import Utterance, fold

Occasion = Literal["asked", "filled", "unasked"]
"""Whether the slot was just asked for, has a value that may be corrected, or neither."""

Span = tuple[int, int]

TOKEN = re.compile(r"[^\W_][^\s!-/:-@\[-`{-~’“”]*(?:['’/-][^\W_]+)*|\S")

_NO_WEIGHTS = (0.0, 0.0, 0.0)


def span_findings(
    slots: list[Profile],
    utterance: Utterance,
    context: Context,
    stated: list[Finding],
    model: SlotModel,
    language: SlotLanguage,
) -> Iterator[Finding]:
    """Find the values for slots of one kind. Unless one was asked for or is cued, other slots' values are skipped."""
    text, expected = utterance.text, {context.asked, *context.wanted, *context.useful}
    cues = {slot.name: slot.cue_before(utterance.folded, 0, len(text)) for slot in slots if slot.has_cues}
    if not (slots := [slot for slot in slots if slot.name in expected or cues.get(slot.name)]):
        return
    kind, is_asked = slots[0].kind, any(slot.name == context.asked for slot in slots)
    is_filled = not context.asked and any(slot.name in context.slots for slot in slots)
    spans = find_spans(text, kind, "asked" if is_asked else "filled" if is_filled else "unasked", model)
    if not is_asked:
        values = {position for one in stated if one.form == "value" for position in range(one.start, one.end)}
        spans = [(start, end) for start, end in spans if not (start in values and end - 1 in values)]
    if not spans and (cue := max(filter(None, cues.values()), default=None)):
        following = find_spans(text[cue.end :], kind, "asked", model)
        spans = [(cue.end + start, cue.end + end) for start, end in following[:1]]
    waivers = {match.start() for match in utterance.find(language.indifference)}  # "Whatever" is nobody's name.
    for start, end in [span for span in spans if span[0] not in waivers]:
        end = _before_other_values(text, start, end, stated) if kind == "address" else end
        fitting = _whose(slots, utterance.folded, start, language) if kind == "name" and len(slots) > 1 else slots
        yield Finding(start, end, tuple((slot.name, text[start:end]) for slot in fitting))


def _before_other_values(text: str, start: int, end: int, stated: list[Finding]) -> int:
    """Where an address ends, if a wish follows it: "8 Station Road, express please"."""
    wishes = (one.start for one in stated if start < one.start < end and one.options[0][1] is True)
    return min((comma for wish in wishes if (comma := text.rfind(",", start, wish)) > 0), default=end)


def _whose(slots: list[Profile], folded: str, start: int, language: SlotLanguage) -> list[Profile]:
    """The slots that a name fits, by the words before it: "I'm" leads to the user's own, and "called" to another."""
    for lead_in, is_own in ((language.before_own_name, True), (language.before_other_name, False)):
        if lead_in.ending_at(folded, start):
            return [slot for slot in slots if slot.is_own_name == is_own] or slots
    return slots


def find_spans(text: str, kind: str, occasion: Occasion, model: SlotModel) -> list[Span]:
    """Where in a text the values of a kind stand."""
    tokens = list(TOKEN.finditer(text))
    features = word_features([token[0] for token in tokens], occasion, model.spans.vocabulary, model)
    return [(tokens[a].start(), tokens[b - 1].end()) for a, b in best_spans(features, model.spans.by_kind[kind])]


def word_features(typed: list[str], occasion: Occasion, vocabulary: Set[str], model: SlotModel) -> list[list[str]]:
    folded = [fold(word) for word in typed]
    shapes = [_shape(word, model) for word in folded]
    words = ["^", "^", *(w if w in vocabulary else s for w, s in zip(folded, shapes, strict=True)), "$", "$"]
    shapes = ["^", "^", *shapes, "$", "$"]
    cases = ["^", "^", *("A" if word[0].isupper() else "a" for word in typed), "$", "$"]
    length = min(len(typed), 6)
    has_digits = any(shape[0] == "9" for shape in shapes)
    return [
        [
            f"{occasion} {has_digits}",
            f"w {words[at]}",
            f"w-1 {words[at - 1]}",
            f"w-2 {words[at - 2]}",
            f"w+1 {words[at + 1]}",
            f"w+2 {words[at + 2]}",
            f"ww- {words[at - 2]} {words[at - 1]}",
            f"ww+ {words[at + 1]} {words[at + 2]}",
            f"{occasion} w-1 {words[at - 1]}",
            f"{occasion} {length} {shapes[at]}",
            f"ws {words[at - 1]} {shapes[at]}",
            f"ss- {shapes[at - 1]} {shapes[at]}",
            f"ss+ {shapes[at]} {shapes[at + 1]}",
            f"case {cases[at - 1]}{cases[at]}{cases[at + 1]} {words[at] == shapes[at]}",
        ]
        for at in range(2, len(typed) + 2)
    ]


def _shape(word: str, model: SlotModel) -> str:
    if word.isdigit():
        return "9" * min(len(word), 7)
    if word.isalpha() and not word.isascii():
        return "NEW"
    if len(word) == 1:
        return "X" if word.isalpha() else word if word in ",.?!#" else "*"
    if any(map(str.isdigit, word)):
        return "9X"
    if word in model.everyday_words:
        return "WORD"
    return "RARE" if word in model.rare_words else "XX" if len(word) == 2 else "NEW"


def best_spans(features: list[list[str]], weights: Mapping[str, Sequence[float]]) -> list[Span]:
    """The ranges of words with the highest total weight, found in one pass (Viterbi's algorithm)."""
    outside, inside, start, closed = 0.0, -float("inf"), 0, 0.0
    ends: list[Span | None] = []
    for at, own in enumerate(features):
        within, opens, closes = map(sum, zip(_NO_WEIGHTS, *filter(None, map(weights.get, own)), strict=True))
        # A new span starts from `outside` as it was before the last word, so that spans never touch.
        if outside + opens > inside:
            inside, start = outside + opens, at
        inside += within
        outside = closed
        ends.append((start, at + 1) if inside + closes > closed else None)
        closed = max(closed, inside + closes)
    spans, at = [], len(ends)
    while at > 0:
        if span := ends[at - 1]:
            spans.append(span)
        at = (span[0] if span else at) - 1
    return spans[::-1]
