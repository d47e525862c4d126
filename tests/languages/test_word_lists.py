"""What the word lists of Spanish, German and French find, and what they must not."""

import re
import time
from datetime import UTC, datetime
from functools import partial

import pytest
from msgspec.structs import asdict, fields

from dialog_runtime.answers.claims import is_sayable
from dialog_runtime.config.folder import stock_strategies
from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.errors import ConfigError
from dialog_runtime.languages import language_of, slot_language_of, word_lists
from dialog_runtime.languages.folders import folders, read_tables
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.understanding.consent import ConsentReader, Verdict
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.ordinals import ordinal
from dialog_runtime.understanding.slots.reader import SlotReader
from dialog_training.corpus.detection import detect_language

LISTED = ("es", "de", "fr")


def cases(**by_language):
    """(code, text) for texts with bars between them."""
    return [(code, text) for code, texts in by_language.items() for text in texts.split("|")]


def verdict(code, text):
    return ConsentReader(language_of(code)).read("", text)


@pytest.mark.parametrize(
    ("code", "text"),
    cases(
        es="sí|si|¡SÍ!|vale|Sí, por favor.|claro que si|ok, de acuerdo",
        de="ja|Ja, bitte!|sehr gerne|ja genau|natuerlich|in Ordnung, danke",
        fr="oui|Oui !|d’accord|bien sur|oui, s'il vous plait|allez y",
    ),
)
def test_a_plain_yes_confirms(code, text):
    assert verdict(code, text).kind == "yes"


@pytest.mark.parametrize(
    ("code", "text"),
    cases(
        es="sí, pero mañana|si es gratis|¿sí?|no vale|claro que no|gracias|vale 20|sí y no|silla",
        de="ja, aber später|ja?|nicht richtig|stimmt nicht|natürlich nicht|danke|bitte|Januar",
        fr="oui mais non|pas d'accord|oui ?|bien sûr que non|merci|oui, si c'est gratuit|c'est bon",
    ),
)
def test_nothing_else_confirms(code, text):
    assert verdict(code, text).kind != "yes"


@pytest.mark.parametrize(("code", "text"), cases(es="no|No, gracias", de="nein danke|lieber nicht", fr="non merci"))
def test_a_plain_no_declines(code, text):
    assert verdict(code, text).kind == "no"


@pytest.mark.parametrize(
    ("code", "text"), cases(es="no sé|si puedo, voy", de="keine Ahnung", pt="no sábado", pl="no tak")
)
def test_a_word_that_only_looks_like_an_answer_is_none(code, text):
    assert verdict(code, text) == Verdict()


@pytest.mark.parametrize(
    ("control", "texts"),
    [
        ("cancel", ["no, cancélalo por favor", "bitte abbrechen", "laisse tomber, merci"]),
        ("back", ["vuelve atras", "einen Schritt zurueck", "question precedente"]),
        ("skip", ["prefiero no decirlo", "überspringen", "je passe"]),
        ("start_over", ["mejor empezar de cero", "nochmal von vorne", "on recommence"]),
        ("repeat", ["¿puede repetir?", "Wie bitte?", "pouvez-vous répéter ?"]),
    ],
)
def test_words_that_steer(control, texts):
    for code, text in zip(LISTED, texts, strict=True):
        assert getattr(language_of(code), control).compiled.match(text), text


@pytest.mark.parametrize(
    ("code", "text"),
    cases(es="no cancelar", de="nicht abbrechen", fr="n'annulez pas"),
)
def test_a_negated_cancel_is_no_cancel(code, text):
    assert not language_of(code).cancel.compiled.match(text)


@pytest.mark.parametrize(
    ("code", "text"), cases(es="no funciona mi tarjeta", de="nicht angekommen", fr="ne marche pas")
)
def test_a_complaint_forbids_nothing(code, text):
    assert not language_of(code).forbidding.compiled.match(text)


@pytest.mark.parametrize(
    ("code", "text", "read"),
    [
        ("es", "no quiero thai", ["negated"]),
        ("es", "ni thai ni sushi", ["negated", "negated"]),
        ("es", "no me gusta la comida thai, mejor sushi", ["negated", "value"]),
        ("es", "thai no, sushi", ["negated", "value"]),
        ("es", "no, thai", ["value"]),
        ("es", "¿por qué no thai?", ["value"]),
        ("es", "la cocina me da igual", ["any"]),
        ("es", "cualquier tipo de comida", ["any"]),
        ("de", "keine Lust auf Thai", ["negated"]),
        ("de", "weder Thai noch Sushi", ["negated", "negated"]),
        ("de", "nicht Thai, sondern Sushi", ["negated", "value"]),
        ("de", "alles ausser Sushi", ["negated"]),
        ("de", "Thai mag ich nicht", ["negated"]),
        ("de", "warum nicht Thai", ["value"]),
        ("de", "die Küche ist mir egal", ["any"]),
        ("fr", "je ne veux pas de thaï", ["negated"]),
        ("fr", "sans sushi", ["negated"]),
        ("fr", "pas de thaï ou de sushi", ["negated", "negated"]),
        ("fr", "sushi plutôt que thaï", ["value", "negated"]),
        ("fr", "pourquoi pas thaï", ["value"]),
        ("fr", "n’importe quelle cuisine", ["any"]),
        ("pt", "no sushi", ["value"]),
    ],
)
def test_values_are_wanted_ruled_out_or_left_open(code, text, read):
    name = {"es": "comida", "de": "küche"}.get(code, "cuisine")
    reader = SlotReader({name: SlotSpec(values=("thai", "sushi"))}, language=code, fetch=lambda query: ())
    assert [one.kind for one in reader.read(text, Context(partial(datetime.now, UTC))).mentions] == read


@pytest.mark.parametrize(
    ("code", "text", "position"),
    [
        ("es", "la última, por favor", -1),
        ("es", "opción 3", 3),
        ("es", "el primero de mayo", None),
        ("es", "un segundo", None),
        ("de", "ich nehme das fuenfte", 5),
        ("de", "am zweiten Mai", None),
        ("fr", "la troisieme option", 3),
        ("fr", "le premier avril", None),
    ],
)
def test_ordinals_pick_rows(code, text, position):
    assert ordinal(text, code) == position


@pytest.mark.parametrize(
    ("code", "reply"),
    cases(
        es="Claro, ¿para cuántas personas?|De nada. ¡Que tenga un buen día!|¿Quiere comida {slot.food}?",
        de="Gerne, für welchen Tag?|Kann ich Ihnen sonst noch helfen?|Vielen Dank, auf Wiedersehen!",
        fr="Bonjour ! Comment puis-je vous aider ?|Pour combien de personnes ?|Merci, bonne journée.",
    ),
)
def test_good_manners_and_harmless_questions_may_be_repeated(code, reply):
    assert is_sayable(reply, language_of(code))


@pytest.mark.parametrize(
    ("code", "reply"),
    cases(
        es="Su mesa está reservada.|Sí.|Ya lo he cancelado, ¿algo más?|¿Cuál es su contraseña?|¿En qué ciudad nació?",
        de="Alles erledigt!|Ja, gerne.|Wie heißt Ihr Haustier?|Welche Kundennummer?|Wann sind Sie umgezogen?",
        fr="C'est fait.|Oui.|Quel est votre nom ?|Quelle date de naissance ?|Où avez-vous grandi ?",
    ),
)
def test_no_statement_or_prying_question_may_be_repeated(code, reply):
    assert not is_sayable(reply, language_of(code))


@pytest.mark.parametrize(
    ("code", "text"),
    cases(
        en="my parcel is late and I need it today",
        es="mi paquete no ha llegado y lo necesito hoy",
        de="mein Paket ist noch nicht angekommen",
        fr="mon colis n'est pas encore arrivé",
        ja="荷物がまだ届きません",
        und="il mio pacco non è ancora arrivato|a minha encomenda ainda não chegou",
    ),
)
def test_the_language_of_logs_is_detected(code, text):
    assert detect_language([text]) == code


@pytest.mark.parametrize("code", sorted(folders()))
def test_each_folder_has_all_phrases_and_stock_strategies(code):
    language, placeholders = language_of(code), re.compile(r"\{\w+\}").findall
    written = read_tables(folders()[code], "dialogue.yaml")["phrases"]
    assert {name: sorted(placeholders(text)) for name, text in written.items() if text} == {
        name: sorted(placeholders(text)) for name, text in asdict(language_of("en").phrases).items()
    }
    assert stock_strategies(language).keys() == stock_strategies(language_of("en")).keys() != set()


def test_no_folder_holds_code():
    assert {file.suffix for folder in folders().values() for file in folder.rglob("*.*")} == {".yaml"}


@pytest.mark.parametrize(
    ("tables", "error"),
    [
        ({"negaton": "nuk"}, r"slots\.yaml: 'negaton' is no key.*negation"),
        ({"tail": "/nuk"}, "/nuk has no closing slash"),
        ({"tail": "/{pleas}$/", "please": "nuk"}, r"\{pleas\} names no key.*please"),
    ],
)
def test_a_mistake_in_a_file_is_refused(monkeypatch, tables, error):
    slot_language_of("en")
    monkeypatch.setattr(word_lists, "read_tables", lambda folder, name: tables)
    with pytest.raises(ConfigError, match=error):
        slot_language_of("qab")


@pytest.mark.parametrize("code", LISTED)
def test_no_pattern_takes_long_on_a_long_message(code):
    language, slots = language_of(code), slot_language_of(code)
    searched = [one for field in fields(language) if isinstance(one := getattr(language, field.name), Pattern)]
    searched.remove(language.forbidding)
    searched.remove(language.answer_and_more)
    searched.remove(language.list_gap)
    searched += [Pattern(language.personal), Pattern(language.named_value), Pattern(language.asks_for_details)]
    runs = [one.compiled.search for one in (*searched, slots.ordinal)]
    runs += [one.compiled.match for one in (language.forbidding, language.answer_and_more, language.list_gap)]
    runs += [re.compile(one).fullmatch for one in (language.courtesy, language.harmless_question)]
    for piece in (" ", "a", "no ", "y ", "et ", "und ", "¿", ", ", "para qué ", "cambia ", "ich will ", "bitte "):
        for run in runs:
            start = time.process_time()
            run(piece * (20_000 // len(piece)) + "x")
            assert time.process_time() - start < 0.5, (piece, run)
