"""How Spanish counts, and how the bot refuses a value. The wording is model-written."""

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_CUES = {
    "people": Cues(
        called=("cuántas personas", "personas"),
        before=("mesa para", "somos"),
        after=("personas", "persona", "comensales"),
    ),
    "adults": Cues(after=("adulto", "adultos")),
    "children": Cues(after=("niño", "niños", "niña", "niñas")),
    "nights": Cues(after=("noche", "noches")),
    "origin": Cues(before=("de", "desde")),
    "destination": Cues(before=("a", "hasta", "hacia")),
    "date": Cues(called=("día", "fecha")),
    "time": Cues(called=("hora",)),
}


def slot_language() -> SlotLanguage:
    return SlotLanguage(
        cues=_CUES,
        refusals=Refusals(
            between="Lo siento, tiene que estar entre {low} y {high}.",
            at_least="Lo siento, el mínimo es {low}.",
            at_most="Lo siento, el máximo es {high}.",
            not_before="Lo siento, lo más pronto posible es: {low}.",
            not_after="Lo siento, lo más tarde posible es: {high}.",
            whole="Lo siento, tiene que ser un número entero.",
            weekday="El {date} es {weekday}.",
            currency="Lo siento, tiene que ser en {currency}.",
            length="Lo siento, tienen que ser {length} dígitos.",
            phone="Lo siento, no parece un número de teléfono completo.",
        ),
        number_before=Pattern(r"\b(?:para|somos|seremos|son|es|sean|mejor|solo|no|perdon),? $"),
        bare_after=Pattern(
            r"\s*(?:$|[^\w\s-]|-\s|(?:por favor|gracias|en|a|al|el|la|para|por|y|o|pero|si|es|son|esta|este"
            r"|seria|va|me|nos|que|con|desde|hasta|mejor|entonces|hoy|manana)\b)"
        ),
        measure_after=Pattern(r" ?(?:minutos?|horas?|dias?|noches?|semanas?|mes(?:es)?|anos?)\b"),
        negation=Phrase(
            r"(?:no (?:quiero|queremos|me gustan?|nos gustan?)|sin|nada de|todo menos|excepto|en vez de|ni)"
            r"(?: (?:el|la|los|las|un|una|comida))* ",
            "no sin nada todo excepto en ni",
        ),
        pronoun=Pattern(r"(?:una?)(?= \w)"),
    )
