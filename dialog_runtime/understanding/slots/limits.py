"""Whether a value lies within its slot's limits, and what the bot says if it does not."""

from datetime import date, time, timedelta

from dialog_runtime.config.slot_spec import Limit, Value
from dialog_runtime.languages.locales import locale_of
from dialog_runtime.languages.slot_language import SlotLanguage
from dialog_runtime.understanding.slots.lexicon import Finding
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.profiles import Profile


def refusal(slot: Profile, value: Value, finding: Finding, context: Context, language: SlotLanguage) -> str | None:
    """Why a slot can't take a value, as a sentence for the user."""
    sentences = language.refusals
    if finding.refusals and (reason := dict(finding.refusals).get(slot.name)):
        return reason
    if isinstance(value, float) and slot.kind == "number" and not slot.spec.decimals:
        return sentences.whole
    low, high = slot.limits
    if (low is None and high is None) or _is_within(slot, value, context):
        return None
    is_number = slot.kind in ("number", "money")
    if low is None:
        sentence = sentences.at_most if is_number else sentences.not_after
    elif high is None:
        sentence = sentences.at_least if is_number else sentences.not_before
    else:
        sentence = sentences.between
    return sentence.format(**{key: _shown(slot, end, context, language) for key, end in (("low", low), ("high", high))})


def _is_within(slot: Profile, value: Value, context: Context) -> bool:
    low, high = slot.limits
    if slot.kind == "time":
        return is_open(time.fromisoformat(str(value)), low, high)
    if slot.kind in ("date", "period"):
        first, last = date_limits(slot, context.now().date())
        return all(first <= date.fromisoformat(day) <= last for day in str(value).split("/"))
    number = float(value)
    return not (isinstance(low, float) and number < low) and not (isinstance(high, float) and number > high)


def date_limits(slot: Profile, today: date) -> tuple[date, date]:
    low, high = slot.limits
    if low is None and high is None:
        return date.min, date.max
    return _as_date(low, today) or date.min, _as_date(high, today) or date.max


def _as_date(limit: Limit | None, today: date) -> date | None:
    if isinstance(limit, float):
        return today + timedelta(limit)
    return limit if isinstance(limit, date) else None


def is_open(moment: time, opens: Limit | None, closes: Limit | None) -> bool:
    opens = opens if isinstance(opens, time) else time.min
    closes = closes if isinstance(closes, time) else time.max
    return opens <= moment <= closes if opens <= closes else not closes < moment < opens


def _shown(slot: Profile, limit: Limit | None, context: Context, language: SlotLanguage) -> str:
    locale = locale_of(language.tag)
    if isinstance(limit, time):
        return limit.isoformat("minutes")
    if isinstance(limit, float) and slot.kind in ("number", "money"):
        # Without separators of thousands, since the number may be a year.
        return str(limit).removesuffix(".0").replace(".", locale.decimal)
    today = context.now().date()
    return locale.write_day(day, today) if (day := _as_date(limit, today)) else ""
