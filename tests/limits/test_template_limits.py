import json

import pytest

from dialog_runtime import Bot

CONTEXT = {"many": 10**10, "long": "ab" * 5000, "rows": [{"name": f"n{number}"} for number in range(100)]}
DOUBLED = "{% set a = context.long %}" + "{% set a = a SIGN a %}" * 40 + "{{ a | length }}"


@pytest.fixture
def reply_of(diner):
    def reply_of(template, key="template"):
        answer = {"template": template} if key == "template" else {"cases": [{key: template, "template": "Yes."}]}
        folder = diner({"strategies/ask_phone.yaml": json.dumps({"category": "ask_phone", **answer})})
        return Bot.load(folder).respond("Phone", category="ask_phone", context=CONTEXT)

    return reply_of


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("{{ 'x' * 50001 }}", "over 50,000 characters"),
        ("{{ context.long }}" * 6, "over 50,000 characters"),
        ("{% set a %}{% for _ in context.long %}{{ context.long }}{% endfor %}{% endset %}", "over 50,000 characters"),
        ("{% for a in context.long %}{% for b in context.long if not b %}{% endfor %}{% endfor %}", "100,000 steps"),
        ("{% macro f(n) %}{% if n %}{{ f(n - 1) }}{{ f(n - 1) }}{% endif %}{% endmacro %}{{ f(60) }}", "100,000 steps"),
        (DOUBLED.replace("SIGN", "~"), "100,000 steps"),
        (DOUBLED.replace("SIGN", "+"), "100,000 steps"),
        ("{{ '*' * context.many }}", "'*' would make"),
        ("{{ 9000 * (9000 * (9000 * [0])) }}", "'*' would make"),
        ("{{ (9999 ** 999) ** 9999 }}", "'**' would make"),
        ("{{ 'a' | center(10000000000) }}", "'center' would make"),
        ("{{ ['a'] | map('indent', context.many, true) | list }}", "'indent' would make"),
        ("{{ [1] | batch(context.many, 'x') | list }}", "'batch' would make"),
        ("{{ 1.5 | round(context.many, 'ceil') }}", "'round' would make"),
        ("{{ context.long | replace('', context.long) }}", "'replace' would make"),
        ("{{ context.long.join(context.long) }}", "'join' would make"),
        ("{{ 'a'.zfill(context.many) }}", "'zfill' would make"),
        ("{{ '%9999999999d' % 1 }}", "'format' would make"),
        ("{{ '%*d' | format(context.many, 1) }}", "'format' would make"),
        ("{{ '{:>{}}'.format(1, context.many) }}", "'format' would make"),
        ("{{ '2026-03-01' | date('%999999999Y') }}", "'date' would make"),
    ],
    ids=lambda text: text[:40],
)
def test_a_template_past_a_limit_gives_the_error_reply_and_names_its_line(reply_of, template, complaint):
    reply = reply_of(template)
    assert reply.text == "Sorry, something went wrong on my side. Please try again."
    assert "ask_phone.yaml:1: " in str(reply.error)
    assert complaint in str(reply.error)


def test_a_condition_has_the_same_limits(reply_of):
    assert "'center' would make" in str(reply_of("'a' | center(10000000000)", "when").error)


@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{{ 'x' * 50000 }}", "x" * 50_000),
        ("{% for a in context.rows %}{% for b in context.rows %}.{% endfor %}{% endfor %}", "." * 10_000),
        ("{% for row in context.rows[:2] %}{{ row.name }}/{{ loop.length }} {% endfor %}", "n0/2 n1/2"),
        ("{{ context.rows | map(attribute='name') | join(', ') | truncate(9, end='', leeway=0) }}", "n0, n1,"),
        ("{{ context.long | replace('ab', 'abc' * 40) | length }}", "600000"),
        ("{{ context.many * 3 + 2 ** 10 }} {{ context.many | round(2) }}", "30000001024 10000000000"),
        ("{{ 'Ring 01632960000, %5.2f' | format(1.5) }}", "Ring 01632960000,  1.50"),
        ("{{ '{:,}'.format(context.many) }}", "10,000,000,000"),
        ("{% filter upper %}a{{ 'b' ~ 1 }}{% endfilter %}", "AB1"),
    ],
    ids=lambda text: text[:40],
)
def test_a_template_within_the_limits_is_rendered(reply_of, template, text):
    assert reply_of(template).text == text
