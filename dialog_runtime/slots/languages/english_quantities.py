"""Numbers, head counts, dates and times in English."""

import re
from datetime import date, datetime
from functools import partial

from dialog_runtime.slots import quantities
from dialog_runtime.slots.quantities import Clock, Now, Party, Rule, clock, coming_date, days_from, ignore


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


_SMALL = _words(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = _words("twenty thirty forty fifty sixty seventy eighty ninety")
_LOOSE = {"a": 1, "an": 1, "a couple": 2, "a couple of": 2, "a dozen": 12, "half a dozen": 6, "a single": 1}
_PLAIN = {word: number for number, word in enumerate(_SMALL)} | _LOOSE
_ORDINAL_WORDS = _words(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINALS = {word: number for number, word in enumerate(_ORDINAL_WORDS, start=1)} | {"thirtieth": 30}
_MONTHS = _words("january february march april may june july august september october november december")
_MONTH_WORDS = [*_MONTHS, "sept", *(month[:3] for month in _MONTHS)]
_WEEKDAYS = _words("monday tuesday wednesday thursday friday saturday sunday")
_WEEKDAY_WORDS = [*_WEEKDAYS, *_words("tues tue weds thurs thur thu fri")]
_AMBIGUOUS_WEEKDAYS = _words("mon wed sat sun")
_NEAR_DAYS = dict.fromkeys(_words("tomorrow tommorow tomorow tommorrow tmrw tmr"), 1) | {"yesterday": -1}
_COMPANIONS = _words(
    "wife husband partner friend girlfriend boyfriend spouse son daughter mother father mum mom dad sister brother "
    "colleague boss fiance fiancee child kid baby guest cousin sibling coworker lady man woman parent"
)
PEOPLE = _words("people persons person ppl guests guest adults adult diners passengers travellers travelers pax")

_NUMBER_WORD = rf"(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])})\b)?|{'|'.join(reversed(_SMALL))}"
_COUNT = rf"(?:\d{{1,9}}|{_NUMBER_WORD})"
_HOUR = rf"(?:\d\d?|{'|'.join(_SMALL[1:13])})"
_MINUTE_WORDS = r"(?:(?:twenty|thirty|forty|fifty)(?:[ -]five)?|fifteen|ten|oh? five)"
_HALF_DAY = r"(?P<half>[ap]\.?m\b|in the (?:morning|afternoon|evening)|at night|noon\b)"
_MONTH = rf"(?P<month>{'|'.join(_MONTH_WORDS)})\b\.?"
_NTH = rf"\d\d?(?:st|nd|rd|th)|(?:(?:twenty|thirty)[ -])?(?:{'|'.join(ORDINALS)})"
_DAY = rf"(?P<day>{_NTH}|\d\d?)"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
_ANY_WEEKDAY = rf"(?:{'|'.join(_WEEKDAY_WORDS + _AMBIGUOUS_WEEKDAYS)})\b"
_ON_WEEKDAY = rf"(?:{_ANY_WEEKDAY}[,. ]{{1,3}}(?:on )?(?:the )?)?"
_THEN_WEEKDAY = rf"(?: ?, (?:on )?{_ANY_WEEKDAY})?"
_PERIOD = rf"(?:{_COUNT}|an?|a couple(?: of)?) ?(?:day|week|fortnight|month|year)s?\b"
_PERIODS = rf"(?P<periods>{_PERIOD}(?:,? (?:and )?{_PERIOD})?)"
_PERIOD_WORDS = [unit + ending for unit in _words("day week fortnight month year") for ending in ("", "s")]
_OTHERS = _words("children men women ladies senior other more teen toddler infant member associate")
_MEMBER = (
    rf"(?:(?:(?:my|our|his|her) )?{_COUNT}(?: (?:other|more|of my|small|young))? "
    rf"(?:{'|'.join(PEOPLE + _COMPANIONS + _OTHERS)}|co-worker)s?|my parents|my twins"
    rf"|(?:(?:my|an?|our|his|her) |(?<=, ))(?:{'|'.join(_COMPANIONS)})|myself|me|i(?! (?:am|need|want|would)\b|'))\b"
)

BARE_AFTER = (
    r"\s*(?:$|[^\w\s-]|-\s|(?:please|pls|thanks?|instead|then|now|total|in|at|on|for|of us|to|and|or|but|so|if|is|are"
    r"|will|would|works?|should|sounds|this|next|that|actually|not|i|we|it|under|with|as|too|from|by|around|after|only"
    r"|rather|you|all|together|available|coming|sitting|wants?|my|the|maybe|also|can|could|do|ok|okay|outside|inside|outdoors|indoors|altogether|starting|leaving|arriving|today|tonight"
    rf"|{'|'.join([*_NEAR_DAYS, *_WEEKDAYS])})\b)"
)


def _count(written: str) -> int:
    if written.isdigit():
        return int(written)
    if written in _PLAIN:
        return _PLAIN[written]
    from text_to_num import text2num  # Slow to import, and few turns need it.

    return int(text2num(written.removeprefix("a "), "en"))


def _day_of_month(written: str) -> int:
    if written[0].isdigit():
        return int(written.rstrip("stndrh"))
    *tens, last = re.split("[ -]", written)
    return ORDINALS[last] + sum(map(_count, tens))


def _named_date(match: re.Match[str], now: Now) -> date:
    parts = match.groupdict()
    month = [name[:3] for name in _MONTHS].index(parts["month"][:3]) + 1 if "month" in parts else None
    year = int(parts["year"]) if parts.get("year") else None
    return coming_date(now().date(), _day_of_month(parts["day"]), month, year)


def _numeric_date(match: re.Match[str], now: Now, month_first: bool) -> date:
    day, month, *year = map(int, re.split("[/.-]", match["digits"]))
    if month > 12 or (month_first and day <= 12):
        day, month = month, day
    return coming_date(now().date(), day, month, *year)


def _weekday(match: re.Match[str], now: Now) -> date:
    today, weekday = now().date(), [name[:3] for name in _WEEKDAYS].index(match["weekday"][:3])
    which = match["which"] or ""
    if "next week" in match[0]:
        return quantities.weekday_in_week(today, weekday, 1)
    if which == "last":
        return quantities.coming_weekday(days_from(today, -7), weekday)
    coming = quantities.coming_weekday(days_from(today, which == "next"), weekday)
    return days_from(coming, 7 * ("week" in which))


def _near_day(match: re.Match[str], now: Now) -> date:
    days = _NEAR_DAYS[match["day"]]
    return days_from(now().date(), days * 2 if match["further"] else days)


def _after_periods(match: re.Match[str], now: Now) -> date:
    day, sign = now().date(), -1 if match[0].endswith("ago") else 1
    for count, unit in re.findall(r"(?:and )?(\w[\w -]*?) ?(day|week|fortnight|month|year)s?", match["periods"]):
        if unit in ("month", "year"):
            day = quantities.months_from(day, sign * _count(count) * (12 if unit == "year" else 1))
        else:
            day = days_from(day, sign * _count(count) * {"day": 1, "week": 7, "fortnight": 14}[unit])
    return days_from(day, match[0].endswith("tomorrow"))


def _soon(match: re.Match[str], now: Now) -> datetime:
    count = 0.5 if match["count"] == "half an" else _count(match["count"])
    minutes = count * (60 if match["unit"].startswith("h") else 1) + (30 if match["half"] else 0)
    return quantities.minutes_from(now(), minutes)


def _time(match: re.Match[str], now: Now) -> Clock:
    parts = match.groupdict()
    hour, half = _count(parts["hour"]), parts.get("half")
    minute = _count(re.sub("^oh? ", "", parts.get("minute") or "0"))
    afternoon = None if half is None else not half.startswith(("am", "a.", "in the m"))
    if half == "at night" and (hour == 12 or hour < 5):
        afternoon = False
    time = clock(hour, minute, afternoon=afternoon, padded=parts["hour"].startswith("0"))
    if offset := parts.get("offset"):
        minutes = {"half": 30, "quarter": 15}.get(offset) or _count(offset)
        hour, minute = divmod(time.hour * 60 + (-minutes if parts["way"] in ("to", "till") else minutes), 60)
        return Clock(hour % 24, minute, True) if time.certain else clock(hour or 12, minute)
    return time


def _party(match: re.Match[str], now: Now) -> Party:
    size = 0
    for member in re.split(r",? (?:and|plus|&|\+) |, ", match[0]):
        count = re.search(rf"\b{_COUNT}\b", member)
        size += _count(count[0]) if count else 2 if member.endswith("s") else 1
    return Party(size)


_NUMBER_TOKENS = ["0", *_SMALL, *_TENS]
_SHORT_NUMBER_TOKENS = ["0", *_SMALL[1:13]]

PARTY_RULES = (
    Rule(
        rf"\b(?:{_MEMBER}|{_COUNT}(?= plus))(?:(?:,? (?:and|plus|&|\+)|,) (?:{_MEMBER}|(?<=plus ){_COUNT}\b)){{1,6}}",
        _party,
        [*_COMPANIONS, *_words("me myself parents adults adult children kids friends seniors men women plus")],
    ),
    Rule(rf"(?<=ing )with {_MEMBER}", lambda match, now: Party(1 + _party(match, now).size), ["with"]),
    Rule(rf"\b({_COUNT}) couples\b", lambda match, now: Party(2 * _count(match[1])), ["couples"]),
    Rule(
        r"\b(?:(?:just|only)(?: for| be)? (?:me|myself)|(?:table for|by) myself|on my own|(?:dining|eating|be|am) alone)\b",
        lambda match, now: Party(1),
        ["just", "only", "myself", "own", "alone"],
    ),
    Rule(r"\b(?:both of us|a couple(?=\W*$))", lambda match, now: Party(2), ["both", "couple"]),
)


def _date_rules(month_first: bool) -> tuple[Rule, ...]:
    weekday = rf"(?P<weekday>{'|'.join(_WEEKDAY_WORDS)}|(?:(?<=on )|(?<=this )|(?<=next )|^)(?:mon|wed|sat|sun))"
    day_alone = rf"(?P<day>{_NTH})\b(?={BARE_AFTER}| of th)"
    ordinal_tokens = ["st", "nd", "rd", "th", *ORDINALS]
    return (
        quantities.ISO_DATE,
        Rule(
            rf"\b{_ON_WEEKDAY}(?<![/.-])(?!24/7\b)"
            r"(?P<digits>\d\d?(?:/\d\d?(?:/(?:\d\d){1,2})?|[.-]\d\d?[.-]\d{4}))(?![\w/]|[.-]\d)",
            partial(_numeric_date, month_first=month_first),
            "0",
        ),
        Rule(
            rf"\b{_ON_WEEKDAY}{_MONTH} ?(?:the )?{_DAY}\b(?![:.]\d| ?[ap]m\b| (?:{'|'.join(PEOPLE)})\b){_YEAR}"
            + _THEN_WEEKDAY,
            _named_date,
            _MONTH_WORDS,
        ),
        Rule(
            rf"\b(?<![:.]){_ON_WEEKDAY}{_DAY} ?(?:of )?(?!may (?:be|i|we|not|have|come)\b){_MONTH}{_YEAR}(?<!\.)",
            _named_date,
            _MONTH_WORDS,
        ),
        Rule(rf"\b{_PERIODS} (?:from (?:now|today|tomorrow)|ago|time)\b", _after_periods, _PERIOD_WORDS),
        Rule(rf"\b(?:in|after) {_PERIODS}", _after_periods, _PERIOD_WORDS),
        Rule(rf"\b{_ANY_WEEKDAY},? (?:on )?(?:the )?{day_alone}", _named_date, _WEEKDAY_WORDS + _AMBIGUOUS_WEEKDAYS),
        # "The 3rd" alone is more likely to pick a result than a day.
        Rule(rf"\b(?:on (?:the )?|(?=\d\d))(?P<value>{day_alone})", _named_date, ordinal_tokens),
        Rule(rf"\b{day_alone}", _named_date, ordinal_tokens, answers="date"),
        Rule(
            rf"\b(?:(?P<which>this|next|last|a week on|next week,?(?: on)?) (?:coming )?)?{weekday}\b(?: next week)?",
            _weekday,
            _WEEKDAY_WORDS + _AMBIGUOUS_WEEKDAYS,
        ),
        Rule(
            r"\b(?<!help )(?<!need )(?<!you )(?<!all for )(?<!earlier )"
            r"(?:today|tonight|tonite|this (?:morning|afternoon|evening))\b",
            lambda match, now: now().date(),
            _words("today tonight tonite morning afternoon evening"),
        ),
        Rule(rf"\b(?P<further>day (?:after|before) )?(?P<day>{'|'.join(_NEAR_DAYS)})\b", _near_day, _NEAR_DAYS),
    )


_TIME_RULES = (
    Rule(
        rf"\bin (?:about )?(?P<count>{_COUNT}|half an|an?|a couple of) (?P<unit>hour|hr|minute|min)s?\b(?P<half> and a half)?",
        _soon,
        _words("hour hours hr hrs minute minutes min mins"),
    ),
    Rule(
        r"\b(?P<offset>half|quarter|(?:five|ten|twenty(?:[ -]five)?|5|10|15|20|25)(?= min| past)|(?<=at )(?:five|ten"
        rf"|twenty))[ -](?:min\w* )?(?:(?P<way>past|after|to|till) |(?<=half ))(?P<hour>{_HOUR})(?: ?{_HALF_DAY}|\b)",
        _time,
        _words("half quarter past five ten twenty minutes"),
    ),
    Rule(
        rf"\b(?<![:.])(?P<hour>{_HOUR})(?:[:. -]?(?P<minute>[0-5]\d|{_MINUTE_WORDS}))?(?: ?o'? ?clock)? ?{_HALF_DAY}",
        _time,
        _words("am pm m morning afternoon evening night noon"),
    ),
    quantities.DIGITAL_TIME,
    Rule(rf"\b(?P<hour>{_HOUR})(?: ?o'? ?clock|[ -]?ish)\b", _time, ["clock", "oclock", "ish"]),
    Rule(rf"\b(?P<hour>{_HOUR})[ -](?P<minute>{_MINUTE_WORDS})\b(?={BARE_AFTER})", _time, [*_TENS[:4], "fifteen"]),
    Rule(r"\b(?:noon|midday)\b", lambda match, now: clock(12), ["noon", "midday"]),
    Rule(r"\bmidnight\b", lambda match, now: clock(0), ["midnight"]),
    Rule(
        rf"(?:\b(?:at|by|after|before|until|till)|@) ?(?:about |around )?(?!one (?:of|in|that|with)\b)"
        rf"(?P<value>(?P<hour>{_HOUR})(?:[. ]?(?P<minute>[0-5]\d))?)\b(?![.,/-]\d)(?={BARE_AFTER})",
        _time,
        _SHORT_NUMBER_TOKENS,
    ),
    Rule(
        rf"\b(?:around (?:about )?|(?<![$£€.])(?=\d\d?\.(?:00|15|30|45)))"
        rf"(?P<value>(?P<hour>{_HOUR})(?:\.(?P<minute>\d\d))?)\b(?![.,]\d)(?={BARE_AFTER})",
        _time,
        _SHORT_NUMBER_TOKENS,
        guesses="time",
    ),
)

_NUMBER_RULES = (
    Rule(r"\b(?:no|some|any|every) ?one\b|\bone (?:more|moment|sec|second|last|other|of)\b", ignore, ["one"]),
    # A change of the count is not the count.
    Rule(rf"\b(?:add|adding|another|extra|remove) {_COUNT}\b", ignore, _words("add adding another extra remove")),
    Rule(
        r"\b(?:none|nobody)\b|\bno(?= (?:children|kids)\b)",
        lambda match, now: 0,
        ["none", "nobody", "no"],
        answers="number",
    ),
    quantities.DIGITS,
    Rule(
        rf"\b(?:(?:half )?a dozen|a couple of|a single|(?:{_NUMBER_WORD}|a(?= hundred| thousand))"
        rf"(?: (?:hundred|thousand|million)(?: (?:and )?(?:{_NUMBER_WORD}))?){{0,4}})\b",
        lambda match, now: _count(re.sub("^a (?=hundred|thousand)", "one ", match[0])),
        [*_NUMBER_TOKENS[1:], "dozen", "couple", "single", "hundred", "thousand"],
    ),
)


def rules(month_first: bool) -> tuple[Rule, ...]:
    return (*_date_rules(month_first), *_TIME_RULES, *_NUMBER_RULES)
