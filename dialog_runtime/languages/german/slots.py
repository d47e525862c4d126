"""How German counts, and how the bot refuses a value. The wording is model-written."""

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_CUES = {
    "people": Cues(
        called=("wie viele personen", "personen"),
        before=("tisch für", "wir sind"),
        after=("personen", "person", "leute", "gäste"),
    ),
    "adults": Cues(after=("erwachsene", "erwachsener", "erwachsenen")),
    "children": Cues(after=("kind", "kinder", "kindern")),
    "nights": Cues(after=("nacht", "nächte")),
    "origin": Cues(before=("von", "ab", "aus")),
    "destination": Cues(before=("nach", "bis", "zum", "zur")),
    "date": Cues(called=("tag", "datum")),
    "time": Cues(called=("uhrzeit", "zeit")),
}


def slot_language() -> SlotLanguage:
    return SlotLanguage(
        cues=_CUES,
        refusals=Refusals(
            between="Das muss leider zwischen {low} und {high} liegen.",
            at_least="Das Minimum ist leider {low}.",
            at_most="Das Maximum ist leider {high}.",
            not_before="Das geht leider nicht vor {low}.",
            not_after="Das geht leider nicht nach {high}.",
            whole="Das muss leider eine ganze Zahl sein.",
            weekday="Der {date} ist ein {weekday}.",
            currency="Das geht leider nur in {currency}.",
            length="Das müssen leider {length} Ziffern sein.",
            phone="Das sieht leider nicht nach einer vollständigen Telefonnummer aus.",
        ),
        number_before=Pattern(r"\b(?:fur|sind|ist|waren|doch|lieber|nur|nein|sondern),? $"),
        bare_after=Pattern(
            r"\s*(?:$|[^\w\s-]|-\s|(?:bitte|danke|in|im|am|um|an|fur|und|oder|aber|wenn|ist|sind|bin|ware|passt|geht|reicht|ich"
            r"|wir|mit|von|bis|ab|dann|insgesamt|zuruck|da|heute|morgen)\b)"
        ),
        measure_after=Pattern(r" ?(?:minuten?|stunden?|tagen?|tag|nachte?|wochen?|monate?n?|jahre?n?)\b"),
        negation=Phrase(
            r"(?:kein(?:e[mnrs]?)?|nicht|ohne|au(?:ss|ß)er|(?:an)?statt|weder)(?: (?:der|die|das|den|am|im|um))* ",
            "kein keine keinem keinen keiner keines nicht ohne ausser außer statt anstatt weder",
        ),
        pronoun=Pattern(r"(?:ein|eine[mnr]?)(?= \w)"),
    )
