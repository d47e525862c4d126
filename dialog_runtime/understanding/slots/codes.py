"""Values that are said sign by sign: strings of digits, phone numbers and mail addresses."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dialog_runtime.languages.folders import code_and_region
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.understanding.quantities.chart import Cell
from dialog_runtime.understanding.quantities.vocabulary import Words
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import Utterance

CODE_TYPES = frozenset({"digits", "phone", "email"})

_CUE_REACH_CHARS = 40
_CUE_GAP_CHARS = 14
_PHONE_DIGITS = range(7, 16)
_GAPS = frozenset({"dash", "dot", "comma", "open", "close", "slash"})
_GROUP = re.compile("[0-9]+")
_EMAIL = re.compile(r"(?<![\w.%+'@-])\w[\w.%+'-]{0,63}@(?:[^\W_][\w-]{0,62}\.){1,8}[^\W\d_]{2,24}(?![\w@-]|\.\w)")
_LATIN_EMAIL = re.compile(_EMAIL.pattern, re.ASCII)


class _Run(NamedTuple):
    """Digits in a row, however they were said."""

    start: int
    end: int
    digits: str


class CodeFinder:
    def __init__(self, slots: list[Profile], language: SlotLanguage) -> None:
        self._language = language
        self._numeric = [slot for slot in slots if slot.kind in ("digits", "phone")]
        self._emails = [slot for slot in slots if slot.kind == "email"]

    def may_read(self, utterance: Utterance, context: Context) -> bool:
        """Whether the message may hold a mail address. For digits, `Grammar.may_read` tells."""
        return any("@" in utterance.folded or slot.name == context.asked for slot in self._emails)

    def find(self, utterance: Utterance, words: Words, context: Context) -> list[Finding]:
        findings = list(self._addresses(utterance, words, context)) if self._emails else []
        if not self._numeric:
            return findings
        refused = []
        for runs in _runs(words):
            if any(address.start <= runs[0].start < address.end for address in findings[:8]):
                continue
            whole = _Run(runs[0].start, runs[-1].end, "".join(run.digits for run in runs))
            # Commas may group one value, or part two: "12, 34" and "not 1234, 5678".
            tries = [[whole], runs] if all(len(run.digits) < 4 for run in runs) else [runs, [whole]]
            found = (list(filter(None, (self._taken(run, words, context) for run in one))) for one in tries)
            if taken := next(filter(None, found), None) or self._one_each(whole, words, context):
                findings += taken
            elif len(whole.digits) > 1:
                refused.append(whole)
        asked = next((slot for slot in self._numeric if slot.name == context.asked), None)
        if asked and refused and not findings:
            run, sentences = max(refused, key=lambda run: len(run.digits)), self._language.refusals
            reason = sentences.phone if asked.kind == "phone" else sentences.length.format(length=asked.spec.length)
            return [Finding(run.start, run.end, ((asked.name, run.digits),), "value", ((asked.name, reason),))]
        return findings

    def _taken(self, run: _Run, words: Words, context: Context) -> Finding | None:
        """Digits go to the slot that is named just before them, or else to the one asked for."""
        if words.folded[max(0, run.start - 2) : run.start].rstrip("(").endswith("+"):
            run = _Run(words.folded.rindex("+", 0, run.start), run.end, f"+{run.digits}")
        is_lone_digit = len(run.digits) == 1 and words.folded.strip(" .!") != words.folded[run.start : run.end]
        fitting = [(slot, value) for slot in self._numeric if (value := self._value(slot, run.digits))]
        chosen = (
            [(slot, value) for slot, value in fitting if _is_cued(slot, words.folded, run.start)]
            or [(slot, value) for slot, value in fitting if slot.name == context.asked]
            or [(slot, value) for slot, value in fitting if _speaks_for_itself(slot, run, context)]
        )
        if not chosen or (is_lone_digit and chosen[0][0].spec.length != 1):
            return None
        return Finding(run.start, run.end, tuple((slot.name, value) for slot, value in chosen))

    def _one_each(self, run: _Run, words: Words, context: Context) -> list[Finding]:
        """Groups of digits for several slots at once, if each has the length of just one: "123456 2468"."""
        groups = list(_GROUP.finditer(words.folded, run.start, run.end))
        wanted = [slot for slot in self._numeric if slot.name in context.wanted]
        fitting = [[slot.name for slot in wanted if slot.spec.length == len(group[0])] for group in groups]
        names = {slots[0] for slots in fitting if len(slots) == 1}
        if len(names) < len(groups) or context.asked not in names or "".join(one[0] for one in groups) != run.digits:
            return []
        return [Finding(*group.span(), ((name, group[0]),)) for group, [name] in zip(groups, fitting, strict=True)]

    def _value(self, slot: Profile, digits: str) -> str | None:
        if slot.kind == "phone":
            return _phone_number(digits, slot.spec.region or code_and_region(self._language.tag)[1])
        return digits if digits.isdigit() and slot.spec.length in (None, len(digits)) else None

    def _addresses(self, utterance: Utterance, words: Words, context: Context) -> Iterator[Finding]:
        # Where no spaces are written, only Latin letters can be told from the words around.
        pattern = _EMAIL if max(utterance.folded, default="") < "\u0e00" else _LATIN_EMAIL
        for match in pattern.finditer(utterance.folded):
            typed = utterance.text[match.start() : match.end()]
            name, _, domain = (typed if "@" in typed else match[0]).partition("@")
            yield Finding(*match.span(), tuple((slot.name, f"{name}@{domain.lower()}") for slot in self._emails))
        asked = [slot for slot in self._emails if slot.name == context.asked]
        if asked and "@" not in utterance.folded and (spoken := self._spoken_address(words)):
            yield Finding(spoken[0], spoken[1], ((asked[0].name, spoken[2]),))

    def _spoken_address(self, words: Words) -> tuple[int, int, str] | None:
        """ "Pat dot lee at example dot com" is an address only as the whole answer, since its start can't be told."""
        lead_in = self._language.lead_in.compiled.match(words.folded)
        tail = self._language.tail.ending_at(words.folded, len(words.folded))
        start = position = lead_in.end() if lead_in else 0
        end, address = tail.start() if tail else len(words.folded), ""
        for index, cell in enumerate(words.cells[:-1]):
            if sign := "@" if "at_sign" in cell else "." if "mail_dot" in cell else "":
                before, after = words.span(index, index + 1)
                if position <= before < end:
                    address, position = address + words.folded[position:before].strip() + sign, after
        address += words.folded[position:end].strip()
        return (start, end, address) if _EMAIL.fullmatch(address) else None


def _runs(words: Words) -> Iterator[list[_Run]]:
    """Each row of digits, in the parts that commas divide it into."""
    cells, index = words.cells, 0
    runs: list[_Run] = []
    gap: list[Cell] = []
    while index < len(cells):
        length, digits = _digits_at(cells, index, in_run=bool(runs))
        if digits:
            start, end = words.span(index, index + length)
            if runs and not any("comma" in cell for cell in gap):
                runs[-1] = _Run(runs[-1].start, end, runs[-1].digits + digits)
            else:
                runs.append(_Run(start - (words.folded[start - 1 : start] == "("), end, digits))
            gap = []
        elif runs and len(gap) < 2 and not _GAPS.isdisjoint(cells[index]):
            gap.append(cells[index])
        elif runs:
            edges = (
                words.folded[max(0, runs[0].start - 1) : runs[0].start] + words.folded[runs[-1].end : runs[-1].end + 1]
            )
            if not any(edge.isascii() and edge.isalpha() for edge in edges):
                yield runs
            runs, gap = [], []
        index += length


def _digits_at(cells: list[Cell], index: int, *, in_run: bool) -> tuple[int, str]:
    """How many words say digits here, and which: 0123, "twenty-one", "double five", "oh"."""
    cell = cells[index]
    following = cells[index + 1] if cell else cell
    if "numeral" in cell:
        return 1, "" if ":" in cell["numeral"][1] else re.sub(r"\D", "", cell["numeral"][1])
    if "repeated" in cell and (
        digit := _digits_at(cells, index + 1, in_run=True)[1] if "repeated" not in following else ""
    ):
        return 2, digit[0] * (cell["repeated"][1] - 1) + digit
    if "oh" in cell and (in_run or "digit" in following or "oh" in following):
        return 1, "0"
    if "figure" in cell and "scale" not in following:
        return 1, str(cell["figure"][1])
    if "a" in cell and not in_run and "number" not in following:
        return 1, ""
    numbers = [(length, number) for length, number in cell.get("number", {}).items() if isinstance(number, int)]
    length, number = max(numbers, default=(1, -1))
    return length, str(number) if number >= 0 else ""


def _is_cued(slot: Profile, folded: str, start: int) -> bool:
    reach = max(0, start - _CUE_REACH_CHARS)
    ends = [match.end() for match in slot.called.compiled.finditer(folded, reach, start)]
    ends += (slot.cue_before(folded, reach, start) or ())[:1]
    # The gap has room for "number is", but not for another request.
    return any(start - end <= _CUE_GAP_CHARS and len(folded[end:start].split()) <= 2 for end in ends)


def _speaks_for_itself(slot: Profile, run: _Run, context: Context) -> bool:
    """Whether digits need no cue or question, because they are too many for a count or a sum, or start with a plus."""
    if slot.kind == "phone":
        return run.digits[0] == "+" or (len(run.digits) >= 9 and slot.name in context.wanted)
    return (slot.spec.length or 0) >= 6 and slot.name in context.wanted


def _phone_number(digits: str, region: str) -> str | None:
    """In the international form +442079460958, or as it was said if its country is unknown."""
    if len(digits) not in range(7, 19):
        return None
    import phonenumbers  # Only a bot with a phone slot pays for the import.

    if digits[0] != "+" and region not in phonenumbers.SUPPORTED_REGIONS:
        return digits if len(digits) in _PHONE_DIGITS else None
    try:
        number = phonenumbers.parse(digits, region or None)
    except phonenumbers.NumberParseException:
        return None
    is_whole = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if is_whole else None
