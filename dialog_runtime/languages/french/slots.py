"""How French counts, and how the bot refuses a value. The wording is model-written."""

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_CUES = {
    "people": Cues(
        called=("combien de personnes", "personnes"),
        before=("table pour", "nous sommes", "nous serons"),
        after=("personnes", "personne", "couverts"),
    ),
    "adults": Cues(after=("adulte", "adultes")),
    "children": Cues(after=("enfant", "enfants")),
    "nights": Cues(after=("nuit", "nuits")),
    "origin": Cues(before=("de", "depuis")),
    "destination": Cues(before=("à", "vers", "pour")),
    "date": Cues(called=("jour", "date")),
    "time": Cues(called=("heure",)),
}


def slot_language() -> SlotLanguage:
    return SlotLanguage(
        cues=_CUES,
        refusals=Refusals(
            between="Désolé, il faut que ce soit entre {low} et {high}.",
            at_least="Désolé, le minimum est {low}.",
            at_most="Désolé, le maximum est {high}.",
            not_before="Désolé, au plus tôt : {low}.",
            not_after="Désolé, au plus tard : {high}.",
            whole="Désolé, il faut un nombre entier.",
            weekday="Le {date} est un {weekday}.",
            currency="Désolé, il faut un montant en {currency}.",
            length="Désolé, il faut {length} chiffres.",
            phone="Désolé, ce numéro de téléphone ne semble pas complet.",
        ),
        number_before=Pattern(r"\b(?:pour|sommes|serons|est|sera|plutot|juste|seulement|non|pardon),? $"),
        bare_after=Pattern(
            r"\s*(?:$|[^\w\s-]|-\s|(?:s'il|svp|merci|en|dans|a|au|le|pour|et|ou|mais|si|est|sont|serait|ca|ce|c'est|je|nous"
            r"|avec|vers|alors|plutot|aujourd'hui|demain)\b)"
        ),
        measure_after=Pattern(r" ?(?:minutes?|heures?|jours?|nuits?|semaines?|mois|ans?)\b"),
        negation=Phrase(
            r"(?:pas|sans|sauf|au lieu|ni)(?: (?:de|du|des|le|la|les|un|une|cuisine))* (?:[dl]')?",
            "pas sans sauf au ni",
        ),
        pronoun=Pattern(r"(?:une?)(?= \w)"),
    )
