"""Turning numbers, dates and times into the values of slots, within their limits."""

from collections.abc import Iterable
from datetime import date, datetime, time

from dialog_runtime.config.slot_spec import Limit, Value
from dialog_runtime.languages.quantities import Amount, Clock, Party, clock, coming_date, days_from
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.understanding.slots.grammar import Grammar
from dialog_runtime.understanding.slots.lexicon import Finding, Options
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile
from dialog_runtime.understanding.slots.utterance import Utterance

_HEAD_COUNTS = ("people", "adults", "children")
_FIRST_MORNING_HOUR = 9


class AmountFinder:
    def __init__(self, profiles: Iterable[Profile], language: SlotLanguage) -> None:
        self._language = language
        self._slots: dict[str, list[Profile]] = {"number": [], "date": [], "time": []}
        for profile in profiles:
            self._slots.get(profile.kind, []).append(profile)
        roles = {profile.role for profile in self._slots["number"]}
        sums_people = "people" in roles and roles.isdisjoint({"adults", "children"})
        kinds = {kind for kind, slots in self._slots.items() if slots}
        rules = ((language.party_rules if sums_people else ()) + language.rules) if kinds else ()
        grammars = {asked: Grammar(rule for rule in rules if rule.applies(kinds, asked)) for asked in (None, *kinds)}
        self._unasked = grammars[None]
        self._by_asked: dict[str | None, Grammar] = {
            slot.name: grammars[kind] for kind in kinds for slot in self._slots[kind]
        }

    def find(self, utterance: Utterance, context: Context) -> list[Finding]:
        findings = []
        for start, end, amount in self._by_asked.get(context.asked, self._unasked).find(utterance, context.now):
            if isinstance(amount, datetime):
                # "In two hours" is a time and a date at once.
                if options := self._options(amount.date(), utterance, context):
                    findings.append(Finding(start, end, options, "implied"))
                amount = Clock(amount.hour, amount.minute, certain=True)
            if options := self._options(amount, utterance, context):
                findings.append(Finding(start, end, options, "number" if isinstance(amount, (int, float)) else "value"))
        return findings

    def _options(self, amount: Amount | None, utterance: Utterance, context: Context) -> Options:
        if amount is None:
            return ()
        if isinstance(amount, date):
            return tuple([(slot.name, amount.isoformat()) for slot in self._slots["date"]])
        if isinstance(amount, Clock):
            return tuple([(slot.name, self._time(amount, slot, utterance, context)) for slot in self._slots["time"]])
        if isinstance(amount, Party):
            return tuple([(slot.name, amount.size) for slot in self._slots["number"] if slot.role in _HEAD_COUNTS])
        options: list[tuple[str, Value]] = [(slot.name, amount) for slot in self._slots["number"]]
        if context.asked:
            answers = self._options(self._as_answer(amount, context), utterance, context)
            options += [option for option in answers if option[0] == context.asked]
        return tuple(options)

    def _as_answer(self, number: float, context: Context) -> Clock | date | None:
        """What a plain number means after "What time?" (7, 7.30, 1930) or "Which day?"."""
        try:
            if any(slot.name == context.asked for slot in self._slots["time"]):
                return clock(*divmod(round(number if number >= 100 else number * 100), 100))
            if isinstance(number, int) and any(slot.name == context.asked for slot in self._slots["date"]):
                return coming_date(context.now().date(), number)
        except ValueError:
            pass
        return None

    def _time(self, said: Clock, slot: Profile, utterance: Utterance, context: Context) -> str:
        """Settle am or pm: by the words around, the slot's limits, the time being corrected, and then by custom."""
        early, late = time(said.hour, said.minute), time((said.hour + 12) % 24, said.minute)
        current = context.slots.get(slot.name)
        if said.certain or self._language.morning.compiled.search(utterance.folded, 0, 200):
            is_late = False
        elif self._language.evening.compiled.search(utterance.folded, 0, 200):
            is_late = True
        elif slot.spec.clock == "24h":
            is_late = False
        elif _is_open(early, *slot.limits) != _is_open(late, *slot.limits):
            is_late = _is_open(late, *slot.limits)
        elif isinstance(current, str) and current[:2].isdigit():
            is_late = int(current[:2]) > said.hour + 6
        else:
            is_late = said.hour < _FIRST_MORNING_HOUR
        return (late if is_late else early).isoformat("minutes")


def refusal(slot: Profile, value: Value, context: Context, language: SlotLanguage) -> str | None:
    """Why a slot can't take a value, as a sentence for the user."""
    sentences = language.refusals
    if isinstance(value, float) and slot.kind == "number" and not slot.spec.decimals:
        return sentences.whole
    low, high = slot.limits
    if low is None and high is None:
        return None
    if slot.kind == "date":
        low, high = (days_from(context.now().date(), end) if isinstance(end, float) else end for end in (low, high))
        allowed = str(low or date.min) <= str(value) <= str(high or date.max)
    elif slot.kind == "time":
        allowed = _is_open(time.fromisoformat(str(value)), low, high)
    else:
        number = float(value)
        allowed = not (isinstance(low, float) and number < low) and not (isinstance(high, float) and number > high)
    if allowed:
        return None
    if low is None:
        sentence = sentences.at_most if slot.kind == "number" else sentences.not_after
    elif high is None:
        sentence = sentences.at_least if slot.kind == "number" else sentences.not_before
    else:
        sentence = sentences.between
    return sentence.format(low=_shown(low), high=_shown(high))


def _is_open(moment: time, opens: Limit | None, closes: Limit | None) -> bool:
    opens = opens if isinstance(opens, time) else time.min
    closes = closes if isinstance(closes, time) else time.max
    return opens <= moment <= closes if opens <= closes else not closes < moment < opens


def _shown(limit: Limit | None) -> str:
    if isinstance(limit, time):
        return limit.isoformat("minutes")
    return str(limit).removesuffix(".0")
