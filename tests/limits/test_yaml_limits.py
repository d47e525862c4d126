import pytest

from dialog_runtime import ConfigError, InputError
from dialog_runtime.config.folder import BotFolder
from dialog_training.corpus.sources import read_sources

LAUGHS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))
STAIRS = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000))


@pytest.fixture
def read(tmp_path, write_files):
    def read(strategy, settings=""):
        folder = BotFolder.read(write_files(tmp_path, {"bot.yaml": settings, "strategies/a.yaml": strategy}))
        folder.raise_problems()
        return folder

    return read


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("template: " + "a" * 5_000_000, ":1: the file is over 5,000,000 characters"),
        ("name: a\ndata: {a: " + "[" * 31 + "]" * 31 + "}", ":2: this is nested over 32 deep"),
        ("data: " + "[" * 1_000_000, ":1: this is nested over 32 deep"),
        ("examples: [" + "a," * 2_000_000 + "]", ":1: the file is too large, with over 1,000,000"),
        (LAUGHS, ":7: aliases make"),
        (STAIRS, ":32: aliases make"),
        (f"template: &a {'a' * 1_000_000}\nexamples: [{'*a, ' * 100_000}]", ":2: aliases make"),
    ],
    ids=["long", "just too deep", "deep", "wide", "aliases of lists", "aliases in a chain", "aliases of a text"],
)
def test_a_file_past_a_limit_is_refused_with_its_line(read, text, complaint):
    with pytest.raises(ConfigError, match=f"a.yaml{complaint}"):
        read(text)


def test_rasas_files_have_the_same_limits(tmp_path):
    (tmp_path / "nlu.yml").write_text(f"{LAUGHS}nlu: *a12")
    with pytest.raises(InputError, match="aliases make"):
        read_sources([tmp_path / "nlu.yml"])


def test_files_within_the_limits_are_read(read):
    assert len(read("name: a\ntemplate: " + "a" * 4_999_900).strategies[0].template[0]) == 4_999_900
    assert read("name: a\ndata: {a: " + "[" * 30 + "]" * 30 + "}").strategies[0].data
    slots = read("name: a", "slots:\n  a: &town {values: [Ely, Rye]}\n  b: *town").settings.slots
    assert slots["b"].values == ("Ely", "Rye")


def test_a_file_of_nothing_but_mistakes_reports_the_first_hundred(read):
    with pytest.raises(ConfigError) as caught:
        read("".join(f"key{number}: a\n" for number in range(20_000)))
    assert len(caught.value.problems) == 101
    assert "a.yaml:101: there are more mistakes" in caught.value.problems[-1]
