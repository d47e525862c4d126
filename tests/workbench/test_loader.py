import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from dialog_runtime import Bot, ConfigError
from dialog_runtime.bundled_files import DEMO_BOT
from dialog_runtime.config.folder import BotFolder
from dialog_runtime.config.schema import schema_of
from dialog_runtime.config.specs import BotSpec, StrategySpec
from dialog_runtime.config.yaml_loader import Loader
from dialog_runtime.languages.folders import LANGUAGES

ASK_PHONE = "strategies/ask_phone.yaml"


def problems_of(folder):
    with pytest.raises(ConfigError) as caught:
        Bot.load(folder)
    return [problem.replace(f"{folder}/", "") for problem in caught.value.problems]


def test_values_stay_as_typed(tmp_path, write_files):
    settings = """
        slots:
          answer: {values: [yes, no, on, NO]}
          keyed: {values: {yes: [true], no: [], on: [~], NO: [null]}}
          branch: {values: [01234, 01289, 1.10, 18:30, 2026-13-01, +4912]}
    """
    strategy = "category: no\ntemplate: 18:30\ndata: {closes: 18:30, on: [007]}"
    folder = BotFolder.read(write_files(tmp_path, {"bot.yaml": settings, "strategies/a.yaml": strategy}))
    slots, (spec,) = folder.settings.slots, folder.strategies
    assert folder.problems == []
    assert slots["answer"].values == ("yes", "no", "on", "NO")
    assert slots["keyed"].values == {"yes": ("true",), "no": (), "on": ("~",), "NO": ("null",)}
    assert slots["branch"].values == ("01234", "01289", "1.10", "18:30", "2026-13-01", "+4912")
    assert (spec.category, spec.template, spec.data) == (("no",), ("18:30",), {"closes": "18:30", "on": ("007",)})


@pytest.mark.parametrize(
    ("files", "places"),
    [
        ({ASK_PHONE: "category: ask_phone\ntemplate: One.\nTemplate: Two."}, [f"{ASK_PHONE}:3", f"{ASK_PHONE}:2"]),
        ({"strategies/copy.yml": "\n# A copy.\ncategory: ask_phone\ntemplate: Two."}, ["copy.yml:2", f"{ASK_PHONE}:1"]),
    ],
)
def test_saying_a_thing_twice_names_both_places_and_a_reload_keeps_the_old_rules(diner, write_files, files, places):
    folder = diner({ASK_PHONE: "category: ask_phone\ntemplate: Old."})
    bot = Bot.load(folder)
    write_files(folder, files)
    with pytest.raises(ConfigError) as caught:
        bot.reload()
    assert all(place in str(caught.value) for place in places)
    assert bot.respond("what is their phone number").text == "Old."


@pytest.mark.parametrize(
    "line",
    [
        "{{ food }} is open",
        "{{ food }}",
        "{food}",
        "Note: we are open",
        "order #12",
        "[Paris](city) please",
        "*Very* open",
    ],
)
def test_a_template_that_needs_quotes_says_so(diner, line):
    (problem,) = problems_of(diner({ASK_PHONE: f"category: ask_phone\ntemplate: {line}\n"}))
    assert problem.startswith(f"{ASK_PHONE}:2: ")
    assert "quote" in problem


def test_every_mistake_is_reported_in_one_pass_with_its_line_and_a_suggestion(diner):
    folder = diner(
        {
            ASK_PHONE: 'category: ask_phone\nneed: [plase]\ntemplate: "{{ fod }}"',
            "strategies/book_table.yaml": "category: book_table\nconfrim: Sure?\nhook: book_tabel",
            "strategies/closing.yaml": "category: closng\ncontrol: cancle",
            "strategies/tabs.yaml": "name: tabs\ncases:\n\t- template: x",
        }
    )
    settings = folder / "bot.yaml"
    settings.write_text(settings.read_text().replace("greet,", "gret,").replace("type: date", "type: data"))
    advice = {problem.partition(": ")[0].removeprefix("strategies/"): problem for problem in problems_of(folder)}
    expected = {
        "bot.yaml:4": "'greet'?",
        "bot.yaml:9": "'date'?",
        "ask_phone.yaml:2": "'place'?",
        "ask_phone.yaml:3": "'food'?",
        "book_table.yaml:2": "'confirm'?",
        "book_table.yaml:3": "'book_table'?",
        "closing.yaml:1": "'closing'?",
        "closing.yaml:2": "'cancel'?",
        "tabs.yaml:3": "not tabs",
    }
    assert advice.keys() == expected.keys()
    assert all(expected[place] in problem for place, problem in advice.items())


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("format: 2\nnovelty: 1", "format version 2"),
        ("data: &a {a: *a}", "too large or too deep"),
        ("data: " + "[" * 50 + "]" * 50, "nested over"),
        ("template: a\0b", "control character"),
        ("template: a\n---\ntemplate: b", "one document"),
    ],
)
def test_a_file_past_the_limits_is_refused(diner, text, complaint):
    assert complaint in problems_of(diner({ASK_PHONE: f"category: ask_phone\n{text}"}))[0]


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ("timezone: UTC\nlanguage: English", "bot.yaml:2: 'English' is no language code"),
        ("timezone: UTC\nlanguage:\xa0en\ninclude: greet", "special space"),
        ("language：ja\ninclude: greet", "special space or colon"),
        ("```yaml\nlanguage: en\n```", "belongs to Markdown"),
        ("slots:\n  ? \n  : {type: date}", "bot.yaml:2: 'slots' has no value"),
        ("slots:\n  a: {values: {b: {c: d}, e: [f]}}", "bot.yaml:2: 'b' takes a single value"),
        ("language: en\u2028timezone: Mars", "bot.yaml:2: 'Mars' is not a time zone"),
    ],
)
def test_settings_that_only_look_right(diner, settings, complaint):
    assert complaint in problems_of(diner({"bot.yaml": settings}))[0]


def test_special_spaces_around_a_value_are_trimmed(tmp_path, write_files):
    folder = BotFolder.read(write_files(tmp_path, {"bot.yaml": "slots: {a: {values: [b,\xa0c, d\u3000, ' e']}}"}))
    assert folder.settings.slots["a"].values == ("b", "c", "d", " e")


def test_a_blank_confirm_does_not_turn_confirmation_off(diner):
    (problem,) = problems_of(diner({ASK_PHONE: "category: ask_phone\nconfirm:\ntemplate: Done."}))
    assert problem.startswith(f"{ASK_PHONE}:2: 'confirm' has no value")


def test_files_as_windows_saves_them(diner):
    folder = diner({ASK_PHONE: None})
    (folder / "strategies/PHONE.YML").write_bytes(
        "\ufeffCategory: ask_phone\r\nTemplate: |\r\n  Ring\r\n  us.\r\n".encode()
    )
    assert Bot.load(folder).respond("what is their phone number").text == "Ring\nus."


quick = settings(derandomize=True, deadline=None, max_examples=150)


@quick
@given(
    st.lists(
        st.from_regex(r"[-+]?[0-9][0-9:._ex]{0,6}[0-9]|yes|No|OFF|null|~|\.inf", fullmatch=True), min_size=1, max_size=4
    )
)
def test_anything_that_yaml_would_convert_stays_text(tmp_path_factory, write_files, values):
    files = {"bot.yaml": "slots:\n  a:\n    values:\n" + "".join(f"      - {value}\n" for value in values)}
    folder = BotFolder.read(write_files(tmp_path_factory.getbasetemp() / "typed", files))
    assert folder.settings.slots["a"].values == tuple(values)


KEYS = sorted({*re.findall(r'"(\w+)": \{', json.dumps([schema_of(BotSpec), schema_of(StrategySpec)]))})
PIECES = [
    *(f"{key}: " for key in KEYS),
    *["\n", "\n  ", "\n    ", "- ", "a", "1", "[", "]", "{", "}", ", "] * 6,
    *"\"'#&*!|>?\t\r\x85\u2028",
]
soup = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(quick, max_examples=300)
@given(soup, soup)
def test_any_text_loads_or_gets_a_message_with_its_line(tmp_path_factory, write_files, settings_text, strategy):
    path = write_files(
        tmp_path_factory.getbasetemp() / "soup", {"bot.yaml": settings_text, "strategies/a.yaml": strategy}
    )
    try:
        problems = BotFolder.read(path).problems
    except ConfigError as error:
        problems = error.problems
    assert all(re.match(r".*\.yaml:\d+: ", problem) for problem in problems)


def schema_errors(shape, text):
    return [error.message for error in Draft7Validator(schema_of(shape)).iter_errors(yaml.safe_load(text))]


def test_the_schemas_accept_every_bundled_file():
    files = [
        *DEMO_BOT.parent.glob("*/bot.yaml"),
        *DEMO_BOT.parent.glob("*/strategies/*.yaml"),
        *LANGUAGES.glob("*/strategies/*.yaml"),
    ]
    bot, strategy = (Draft7Validator(schema_of(shape)) for shape in (BotSpec, StrategySpec))
    assert len(files) > 20
    for file in files:
        # Editors read YAML 1.2, in which `yes` and `18:30` are text, as they are to the loader.
        source = re.sub(r"(?m)^( *)(yes|no):", r'\1"\2":', file.read_text(encoding="utf-8"))
        document = json.loads(json.dumps(yaml.load(source, Loader), default=str))
        assert not list((bot if file.name == "bot.yaml" else strategy).iter_errors(document)), file


@pytest.mark.parametrize(
    "text", ["templat: Hi", "control: stop", "database: {found: Hi}", "cases: [{wen: a}]", "decoder: {seed: x}"]
)
def test_the_schema_refuses_what_the_loader_does(text):
    assert schema_errors(StrategySpec, text)


def test_the_schema_describes_keys_and_takes_numbers_as_limits():
    Draft7Validator.check_schema(schema_of(BotSpec))
    assert not schema_errors(BotSpec, "slots: {people: {type: number, min: 1, max: 12.5}}")
    assert "must be known first" in schema_of(StrategySpec)["properties"]["need"]["description"]


def test_generated_files_link_to_schemas_that_exist(trained_shop):
    for file in [trained_shop / "bot.yaml", *trained_shop.glob("strategies/*.yaml")]:
        link = re.search(r"^# yaml-language-server: \$schema=(.+)", file.read_text(), re.MULTILINE)[1]
        Draft7Validator(json.loads((file.parent / link).read_text())).validate(yaml.safe_load(file.read_text()))
