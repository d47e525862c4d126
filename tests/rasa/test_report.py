"""Nothing of a project goes missing in silence."""

from copy import deepcopy
from pathlib import Path

import pytest

from dialog_runtime import InputError
from dialog_runtime.tools.rasa.importer import convert
from dialog_runtime.tools.rasa.project import Project

PROJECTS = [Project.read(Path(__file__).with_name(name)) for name in ("bikes", "bank")]
SECTIONS = ("nlu", "intents", "slots", "responses", "actions", "forms", "rules", "stories", "flows", "session_config")
LISTED_WHOLE = {"pipeline", "pattern_completed", "utter_spare"}
NAME_KEYS = ("intent", "synonym", "lookup", "regex", "rule", "story")


def items(project):
    """Each thing that the project declares, as its file, its section, its key there and its name."""
    for file, document in project.documents.items():
        for section in (section for section in SECTIONS if section in document):
            found = document[section]
            for key, item in found.items() if isinstance(found, dict) else enumerate(found):
                name = item if isinstance(item, str) else next((item[one] for one in NAME_KEYS if one in item), "")
                yield file, section, key, key if isinstance(key, str) else name


def mappings(value, path=()):
    if isinstance(value, dict):
        yield path
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from mappings(item, (*path, key))


@pytest.mark.parametrize("project", PROJECTS, ids=["rules", "flows"])
def test_each_item_is_carried_over_or_listed(project):
    """An item is carried over if the bot would be another without it."""
    whole = convert(project)
    examples = {item.get("intent", "").partition("/")[0] for item in project.items("nlu")}
    silent = []
    for file, section, key, name in items(project):
        without = deepcopy(project)
        del without.documents[file][section][key]
        is_listed = any(f"'{name}'" in line for line in whole.left_out)
        # These only repeat what examples and steps say.
        is_repeated = (section == "intents" and name in examples) or (section == "actions" and name in whole.hooks)
        if not (is_listed or is_repeated or convert(without)[:4] != whole[:4]):
            silent.append((section, name))
    assert silent == []


@pytest.mark.parametrize("project", PROJECTS, ids=["rules", "flows"])
def test_an_unknown_key_is_carried_over_or_listed_wherever_it_stands(project):
    paths = [path for path in mappings(project.documents) if path and LISTED_WHOLE.isdisjoint(path)]
    kinds = {(len(path), *(key for key in path[1:2] + path[3:] if isinstance(key, str))): path for path in paths}
    silent = []
    for path in kinds.values():
        changed = deepcopy(project)
        place = changed.documents
        for key in path:
            place = place[key]
        place["novelty"] = "x"
        if "novelty" not in repr(convert(changed)):
            silent.append(path)
    assert silent == []


@pytest.mark.parametrize(
    "example",
    ['to [Hull]{"entity": "city"', 'to [Hull]{"entity": city}', "to [Hull](city", "to Hull](city)", "to [Hull] (city)"],
)
def test_a_broken_annotation_is_listed_and_its_words_are_kept(example):
    imported = convert(Project({"nlu.yml": {"nlu": [{"intent": "go", "examples": f"- {example}"}]}}))
    assert imported.strategies["go"]["examples"] == ["to Hull"]
    assert any(example in line for line in imported.left_out)


@pytest.mark.parametrize(("minutes", "sessions"), [("30", {"idle_s": 1800}), ("0", None), ("soon", None)])
def test_session_settings(minutes, sessions):
    imported = convert(Project({"domain.yml": {"session_config": {"session_expiration_time": minutes}}}))
    assert imported.settings.get("sessions") == sessions
    assert ("session_expiration_time" in repr(imported.left_out)) == (sessions is None)
    assert "carry_over_slots_to_new_session" in repr(imported.left_out)


def test_names_that_would_be_one_are_refused():
    with pytest.raises(InputError, match="'a-b' and 'a_b'"):
        convert(Project({"domain.yml": {"intents": ["a-b", "a_b"]}}))
