"""What a write keeps of a file, and what a failed one leaves behind."""

import errno
import itertools
import json
import os
import signal
import stat
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from dialog_runtime import Bot, InputError
from dialog_runtime.system.writing import write_atomically
from dialog_runtime.tools.inspector.workbench import Workbench
from dialog_training import pipeline

resource = pytest.importorskip("resource")

PHONE = "strategies/ask_phone.yaml"
RASA_PROJECT = Path(__file__).parents[1] / "rasa" / "bikes"
NOBODY = 65534


def snapshot(folder):
    return {path: (path.lstat().st_mode, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def save(folder, name):
    workbench = Workbench(Bot.load(folder))
    file = workbench.overview()["files"][name]
    workbench.save(name, file["text"] + "# Saved.\n", file["version"])


@contextmanager
def files_limited_to(size_bytes):
    """The kernel refuses to let any file of this process grow larger."""
    before, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size_bytes, before[1]))
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "dont_write_bytecode", True)  # Python would keep a module's cache cut short.
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        signal.signal(signal.SIGXFSZ, handler)


@contextmanager
def disk_full_at(function, call, ending=""):
    """One call of a function of `os` fails, of those whose last argument has this ending."""
    real, calls = getattr(os, function), itertools.count()

    def failing(*arguments):
        if str(arguments[-1]).endswith(ending) and next(calls) == call:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, function, failing)
        yield


@pytest.fixture(scope="module", autouse=True)
def one_model():
    """These tests are about writing, so every run writes the model that the first one trained."""
    train, models = pipeline.train_default, []

    def train_once(*arguments):
        if not models:
            models.append(train(*arguments))
        return models[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pipeline, "train_default", train_once)
        yield


@pytest.mark.parametrize("rights", [0o600, 0o640, 0o666])
def test_a_saved_file_keeps_its_mode_and_its_draft_never_has_more(diner, monkeypatch, rights):
    settings, drafts, real_open = diner() / "bot.yaml", [], os.open

    def watched_open(*arguments, **options):
        descriptor = real_open(*arguments, **options)
        drafts.append(stat.S_IMODE(os.fstat(descriptor).st_mode))
        return descriptor

    settings.chmod(rights)
    monkeypatch.setattr(os, "open", watched_open)
    save(settings.parent, "bot.yaml")
    assert (mode(settings), drafts) == (rights, [0o600])
    assert settings.read_text().endswith("# Saved.\n")


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_owner_and_group_are_kept_or_else_the_new_group_gains_nothing(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    write_atomically(file := tmp_path / "file", b"one")
    os.chown(file, NOBODY, NOBODY)
    file.chmod(0o664)
    write_atomically(file, b"two")
    assert (file.stat().st_uid, file.stat().st_gid, mode(file)) == (NOBODY, NOBODY, 0o664)
    monkeypatch.setattr(os, "chown", refuse)
    write_atomically(file, b"three")
    assert (file.read_bytes(), mode(file)) == (b"three", 0o644)


def test_a_link_inside_the_folder_is_saved_and_renamed_as_a_link(diner):
    folder = diner()
    target = (folder / PHONE).rename(folder / "phone.txt")
    (folder / PHONE).symlink_to("../phone.txt")
    save(folder, PHONE)
    Workbench(Bot.load(folder)).rename("ask_phone", "call")
    assert (folder / "strategies/call.yaml").readlink() == Path("../phone.txt")
    assert target.read_text().startswith("category: call")
    assert target.read_text().endswith("# Saved.\n")


@pytest.mark.parametrize("linked", [PHONE, "strategies"])
def test_the_inspector_changes_nothing_through_a_link_that_leads_outside(diner, tmp_path, linked):
    folder = diner()
    (folder / linked).symlink_to((folder / linked).rename(tmp_path / "outside"))
    workbench, before = Workbench(Bot.load(folder)), snapshot(tmp_path)
    for edit in (
        lambda: save(folder, PHONE),
        lambda: workbench.rename("ask_phone", "call"),
        lambda: workbench.merge("ask_phone", "closing"),
        lambda: workbench.merge("closing", "ask_phone"),
    ):
        with pytest.raises(InputError, match="out of the bot folder"):
            edit()
    assert snapshot(tmp_path) == before


def test_retraining_keeps_modes_and_links(shop, trained_shop, cli):
    link, *others = sorted(shop.glob("strategies/*.yaml"))
    link.symlink_to(link.rename(shop / "linked.txt"))
    for file in [*others, *shop.glob("exports/categories/*")]:
        file.chmod(0o600)
    assert cli("train", trained_shop.parent / "logs.jsonl", "--out", shop, "--seed", 1).status == 0
    assert link.is_symlink()
    assert {mode(file) for file in [*filter(Path.exists, others), *shop.glob("exports/categories/*")]} == {0o600}


@pytest.mark.parametrize(("name", "size_bytes"), [("shop", 500), ("shop", 30_000), ("new/bot", 30_000)])
def test_training_without_room_leaves_the_folder_as_it_was(shop, trained_shop, cli, tmp_path, name, size_bytes):
    before = snapshot(tmp_path)
    with files_limited_to(size_bytes):
        finished = cli("train", trained_shop.parent / "logs.jsonl", "--out", tmp_path / name, "--seed", 1)
    assert finished.status == 1
    assert finished.err.splitlines()[-1].startswith(str(tmp_path / name))
    assert "can't be written (File too large), so nothing was changed. Raise the limit" in finished.err
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("failure", [("fsync", 5), ("replace", 0, "manifest.json"), ("replace", 2, ".yaml")])
def test_retraining_that_fails_late_leaves_the_folder_as_it_was(shop, trained_shop, cli, failure):
    before = snapshot(shop)
    with disk_full_at(*failure):
        finished = cli("train", trained_shop.parent / "logs.jsonl", "--out", shop, "--seed", 1)
    assert "Free some space" in finished.err
    assert snapshot(shop) == before


def test_a_run_stopped_while_it_writes_leaves_the_folder_as_it_was(shop, trained_shop, cli, monkeypatch):
    before, replace = snapshot(shop), os.replace

    def stop_at_the_manifest(source, target):
        if str(target).endswith("manifest.json"):
            raise KeyboardInterrupt
        replace(source, target)

    monkeypatch.setattr(os, "replace", stop_at_the_manifest)
    assert cli("train", trained_shop.parent / "logs.jsonl", "--out", shop, "--seed", 1).status == 130
    assert snapshot(shop) == before


def test_training_acts_without_room_leaves_nothing(cli, tmp_path):
    said = [{"role": "user", "content": word, "act": word} for word in ("yes", "no")]
    (log := tmp_path / "log.jsonl").write_text(json.dumps({"messages": said}))
    with files_limited_to(2000):
        finished = cli("train-acts", log, "--out", tmp_path / "acts")
    assert "nothing was changed" in finished.err
    assert list(tmp_path.iterdir()) == [log]


@pytest.mark.parametrize("size_bytes", [0, 600, 3000])
@pytest.mark.parametrize("command", [["init"], ["import", "rasa", RASA_PROJECT, "--out"]], ids=["init", "import"])
def test_a_new_bot_without_room_leaves_nothing_and_can_be_made_later(cli, tmp_path, command, size_bytes):
    with files_limited_to(size_bytes):
        finished = cli(*command, tmp_path / "bot", "--no-train")
    assert "nothing was changed" in finished.err
    assert snapshot(tmp_path) == {}
    assert cli(*command, tmp_path / "bot", "--no-train").status == 0


@pytest.mark.parametrize("edit", [("rename", "ask_phone", "call"), ("merge", "closing", "ask_phone")])
def test_an_edit_that_fails_at_any_step_changes_nothing(diner, edit):
    folder = diner()
    workbench, before = Workbench(Bot.load(folder)), snapshot(folder)
    for failure in (files_limited_to(50), disk_full_at("replace", 0), disk_full_at("replace", 1)):
        with pytest.raises(InputError, match="nothing was changed"), failure:
            getattr(workbench, edit[0])(*edit[1:])
        assert snapshot(folder) == before


def test_a_folder_or_a_device_is_not_replaced_by_a_file(trained_diner, cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (".", tmp_path, tmp_path / "pipe"):
        assert "Name a file" in cli("inspect", trained_diner, "--html", path).err
    assert (tmp_path / "pipe").is_fifo()
