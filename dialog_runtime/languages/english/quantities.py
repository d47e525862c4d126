"""Numbers, head counts, dates and times in English."""

import re
from datetime import date, datetime
from functools import partial

from dialog_runtime.languages import quantities
from dialog_runtime.languages.quantities import Clock, Now, Party, Rule, clock, coming_date, days_from, ignore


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
_WEEKDAY_NUMBERS = {name[:3]: number for number, name in enumerate(_WEEKDAYS)}
_WEEKDAY_WORDS = [*_WEEKDAYS, *_words("tues tue weds thurs thur thu fri")]
_AMBIGUOUS_WEEKDAYS = _words("mon wed sat sun")
_NEAR_DAYS = dict.fromkeys(_words("tomorrow tommorow tomorow tommorrow tmrw tmr"), 1) | {"yesterday": -1}
_COMPANIONS = _words(
    "wife husband partner friend girlfriend boyfriend spouse son daughter mother father mum mom dad sister brother "
    "colleague boss fiance fiancee child kid baby guest cousin sibling coworker lady man woman parent"
)
_STREETS = _words("road rd street st avenue ave lane drive crescent terrace boulevard blvd")
PEOPLE = _words("people persons person ppl guests guest adults adult diners passengers travellers travelers pax")

_NUMBER_WORD = rf"(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])})\b)?|{'|'.join(reversed(_SMALL))}"
_LARGER = rf"(?: (?:hundred|thousand|million)(?: (?:and )?(?:{_NUMBER_WORD}))?){{0,4}}"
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
    # Slow to import, and few turns need it.
    from text_to_num import text2num  # type: ignore[import-untyped]

    return int(text2num(re.sub("^a ", "one ", written), "en"))


def _number_in_words(match: re.Match[str], now: Now) -> int:
    return _count(match[0])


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
    today, weekday = now().date(), _WEEKDAY_NUMBERS[match["weekday"][:3]]
    which = match["which"] or ""
    if "next week" in match[0]:
        return quantities.weekday_in_week(today, weekday, 1)
    first_day = {"last": -7, "next": 1, "week on": 7}.get(which, 0)
    return quantities.coming_weekday(days_from(today, first_day), weekday)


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
    minute = _count((parts.get("minute") or "0").removeprefix("oh ").removeprefix("o "))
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


def _preceded_by(*phrases: str) -> str:
    return "(?:" + "|".join(rf"(?<=\b{phrase} )" for phrase in phrases) + ")"


_COUNT_STARTS = ["0", *_SMALL, *_TENS]
_HOUR_STARTS = ["0", *_SMALL[1:13]]
_DAY_STARTS = ["0", "twenty", "thirty", *ORDINALS]
_WEEKDAY_STARTS = _WEEKDAY_WORDS + _AMBIGUOUS_WEEKDAYS
_JOINED_MEMBERS = [*(noun + ending for noun in _COMPANIONS + _OTHERS for ending in ("", "s")), "adults", "twins"]

PARTY_RULES = (
    Rule(
        rf"(?:{_MEMBER}|{_COUNT}(?= plus))(?:(?:,? (?:and|plus|&|\+)|,) (?:{_MEMBER}|(?<=plus ){_COUNT}\b)){{1,6}}",
        _party,
        [*_COUNT_STARTS, *_words("me myself i my our a an")],
        needs=[*_JOINED_MEMBERS, "adult", "plus", "myself"],
    ),
    Rule(
        rf"(?<=ing )with {_MEMBER}",
        lambda match, now: Party(1 + _party(match, now).size),
        ["with"],
        needs=_JOINED_MEMBERS,
    ),
    Rule(rf"({_COUNT}) couples\b", lambda match, now: Party(2 * _count(match[1])), _COUNT_STARTS, needs=["couples"]),
    Rule(r"(?:just|only)(?: for| be)? (?:me|myself)\b", lambda match, now: Party(1), ["just", "only"]),
    Rule(
        rf"{_preceded_by('table for', 'by')}myself|{_preceded_by('dining', 'eating', 'be', 'am')}alone",
        lambda match, now: Party(1),
        ["myself", "alone"],
    ),
    Rule(r"both of us\b|(?<=\ba )couple(?=\W*$)", lambda match, now: Party(2), ["both", "couple"]),
)


def _date_rules(month_first: bool) -> tuple[Rule, ...]:
    day_alone = rf"(?P<day>{_NTH})\b(?={BARE_AFTER}| of th)"
    weekday = rf"(?P<weekday>{'|'.join(_WEEKDAY_WORDS)}|(?:{_preceded_by('on', 'this', 'next')}|^)(?:mon|wed|sat|sun))"
    return (
        quantities.ISO_DATE,
        Rule(
            rf"{_ON_WEEKDAY}(?<![/.-])(?!24/7\b)"
            r"(?P<digits>\d\d?(?:/\d\d?(?:/(?:\d\d){1,2})?|[.-]\d\d?[.-]\d{4}))(?![\w/]|[.-]\d)",
            partial(_numeric_date, month_first=month_first),
            ["0", *_WEEKDAY_STARTS],
        ),
        Rule(
            rf"{_ON_WEEKDAY}{_MONTH} ?(?:the )?{_DAY}\b(?![:.]\d| ?[ap]m\b| (?:{'|'.join(PEOPLE)})\b)"
            rf"{_YEAR}{_THEN_WEEKDAY}",
            _named_date,
            _MONTH_WORDS + _WEEKDAY_STARTS,
            needs=_MONTH_WORDS,
        ),
        Rule(
            rf"{_ON_WEEKDAY}{_DAY} ?(?:of )?(?!may (?:be|i|we|not|have|come)\b){_MONTH}"
            rf"(?! \d\d?(?:st|nd|rd|th)){_YEAR}(?<!\.){_THEN_WEEKDAY}",
            _named_date,
            _DAY_STARTS + _WEEKDAY_STARTS,
            needs=_MONTH_WORDS,
        ),
        Rule(
            rf"(?:(?P<lead>in|after) )?{_PERIODS}(?: (?:from (?:now|today|tomorrow)|ago|time)\b|(?(lead)|(?!)))",
            _after_periods,
            [*_COUNT_STARTS, "in", "after", "a"],
            needs=_PERIOD_WORDS,
        ),
        Rule(rf"{_ANY_WEEKDAY},? (?:on )?(?:the )?{day_alone}", _named_date, _WEEKDAY_STARTS),
        # "The 3rd" alone is more likely to pick a result than a day.
        Rule(rf"(?:{_preceded_by('on', 'on the')}|(?=\d\d|twenty|thirt)){day_alone}", _named_date, _DAY_STARTS),
        Rule(day_alone, _named_date, _DAY_STARTS, answers="date"),
        Rule(
            rf"(?:(?P<which>this|next|last|week on|next week,?(?: on)?) (?:coming )?)?{weekday}\b(?: next week)?",
            _weekday,
            [*_WEEKDAY_STARTS, "this", "next", "last", "week"],
        ),
        Rule(
            rf"(?!{_preceded_by('help', 'need', 'you', 'all for', 'earlier')})"
            r"(?:today|tonight|tonite|this (?:morning|afternoon|evening))\b",
            lambda match, now: now().date(),
            ["today", "tonight", "tonite", "this"],
            needs=_words("today tonight tonite morning afternoon evening"),
        ),
        Rule(
            rf"(?P<further>day (?:after|before) )?(?P<day>{'|'.join(_NEAR_DAYS)})\b",
            _near_day,
            [*_NEAR_DAYS, "day"],
            needs=_NEAR_DAYS,
        ),
    )


_TIME_RULES = (
    Rule(
        rf"in (?:about )?(?P<count>{_COUNT}|half an|an?|a couple of) (?P<unit>hour|hr|minute|min)s?\b"
        r"(?P<half> and a half)?",
        _soon,
        ["in"],
        needs=_words("hour hours hr hrs minute minutes min mins"),
    ),
    Rule(
        r"(?P<offset>half|quarter|(?:five|ten|twenty(?:[ -]five)?|5|10|15|20|25)(?= min| past)"
        r"|(?<=at )(?:five|ten|twenty))[ -](?:min\w* )?(?:(?P<way>past|after|to|till) |(?<=half ))"
        rf"(?P<hour>{_HOUR})(?: ?{_HALF_DAY}|\b)",
        _time,
        _words("half quarter five ten twenty 0"),
    ),
    Rule(
        rf"(?P<hour>{_HOUR})(?:[:. -]?(?P<minute>[0-5]\d|{_MINUTE_WORDS}))?(?: ?o'? ?clock)? ?{_HALF_DAY}",
        _time,
        _HOUR_STARTS,
    ),
    # A range gives its start.
    Rule(
        rf"(?:(?<=between )|(?=\d\d?-))(?!1[01])(?P<hour>{_HOUR})(?::(?P<minute>\d\d))?"
        rf"(?: and |-)(?!12){_HOUR}(?::\d\d)? ?(?P<half>[ap]m\b)",
        _time,
        _HOUR_STARTS,
    ),
    quantities.DIGITAL_TIME,
    Rule(rf"(?P<hour>{_HOUR})(?: ?o'? ?clock|[ -]?ish)\b", _time, _HOUR_STARTS),
    Rule(rf"(?P<hour>{_HOUR})[ -](?P<minute>{_MINUTE_WORDS})\b(?={BARE_AFTER})", _time, _SMALL[1:13]),
    Rule(rf"(?P<hour>{_HOUR})(?= is (?:a bit |far |way )?too (?:early|late))", _time, _HOUR_STARTS, needs=["too"]),
    Rule("noon|midday", lambda match, now: clock(12), ["noon", "midday"]),
    Rule("midnight", lambda match, now: clock(0), ["midnight"]),
    Rule(
        rf"(?:{_preceded_by('at', 'at about', 'at around', 'by', 'after', 'before', 'until', 'till')}|(?<=@))"
        rf"(?!one (?:of|in|that|with)\b)(?P<hour>{_HOUR})(?:[. ]?(?P<minute>[0-5]\d))?\b(?![.,/-]\d)(?={BARE_AFTER})",
        _time,
        _HOUR_STARTS,
    ),
    Rule(
        rf"(?:{_preceded_by('around', 'around about')}|(?<![$£€.])(?=\d\d?\.(?:00|15|30|45)))"
        rf"(?P<hour>{_HOUR})(?:\.(?P<minute>\d\d))?\b(?![.,]\d)(?={BARE_AFTER})",
        _time,
        _HOUR_STARTS,
        guesses="time",
    ),
)

_NUMBER_RULES = (
    Rule(r"(?<=\bno )one|one (?:more|moment|sec|second|last|other|of)\b", ignore, ["one"]),
    Rule(
        rf"\d+(?= (?!(?:{'|'.join(PEOPLE)}|at|on|in|of|to|from|near|for|please)\b)"
        rf"(?:[a-z']+ ){{1,2}}(?:{'|'.join(_STREETS)})\b)",
        ignore,
        "0",
        needs=_STREETS,
    ),
    # A change of the count is not the count.
    Rule(rf"{_preceded_by('add', 'adding', 'another', 'extra', 'remove')}{_COUNT}\b", ignore, _COUNT_STARTS),
    Rule(r"none|nobody|no(?= (?:children|kids)\b)", lambda match, now: 0, _words("none nobody no"), answers="number"),
    Rule(rf"{_preceded_by('number', 'option', 'choice', 'of the')}{_COUNT}\b", ignore, _COUNT_STARTS, guesses="number"),
    quantities.DIGITS,
    Rule(
        rf"(?:(?:half )?a dozen|a couple of|a single|a(?= hundred| thousand){_LARGER})\b",
        _number_in_words,
        ["half", "a"],
        needs=_words("dozen couple single hundred thousand"),
    ),
    Rule(
        rf"(?:{_NUMBER_WORD}){_LARGER}\b",
        _number_in_words,
        _SMALL + _TENS,
    ),
)


def rules(month_first: bool) -> tuple[Rule, ...]:
    return (*_date_rules(month_first), *_TIME_RULES, *_NUMBER_RULES)
