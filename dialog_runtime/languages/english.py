"""English."""

from dialog_runtime.languages.language import Language, Phrases

_COURTESY_CORE = (
    "hello|hi|hey|welcome|thanks?|bye|goodbye|good-bye|enjoy|pleasure|glad|happy|sorry|sure|okay|ok|alright|certainly"
    "|absolutely|great|wonderful|excellent|nice|lovely|good|fantastic|care|cheers|problem|course|anytime|free|know|right"
)
_COURTESY_REST = (
    "a|able|about|afternoon|again|all|am|and|any|anything|are|ask|assist|assistance|back|be|been|by|call|calling|can"
    "|chat|chatting|choosing|come|contact|contacting|could|d|day|else|evening|feel|for|further|future|getting|have|hear"
    "|help|helpful|helping|here|hope|i|if|in|it|just|kind|let|letting|ll|m|me|meal|more|morning|most|much|my|need"
    "|night|of|oh|our|please|questions|quite|re|rest|s|safe|service|services|so|soon|stay|system|take|that|the|then"
    "|there|time|to|today|too|touch|trip|us|using|very|visit|was|we|weekend|well|with|would|you|your"
)
_COURTESY_WORD = rf"(?:{_COURTESY_CORE}|{_COURTESY_REST})\b"
_OPENER = (
    "what|which|where|when|who|how|why|is|are|am|do|does|did|can|could|may|might|shall|should|will|would|any|anything"
    "|(?:for|at|on|in|from|to|by) (?:what|which|how|where|when)"
)
_NAME = r"([^\W\d_a-z][^\W\d_]+(?:[ '-][^\W\d_a-z][^\W\d_]+){0,2})"

ENGLISH = Language(
    code="en",
    phrases=Phrases(
        fallback="Sorry, I didn't understand that. Could you put it another way?",
        not_wired="Sorry, I can't help with that yet.",
        error="Sorry, something went wrong on my side. Please try again.",
        missing="Sorry, I don't have that information.",
        ask="What should I put down for {slot}?",
        empty="Sorry, I found nothing that matches.",
        no_more="That's all I found.",
        yes_or_no="Please answer yes or no.",
        declined="All right, I won't.",
        gave_up="Sorry, I'm not following, so let's leave that for now.",
        already_done="That is already done.",
        yes="Yes",
        no="No",
    ),
    courtesy=(
        r"(?i)(?!.*\b(?:we have|i have|there (?:is|are|s)|it (?:is|s)(?! been| my| a pleasure)|(?<!feel )free"
        r"|(?:that|you)\W+(?:is|s|are|re) (?:all )?(?:right|good|ok|okay))\b)"
        rf"(?:no (?:problem|worries)|(?=.*\b(?:{_COURTESY_CORE})\b){_COURTESY_WORD})(?:\W+{_COURTESY_WORD})*\W*"
    ),
    question=rf"(?is)(?:(?:and|so|also|now|first|then),? )?(?:{_OPENER})\b(?:[^,;:]|, (?:or|and|please)\b|,(?: \w+){{1,3}}(?=[,?]))*\?",
    claim=(
        r"(?i)\b(?!(?:\w+eed|interested|preferred|desired|bed|red|\w*priced)\b)\w+ed\b"
        r"|\b(?:now that|since|because|instead|did you know|aware|made|sent|paid|done|set|found|got|successful\w*"
        r"|reference|confirmation|how about|what about|ha(?:ve|s) been|i have|we have|i've|we've"
        r"|(?:which|that|it) (?:is|has|costs|leaves|arrives|serves|offers))\b"
    ),
    person=(
        rf"(?:\b(?i:my name is|my name's|name is|name:|this is|i am|i'm|it's|call me|the name(?: of)?|under|speaking (?:to|with)"
        rf"|mr|mrs|ms|miss|dr|dear|hi|hello|hey|thanks|thank you|bye|goodbye|welcome|sorry|regards|cheers)[.,]? ){_NAME}"
        r"|\b(?i:my name is|my name's) ([^\W\d_]+)"
    ),
    named_value=(
        r"(?i)\b(?:(?P<day>(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
        r"|(?P<number>two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty))\b"
    ),
    yes=("yes", "yeah", "yep", "sure", "ok", "okay", "yes please", "correct", "go ahead"),
    no=("no", "nope", "nah", "no thanks", "no thank you"),
    filler=frozenset(
        "a about actually all also am an and any are as at be but by can could d do does for from get give go have "
        "i if in is it its just ll like m me my of on one or please re s should so some t that the their them then "
        "there they this to us ve was we will with would you your".split()
    ),
)
