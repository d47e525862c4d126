"""The same restaurant bot in Spanish, German and French, and in languages that have a new folder or none."""

import os
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

import dialog_runtime
from dialog_runtime import Bot
from dialog_runtime.cli.main import main

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)
STOCK = ["greet", "thanks", "goodbye", "cancel", "repeat", "start_over", "handoff"]
TABLE = """
    CREATE TABLE places (name TEXT, food TEXT);
    INSERT INTO places VALUES ('Lotus', 'thai'), ('Fiume', 'italian'), ('Sole', 'italian');
"""
EXAMPLES = {
    "es": {
        "find": "busco un restaurante|dónde puedo cenar|un sitio de comida thai|recomiéndame un restaurante"
        "|quiero comer comida italiana|estoy buscando dónde comer",
        "book": "reservar una mesa|quiero hacer una reserva|resérvame una mesa para dos|una mesa para mañana"
        "|me gustaría reservar|puedo reservar mesa",
        "hours": "cuál es el horario|a qué hora abren|a qué hora cierran|horario de apertura|hasta cuándo está abierto"
        "|quiero saber el horario",
    },
    "de": {
        "find": "ich suche ein Restaurant|wo kann ich essen gehen|ein Lokal mit Thai Küche|empfiehl mir ein Restaurant"
        "|ich möchte italienisch essen|wir suchen etwas zum Essen",
        "book": "einen Tisch reservieren|ich möchte reservieren|reserviere einen Tisch für zwei|ein Tisch für morgen"
        "|ich hätte gern eine Reservierung|kann ich einen Tisch buchen",
        "hours": "wie sind die Öffnungszeiten|wann öffnen Sie|wann schließen Sie|Öffnungszeiten bitte"
        "|bis wann ist geöffnet|ich brauche die Öffnungszeiten",
    },
    "fr": {
        "find": "je cherche un restaurant|où puis-je dîner|un endroit de cuisine thai|conseillez-moi un restaurant"
        "|je veux manger italien|nous cherchons où manger",
        "book": "réserver une table|je voudrais faire une réservation|réservez une table pour deux"
        "|une table pour demain|j'aimerais réserver|puis-je réserver une table",
        "hours": "quels sont les horaires|à quelle heure ouvrez-vous|quand fermez-vous|horaires d'ouverture"
        "|jusqu'à quand est-ce ouvert|je veux connaître les horaires",
    },
}
ITALIAN = {"es": ["italiana", "italiano"], "de": ["italienisch"], "fr": ["italien", "italienne"]}


def files_of(code):
    """The author's own texts are the same in all languages, and so only the bot's own phrases differ."""
    slots = {
        "food": {"values": {"thai": [], "italian": ITALIAN[code]}, "ask": "FOOD?"},
        "people": {"type": "number", "min": 1, "max": 12, "ask": "PEOPLE?"},
        "day": {"type": "date", "ask": "DAY?"},
    }
    query = "SELECT name FROM places WHERE food = :food ORDER BY name"
    strategies = {
        "find": {"need": ["food"], "database": {"query": query, "remember": "place", "found": "{{ place.name }}."}},
        "book": {
            "need": ["place", "people", "day"],
            "confirm": "{{ place.name }}, {{ people }}, {{ day | date }}?",
            "hook": "book",
        },
        "hours": {"template": "12-23."},
    }
    files = {"bot.yaml": {"language": code, "include": STOCK, "slots": slots, "database": "places.sql"}}
    for name, strategy in strategies.items():
        files[f"strategies/{name}.yaml"] = {"category": name, "examples": EXAMPLES[code][name].split("|"), **strategy}
    return {"places.sql": TABLE} | {name: yaml.safe_dump(content) for name, content in files.items()}


@pytest.fixture(scope="module")
def trained(tmp_path_factory, write_files):
    folders = {}

    def folder_of(code):
        if code not in folders:
            folders[code] = write_files(tmp_path_factory.mktemp(code), files_of(code))
            assert main(["train", "--out", str(folders[code])]) == 0
        return folders[code]

    return folder_of


@pytest.fixture
def replies(trained, bookings):
    def book(call):
        bookings.append((call.rows["place"]["name"], call.slots["people"], call.slots["day"]))
        return "BOOKED."

    def converse(code, texts):
        bot = Bot.load(trained(code), hooks={"book": book}, clock=lambda: MONDAY_NOON)
        return [bot.respond(text, session="guest").text for text in texts]

    return converse


CONVERSATIONS = {
    "es": [
        ("hola, buenos días", "¡Hola! ¿En qué puedo ayudarle?"),
        ("busco restaurante, pero no quiero thai", "FOOD?"),
        ("italiano", "Fiume."),
        ("el segundo", "Sole."),
        ("quisiera reservar una mesa para el 5 de marzo", "PEOPLE?"),
        ("veinte", "Lo siento, tiene que estar entre 1 y 12. PEOPLE?"),
        ("somos cuatro", "Sole, 4, jueves, 5 de marzo?"),
        ("no, mejor el viernes", "Sole, 4, viernes, 6 de marzo?"),
        ("sí, pero todavía no", "Responda sí o no, por favor. Sole, 4, viernes, 6 de marzo?"),
        ("si, y tambien dime el horario", "BOOKED. 12-23."),
        ("quiero reservar otra mesa para el sábado", "PEOPLE?"),
        ("no, déjalo", "De acuerdo, no sigo adelante con eso."),
    ],
    "de": [
        ("hallo, guten Abend", "Hallo! Wie kann ich Ihnen helfen?"),
        ("wir suchen ein Restaurant, aber kein Thai", "FOOD?"),
        ("italienisch", "Fiume."),
        ("das zweite bitte", "Sole."),
        ("bitte einen Tisch für den 5. März reservieren", "PEOPLE?"),
        ("zwanzig", "Das muss leider zwischen 1 und 12 liegen. PEOPLE?"),
        ("wir sind vier", "Sole, 4, Donnerstag, 5. März?"),
        ("nein, lieber am Freitag", "Sole, 4, Freitag, 6. März?"),
        ("ja, aber noch nicht", "Bitte antworten Sie mit Ja oder Nein. Sole, 4, Freitag, 6. März?"),
        ("ja, und sagen Sie mir auch die Öffnungszeiten", "BOOKED. 12-23."),
        ("ich möchte noch einen Tisch für Samstag reservieren", "PEOPLE?"),
        ("ach, lassen Sie es", "In Ordnung, ich breche das ab."),
    ],
    "fr": [
        ("bonjour bonjour", "Bonjour ! Comment puis-je vous aider ?"),
        ("on cherche un restaurant, mais pas de thaï", "FOOD?"),
        ("italienne", "Fiume."),
        ("le deuxième", "Sole."),
        ("je veux réserver une table pour le 5 mars", "PEOPLE?"),
        ("vingt", "Désolé, il faut que ce soit entre 1 et 12. PEOPLE?"),
        ("nous serons quatre", "Sole, 4, jeudi 5 mars?"),
        ("non, plutôt vendredi", "Sole, 4, vendredi 6 mars?"),
        ("oui, mais pas tout de suite", "Merci de répondre par oui ou par non. Sole, 4, vendredi 6 mars?"),
        ("oui, et donnez-moi aussi les horaires", "BOOKED. 12-23."),
        ("je veux réserver une autre table pour samedi", "PEOPLE?"),
        ("non, oubliez", "Très bien, je ne donne pas suite."),
    ],
}


@pytest.mark.parametrize("code", CONVERSATIONS)
def test_a_whole_conversation(replies, bookings, code):
    texts, expected = zip(*CONVERSATIONS[code], strict=True)
    assert replies(code, texts) == list(expected)
    assert bookings == [("Sole", 4, "2026-03-06")]


@pytest.mark.parametrize(
    ("code", "text", "reply"),
    [
        ("es", "no me reserves una mesa", "De acuerdo, lo dejo todo como está."),
        ("de", "reservieren Sie den Tisch bitte nicht", "In Ordnung, ich lasse alles, wie es ist."),
        ("fr", "ne réservez pas de table", "Très bien, je ne change rien."),
    ],
)
def test_a_forbidden_task_is_not_begun(replies, code, text, reply):
    assert replies(code, [text]) == [reply]


def test_check_notes_the_models_that_a_language_lacks(trained, cli, write_files, tmp_path):
    folder = write_files(shutil.copytree(trained("es"), tmp_path / "bot"), {"hooks.py": "def book(call): ..."})
    checked = cli("check", folder, "--strict")
    assert checked.status == 0
    assert "note: 'es' has no shipped model of dialogue acts" in checked.out
    assert "folder" not in checked.out.replace(str(folder), "")
    assert "phrases are in English" not in checked.out


def test_check_has_no_note_for_english(bistro, cli):
    checked = cli("check", bistro())
    assert (checked.status, "note:" in checked.out) == (0, False)


def speaking(code, **settings):
    """Changes that let the English bistro load in another language."""
    closing = "category: closing\ntemplate: Bye."
    return {"settings": {"language": code, "include": [], **settings}, "files": {"strategies/closing.yaml": closing}}


def test_check_notes_a_missing_folder_and_missing_phrases(bistro, cli):
    checked = cli("check", bistro(**speaking("pt", phrases={"fallback": "Não percebi."})))
    assert "note: 'pt' has no language folder." in checked.out
    assert "note: the bot's own phrases are in English: not_wired, error," in checked.out


def test_a_language_without_a_folder_borrows_only_whole_english_messages(chat):
    trial = "need: [toppings, people]\nconfirm: \"{{ toppings | join('+') }}?\"\ntemplate: Feito."
    say = chat(trial, slots={"toppings": {"values": ["queijo", "milho"], "many": True}}, **speaking("pt"))
    assert say("run the trial", "queijo", "2").text == "queijo?"
    assert say("no meio, milho").text == "queijo+milho?"  # "In the middle", where English would replace the list.
    assert say("yes").text == "Feito."
    assert say("run the trial", "cancel").text == "All right, I won't go ahead with that."


def run_python(script, *arguments, package_root):
    variables = os.environ | {"PYTHONPATH": str(package_root)}
    command = [sys.executable, "-P", "-c", script, *map(str, arguments)]
    return subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def test_a_new_folder_is_all_that_a_language_needs(bistro, write_files, tmp_path):
    package = shutil.copytree(Path(dialog_runtime.__file__).parent, tmp_path / "copy" / "dialog_runtime")
    made_up = {
        "qaa.yaml": "telltale_words: zib",
        "dialogue.yaml": "yes: zib\nphrases: {done: Plonk.}",
        "slots.yaml": "negation: /nu+k /\nnegation_starts: nuk",
        "quantities.yaml": "number: {3: tral}",
        "strategies/greet.yaml": "category: greet\ntemplate: Ahoo!",
    }
    write_files(package / "languages" / "made_up", made_up)
    trial = "need: [food, people]\nconfirm: '{{ food }} {{ people }}?'\nhook: nothing"
    script = """
import sys
from dialog_runtime import Bot
bot = Bot.load(sys.argv[1], hooks={"nothing": lambda call: None})
for text in sys.argv[2:]:
    print(bot.respond(text, session="guest").text)
"""
    texts = ["hello", "run the trial", "nuk thai", "italian", "tral", "zib"]
    said = run_python(script, bistro(trial, **speaking("qaa", include=["greet"])), *texts, package_root=package.parent)
    assert said == ["Ahoo!", "What kind of food?", "What kind of food?", "For how many?", "italian 3?", "Plonk."]


def test_an_english_bot_opens_no_file_of_another_language(bistro):
    script = """
import sys
sys.addaudithook(lambda event, arguments: event == "open" and print(arguments[0]))
from dialog_runtime import Bot
Bot.load(sys.argv[1]).respond("a table for 4 tomorrow")
"""
    package = Path(dialog_runtime.__file__).parent
    opened = map(Path, run_python(script, bistro(), package_root=package.parent))
    inside = [file.relative_to(package / "languages") for file in opened if file.is_relative_to(package / "languages")]
    assert {file.parts[0] for file in inside if len(file.parts) > 1} - {"__pycache__"} == {"english"}
