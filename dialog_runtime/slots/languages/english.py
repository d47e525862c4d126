"""How English negates, waives, refers back and answers."""

import re

from dialog_runtime.slots.languages import english_quantities
from dialog_runtime.slots.languages.english_quantities import BARE_AFTER, ORDINALS, PEOPLE
from dialog_runtime.slots.languages.language import Cues, Language, Refusals
from dialog_runtime.slots.phrases import Pattern

_EVERYDAY = """
    yes no none not on off in out up down all any some other others another both more less same new next last first
    the and but for you can may will would could should shall might must want need like have has had this that these
    those there their they them then than what when where which while who why how with without from into about also
    just only very well good fine okay sure please thanks thank hello help here one time book look find make take give
    tell know think thing things does doing done were was been being else even ever much many most such your mine
"""
_STANCE_WORDS = """
    no not t dont doesnt never except but than instead without besides hate dislike avoid nothing neither excluding
    apart any anything anywhere anytime whatever wherever whenever whichever either matter preference same surprise
    opposed choose pick flexible open between places locations
"""
_NOT = r"(?:\bnot|n't|\b(?:do|does|is|ca|wo)nt|\bnever)"

_CUES = {
    "people": Cues(
        called=("how many people", "number of people", "party size", "group", "party", "people", "how many tickets"),
        before=("party of", "group of", "family of", "table for", "table of", "we are", "we're"),
        after=(*PEOPLE, "of us", "seats", "friends", "members", "top", "men", "women"),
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


def english(*, month_first: bool) -> Language:
    return Language(
        everyday=frozenset(re.findall(r"\w+", _EVERYDAY)),
        articles=frozenset({"the"}),
        plural="s",
        cues=_CUES,
        refusals=Refusals(
            between="Sorry, that has to be between {low} and {high}.",
            at_least="Sorry, that has to be at least {low}.",
            at_most="Sorry, that can be at most {high}.",
            not_before="Sorry, that can't be before {low}.",
            not_after="Sorry, that can't be after {high}.",
            whole="Sorry, that has to be a whole number.",
        ),
        rules=english_quantities.rules(month_first),
        party_rules=english_quantities.PARTY_RULES,
        number_before=Pattern(
            r"\b(?:for|make (?:it|that)|be|are|is|it's|actually|seat|fit|no|sorry|not|said|meant|only|us"
            r"|(?:change|update|increase|reduce|from)\b[^.?!]* to),? {1,2}(?:just |only |about |around )?$"
        ),
        bare_after=Pattern(BARE_AFTER),
        measure_after=Pattern(r" ?(?:minute|min|hour|hr|day|night|week|month|year|pound|dollar|euro)s?\b"),
        pronoun=Pattern(
            r"(?:(?<!^)(?<!for )(?<!just )(?<!only )(?<!make it )(?<!make that )(?<![,.] )(?<!be )(?<!of )|(?<=ing for )"
            r"|(?<=look for )|(?=one (?:that|which|with|in(?! total)|of)\b))one\b"
        ),
        morning=Pattern(r"(?<!good )\b(?:morning|breakfast)\b"),
        evening=Pattern(r"(?<!good )\b(?:afternoon|evening|tonight|night|dinner|supper)\b"),
        stance_words=frozenset(re.findall(r"\w+", _STANCE_WORDS)),
        negation_before=Pattern(
            rf"(?:(?<!\bwhy )(?<!\bif ){_NOT}(?: (?:really|want|wanna|like|need|fancy|eat|do|make|keen on|into|a fan of"
            r"|interested in|in the mood for|feel like|care (?:for|about)|looking for|to|be|go|have|include))*"
            r"|\b(?P<no>no)(?: need for| more)?|\b(?:(?:any|every)\w*(?: \w+)? but|except|(?:other|rather) than|neither"
            r"|instead of|as opposed to|apart from|without|besides|excluding|hate|dislike|avoid|nothing))"
            r"(?: (?:a|an|the|any|anything|in|on|at|for|from|to|too|free))* $"
        ),
        negation_after=Pattern(
            rf"(?: food)? (?:(?:is|does|wo|would) ?{_NOT} (?:work|good|do|suit|ok|possible|needed|necessary)|is no good)"
        ),
        alternative=Pattern(r"(?: \w+)?,? n?or (?:an? |the |in the |on |at )?"),
        indifference=Pattern(
            rf"{_NOT} (?:really |particularly |too |that |very )?(?:care(?! for)|mind|matter|picky|fussed|fussy"
            r"|bothered|important|concerned|an? (?:issue|concern)|particular|have (?:an?y? )?(?:\w+ ){0,2}preference)\b"
            r"|\bno (?:\w+ ){0,2}preference|\bno particular\b|\bsurprise me|\byou (?:can )?(?:choose|pick)\b"
            r"|\b(?:i'm|i am) (?:open|flexible)\b|\b(?:any|either|whatever|wherever|whenever|whichever)"
            r"(?:thing|where|time| one)?(?= (?:is|would be|will be) (?:fine|ok|good|great)| (?:will|would) (?:do|work)"
            r"| works)|^\W*(?:any(?:thing|where|time)?|either|whatever|wherever|whenever|whichever)(?=\W*$|,| really)"
        ),
        any_before=Pattern(r"(?<!there )(?<!have )\b(?:any|whatever|whichever) (?:(?:kind|type|sort) of )?$"),
        clause_break=Pattern(r"\b(?:but|as long as|so long as|though|however|just)\b|, (?:i|it|can|could|please)\b"),
        same_before=Pattern(r"\bsame (?:(?:\w+ ){1,3}(?:of|and) |general |\w+, )?$"),
        definite_before=Pattern(r"\b(?:the|my|our|that|this|your) (?:same )?$"),
        landmark_before=Pattern(
            r"\b(?:near|nearby|as|of|from|to|by|around|after|before|leave|leaving|between|and) (?:the|my|our|that) $"
        ),
        both_places=Pattern(
            r"\b(?:between (?:them|both|the two|the 2|those|these|the places)|both places|two (?:places?|locations))\b"
        ),
        fact_question=Pattern(
            r"\b(?:(?:does|is) (?:it|that)|(?:do|are) they|does either|do any of|(?:if|whether) they|(?:tell me|know) (?:if|whether) (?:it|that))\b"
            r"(?! (?:possible|ok|okay|free|available|open|too late|have (?:a|any\w*)|mean)\b)[^,]*$"
        ),
        fact_words=frozenset({"does", "they", "them", "is", "if", "whether"}),
        yes=Pattern(r"\W*(?:yes|yeah|yep|yup|sure|ok|okay|of course|definitely|please(?= do|\W*$)|i do)\b(?! not|n't)"),
        no=Pattern(r"\W*(?:no|nope|nah|not really|i don't|i do not|none)\b(?! idea| problem| know)"),
        takes_offer=Pattern(
            r"^\W*(?:yes|yeah|yep|sure|ok|okay|great|perfect|alright)\b"
            r"|\b(?:book|reserve|reservation|sounds?|works?|fine|perfect|their|address|phone|postcode)\b"
        ),
        declines_offer=Pattern(r"\b(?:another|other|different|instead|rather|how about|what about)\b"),
        correction=Pattern(r"\W*(?:actually|wait|sorry|no|not|make|change|can|could|oh|oops)\b"),
        aside=Pattern(r",| (?:and|but|for|at|on) "),
        lead_in=Pattern(
            r"\s*(?:(?:yes|sure|ok|okay),\s*)?(?:(?:my|the) \w+(?: \w+)? is|it'?s(?: under)?|it is|i am|i'm|this is) "
        ),
        tail=Pattern(r"(?:,? (?:please|thanks|thank you))?[\s.!]{0,9}$"),
        ordinal_words={**ORDINALS, "last": -1, "final": -1, "former": 1, "latter": -1},
        ordinal=Pattern(
            rf"(?:(?<!\bon )\bthe |^\W*|\bthat )(?:({'|'.join(ORDINALS)}|last|final|former|latter)"
            r"|(\d{1,3})(?:st|nd|rd|th))(?: (?:one|option|choice|result|place)\b|(?<!^first)(?!,? (?:i|we) )"
            r"(?=\s*(?:$|[.,!?]|(?:please|then|instead|sounds|looks|is|will|would|for|at|of (?:those|these|them))\b)))"
            r"|(?:\b(?:option|choice|result)|(?:^|\b(?:take|book|about|try|like) )(?:number|no\.|#)) ?(\d{1,2})\b"
        ),
    )
