"""What the bot says and recognises by itself in English."""

from dialog_runtime.languages.english.questions import HARMLESS_QUESTION, PERSONAL
from dialog_runtime.languages.language import Language, Phrases, whole_message
from dialog_runtime.text.patterns import Pattern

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
_POLITENESS = "please|thanks|thank you|oh|sorry|actually|just|then|well|let'?s|(?:can|could) (?:you|we)"
_FILLER = (
    "a about actually all also am an and any are as at be but by can could d do does for from get give go have "
    "i if in is it its just ll like m me my of on one or please re s should so some t that the their them then "
    "there they this to us ve was we will with would you your"
)
_BEFORE_DEED = "ahead and are can do go i like may me really shall should so sure that to us want we wish would you"
_ASSENT = (
    "a absolutely accept affirmative agree agreed ahead all alright am and approve approved are awesome be book "
    "booking brilliant by certainly cheers confirm confirmed continue cool correct course d deal definitely details "
    "do does done everything exactly excellent fantastic fine for go good got great happy i ideal indeed is it just k "
    "let like ll look looks lot love lovely m make makes marvellous me means much my nice no now of oh ok okay on one "
    "order perfect perfectly place please pls problem proceed really reservation reserve right s seems send sense so "
    "sound sounds spot submit suits super sure thank thanks that the then thing this thx to totally us very want "
    "wanted we well what will with wonderful work works worries would y ya yea yeah yep yes you yup"
)

ENGLISH = Language(
    code="en",
    phrases=Phrases(
        fallback="Sorry, I didn't understand that. Could you put it another way?",
        not_wired="Sorry, I can't help with that yet.",
        error="Sorry, something went wrong on my side. Please try again.",
        unknown="Sorry, something went wrong, and I can't tell whether that went through. It is safe to try again.",
        missing="Sorry, I don't have that information.",
        ask="What should I put down for {slot}?",
        empty="Sorry, I found nothing that matches.",
        no_more="That's all I found.",
        too_many="There are more, but I can't list them all. Could you narrow it down?",
        no_search="What would you like me to look for?",
        be_definite="Sorry, I need a definite answer for that.",
        noted="All right.",
        changed="I've changed {slot} to {value}.",
        yes_or_no="Please answer yes or no.",
        declined="All right, I won't.",
        cancelled="All right, I won't go ahead with that.",
        left_alone="All right, I'll leave things as they are.",
        nothing_to_cancel="There is nothing under way for me to stop.",
        started_over="All right, let's start again.",
        not_an_answer="Sorry, I didn't catch that.",
        gave_up="Sorry, I'm not following, so let's leave that for now.",
        found="I found {row}.",
        done="That is done.",
        yes="Yes",
        no="No",
    ),
    courtesy=(
        r"(?i)(?!.*\b(?:we have|i have|(?<!hi )(?<!hey )(?<!hello )there"
        r"|it (?:is|s)(?! been| my| a pleasure)|(?<!feel )free"
        r"|(?:that|you)\W+(?:is|s|are|re) (?:all )?(?:right|good|ok|okay))\b)"
        rf"(?:no (?:problem|worries)|(?=.*\b(?:{_COURTESY_CORE})\b){_COURTESY_WORD})(?:\W+{_COURTESY_WORD})*\W*"
    ),
    question=(
        rf"(?is)(?:(?:and|so|also|now|first|then),? )?(?:{_OPENER})\b"
        r"(?:[^,;:]|, (?:or|and|please)\b|,(?: \w+){1,3}(?=[,?]))*\?"
    ),
    claim=(
        r"(?i)\b(?!(?:\w+eed|interested|preferred|desired|bed|red|\w*priced)\b)\w+ed\b"
        r"|\b(?:now that|since|because|instead|did you know|aware|made|sent|paid|done|set|found|got|successful\w*"
        r"|reference|confirmation|how about|what about|ha(?:ve|s) been|i have|we have|i've|we've"
        r"|(?:which|that|it) (?:is|has|costs|leaves|arrives|serves|offers))\b"
    ),
    harmless_question=HARMLESS_QUESTION,
    personal=PERSONAL,
    asks_for_details=(
        r"(?i)\A(?!.*\b(?:else|them|these|those|other|another|different|try)\b)"
        r".*\b(?:what|which|where|when|how (?:many|long)|prefer\w*|particular|specific|in mind)\b.*\?"
    ),
    named_value=(
        r"(?i)\b(?:(?P<day>(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
        r"|(?P<direction>north|south|east|west|centre|center)"
        r"|(?P<quantity>several|a few|(?<!how )many(?! thanks))"
        r"|(?P<number>two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twenty|thirty|forty|fifty"
        r"|(?:thir|four|fif|six|seven|eigh|nine)teen))\b"
    ),
    yes=whole_message(
        "yes|yeah|yep|sure|ok|okay|correct|go ahead|confirm|do it|perfect|absolutely", "please|thanks|thank you|oh|then"
    ),
    no=whole_message("no|nope|nah", _POLITENESS),
    cancel=whole_message(
        "(?:no\\W+)?(?:(?:cancel|stop|forget|scrap|abort)(?: it| that| this| about it)?|never ?mind|quit"
        "|do(?:n['’]?t| not) (?:bother|do (?:it|that|this)))",
        _POLITENESS,
    ),
    start_over=whole_message("start (?:over|again|afresh)|restart|begin again", _POLITENESS),
    repeat=whole_message("(?:repeat|say) (?:that|it)(?: again)?|repeat|come again|pardon|what", _POLITENESS),
    forbidding=Pattern(
        rf"(?i)\W*+(?:(?:no|wait|{_POLITENESS})\b\W*+){{0,3}}"
        r"(?:(?:(?:i|we|you) )?(?:don['’]?t|do not|never)(?: (?:want|need|have|wish)(?: you)?(?: to)?)?"
        r"|no need (?:to|for)|(?:i|we)(?:['’]d| would) rather not|(?<=s )not)"
        rf"(?: (?:make|a|an|the|any))* (?!forget)(\w++)(?!.*\b(?:but|instead|rather|make it)\b)"
    ),
    another=Pattern(
        r"(?i)\b(?:another|next|different|other) (?:one|ones|options?|choices?|places?|suggestions?)\b"
        r"|\b(?:somewhere else|any others|what else (?:is there|do you have|have you got))\b"
        r"|\A\W*(?:another|next|something else|anything else|what else)(?:\W+please)?\W*\Z"
    ),
    reservation=Pattern(
        r"(?i)\b(?:but|except|instead|however|though|although|unless|if|only|change|switch|wait|hold on|maybe|perhaps"
        r"|provided|as long as|later|earlier|actually|first|not|don'?t|cancel|make (?:it|that) (?!so|happen))\b"
        r"|\A\W*(?:can|could|would|will|do|did) (?:you|i|we|they)\b"
    ),
    objection=Pattern(
        r"(?i)\b(?:no(?! problem| worries)|nope|nah|not|\w+n['’]t|wrong|incorrect|change|different|another|other)\b"
    ),
    inquiry=Pattern(
        r"(?i)(?:\A|[.,!?] )\W{0,9}+(?:(?:and|so|but|also) )?"
        r"(?:(?:what|how)(?! about| if)s?|wheres?|when|which|who|why|is|are|does|do they)\b"
        r"(?!.*\b(?:possible|ok|okay)\b)"
    ),
    assent=frozenset(_ASSENT.split()),
    before_deed=frozenset(_BEFORE_DEED.split()),
    filler=frozenset(_FILLER.split()),
    date_format="{weekday} {day} {month_name}",
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    months=(
        *("January", "February", "March", "April", "May", "June"),
        *("July", "August", "September", "October", "November", "December"),
    ),
)
