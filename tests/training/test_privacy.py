"""Nobody's data is repeated, and the bot states only what it knows."""

import re
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialog_runtime import Bot
from dialog_runtime.answers.claims import is_sayable
from dialog_runtime.chatlog import AttributedConversation, Message
from dialog_runtime.cli.main import main
from dialog_runtime.languages import language_of
from dialog_runtime.text.placeholders import mask_patterns
from dialog_training.corpus.turns import mask_turns
from dialog_training.replies.banks import build_bank

SECRETS = [
    "Quillfeather",
    "Ottoline",
    "Marjorie",
    "Bartleby",
    "okq@example.org",
    "7700 900123",
    "ZX81QK77",
    "marmalade",
    "Hollowmere",
    "Thandiwe",
    "oluwaseun",
    "Wojciech",
    "sarah",
]


def shown(logs, language="en"):
    """What may be stored of each turn and of its reply."""
    turns = mask_turns(logs, language_of(language))
    return [quote.text for pair in zip(turns.quoted_turns, turns.quoted_replies, strict=True) for quote in pair]


@pytest.fixture(scope="module")
def planted(tmp_path_factory, shop_conversations, write_logs, write_files):
    folder = tmp_path_factory.mktemp("planted")
    conversations = shop_conversations(100)
    for texts in conversations[:2]:
        texts[0] += " for Ottoline Quillfeather, about the marmalade"
        texts[1] = "Which marmalade do you mean, Ottoline Quillfeather?"
    # These are in too many conversations for rarity to catch.
    for texts in conversations[10:40]:
        texts[0] += ". My name is Marjorie, okq@example.org or +44 7700 900123, order ZX81QK77, at Hollowmere Farm"
        texts[-1] = "Goodbye, Bartleby. Is ZX81QK77 your order?"
    for texts in conversations[40:70]:
        texts += [
            "boots in red please",
            "What size do you want the red ones in?",
            "and sandals",
            "Would you like them in blue?",
        ]
    # And these have no "my name is", no surname and no row in the database.
    for texts in conversations[70:]:
        texts += [
            "Thandiwe recommended your boots to sarah",
            "Which size do you need, oluwaseun?",
            "I got the boots from Wojciech",
            "Thandiwe knows boots. What size are you?",
        ]
    bot = write_files(
        folder / "bot", {"bot.yaml": "database: ../shop.db\nslots:\n  colour: {values: [red, blue, green]}"}
    )
    with closing(sqlite3.connect(folder / "shop.db")) as database:
        database.executescript(
            "CREATE TABLE customers (address TEXT); INSERT INTO customers VALUES ('Hollowmere Farm')"
        )
    assert (
        main(["train", str(write_logs(folder / "logs.jsonl", conversations)), "--out", str(bot), "--categories", "12"])
        == 0
    )
    return bot, conversations


@pytest.mark.parametrize("secret", SECRETS)
def test_a_planted_value_is_nowhere_in_the_bot_folder(planted, secret):
    files = [file for file in planted[0].rglob("*") if file.is_file()]
    assert len(files) > 8
    assert [file.name for file in files if secret.lower().encode() in file.read_bytes().lower()] == []


def test_no_reply_holds_a_planted_value_a_fact_or_a_placeholder(planted):
    folder, conversations = planted
    bot = Bot.load(folder)
    said = {
        bot.respond(text, session=str(number)).text for number, texts in enumerate(conversations) for text in texts[::2]
    }
    forbidden = "|".join([*map(re.escape, SECRETS), r"[{}\d]", "refund", "sent", "arrives", "blue"])
    assert [text for text in said if re.search(forbidden, text, re.IGNORECASE)] == []
    assert any("size" in text for text in said)
    assert any("Goodbye" in text or "nice day" in text for text in said)


def test_a_placeholder_is_filled_from_the_slot_that_it_stood_for(planted):
    assert Bot.load(planted[0]).respond("boots in green please").text == "What size do you want the green ones in?"


def test_a_category_that_needed_data_says_so_and_falls_back(trained_shop):
    reply = Bot.load(trained_shop).respond("I want a refund")
    assert (reply.strategy, reply.text) == ("fallback", "Sorry, I can't help with that yet.")
    assert "Needs data: yes" in (trained_shop / "strategies" / f"{reply.category}.yaml").read_text()


def test_a_conversation_that_was_exported_many_times_is_still_one_persons(shop_conversations):
    logs = [[Message("user", texts[0]), Message("assistant", texts[1])] for texts in shop_conversations(60)]
    logs += [[Message("user", "my parcel of gooseberries"), Message("assistant", "What size?")]] * 20
    assert "gooseberries" not in str(shown(logs))


def test_japanese_is_masked_without_spaces():
    logs = [
        [Message("user", f"{count}名で予約をお願いします。"), Message("assistant", "あ" * count)]
        for count in range(1, 20)
    ]
    logs.append(
        [
            Message("user", "勅使河原です。予約をお願いします。"),
            Message("assistant", "勅使河原様、電話は090-1234-5678ですね。"),
        ]
    )
    turn, reply = shown(logs, "ja")[-2:]
    assert "予約をお願いします" in turn
    assert not re.search(r"[勅使河原\d]", turn + reply)


@pytest.mark.parametrize(
    ("language", "reply", "sayable"),
    [
        ("en", "You're welcome. Have a great day!", True),
        ("en", "Sure, what day would you like to travel?", True),
        ("en", "Would you like north, south or east?", True),
        ("en", "Is there anything else I can help you with?", True),
        ("en", "Do you want {slot.food} food?", True),
        ("en", "Your table is reserved.", False),
        ("en", "All done!", False),
        ("en", "You're all set. Anything else?", False),
        ("en", "Yes, it is.", False),
        ("en", "It is free.", False),
        ("en", "There sure are. Where from?", False),
        ("en", "Hi there! How can I help?", True),
        ("en", "Sure, we can.", False),
        ("en", "That's right.", False),
        ("en", "Sorry, there are no more.", False),
        ("en", "I booked it, is there anything else?", False),
        ("en", "Can I do anything else now that your room is booked?", False),
        ("en", "How about the one by the river?", False),
        ("en", "Would {time} suit you?", False),
        ("ja", "かしこまりました。何名様でしょうか？", True),
        ("ja", "ご利用ありがとうございました。", True),
        ("ja", "予約が完了しました。", False),
        ("ja", "駐車場はございますが、いかがなさいますか？", False),
        ("de", "Für wie viele Personen?", True),
        ("nl", "Voor hoeveel personen?", False),
        ("de", "Ihr Tisch ist reserviert.", False),
    ],
)
def test_only_questions_and_good_manners_may_be_repeated(language, reply, sayable):
    assert is_sayable(reply, language_of(language)) is sayable


PRYING = {
    "en": [
        "What was your mother's maiden name?",
        "Which town were you born in?",
        "What is the word that we agreed on?",
        "Could you read me the last three on the back?",
        "Would you like to give me the long one on the front?",
        "Sure, what would you like as a password?",
        "Do you want to tell me who your best friend was?",
        "What kind of car did you first own?",
        "Where are you from?",
        "Where do you work?",
        "Who am I speaking to?",
        "How much do you make?",
        "How many children do you have?",
        "Are you still taking the tablets?",
        "May I have your details?",
        "What is your date?  And your PIN?",
    ],
    "ja": [
        "お母様の旧姓を教えてください。",
        "暗証番号は何ですか？",
        "ご希望のパスワードは何になさいますか？",
        "小学校はどちらですか？",
        "裏面の数字をお知らせください。",
        "おいくつですか？",
        "どちら様でしょうか？",
    ],
    "de": ["Wie lautet Ihre Geheimzahl?"],
}


@pytest.mark.parametrize(("language", "question"), [(code, one) for code, listed in PRYING.items() for one in listed])
def test_no_question_for_a_secret_or_a_personal_detail_may_be_repeated(language, question):
    assert not is_sayable(question, language_of(language))


def test_a_banks_fresh_bot_does_not_ask_its_security_questions(tmp_path, cli, write_logs, shop_conversations):
    kinds = {
        "hours": (["when do you open", "what are your opening hours"], ["What was your mother's maiden name?"]),
        "loan": (["I need a loan", "can I borrow money"], ["Which street did you grow up on?"]),
        "visit": (["I want an appointment", "book an appointment"], ["What day would suit you?"]),
        "farewell": (["that is all, bye"], ["Goodbye!"]),
    }
    logs = write_logs(tmp_path / "logs.jsonl", shop_conversations(100, kinds=kinds))
    assert cli("train", logs, "--out", tmp_path / "bot").status == 0
    for answer in "retrieval:", "decoder:":
        for file in (tmp_path / "bot" / "strategies").iterdir():
            file.write_text(file.read_text().replace("\nretrieval:", f"\n{answer}"))
        bot = Bot.load(tmp_path / "bot")
        said = [bot.respond(kinds[kind][0][0], session=kind) for kind in ("hours", "loan", "visit")]
        assert [reply.strategy for reply in said[:2]] == ["fallback", "fallback"]
        assert said[2].text == "What day would suit you?"


@pytest.mark.parametrize(
    ("language", "logged", "masked"),
    [
        ("en", "the card is four one one one, one one one one", "the card is {number}"),
        ("en", "ring Oh Seven Seven double oh 9 today", "ring {number} today"),
        ("en", "try forty-two nineteen sixty", "try {number}"),
        ("en", "a table for five at seven thirty", "a table for five at seven thirty"),
        ("ja", "電話は〇九〇の一二三四です", "電話は{number}です"),
        ("ja", "いち・に・さん・よんでお願いします", "{number}でお願いします"),
        ("de", "die nummer ist vier eins eins null", "die nummer ist {number}"),
        ("en", "it is spelt a-d-a-m", "it is spelt {name}"),
        ("ja", "皆さんにご案内します", "皆さんにご案内します"),
        ("ja", "五名で七時にお願いします", "五名で七時にお願いします"),
    ],
)
def test_digits_in_words_are_a_value_however_many_say_them(language, logged, masked):
    assert masked_last(language, [logged, "?"])[0] == masked


def test_a_request_for_a_secret_counts_though_the_agent_writes_again():
    said = [
        "To find that for you, what is your surname?",
        "Take your time.",
        "it is green, like the grass in spring",
    ]
    roles = ["assistant", "assistant", "user"]
    logs = [[Message("user", "!" * count), *map(Message, roles, said)] for count in range(1, 13)]
    assert "green" not in str(shown(logs))


def test_people_are_counted_where_the_logs_name_them(shop_conversations):
    def logs(person):
        texts = [
            ["is the sauna open", "Yes."] * (number < 40) + one for number, one in enumerate(shop_conversations(200))
        ]
        return [
            AttributedConversation(
                [Message(("user", "assistant")[i % 2], text) for i, text in enumerate(one)], person(n)
            )
            for n, one in enumerate(texts)
        ]

    assert "is the sauna open" in shown(logs(lambda number: str(number % 150)))
    assert "sauna" not in str(shown(logs(lambda number: str(number % 3 if number < 40 else number))))


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("mail a.b+c@mail.example.org.", "mail {email}."),
        ("call +44 (0)20 7946-0000 at 7:30 pm", "call {phone} at {time}"),
        ("order ORD-1234 or 8xk2lq for 12.50", "order {reference} or {reference} for {number}"),
        ("see https://example.org/a?id=7.", "see {link}."),
        ("https://a.example/josé1985 or https://a.example/xです", "{link} or {link}です"),
        ("taro＠example.comです", "{email}です"),
        ("１８時に４名", "{time}に{number}名"),
    ],
)
def test_values_get_typed_placeholders(text, masked):
    assert mask_patterns(text) == masked


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("ab1 9:-.@/Zé名(+", max_size=30))
def test_no_digit_survives_masking(text):
    assert not re.search(r"\d", mask_patterns(text))


@pytest.mark.parametrize(
    ("turn", "reply", "secret"),
    [
        ("cannot log in", "Is your username ada_byron?", "byron"),
        ("change my email", "Is it still ada dot byron at example dot com?", "byron"),
        ("my password is tigerlily", "What size?", "tigerlily"),
        ("ring and ask for Marta", "What size?", "Marta"),
    ],
)
def test_a_returning_customers_details_are_masked(turn, reply, secret):
    logs = [[Message("user", f"{turn}{'!' * count}"), Message("assistant", reply)] for count in range(12)]
    logs += [[Message("user", f"my password is wrong{'!' * count}"), Message("assistant", "Oh")] for count in range(12)]
    masked = str(shown(logs))
    assert secret not in masked
    assert "my password is wrong" in masked


def masked_last(language, *conversations):
    """Each conversation is logged twelve times, with a difference. Gives the messages of the last, masked.

    Both vague placeholders come as `{name}`.
    """
    logs = [
        [Message(("user", "assistant")[index % 2], text) for index, text in enumerate(["!" * count, "Hello.", *texts])]
        for texts in conversations
        for count in range(1, 13)
    ]
    return [text.replace("{value}", "{name}") for text in shown(logs, language)[-len(conversations[-1]) :]]


@pytest.mark.parametrize(
    ("language", "logged", "masked"),
    [
        ("en", "I spoke with Thandiwe on Monday", "I spoke with {name} on Monday"),
        ("en", "Thandiwe has my order", "{name} has my order"),
        ("en", "a table for Thandiwe Okonjo", "a table for {name}"),
        ("en", "it is on Thandiwe's account", "it is on {name}'s account"),
        ("en", "hi thandiwe, where is it", "hi {name}, where is it"),
        ("en", "thandiwe here, any news", "{name} here, any news"),
        ("en", "where is it? -thandiwe", "where is it? -{name}"),
        ("en", "a table for sarah", "a table for {name}"),
        ("en", "A TABLE FOR SARAH", "A TABLE FOR {name}"),
        ("en", "thanks mark!", "thanks {name}!"),
        ("en", "Hello, this is Autumn from accounts", "Hello, this is {name} from accounts"),
        ("en", "Will you ask Will? Will Friday do?", "Will you ask {name}? Will Friday do?"),
        ("de", "Ich habe mit Sarah gesprochen", "Ich habe mit {name} gesprochen"),
        ("es", "hola thandiwe, me llamo rosa", "hola {name}, me llamo {name}"),
        ("de", "das war frau winter", "das war frau {name}"),
        ("fr", "mon mot de passe est soleil", "mon mot de passe est {name}"),
        ("fr", "j'ai vu Thandiwe lundi", "j'ai vu {name} lundi"),
        ("ja", "勅使河原様の予約です", "{name}様の予約です"),
        ("ja", "担当の勅使河原です", "担当の{name}です"),
        ("ja", "もしもし、勅使河原です", "もしもし、{name}です"),
        ("ja", "佐藤で予約しています", "{name}で予約しています"),
        ("ja", "山田太郎で予約しています", "{name}で予約しています"),
        ("ja", "宿の方です。担当のさくらです", "宿の方です。担当の{name}です"),
    ],
)
def test_a_name_that_recurs_is_masked(language, logged, masked):
    assert masked_last(language, [logged, "?"]) == [masked, "?"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "a train to Stevenage on Friday, arriving in Stevenage by March"),
        ("en", "Does my Kindle work with the Roku?"),
        ("en", "Alright, thanks. Hi, What now? Thanks, Goodbye!"),
        ("en", "Unsubscribe me, pls. This is unacceptable!"),
        ("en", "I'm craving Chinese, or Mexican."),
        ("en", "wifi is down and I will mark the bill"),
        ("de", "Ich habe eine Frage zur Rechnung"),
        ("de", "Vielen Dank. Für wie viele Personen möchten Sie reservieren?"),
        ("es", "Hola, buenas tardes. ¿Para cuántas personas?"),
        ("fr", "Bonjour, pour combien de personnes ? Merci beaucoup !"),
        ("ja", "お客様は何名様ですか。皆さん、大阪です。上野駅と京都に行きます"),
    ],
)
def test_words_that_only_resemble_names_are_kept(language, text):
    assert masked_last(language, [text, "?"]) == [text, "?"]


def test_a_logs_own_braces_never_pass_for_placeholders():
    assert masked_last("en", ["hi {{first_name}}, or {slot.food}", "{" * 10_000]) == [
        "hi {name}, or {name}",
        "{name}",
    ]


def test_a_name_does_not_hide_the_word_that_is_spelled_like_it():
    assert masked_last("en", ["Thanks, Bill.", "?"], ["ask Bill for my bill", "?"])[0] == "ask {name} for my bill"


@pytest.mark.parametrize(
    ("language", "question", "answer", "echo", "masked"),
    [
        ("en", "What is your name?", "thandiwe", "Is thandiwe right?", ["{name}", "Is {name} right?"]),
        ("en", "And?", "my password is sunshine", "Is it sunshine?", ["my password is {name}", "Is it {name}?"]),
        ("es", "Dígame su clave.", "girasol", "Gracias por girasol.", ["{name}", "Gracias por {name}."]),
        ("ja", "お名前をどうぞ。", "勅使河原です", "勅使河原で承ります", ["{name}です", "{name}で承ります"]),
    ],
)
def test_what_a_user_gave_is_masked_where_it_is_echoed(language, question, answer, echo, masked):
    assert masked_last(language, ["?", question, answer, echo])[2:] == masked


def test_a_japanese_agents_name_is_nowhere_in_the_bot_folder(tmp_path, write_logs, cli):
    conversations = [
        [f"{ask}{'。' * count}", f"担当の勅使河原です。{reply}", "佐藤で予約しています", "佐藤様、何名様でしょうか？"]
        for ask, reply in [("予約を変えたいです", "いつになさいますか？"), ("道を教えて", "どちらからですか？")]
        for count in range(20)
    ]
    assert cli("train", write_logs(tmp_path / "logs.jsonl", conversations), "--out", tmp_path / "bot").status == 0
    stored = b"".join(file.read_bytes() for file in (tmp_path / "bot").rglob("*") if file.is_file())
    assert [word for word in ("勅使", "河原", "佐藤", "予約") if word.encode() in stored] == ["予約"]


@pytest.mark.parametrize(
    ("logged", "said"),
    [
        ("You are welcome, {name}!", ["You are welcome!"]),
        ("Hi {name}, how can I help you?", ["Hi, how can I help you?"]),
        ("Enjoy your stay in {name}.", []),
        ("Would you like {name}?", []),
    ],
)
def test_good_manners_are_kept_without_the_name(logged, said):
    assert build_bank([logged] * 3, [logged] * 3, language_of("en")).replies == said


def test_turns_that_mostly_end_the_conversation_need_no_data():
    logged = ["Goodbye!", "Your table is booked.", "It is booked.", *[""] * 7]
    assert build_bank(logged, logged, language_of("en"))[1:] == (["Goodbye!"], 0.2)
