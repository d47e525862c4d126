"""Makes a `Language` of a folder's dialogue.yaml and replies.yaml, by putting their word lists into shared patterns."""

from msgspec.structs import replace

from dialog_runtime.languages.language import Answer, Language, Phrases, whole_message
from dialog_runtime.languages.locales import locale_of
from dialog_runtime.languages.word_lists import WordLists
from dialog_runtime.text.patterns import Pattern


def read_language(code: str, *, fallback: Language | None) -> Language:
    """`fallback` lends its signs of personal data, and the phrases and whole messages that the folder lacks.

    It lends no other word that is looked for inside a message, where "no" or "and" may mean something else.
    """
    lists, locale = WordLists(code, "dialogue.yaml"), locale_of(code)
    please, polite = lists.source("please"), lists.source("please", "polite")
    answer, joining = lists.source("yes", "no"), lists.source("conjunction", "also")
    conjunction, also, articles = lists.source("conjunction"), lists.source("also"), lists.source("articles")

    def whole(key: str, opening: str = "") -> Pattern:
        if fallback and key not in lists:
            borrowed: Pattern = getattr(fallback, key)
            return borrowed
        return whole_message(("" if lists.is_expression(key) else opening) + lists.source(key), polite)

    def yes_or_no(key: str, politeness: str) -> Answer:
        if fallback and key not in lists:
            borrowed: Answer = getattr(fallback, key)
            return Answer(whole=borrowed.whole, opening=borrowed.whole)
        # Before another word it may be no answer: Spanish "si" is also "if", and "no" is also "not".
        ending = lists.source(f"after_{key}") if f"after_{key}" in lists else rf"(?=\s*+(?:[,.;!]|\Z|{please}))"
        return Answer.of(lists.source(key), politeness, ending=ending)

    language = Language(
        code=code,
        phrases=replace(fallback.phrases if fallback else Phrases(), **lists.table("phrases")),
        yes=yes_or_no("yes", please),
        no=yes_or_no("no", polite),
        answer_and_more=lists.pattern("answer_and_more", rf"\W*+{answer}(?: {please})?(?P<joint>,(?! {joining}) )"),
        cancel=whole("cancel", opening=rf"(?:{lists.source('no')}[,.!] ?)?"),
        back=whole("back"),
        skip=whole("skip"),
        start_over=whole("start_over"),
        repeat=whole("repeat"),
        indifference=whole_message(lists.source("indifference"), lists.source("please", "polite", "no")),
        forbidding=lists.pattern("forbidding", _forbidding(lists)),
        verb_endings=lists.phrases("verb_endings"),
        another=lists.pattern("another"),
        condition=lists.pattern("condition"),
        objection=lists.pattern("objection"),
        inquiry=lists.around("inquiry", before=rf"(?:\A|[.,!?] |(?=¿))\W{{0,9}}+(?:{joining} ¿?)?" * lists.has_spaces),
        indirect_question=lists.pattern("indirect_question"),
        joint=lists.pattern(
            "joint",
            rf"(?P<joint>(?:(?<=[.!?;])\s+|\n|,? (?={conjunction} |{also}[,:])|, (?={also}))"
            rf"(?:{joining}[,:]?\s*){{0,3}})",
        ),
        conjunction=lists.pattern("conjunction", f"{conjunction}|&"),
        also=lists.pattern("also"),
        list_gap=lists.pattern("list_gap", rf"[\s,&]*(?:{joining} ){{0,2}}(?:{articles} ?)?#?"),
        self_correction=lists.pattern("self_correction"),
        both=lists.pattern("both"),
        instead=lists.pattern("instead"),
        disowning=lists.pattern("disowning", rf"\A\W*+{lists.source('cancel')}(?P<subject>)[,.!]\s*(?=\w)"),
        correction=lists.pattern("correction"),
        amending=lists.pattern("amending"),
        undoing=lists.pattern("undoing"),
        repetition=lists.pattern("repetition"),
        one_more=lists.pattern("one_more"),
        addition=lists.pattern("addition"),
        replacement=lists.pattern("replacement"),
        swap=lists.pattern("swap"),
        removal=lists.pattern("removal"),
        removal_end=lists.pattern("removal_end", f"{lists.source('removal_end')}|[.;!?]"),
        removal_after=lists.around("removal_after", before=" "),
        line_break=lists.pattern("line_break", f"(?P<article>{articles})|{conjunction}|[,.;]"),
        count_after=lists.pattern("count_after", " ?[x×] ?"),
        light_words=lists.words("light_words"),
        particle=lists.pattern("particle"),
        filler=lists.words("filler"),
        date_format=lists.text("date_format"),
        date_format_with_year=lists.text("date_format_with_year"),
        weekdays=lists.phrases("weekdays") or tuple(locale.weekdays),
        months=tuple(locale.months),
        sentence_gap=" " * lists.has_spaces,
        comma=lists.text("comma", ", "),
    )
    lists.refuse_unknown_keys()
    if fallback:
        language = replace(language, personal=fallback.personal)
    return _with_signs_of_replies(language, WordLists(code, "replies.yaml"))


def _forbidding(lists: WordLists) -> str:
    """A bare "not" forbids only a listed command, since "no funciona" and "nicht angekommen" are complaints."""
    between, command = rf"(?:\s?{lists.source('before_deed')}){{0,4}}+\s?", lists.source("commands")
    return (
        rf"\W*+(?:{lists.source('please', 'polite', 'no')}\W++){{0,3}}"
        rf"(?:{lists.source('forbidding')}{between}|{lists.source('not')}{between}(?={command})"
        rf"|(?={command}[^,.?!]{{1,40}}?{lists.source('not_after')}))"
        rf"(\w++)(?!.*{lists.source('condition', 'instead')})"
    )


def _with_signs_of_replies(language: Language, lists: WordLists) -> Language:
    """Add the patterns that screen logged replies. A harmless question has a known opening and only known words."""
    if "personal" not in lists:
        return language
    known = f"(?:{lists.source('harmless_openings', 'harmless_words')}|it\\b)"  # "It" stands for a placeholder.
    harmless = rf"\W*+(?={lists.source('harmless_openings')})(?:{known}\W*+)++"
    named = {"day": ",".join(language.weekdays), **lists.table("named_values")}
    language = replace(
        language,
        courtesy=lists.around("courtesy", before=r"\W*+(?:", after=r"\W*+)++").source,
        question=lists.pattern("question", language.question).source,
        claim=lists.pattern("claim").source,
        harmless_question=lists.pattern("harmless_question", harmless).source,
        personal=f"(?i){lists.source('personal')}|{language.personal.removeprefix('(?i)')}",
        asks_for_details=lists.around(
            "asks_for_details", before=rf"\A(?!.*{lists.source('closing')})(?=.*\?).*"
        ).source,
        named_value="(?i)" + "|".join(f"(?P<{name}>{lists.source_of(value)})" for name, value in named.items()),
    )
    lists.refuse_unknown_keys()
    return language
