"""Makes a `SlotLanguage` of a folder's slots.yaml, by putting its word lists into patterns that all languages share."""

import re

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.languages.word_lists import WordLists, without_accents


def read_slot_language(tag: str, *, fallback: SlotLanguage) -> SlotLanguage:
    """`fallback` lends its names for slots, since authors often name theirs in English."""
    lists, plain = WordLists(tag, "slots.yaml", ignore_case=False), SlotLanguage()
    before_value = rf"(?: ?{lists.source('before_value')}){{0,5}} ?"
    not_rhetorical = "".join(f"(?<!{re.escape(words)} )" for words in sorted(lists.words("no_negation_after")))
    cues = {
        role: Cues(**{place: lists.split(listed) for place, listed in places.items()})
        for role, places in lists.table("cues").items()
    }
    roles = {without_accents(name): role for role, own in cues.items() for name in own.names}
    positions = {
        without_accents(word): int(position)
        for position, listed in lists.table("ordinals").items()
        for word in lists.split(listed)
    }
    measures = {
        without_accents(word): unit for unit, listed in lists.table("measures").items() for word in lists.split(listed)
    }
    bare_after = rf"\s*(?:$|[^\w\s-]|-\s|{lists.source('bare_after')})"
    language = SlotLanguage(
        tag=tag,
        everyday=plain.everyday | lists.words("everyday"),
        articles=lists.words("articles"),
        conjunction=lists.text("conjunction"),
        plural=lists.text("plural"),
        plural_endings=lists.table("plural_endings"),
        endings=("", *lists.phrases("endings")) if "endings" in lists else (),
        people=lists.words("people"),
        sums=lists.words("sums") | fallback.sums,
        measures={**fallback.measures, **measures},
        counted_in_question=lists.around("how_many", after=r" (\w+)"),
        fragment=lists.pattern("fragment"),
        roles=roles | dict(fallback.roles),
        cues=cues,
        refusals=Refusals(**lists.table("refusals")),
        number_before=lists.around("number_before", after=",? $"),
        bare_after=lists.pattern("bare_after", bare_after) if "bare_after" in lists else plain.bare_after,
        measure_after=lists.around("measure_after", before=" ?"),
        pronoun=lists.around("pronoun", after=r"(?= \w)"),
        label_before=lists.around("label_before", after=" $"),
        no_count=lists.pattern("no_count"),
        negation=lists.phrase("negation", before=not_rhetorical, after=before_value),
        negation_after=lists.around("negation_after", before=" "),
        alternative=lists.around("alternative", before=r"(?: \w+)?,? ", after=before_value),
        indifference=lists.phrase("indifference"),
        any=lists.phrase("any", after=" "),
        same=lists.phrase("same", after=r"(?: \w+,?){1,4}"),
        clause_break=lists.pattern("clause_break"),
        ends=lists.words("ends"),
        asks_own_name=lists.pattern("asks_own_name"),
        before_own_name=lists.around("before_own_name", after=" $"),
        before_other_name=lists.around("before_other_name", after=" $"),
        definite_before=lists.around("definite_before", after=" $"),
        landmark_before=lists.around("landmark_before", after=" $"),
        both_places=lists.phrase("both_places"),
        takes_offer=lists.pattern("takes_offer"),
        declines_offer=lists.pattern("declines_offer"),
        correction=lists.around("correction", before=r"\W*+"),
        aside=lists.pattern("aside", f"{plain.aside.source}| {lists.source('conjunction', 'clause_break')} "),
        no_answer=lists.around("no_answer", before=r"\W*+", after=r"\W*+$"),
        lead_in=lists.around("lead_in", before=r"\s*+", after=" "),
        named_lead_in=lists.pattern("named_lead_in"),
        tail=lists.pattern("tail", rf",? {lists.source('please')}[\s.!]{{0,9}}$|{plain.tail.source}"),
        ordinal_words=positions,
        ordinal=lists.pattern(
            "ordinal",
            rf"(?:^\W{{0,9}}|{lists.source('before_ordinal')} )({lists.source_of(','.join(positions))})"
            rf"(?=\s*+(?:$|[.,!?]|{lists.source('after_ordinal')}))"
            rf"|{lists.source('option')} ?(\d{{1,2}})\b|{plain.ordinal.source}",
        ),
        ordinal_hint=lists.pattern("ordinal_hint", ""),
    )
    lists.refuse_unknown_keys()
    return language
