import io
import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_python_example_prints_what_it_says(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    code = re.search(r"```python\n(.*?)```", README, re.DOTALL)[1]
    exec(code, {})
    assert capsys.readouterr().out.splitlines()[0] == re.search(r"reply.text\) +# (.*)", code)[1]


def test_the_demo_answers_as_shown(cli, monkeypatch):
    lines = re.search(r"```\n(> .*?)```", README, re.DOTALL)[1].splitlines()
    typed = "".join(f"{line[2:]}\n" for line in lines[::2])
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))

    def without_what_varies(text):
        return re.sub(r"Friday \d+ \w+(?: \d{4})?|[0-9A-F]{8}", "", text)

    assert without_what_varies(cli("demo").out) == without_what_varies("\n".join(lines[1::2]) + "\n")
