"""Rules, stories and forms."""

import json
import random
from datetime import UTC, datetime, timedelta

import pytest

from dialog_runtime import HookResult

FORMS = """
    intents: [pay, send, stop, why, affirm, deny]
    entities: [number]
    slots:
      amount: {type: float, influence_conversation: false, mappings: [{type: from_entity, entity: number}]}
      note:
        type: text
        mappings:
        - {type: from_intent, intent: deny, value: nothing, conditions: [{active_loop: send_form}]}
        - {type: from_text, not_intent: [stop], conditions: [{active_loop: send_form, requested_slot: note}]}
    forms:
      pay_form: {required_slots: [amount]}
      send_form: {required_slots: [amount, note]}
    responses:
      utter_ask_pay_form_amount: [{text: Pay how much?}]
      utter_ask_send_form_amount: [{text: Send how much?}]
      utter_ask_note: [{text: A note?}]
      utter_go_on: [{text: Go on?}]
      utter_why: [{text: For the receipt.}]
      utter_sent: [{text: "Sent {amount}: {note}."}]
    rules:
    - {rule: a, steps: [{intent: pay}, {action: pay_form}, {active_loop: pay_form}]}
    - {rule: b, steps: [{intent: send}, {action: send_form}, {active_loop: send_form}]}
    - rule: c
      condition: [{active_loop: send_form}]
      steps: [{action: send_form}, {active_loop: null}, {action: utter_sent}]
"""
PAY = """\
    - rule: d
      condition: [{active_loop: pay_form}]
      steps: [{action: pay_form}, {active_loop: null}, {action: action_pay}%s]
"""


@pytest.mark.parametrize("kind", ["categorical, values: [cancelled, shipped]", "text"])
@pytest.mark.parametrize("script", ["rules", "stories"])
def test_scripts_that_differ_by_a_slot_that_an_action_sets(imported, script, kind):
    found = iter(["shipped", "cancelled", None])
    say = imported(
        f"""
        intents: [ask]
        slots: {{status: {{type: {kind}, mappings: [{{type: custom}}]}}}}
        responses: {{utter_a: [{{text: Cancelled.}}], utter_b: [{{text: Shipped.}}]}}
        {script}:
        - steps: [{{intent: ask}}, {{action: look}}, {{slot_was_set: [status: shipped]}}, {{action: utter_b}}]
        - steps: [{{intent: ask}}, {{action: look}}, {{slot_was_set: [status: cancelled]}}, {{action: utter_a}}]
        """,
        look=lambda call: HookResult(text="Looking.", slots={"status": next(found)}),
    )
    assert [say("/ask")[1:] for _ in range(3)] == [["Shipped."], ["Cancelled."], []]


def test_rules_that_differ_by_an_entity_or_its_value(imported):
    say = imported("""
        nlu: [{intent: ask, examples: "- about [tea](drink)\\n- about [coffee](drink)"}]
        responses: {utter_tea: [{text: Tea.}], utter_coffee: [{text: Coffee.}], utter_which: [{text: Which?}]}
        rules:
        - steps: [{intent: ask}, {action: utter_which}]
        - steps: [{intent: ask, entities: [drink: tea]}, {action: utter_tea}]
        - steps: [{intent: ask, entities: [drink: coffee]}, {action: utter_coffee}]
    """)
    texts = ("about tea", "about coffee", "about that")
    replies = [say.bot.respond(text, session="one", category="ask").text for text in texts]
    assert replies == ["Tea.", "Coffee.", "Which?"]


def test_no_message_sets_a_slot_that_only_code_fills(imported):
    say = imported("""
        intents: [ask]
        slots: {verified: {type: bool, mappings: [{type: custom}]}}
        stories: [{steps: [{slot_was_set: [verified: true]}, {intent: ask}, {action: action_balance}]}]
    """)
    assert "action_balance" not in say('/ask{"verified": true}')
    assert say.bot.start("/ask", slots={"verified": True}).text == "action_balance"
    assert say.bot.respond("I am verified", category="greet").slots == {}


def test_checkpoints_join_stories_and_can_loop(imported):
    say = imported("""
        intents: [joke, riddle, affirm, deny]
        responses: {utter_more: [{text: More?}], utter_bye: [{text: Bye.}]}
        stories:
        - steps: [{or: [intent: joke, intent: riddle]}, {checkpoint: tell}]
        - steps: [{checkpoint: tell}, {action: action_joke}, {action: utter_more}, {checkpoint: asked}]
        - steps: [{checkpoint: asked}, {intent: affirm}, {checkpoint: tell}]
        - steps: [{checkpoint: asked}, {intent: deny}, {action: utter_bye}]
        - {story: orphan, steps: [{checkpoint: nowhere}, {action: action_never}]}
    """)
    assert say("/riddle") == say("/affirm") == say("/affirm") == ["action_joke", "More?"]
    assert say("/deny") == ["Bye."]
    assert "action_joke" not in say("/affirm")
    assert "'action_never' in the story 'orphan'" in say.report


@pytest.mark.parametrize("seed", range(4))
def test_any_stories_that_agree_with_each_other_are_followed_to_the_letter(imported, seed):
    chance, intents = random.Random(seed), ["a", "b", "c"]
    moves = {
        (place, intent): (chance.choices(["one", "two", "three"], k=chance.randint(1, 3)), chance.randrange(3))
        for place in range(3)
        for intent in intents
    }

    def walk():
        place = 0
        for intent in chance.choices(intents, k=6):
            actions, place = moves[place, intent]
            yield intent, actions

    walks = [list(walk()) for _ in range(8)]
    turns = [[[{"intent": intent}, *({"action": one} for one in acts)] for intent, acts in one] for one in walks]
    stories = [{"steps": [step for turn in story for step in turn]} for story in turns]
    say = imported(json.dumps({"intents": intents, "stories": stories}))
    for one in walks:
        say.restart()
        assert [(intent, say(f"/{intent}")) for intent, _ in one] == one


def test_a_later_turn_stands_alone_only_after_a_greeting_or_if_it_merely_responds(imported):
    say = imported("""
        intents: [balance, thanks, close, do_it, all]
        responses: {utter_hi: [{text: Hi.}], utter_welcome: [{text: Welcome.}], utter_sure: [{text: Say it.}],
                    utter_which: [{text: Which?}], utter_gone: [{text: Gone.}]}
        stories:
        - steps: [{intent: greet}, {action: utter_hi}, {intent: balance}, {action: action_balance},
                  {intent: thanks}, {action: utter_welcome}]
        - steps: [{intent: close}, {action: utter_sure}, {intent: do_it}, {action: action_close},
                  {action: utter_which}, {intent: all}, {action: utter_gone}]
    """)
    assert (say("/thanks"), say("/balance")) == (["Welcome."], ["action_balance"])
    assert "action_close" not in say("/do_it")
    assert "Gone." not in say("/all")
    assert (say("/close", "/do_it"), say("/all")) == (["action_close", "Which?"], ["Gone."])


def test_rules_for_the_first_turn_after_an_action_and_without_waiting(imported):
    say = imported("""
        intents: [hi, ok]
        rules:
        - {conversation_start: true, steps: [{intent: hi}, {action: first}]}
        - {steps: [{intent: hi}, {action: again}], wait_for_user_input: false}
        - steps: [{action: again}, {action: more}]
        - steps: [{action: first}, {intent: ok}, {action: fine}]
        stories: [{story: overruled, steps: [{intent: hi}, {action: other}]}]
    """)
    assert [say(text) for text in ("/hi", "/ok", "/hi")] == [["first"], ["fine"], ["again", "more"]]
    assert "'other' in the story 'overruled'" in say.report


def test_each_form_has_its_own_question_and_replaces_the_other(imported):
    say = imported(FORMS + PAY % "")
    assert (say("/pay"), say("/send")) == (["Pay how much?"], ["Send how much?"])
    assert say("20.50", "delete my account") == ["Sent 20.5: delete my account."]
    assert say("/send", "3", "/deny") == ["Sent 3: nothing."]


def test_chained_forms_submit_once_each(imported):
    say = imported(FORMS + PAY % ", {action: send_form}, {active_loop: send_form}")
    assert say("/pay", "5") == ["action_pay", "A note?"]
    assert say('/greet{"number": 6}') == ["A note?"]
    assert say("rent") == ["Sent 6: rent."]
    assert say("/pay", "7", "cancel", "/pay") == ["Pay how much?"]


def test_interruptions_of_a_form(imported):
    say = imported(
        FORMS
        + """\
    - rule: e
      condition: [{active_loop: send_form}, {slot_was_set: [requested_slot: note]}]
      steps: [{intent: why}, {action: utter_why}, {action: send_form}, {active_loop: send_form}]
    stories:
    - steps: [{intent: send}, {action: send_form}, {active_loop: send_form}, {intent: stop}, {action: utter_go_on},
              {intent: affirm}, {action: send_form}, {active_loop: null}, {action: utter_sent}]
    - steps: [{intent: send}, {action: send_form}, {active_loop: send_form}, {intent: stop}, {action: utter_go_on},
              {intent: deny}, {action: action_deactivate_loop}, {active_loop: null}]
"""
    )
    assert "For the receipt." not in say("/send", "/why")
    assert say("4", "/why") == ["For the receipt.", "A note?"]
    assert (say("/stop"), say("/affirm")) == (["Go on?"], ["A note?"])
    assert (say("/stop", "/deny"), say.reply.asked) == (["All right."], None)
    assert "Go on?" not in say("/stop")


def test_a_validation_action_becomes_a_hook_for_each_slot(imported):
    hooks = {"validate_amount": lambda call: "Too much." if call.slots["amount"] > 9 else None}
    say = imported(FORMS + "    actions: [validate_send_form, action_ask_note]", **hooks)
    assert say("/send", "10") == ["Too much.", "Send how much?"]
    assert say("9") == ["action_ask_note"]
    say("not ported")
    assert say.reply.strategy == "error"


@pytest.mark.parametrize(
    ("entity", "question", "answer", "value"),
    [
        ("time", "For which date?", "tomorrow", str(datetime.now(UTC).date() + timedelta(days=1))),
        ("time", "When shall we come?", "5 March 2040", "2040-03-05"),
        ("time", "At what time?", "7pm", "19:00"),
        ("amount-of-money", "How much?", "20.50", 20.5),
        ("number", "How heavy?", "1.5", 1.5),
        ("PERSON", "Who?", "it's Jo Baker", "Jo Baker"),
    ],
)
def test_the_entities_of_duckling_and_spacy(imported, entity, question, answer, value):
    say = imported(f"""
        intents: [go]
        slots: {{x: {{type: any, mappings: [{{type: from_entity, entity: {entity}}}]}}}}
        forms: {{f: {{required_slots: [x]}}}}
        responses: {{utter_ask_x: [{{text: "{question}"}}]}}
        rules: [{{steps: [{{intent: go}}, {{action: f}}]}}]
    """)
    say("/go", answer)
    assert say.reply.slots == {"x": value}


@pytest.mark.parametrize(
    ("language", "example", "text"),
    [
        ("zh", "我要从{}到{}的票", "从上海到北京"),
        ("zh", "从{}飞往{}", "飞往北京,从上海出发"),
        ("ja", "{}から{}まで行きたい", "北京まで上海からお願いします"),
    ],
)
def test_roles_in_a_language_without_spaces(imported, language, example, text):
    cities = (f'[{city}]{{"entity": "city", "role": "{role}"}}' for city, role in (("北京", "a"), ("上海", "b")))
    say = imported(f"""
        language: {language}
        nlu: [{{intent: fly, examples: ['{example.format(*cities)}']}}]
        slots:
          end: {{type: text, mappings: [{{type: from_entity, entity: city, role: b}}]}}
          start: {{type: text, mappings: [{{type: from_entity, entity: city, role: a}}]}}
        rules: [{{steps: [{{intent: fly}}, {{action: action_fly}}]}}]
    """)
    assert say.bot.respond(text, category="fly").slots == {"start": "上海", "end": "北京"}


def test_a_yes_in_a_language_whose_words_the_bot_lacks(imported):
    say = imported("""
        language: zh
        intents: [go]
        nlu: [{intent: agree, examples: "- 是"}, {intent: refuse, examples: "- 不"}]
        slots:
          sure:
            type: bool
            mappings: [{type: from_intent, intent: agree, value: true, conditions: [{active_loop: f}]}]
        forms: {f: {required_slots: [sure]}}
        responses: {utter_bye: [{text: 再见}]}
        rules:
        - steps: [{intent: go}, {action: f}, {active_loop: null}, {action: utter_bye}, {action: action_restart}]
    """)
    say("/go")
    assert say.bot.respond("是", session="one", category="agree").text == "再见"


def test_plain_payloads_and_quick_replies(imported):
    say = imported("""
        intents: [menu]
        nlu: [{intent: hours, examples: "- when do you open"}]
        responses:
          utter_menu:
          - text: Pick one.
            quick_replies: [{title: Hours, payload: When do you open}, {title: Odd, payload: something else}]
        rules:
        - steps: [{intent: menu}, {action: utter_menu}]
        - steps: [{intent: hours}, {action: action_hours}]
    """)
    assert say("/menu", "Hours") == ["action_hours"]
    assert "`something else`" in say.report
