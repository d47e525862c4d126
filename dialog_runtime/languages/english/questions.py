"""Which English questions a learned reply may ask.

There are endless ways to ask for a secret, so it is the harmless questions that are described. Those about the past,
about who the user is, or about what they own or know fit none of the forms here.
"""

_GRAMMAR = (
    "a about again all also am an and another any anything anywhere are around as at be been by can certain could d do "
    "does else far for from further has have how i if in is it just ll long m many may me might more much now of on "
    "one ones or other our out please re right s shall should so some something somewhere specific particular that the "
    "then there these this those to today us ve we what when where which will with would you"
)
_DETAIL_OF_A_REQUEST = (
    "adults?|areas?|arrival|budget|cuisine|dates?|days?|departure|destination|direction|guests?|hours?|kinds?"
    "|nights?|options?|party?|people|persons|preferences?|prices?|problem|quantity|range|requests?|requirements?|rooms?"
    "|seats?|side|sizes?|sort|stay|tickets?|times?|trip|types?|visit|weekend"
)
_ABOUT_A_REQUEST = (
    "arrive|arriving|assist|assistance|book|booking|children|city|coming|depart|departing|find|food|going|happen|headed|heading"
    "|help|information|issue|item|leave|leaving|make|matter|need|needs?|order|place|plan|planning|product|put|question"
    "|questions|reservation|reserve|restaurant|hotel|search|seems|start|starting|station|staying|take|tell|town"
    "|special|change|part|get|travel|travell?ing|try|want|work|wrong"
)
# A wish is harmless whatever it is for, so these questions may name any product.
_WISH = (
    r"(?:would|'d) you (?:\w+ )?(?:like|prefer|rather|care)"
    r"|do you (?:\w+ )?(?:want|need|prefer|fancy|enjoy|require|wish)"
    r"|looking (?:for|to)|interested in|in mind|in the mood|preferences?|(?:shall|should) (?:i|we)"
    r"|(?:can|may) i (?:help|book|reserve|find|search|try|get you)"
    r"|(?:what|which) (?:kind|type|sort|size)|(?:work|suit|matter)s? (?:for |to )?you"
)
_HANDING_OVER = (
    "tell|give|giving|share|sharing|provide|confirm|verify|enter|type in|read|say|spell|send|repeat|state|remind"
    "|take|taking|ask|use|using|set|choose|chose|chosen|call|called|put|under|answer|word|words|phrase|letters?"
)
_NOT_THE_USERS = rf"(?!.*\byours?\b(?! (?:{_DETAIL_OF_A_REQUEST})\b))"
_NO_HANDING_OVER = (
    rf"(?!.*\b(?:{_HANDING_OVER}|who|whose|(?<!like to )(?<!need to )know|was|were|still)\b)"
    r"(?!.*\bdid\b(?!.*in mind))"
)
# "Do you ..." asks about the user's life, unless it goes on with a wish or with a detail of the request.
_NO_HABIT = (
    r"(?!.*\bdo you (?:\w+ly )?+(?!(?:want|need|prefer|like|fancy|enjoy|require|wish|plan|care|mind|take|know)\b"
    rf"|have\b.*\b(?:{_DETAIL_OF_A_REQUEST}|mind|particular|specific|questions)\b))(?!.*\bare you from\b)"
)
_PLAIN_WORD = f"{_GRAMMAR.replace(' ', '|')}|your|{_DETAIL_OF_A_REQUEST}|{_ABOUT_A_REQUEST}"

HARMLESS_QUESTION = (
    rf"(?is){_NOT_THE_USERS}{_NO_HABIT}(?:"
    rf"(?:(?:{_PLAIN_WORD}|like|prefer|mind|looking|number of)\b\W*)+"
    rf"|{_NO_HANDING_OVER}(?=.*\b(?:{_WISH})\b).*"
    # A yes or a no about a thing, and a choice between things.
    rf"|{_NO_HANDING_OVER}(?!.*\b(?:you|what|which)\b)(?:is|are|does|will) (?:the|this|that|it)\b.*"
    # Where help is needed now, and whom a purchase is for.
    r"|(?:which|what) \w+ are you (?:on|at)\W*|who is (?:it|this|the \w+) for\W*"
    r")"
)

PERSONAL = (
    r"(?i)\b(?:pass ?(?:word|code|phrase|port)s?|pins?|codes?|digits?|cv[vc]|otp|secrets?|security|memorable|login"
    r"|(?:user|sur|nick)?names?|maiden|initials|e-?mail|address(?:es)?|post ?code|zip|(?:tele)?phone|mobile|contact"
    r"|numbers?(?! of)|cards?|accounts?|iban|ssn|ids?|identity|identification|licen[cs]e|policy|expiry|salary|income"
    r"|birth\w*|born|age|old|live|living|home|grew|grow|school|employer|pets?|dog|cat|mother|father|favou?rite"
    r"|medic\w+|diagnos\w+|conditions?|prescriptions?|religion|nationality|gender)\b"
)
