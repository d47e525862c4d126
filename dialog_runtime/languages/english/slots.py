"""How English negates, waives, refers back and answers."""

import re

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_EVERYDAY = """
    yes no none not on off in out up down all any some other others another both more less same new next last first
    the and but for you can may will would could should shall might must want need like have has had this that these
    those there their they them then than what when where which while who why how with without from into about also
    just only very well good fine okay sure please thanks thank hello help here one time book look find make take give
    tell know think thing things does doing done were was been being else even ever much many most such your mine
    i a an am are as at be by do go if is it me my of or so to us we s t d m ll get let now our its
"""
_NOT = r"(?:not|cannot|never|[a-z]+n'?t)"
_NOT_STARTS = "not cannot never don dont doesn doesnt didn isn isnt aren can cant won wont wouldn shouldn"
_ANY_STARTS = "any anything anywhere anytime either whatever wherever whenever whichever"

_PEOPLE = "people persons person ppl guests guest adults adult diners passengers travellers travelers pax individuals"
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
        before=("party of", "group of", "family of", "table for", "table of", "we are", "we're"),
        after=(
            *_PEOPLE.split(),
            *("of us", "in my party", "in our party", "seats", "friends", "members", "top", "men", "women"),
        ),
    ),
    "adults": Cues(after=("adult", "adults", "grown ups")),
    "children": Cues(after=("child", "children", "kid", "kids")),
    "nights": Cues(after=("night", "nights")),
    "origin": Cues(
        called=("where ... from", "departing from", "leaving from", "departure"),
        before=("from", "leave", "leaves", "leaving", "depart", "departs", "departing", "out of"),
    ),
    "destination": Cues(
        called=("where ... to", "where ... going", "where ... headed", "destination"),
        before=(
            "to",
            "into",
            "for",
            "arrive",
            "arrives",
            "arriving",
            "be in",
            "be at",
            "reach",
            "towards",
            "destination",
        ),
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
        number_before=Pattern(
            r"\b(?:for|make (?:it|that)|be|are|is|it's|actually|seat|fit|no|wait|sorry|not|said|meant|only|us"
            r"|(?:change|update|increase|reduce|from)\b[^.?!]* to),? {1,2}(?:just |only |about |around )?$"
        ),
        remark_before=Pattern(
            r"(?:\b(?:my|our|his|her|their) (?:\w+ )?(?!(?:party|group|size|number|count|total|guess|stay|table"
            r"|reservation|booking|people|guests)\b)\w+|\bs?he)(?: is|'s| are| will be) (?:just |only |about )?$"
        ),
        bare_after=Pattern(_BARE_AFTER),
        measure_after=Pattern(r" ?(?:minute|min|hour|hr|day|night|week|month|year|pound|dollar|euro)s?\b"),
        pronoun=Pattern(
            r"(?:(?<!^)(?<!for )(?<!just )(?<!only )(?<!make it )(?<!make that )(?<![,.] )(?<!be )(?<!of )"
            r"|(?<=ing for )|(?<=look for )|(?=one (?:that|which|with|in(?! total)|of)\b))one\b"
        ),
        label_before=Pattern(r"\b(?:number|of the) $"),
        no_count=Pattern(
            rf"\d+ (?!(?:{_PEOPLE.replace(' ', '|')}|at|on|in|of|to|from|near|for|please)\b)"
            rf"(?:[a-z']+ ){{1,2}}(?:{_STREETS})\b"
            r"|(?<=\bno )one|one (?:more|moment|sec|second|last|other|of)\b|(?<=\bat )one (?:in|that|with)\b"
        ),
        subset_after=Pattern(r" (?:of (?:them|whom|which|us) )?(?:are|is|will be|have|has|need|needs)\b"),
        negation=Phrase(
            rf"(?:(?<!\bwhy )(?<!\bif ){_NOT}(?: (?:really|want|wanna|like|need|fancy|eat|do|make|keen on|into"
            r"|to|be|go|a fan of|interested in|in the mood for|feel like|care (?:for|about)|looking for|have|include))*"
            r"|(?P<no>no)(?: need for| more)?|(?:any|every)\w*(?: \w+)? but|except|(?:other|rather) than|neither"
            r"|instead of|opposed to|apart from|without|besides|excluding|hate|dislike|avoid|nothing)"
            r"(?: (?:a|an|the|any|anything|in|on|at|for|from|to|too|free))* ",
            f"{_NOT_STARTS} no any anything anywhere anytime everything everywhere except other rather neither instead "
            "opposed apart without besides excluding hate dislike avoid nothing",
        ),
        negation_after=Pattern(
            r"(?: food)? (?:(?:is|does|wo|would)(?: not|n'?t) (?:work|good|do|suit|ok|possible|needed|necessary)"
            r"|is no good|is (?:a bit |far |way )?too)"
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
        chooses_nothing=Phrase(
            r"(?:(?:does|is) (?:it|that)|(?:do|are|if|whether) they|does either|do any of"
            r"|(?:(?<=tell me )|(?<=know ))(?:if|whether) (?:it|that))\b"
            r"(?! (?:possible|ok|okay|free|available|open|too late|have (?:a|any\w*)|mean)\b)[^,.?!]{0,80}"
            r"|(?:sounds|seems|looks)(?: (?:a bit|quite|rather|very|too|pretty))? "
            r"|(?:(?<=is )|(?<='s )|(?<=bit )|(?<=way )|(?<=far ))too |good (?=morning|afternoon|evening|night)",
            "does is do are if whether sounds seems looks too good",
        ),
        takes_offer=Pattern(
            r"^\W*(?:yes|yeah|yep|sure|ok|okay|great|perfect|alright)\b"
            r"|\b(?:book|reserve|reservation|sounds?|works?|fine|perfect|their|address|phone|postcode)\b"
        ),
        declines_offer=Pattern(r"\b(?:another|other|different|instead|rather|how about|what about)\b"),
        correction=Pattern(r"\W*(?:actually|wait|sorry|no|not|make|change|can|could|oh|oops)\b"),
        aside=Pattern(r",| (?:and|but|for|at|on) "),
        no_answer=Pattern(
            r"\W*(?:(?:i )?(?:don'?t|do not|can'?t) (?:know|remember)|(?:i'?m )?not sure|no idea|dunno|thanks|thank you"
            r"|hello|hi|wait|hold on|one moment|why|hmm+)\W*$"
        ),
        lead_in=Pattern(
            r"\s*(?:(?:yes|sure|ok|okay),\s*)?(?:(?:my|the) \w+(?: \w+)? is|it'?s(?: under)?|it is|i am|i'm|this is) "
        ),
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
