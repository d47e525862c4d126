"""What the bot says and recognises by itself in English."""

from dialog_runtime.languages.english.questions import HARMLESS_QUESTION, PERSONAL
from dialog_runtime.languages.language import Answer, Language, Phrases, whole_message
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
_YES = "yes|yeah|yep|yup|sure|okay|ok|correct|confirm|go ahead"
_NO = "nope|none|no|nah|not really"
_LIGHT = (
    "after again ah around before best better change changed day fine good great hello hey hi how hmm instead let "
    "lets make many maybe mean meant mind move need next no nope not now oh ok okay only oops perhaps prefer rather "
    "right said say sorry sounds sure thank thanks too try um wait want well works yeah yep yes anything except other "
    "than don dont care"
)
_FILLER = (
    "a about actually all also am an and any are as at be but by can could d do does for from get give go have "
    "i if in is it its just ll like m me my of on one or please re s should so some t that the their them then "
    "there they this to us ve was we will with would you your"
)

LANGUAGE = Language(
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
        resuming="Now, back to your other request.",
        dropped="I haven't gone ahead with your earlier request.",
        withdrawn="All right, not {value}.",
        rest_dropped="All right. What I have already done stands.",
        unknown_stands="All right, I won't try again. I can't tell whether the earlier try went through.",
        too_many_requests="That is more than I can keep track of, so please ask me again for what I leave out.",
        missed_request="Sorry, there is a part of that which I can't help with.",
        did_you_mean="Did you mean {options}?",
        which="Which one: {options}?",
        either="{first} or {last}",
        for_line="For the {item}:",
        whole_count="Sorry, the count has to be a whole number.",
        invalid="Sorry, I can't use that.",
        too_many_tries="Sorry, that was too many tries, so I can't go on with this.",
        no_way_back="There is no earlier question to go back to.",
        stands="Sorry, I can't change or cancel that here, so it stands as it is.",
        nothing_finished="Sorry, I have nothing from this conversation to change or cancel.",
        what_to_change="What would you like to change?",
        skip="Skip",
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
    yes=Answer.of(_YES, "please|thanks|thank you|oh|then", ending=r"\b(?! not|n't)"),
    no=Answer.of(_NO, _POLITENESS, ending=r"\b(?! idea| problem| know| worries)"),
    condition=Pattern(
        r"(?i)\b(?:but|except|instead|however|though|although|unless|if|provided|as long as|first|before|wait"
        r"|hold on|actually)\b"
    ),
    answer_and_more=Pattern(rf"(?i)\W*+(?:{_YES}|{_NO})(?: please| thanks)?(?P<joint>,(?! (?:and|also|plus)\b) )"),
    back=whole_message(
        "(?:go |step )?back(?: up| a step| one)?|previous(?: question| step)?|undo(?: that)?", _POLITENESS
    ),
    skip=whole_message(
        "skip(?: it| that| this)?(?: one| question| step)?|pass|leave (?:it|that) (?:blank|empty|out)"
        "|(?:i['’]?d )?(?:rather|prefer) not(?: to)?(?: say)?",
        f"{_POLITENESS}|can i|i want to",
    ),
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
    objection=Pattern(
        r"(?i)\b(?:no(?! problem| worries)|nope|nah|not|\w+n['’]t|wrong|incorrect|change|different|another|other)\b"
    ),
    inquiry=Pattern(
        r"(?i)(?:\A|[.,!?] )\W{0,9}+(?:(?:and|so|but|also) )?"
        r"(?:(?:what|how)(?! about| if)s?|wheres?|when|which|who|why|is|are|does|do they|will (?:it|there))\b"
        r"(?!.*\b(?:possible|ok|okay)\b)"
    ),
    indifference=whole_message(
        "nothing(?: special| else| in particular)?|no preference|(?:i )?don['’]?t (?:care|mind)|n/a",
        f"{_POLITENESS}|no",
    ),
    joint=Pattern(
        r"(?i)(?P<joint>(?:(?<=[.!?;])\s+|\n|,? (?=and |as well as |oh,? and )"
        r"|, (?=also|plus|then )| (?=plus )(?!plus \d))"
        r"(?:(?:oh|and|also|plus|then|as well as|one more thing|another thing)\b[,:]?\s*){0,3})"
    ),
    conjunction=Pattern(r"(?i)\b(?:and|plus|as well as|then)\b|&"),
    also=Pattern(
        r"(?i)\b(?:also|oh,? and|(?:one more|another) (?:thing|question)|additionally|in addition|secondly)\b"
    ),
    list_gap=Pattern(r"(?i)[\s,&]*(?:(?:and|plus|also|as well as) ){0,2}(?:(?:order|number|no\.|the) ){0,2}#?"),
    self_correction=Pattern(
        r"(?i)\b(?:no|sorry|oops|wait|actually|instead|rather|i meant?|make (?:it|that)|should be|correction)\b"
    ),
    both=Pattern(r"(?i)\b(?:both|all of them|all three|them all|each)\b"),
    instead=Pattern(r"(?i)\b(?:instead|rather|never ?mind|forget (?:it|that))\b"),
    correction=Pattern(
        r"(?i)\b(?:(?:make|change|move|switch|push|bring|shift) (?:it|that|them)|instead|actually|i meant|should be)\b"
    ),
    amending=Pattern(r"(?i)\b(?:change|move|switch|amend|modify|update|alter|reschedule|postpone|rearrange)\b"),
    undoing=Pattern(r"(?i)\b(?:cancel\w*|call (?:it |that )?off|undo|scrap|delete|reverse|revoke)\b"),
    repetition=Pattern(r"(?i)\b(?:another|other|again|second|one more|as well)\b"),
    one_more=Pattern(r"(?i)\b(?:also|as well|another|one more|a second)\b|\btoo\W*(?:please\W*)?\Z"),
    addition=Pattern(r"(?i)\b(?:add|another|also|too|more|plus|as well|extra one)\b|\A\W*(?:oh,? |yes,? )?and\b"),
    replacement=Pattern(r"(?i)\b(?:(?:make|change) (?:it|that)|instead|just|only|i meant)\b"),
    swap=Pattern(r"(?i)\b(?:change|swap|switch|replace|exchange)\b.*\b(?:to|for|with|by)\b|\bmake the\b"),
    removal=Pattern(
        r"(?i)\b(?:remove|drop|cancel|delete|lose|skip|forget|scratch|hold|take (?:off|out|away)|leave (?:off|out))\b"
    ),
    removal_end=Pattern(r"(?i)\b(?:add|but|keep|give|get|want|have|make|from|on|in)\b|[.;!?]"),
    removal_after=Pattern(r"(?i) (?:off|out)\b"),
    line_break=Pattern(r"(?i)(?P<article>\b(?:an?|another|the)\b)|\b(?:and|plus)\b|[,.;]"),
    light_words=frozenset(_LIGHT.split()),
    filler=frozenset(_FILLER.split()),
    date_format="{weekday} {day} {month_name}",
    date_format_with_year="{weekday} {day} {month_name} {year}",
    weekdays=("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
    months=(
        *("January", "February", "March", "April", "May", "June"),
        *("July", "August", "September", "October", "November", "December"),
    ),
)
