"""Files as Windows and people write them, for the readers that have no tests of their own elsewhere."""

import pytest

from dialog_runtime import Bot, ConfigError, InputError
from dialog_training.sentence_table.talk import read_talk

SCRIPT = "CREATE TABLE restaurants AS\r\nSELECT 'Café' AS name, 'north' AS area, 'thai' AS food, NULL AS phone"


def with_script(diner, name, content):
    bot = diner()
    (bot / name).write_bytes(content)
    (bot / "bot.yaml").write_text((bot / "bot.yaml").read_text().replace("sqlite:///restaurants.db", name))
    return bot


def test_a_sql_script_saved_on_windows_is_run(diner):
    bot = Bot.load(with_script(diner, "SHOP.SQL", SCRIPT.encode("utf-8-sig")))
    assert bot.respond("any thai places in the north").text == "Café serves thai food in the north."


def test_a_sql_script_with_nul_characters_is_named_as_the_cause(diner):
    bot = with_script(diner, "shop.sql", "CREATE TABLE a (b)".encode("utf-16-le"))
    with pytest.raises(ConfigError, match=r"bot\.yaml:3: the script shop\.sql fails .*NUL"):
        Bot.load(bot)


def test_small_talk_is_read_as_any_other_text_file(tmp_path):
    (tmp_path / "openings.txt").write_bytes("olá,\r\n".encode("utf-8-sig"))
    assert read_talk(tmp_path).openings == ["olá,"]
    (tmp_path / "openings.txt").write_bytes("olá,".encode("cp1252"))
    with pytest.raises(InputError, match=r"openings\.txt: this is not UTF-8"):
        read_talk(tmp_path)


def test_train_acts_takes_named_columns_and_one_act_in_any_spelling(tmp_path, cli):
    (tmp_path / "a.csv").write_text("Said;Tag\nyes;affirm\nsure;AFFIRM\nok;ａｆｆｉｒｍ\n", encoding="utf-8")
    finished = cli(
        "train-acts", tmp_path / "a.csv", "--out", tmp_path / "acts", "--column=text=Said", "--column=act=Tag"
    )
    assert "there is only the act 'affirm'" in finished.err
