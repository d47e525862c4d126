"""Templates that only print values do without Jinja, and must say what it would."""

from hypothesis import given, settings
from hypothesis import strategies as st

from dialog_runtime.answers.jinja import Sandbox
from dialog_runtime.answers.printing import plain_template
from dialog_runtime.languages import language_of

ENGLISH = language_of("en")
SANDBOX = Sandbox(ENGLISH)
PARTS = ["{{ day }}", "{{day}}", "{{ row.name }}", "{{ row.items }}", "{{ row }}", "{{ day.name }}", "{{ true }}"]
PARTS += ["{{ unset }}", "{{- day }}", "{# x #}", "On ", ". ", "\n", "\r\n", "}", "<b>", "日"]
CELLS = st.sampled_from(["Friday", "", "{{ 7*7 }}", 0, 4, 2.5, True, False, None, ["a", 1], ["a", None]])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=4).map("".join), CELLS, CELLS)
def test_a_plain_template_says_what_jinja_would(source, day, cell):
    if plain := plain_template(source, ENGLISH, with_columns=True):
        values = {"day": day, "row": {"name": cell, "items": day}}
        (ours, our_names), (theirs, their_names) = plain, SANDBOX.compiled(source, is_condition=False)
        said, expected = ours(values), theirs(values)
        assert (said and said.strip(), our_names) == (expected and expected.strip(), their_names)


def test_the_usual_template_is_plain():
    render, _ = plain_template("{{ place.name }} serves {{ food }}.", ENGLISH, with_columns=True)
    assert render({"place": {"name": "Lotus"}, "food": "thai"}) == "Lotus serves thai."
