"""A bot with five short examples a category, and the way that people write to it."""

import json

import pytest

from dialog_runtime import Bot
from dialog_runtime.cli.main import main

EXAMPLES = {
    "atm": ["find an atm", "nearest atm", "where is an atm", "atm near me", "I need a cash machine"],
    "balance": ["check my balance", "what is my balance", "how much do I have", "show my balance", "account balance"],
    "lost_card": ["I lost my card", "my card was stolen", "card is missing", "block my card", "can't find my card"],
    "address": ["update my address", "I have moved", "new home address", "my address is wrong", "edit my address"],
    "phone": ["what is your phone number", "how do I call you", "your number please", "can I ring you", "phone line"],
    "loan": ["I want a loan", "apply for a loan", "can I borrow money", "loan rates", "tell me about loans"],
}
FILES = {
    f"strategies/{name}.yaml": json.dumps({"category": name, "examples": examples, "template": name})
    for name, examples in EXAMPLES.items()
} | {"bot.yaml": "{language: en, include: [greet, thanks, goodbye]}"}


@pytest.fixture(scope="module")
def bank(write_files, tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("bank"), FILES)
    assert main(["train", "--out", str(folder)]) == 0
    return Bot.load(folder)


@pytest.mark.parametrize(
    ("text", "category"),
    [
        (
            "Hello, sorry to trouble you, but could you possibly tell me where I might find an ATM near here?",
            "atm",
        ),
        ("Good morning, my name is Ines Okafor and I was hoping somebody could point me to the closest ATM", "atm"),
        ("Hi, yes, I'm ringing since somebody took my wallet with the debit card in it. Thanks so much!", "lost_card"),
        ("Hey Tom, we relocated last month, so I'd like to give you the new street address if that's okay", "address"),
        ("do you offer mortgages", "loan"),
    ],
)
def test_a_request_is_understood_in_other_words_and_amid_talk(bank, text, category):
    assert bank.respond(text).text == category


@pytest.mark.parametrize(
    "text",
    [
        "how do penguins keep their eggs warm",
        "Hello, my name is Ines, and I was wondering who composed the Four Seasons",
        "my tulips have gone yellow",
        "xqzt vrrp mlkj",
        "где моя посылка",
    ],
)
def test_an_off_topic_message_gets_no_task(bank, text):
    assert bank.classify([text])[0].category not in EXAMPLES


def test_a_short_clause_is_sure_and_a_mix_of_two_is_not(bank):
    phone, address, mixed = bank.classify(["phone number?", "need to change my address", "loan balance"])
    assert (phone.category, address.category) == ("phone", "address")
    assert min(phone.confidence, address.confidence) > 0.9
    assert mixed.best in ("loan", "balance")
    assert mixed.confidence < 0.9


def test_a_banks_logs_take_no_request_from_a_written_category(tmp_path, cli, write_files, write_logs):
    asked = {
        "Which account is it?": ["see the balance on my account", "with my current balance", "find out my balance"],
        "Who is the payment for?": ["make a transfer", "transfer some money", "with a transfer to my sister"],
        "Which month would you like?": ["get a statement", "with a copy of my statement", "print a statement"],
    }
    logs = [
        [f"{opening} {request}", question, "the usual one", "Done.", "thanks, goodbye", "Goodbye!"]
        for opening in ("can you help me", "hi, can you help me", "could you help me", "please help me", "help me")
        for question, requests in asked.items()
        for request in requests
    ]
    bot = write_files(tmp_path / "bot", FILES)

    assert cli("train", write_logs(tmp_path / "logs.jsonl", logs), "--out", bot).status == 0

    respond = Bot.load(bot).respond
    assert respond("can you help me check my balance?").text == "balance"
    assert "statement" in respond("can you help me get a statement?").category
