"""Phrases that hold a quantity beside words that would change it, and that no other rule understands.

`neighbours.py` catches such a word right beside a phrase. The patterns here reach further, or hide a number that would
otherwise count. They work because the longest phrase wins, and so have no effect where another rule reads just as far.
`word` is any word that the vocabulary lacks.
"""

from dialog_runtime.understanding.quantities.chart import UNCLEAR, Rules

rule = Rules()

_DATE = "date|cued_date"
_SPAN = "near_week|near_month|named_month|named_year"

rule.alias(
    UNCLEAR,
    # 555-1234; a few hundred; twenty-odd; 15%.
    "numeral dash numeral",
    "number|fraction doubt|scale|multiple|money_multiple|denominator|point",
    "number point|minus|over number",
    "vague scale|multiple",
    # The second one; option 2; add 2.
    "ordinal ordinal?",
    "nights_mark number day_mark",
    "label|increment number",
    # A few days after Friday; every other Friday; the second Friday; the Friday after my birthday.
    f"unit|vague|doubt after|before|from the? {_DATE}|ordinal",
    f"weekday_count after|before|from the? {_DATE}|now_word",
    "weekday_count later|ago",
    f"every of? ordinal? {_DATE}",
    "ordinal|dotted_ordinal of? weekday",
    "ordinal|dotted_ordinal to|of? last weekday",
    "weekday after|before the|my? word|which",
    "the weekday after|before",
    "duration ago|later on|of? date",
    "weekday ago_before duration",
    "comparison duration ago|later",
    "calendar_date of number",
    "ordinal of the ordinal",
    "weekday after|before the? near_week|near_month",
    "in? duration since the? year|marked_year",
    # Friday in the second week; in May on Friday; next year today.
    f"{_DATE} of|in the? ordinal|which|vague unit",
    f"{_SPAN} of|on? the? weekday",
    "near_month|named_year of|on? the? near_day|holiday",
    "month year",
    # Early May; the first week of May; the month before Easter.
    f"portion|end of? the? {_SPAN}|named_period",
    f"ordinal|last unit|half|weekend of the? {_SPAN}",
    f"ordinal|last unit of the? {_SPAN} comma? on|the? weekday",
    f"weekend|unit of|after|before the? {_DATE}",
    f"{_SPAN} of? portion",
    # A few minutes past seven; half an hour after dinner; the day after my exam.
    "vague minute_mark? past|to_hour|after|before number|time",
    "duration|day_word after|before the|my|a? word|day_part|which",
    "days_off of|after|before the|my|a? word",
)
rule.alias("weekday_count", "number|vague weekday|weekdays")
