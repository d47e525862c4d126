"""How English negates, waives, refers back and answers."""

import re

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_EVERYDAY = """
    yes no none not on off in out up down all any some other others another both more less same new next last first
    the and but for you can may will would could should shall might must want need like have has had this that these
    those there their they them then than what when where which while who why how with without from into about also
    just only very well good fine okay sure sorry please thanks thank hello help here one time book look find make take
    give tell know think thing things does doing done were was been being else even ever much many most such your mine
    i a an am are as at be by do go if is it me my of or so to us we s t d m ll get let now our its
"""
_NOT = r"(?:not|cannot|never|[a-z]+n'?t)"
_ANY_STARTS = "any anything anywhere anytime either whatever wherever whenever whichever"

_PEOPLE = "people persons person ppl guests guest adults adult diners passengers travellers travelers pax individuals"
_HEAD_COUNTS = "people persons guests diners passengers travellers travelers attendees riders visitors headcount pax"
_STREETS = "road|rd|street|st|avenue|ave|lane|drive|crescent|terrace|boulevard|blvd"
_BARE_AFTER = (
    r"\s*(?:$|[^\w\s-]|-\s|(?:please|pls|thanks?|instead|then|now|total|in|at|on|for|of us|to|and|or|but|so|if|is|are"
    r"|will|would|works?|should|sounds|this|next|that|actually|not|i|we|it|under|with|as|too|from|by|around|after|only"
    r"|rather|you|all|together|available|coming|sitting|wants?|my|the|maybe|also|can|could|do|ok|okay|outside|inside"
    r"|outdoors|indoors|altogether|starting|leaving|arriving|until|till|tonight|tomm?orr?ow|tmrw?|[a-z]+day)\b)"
)

_ORDINAL_WORDS = """
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
    sixteenth seventeenth eighteenth nineteenth twentieth
"""
_ORDINALS = {word: number for number, word in enumerate(_ORDINAL_WORDS.split(), start=1)} | {"thirtieth": 30}
_POSITIONS = {"last": -1, "final": -1, "former": 1, "latter": -1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}

_CUES = {
    "people": Cues(
        called=("how many people", "number of people", "party size", "group", "party", "people", "how many tickets"),
        before=("party of", "group of", "table for"),
        after=(*_PEOPLE.split(), "of us"),
    ),
    "adults": Cues(after=("adult", "adults", "grown ups")),
    "children": Cues(after=("child", "children", "kid", "kids")),
    "nights": Cues(after=("night", "nights")),
    "origin": Cues(
        called=("where ... from", "departing from", "leaving from", "departure"),
        before=("from", "leave", "leaves", "leaving"),
    ),
    "destination": Cues(
        called=("where ... to", "where ... going", "where ... headed", "destination"),
        before=("to", "arrive", "arrives", "arriving"),
    ),
    "area": Cues(called=("area", "part of town", "side of town", "location", "neighbourhood", "neighborhood")),
    "food": Cues(called=("food", "cuisine")),
    "price": Cues(called=("price", "price range", "cost", "budget")),
    "date": Cues(called=("day", "date")),
}


def slot_language() -> SlotLanguage:
    return SlotLanguage(
        everyday=frozenset(re.findall(r"\w+", _EVERYDAY)),
        articles=frozenset({"the"}),
        conjunction="and",
        plural="s",
        endings=("", "e", "s", "es", "ed", "ing"),
        people=frozenset(_HEAD_COUNTS.split()),
        counted_in_question=Pattern(r"\b(?:how many|number of) (\w+)"),
        cues=_CUES,
        refusals=Refusals(
            between="Sorry, that has to be between {low} and {high}.",
            at_least="Sorry, that has to be at least {low}.",
            at_most="Sorry, that can be at most {high}.",
            not_before="Sorry, that can't be before {low}.",
            not_after="Sorry, that can't be after {high}.",
            whole="Sorry, that has to be a whole number.",
            weekday="{date} is a {weekday}.",
            currency="Sorry, that has to be in {currency}.",
            length="Sorry, that has to be {length} digits.",
            phone="Sorry, that doesn't look like a whole phone number.",
        ),
        bare_after=Pattern(_BARE_AFTER),
        label_before=Pattern(r"\b(?:number|of the) $"),
        no_count=Pattern(
            rf"\d+ (?!(?:{_PEOPLE.replace(' ', '|')}|at|on|in|of|to|from|near|for|please)\b)"
            rf"(?:[a-z']+ ){{1,2}}(?:{_STREETS})\b"
            r"|(?<=\bno )one|one (?:more|moment|sec|second|last|other|of)\b|(?<=\bat )one (?:in|that|with)\b"
        ),
        alternative=Pattern(r"(?: \w+)?,? n?or (?:an? |the |in the |on |at )?| from (?:the )?"),
        indifference=Phrase(
            rf"{_NOT} (?:really |particularly |too |that |very )?(?:care(?! for)|mind|matter|picky|fussed|fussy"
            r"|bothered|important|concerned|an? (?:issue|concern)|particular"
            r"|have (?:an?y? )?(?:\w+ ){0,2}preference)\b"
            r"|no (?:\w+ ){0,2}preference|no particular\b|surprise me"
            r"|(?:(?<=you )|(?<=you can ))(?:choose|pick)(?=\W*$)"
            rf"|(?:(?<=i'm )|(?<=i am ))(?:open|flexible)|(?:{_ANY_STARTS.replace(' ', '|')})(?: one)?"
            r"(?= (?:is|would be|will be) (?:fine|ok|good|great)| (?:will|would) (?:do|work)| works)"
            rf"|(?:^|(?<=, ))(?:{_ANY_STARTS.replace(' ', '|')})(?=\W*$|,| really)",
            f"not don dont doesn doesnt isn isnt {_ANY_STARTS} no surprise choose pick open flexible",
        ),
        any=Phrase(r"(?<!there )(?<!have )\w+ (?:(?:kind|type|sort) of )?", "any whatever whichever"),
        same=Phrase(r"same(?: (?!(?:as|for|at|on|in|that|with)\b)\w+,?){1,7}", "same"),
        clause_break=Pattern(r"\b(?:but|as long as|so long as|though|however|just)\b|, (?:i|it|can|could|please)\b"),
        definite_before=Pattern(r"\b(?:the|my|our|that|this|your) (?:same )?$"),
        landmark_before=Pattern(
            r"\b(?:near|nearby|as|of|from|to|by|around|after|before|leave|leaving|between|and) (?:the|my|our|that) $"
        ),
        both_places=Phrase(
            r"(?:between (?:them|both|the two|the 2|those|these|the places)|(?:both|two) (?:places?|locations))\b",
            "between both two",
        ),
        correction=Pattern(r"\W*(?:actually|wait|sorry|no|not|make|change|can|could|oh|oops)\b"),
        aside=Pattern(r",| (?:and|but|for|at|on) "),
        no_answer=Pattern(
            r"\W*(?:(?:i )?(?:don'?t|do not|can'?t) (?:know|remember)|(?:i'?m )?not sure|no idea|dunno|thanks|thank you"
            r"|hello|hi|wait|hold on|one moment|why|hmm+)\W*$"
        ),
        lead_in=Pattern(r"\s*(?:(?:yes|sure|ok|okay),\s*)?(?:it'?s(?: under)?|it is) "),
        named_lead_in=Pattern(r"\s*(?:(?:yes|sure|ok|okay),\s*)?(?:my|the) (\w+(?: \w+)?) is "),
        tail=Pattern(r"(?:,? (?:please|thanks|thank you))?[\s.!]{0,9}$"),
        ordinal_words={**_ORDINALS, **_POSITIONS},
        ordinal_hint=Pattern(r"st\b|second|rd\b|2nd|th\b|final|former|latter|option|choice|result|number|no\.|#"),
        ordinal=Pattern(
            r"(?:(?<!\bon )(?<!\bmay )(?<!march )(?<!april )(?<!june )(?<!july )(?<!august )(?<!ary )(?<!mber )"
            r"(?<!october )(?<!day )\bthe |^\W{0,9}|\bthat )"
            rf"(?:({'|'.join(_ORDINALS)}|last|final|former|latter)|(\d{{1,3}})(?:st|nd|rd|th))"
            r"(?: (?:one|option|choice|result|place)\b|(?!,? (?:i|we) )(?=\s*(?:$|[.,!?]|(?:please|then|instead|sounds"
            r"|looks|is|will|would|for|at|of (?:those|these|them))\b)))"
            r"|(?:\b(?:option|choice|result)|(?:^|\b(?:take|book|about|try|like) )(?:number|no\.|#))"
            r" ?(\d{1,2}|one|two|three|four|five)\b"
        ),
    )
