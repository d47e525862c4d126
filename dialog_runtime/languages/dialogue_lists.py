"""Makes a `Language` of a folder's dialogue.yaml and replies.yaml. The patterns' forms are the same for all."""

from dataclasses import replace

from dialog_runtime.languages.language import Answer, Language, whole_message
from dialog_runtime.languages.locales import locale_of
from dialog_runtime.languages.word_lists import WordLists, any_listed
from dialog_runtime.text.patterns import Pattern


def listed_language(code: str, *, fallback: Language) -> Language:
    """`fallback` lends its signs of personal data, and the phrases and whole messages that the folder lacks.

    It lends no other word that is looked for inside a message, where "no" or "and" may mean something else.
    """
    lists, locale = WordLists(code, "dialogue.yaml"), locale_of(code)
    please, polite = lists.source("please"), lists.source("please", "polite")
    answer, joining = lists.source("yes", "no"), lists.source("conjunction", "also")
    conjunction, also = lists.source("conjunction"), lists.source("also")

    def whole(key: str, borrowed: Pattern, opening: str = "") -> Pattern:
        return whole_message(opening + lists.source(key), polite) if key in lists else borrowed

    def yes_or_no(key: str, politeness: str, borrowed: Answer) -> Answer:
        if key not in lists:
            return Answer(whole=borrowed.whole, opening=borrowed.whole)
        # Before another word it may be no answer: Spanish "si" is also "if", and "no" is also "not".
        return Answer.of(lists.source(key), politeness, ending=rf"(?=\s*+(?:[,.;!]|\Z|{please}))")

    language = Language(
        code=code,
        phrases=replace(fallback.phrases, **lists.table("phrases")),
        personal=fallback.personal,
        yes=yes_or_no("yes", please, fallback.yes),
        no=yes_or_no("no", polite, fallback.no),
        answer_and_more=Pattern(rf"(?i)\W*+{answer}(?: {please})?(?P<joint>,(?! {joining}) )"),
        cancel=whole("cancel", fallback.cancel, opening=rf"(?:{lists.source('no')}[,.!] ?)?"),
        back=whole("back", fallback.back),
        skip=whole("skip", fallback.skip),
        start_over=whole("start_over", fallback.start_over),
        repeat=whole("repeat", fallback.repeat),
        indifference=whole_message(lists.source("indifference"), lists.source("please", "polite", "no")),
        forbidding=_forbidding(lists),
        verb_endings=lists.phrases("verb_endings"),
        another=lists.pattern("another"),
        condition=lists.pattern("condition"),
        objection=lists.pattern("objection"),
        inquiry=Pattern(rf"(?i)(?:\A|[.,!?] |(?=¿))\W{{0,9}}+(?:{joining} ¿?)?{lists.source('question_words')}"),
        joint=Pattern(
            rf"(?i)(?P<joint>(?:(?<=[.!?;])\s+|\n|,? (?={conjunction} )|, (?={also}))(?:{joining}[,:]?\s*){{0,3}})"
        ),
        conjunction=Pattern(f"(?i){conjunction}|&"),
        also=lists.pattern("also"),
        list_gap=Pattern(rf"(?i)[\s,&]*(?:{joining} ){{0,2}}(?:{lists.source('articles')} ?)?#?"),
        self_correction=lists.pattern("self_correction"),
        both=lists.pattern("both"),
        instead=lists.pattern("instead"),
        correction=lists.pattern("correction"),
        amending=lists.pattern("amending"),
        undoing=lists.pattern("undoing"),
        repetition=lists.pattern("repetition"),
        one_more=lists.pattern("one_more"),
        addition=lists.pattern("addition"),
        replacement=lists.pattern("replacement"),
        swap=lists.pattern("swap"),
        removal=lists.pattern("removal"),
        removal_end=Pattern(f"(?i){lists.source('removal_end')}|[.;!?]"),
        removal_after=Pattern(f"(?i) {lists.source('removal_after')}"),
        line_break=Pattern(f"(?i)(?P<article>{lists.source('articles')})|{conjunction}|[,.;]"),
        light_words=lists.words("light_words"),
        filler=lists.words("filler"),
        date_format=lists.text("date_format"),
        date_format_with_year=lists.text("date_format_with_year"),
        weekdays=tuple(locale.weekdays),
        months=tuple(locale.months),
    )
    lists.refuse_unknown_keys()
    return _with_signs_of_replies(language, WordLists(code, "replies.yaml"))


def _forbidding(lists: WordLists) -> Pattern:
    """A bare "not" forbids only a listed command, since "no funciona" and "nicht angekommen" are complaints."""
    between, command = rf"(?:\s?{lists.source('before_deed')}){{0,4}}+\s?", lists.source("commands")
    return Pattern(
        rf"(?i)\W*+(?:{lists.source('please', 'polite', 'no')}\W++){{0,3}}"
        rf"(?:{lists.source('forbidding')}{between}|{lists.source('not')}{between}(?={command})"
        rf"|(?={command}[^,.?!]{{1,40}}?{lists.source('not_after')}))"
        rf"(\w++)(?!.*{lists.source('condition', 'instead')})"
    )


def _with_signs_of_replies(language: Language, lists: WordLists) -> Language:
    """A question is harmless only if it opens in a known way and has none but known words."""
    if "harmless_openings" not in lists:
        return language
    known = any_listed([*lists.phrases("harmless_openings", "harmless_words"), "it"])  # "It" stands for a placeholder.
    named = {"day": lists.split(",".join(language.weekdays))}
    named |= {name: lists.split(listed) for name, listed in lists.table("named_values").items()}
    language = replace(
        language,
        courtesy=rf"(?i)\W*+(?:{lists.source('courtesy')}\W*+)++",
        claim=lists.pattern("claim").source,
        harmless_question=rf"(?i)\W*+(?={lists.source('harmless_openings')})(?:{known}\W*+)++",
        personal=f"{language.personal}|{lists.source('personal')}",
        asks_for_details=rf"(?i)\A(?!.*{lists.source('closing')})(?=.*\?).*{lists.source('asks_for_details')}",
        named_value="(?i)" + "|".join(f"(?P<{name}>{any_listed(phrases)})" for name, phrases in named.items()),
    )
    lists.refuse_unknown_keys()
    return language
