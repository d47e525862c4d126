"""Makes a `SlotLanguage` of a folder's slots.yaml. The patterns' forms are the same for all."""

import re

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.languages.word_lists import WordLists, any_listed, without_accents
from dialog_runtime.text.patterns import Pattern


def listed_slot_language(tag: str) -> SlotLanguage:
    lists, plain = WordLists(tag, "slots.yaml"), SlotLanguage()
    before_value = rf"(?: ?{lists.source('before_value')}){{0,5}} ?"
    not_rhetorical = "".join(f"(?<!{re.escape(words)} )" for words in sorted(lists.words("no_negation_after")))
    positions = {
        without_accents(word): int(position)
        for position, listed in lists.table("ordinals").items()
        for word in lists.split(listed)
    }
    bare_after = Pattern(rf"\s*(?:$|[^\w\s-]|-\s|{lists.source('bare_after')})")
    language = SlotLanguage(
        everyday=plain.everyday | lists.words("everyday"),
        articles=lists.words("articles"),
        conjunction=lists.text("conjunction"),
        plural=lists.text("plural"),
        people=lists.words("people"),
        counted_in_question=Pattern(rf"{lists.source('how_many')} (\w+)"),
        cues={
            role: Cues(**{place: lists.split(listed) for place, listed in cues.items()})
            for role, cues in lists.table("cues").items()
        },
        refusals=Refusals(**lists.table("refusals")),
        number_before=Pattern(f"{lists.source('number_before')},? $"),
        bare_after=bare_after if "bare_after" in lists else plain.bare_after,
        measure_after=Pattern(f" ?{lists.source('measure_after')}"),
        pronoun=Pattern(rf"{lists.source('pronoun')}(?= \w)"),
        negation=lists.phrase("negation", before=not_rhetorical, after=before_value),
        negation_after=Pattern(f" {lists.source('negation_after')}"),
        alternative=Pattern(rf"(?: \w+)?,? {lists.source('alternative')}{before_value}"),
        indifference=lists.phrase("indifference"),
        any=lists.phrase("any", after=" "),
        same=lists.phrase("same", after=r"(?: \w+,?){1,4}"),
        clause_break=Pattern(lists.source("clause_break")),
        takes_offer=Pattern(lists.source("takes_offer")),
        declines_offer=Pattern(lists.source("declines_offer")),
        correction=Pattern(rf"\W*+{lists.source('correction')}"),
        aside=Pattern(f"{plain.aside.source}| {lists.source('conjunction', 'clause_break')} "),
        no_answer=Pattern(rf"\W*+{lists.source('no_answer')}\W*+$"),
        lead_in=Pattern(rf"\s*+{lists.source('lead_in')} "),
        tail=Pattern(rf",? {lists.source('please')}[\s.!]{{0,9}}$|{plain.tail.source}"),
        ordinal_words=positions,
        ordinal=Pattern(
            rf"(?:^\W{{0,9}}|{lists.source('before_ordinal')} )({any_listed(positions)})"
            rf"(?=\s*+(?:$|[.,!?]|{lists.source('after_ordinal')}))"
            rf"|{lists.source('option')} ?(\d{{1,2}})\b|{plain.ordinal.source}"
        ),
    )
    lists.refuse_unknown_keys()
    return language
