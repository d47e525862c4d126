"""What is packed."""

import tarfile
from zipfile import ZipFile


def contents(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_it_holds_all_of_both_packages(wheel, source):
    files = {
        file.relative_to(package.parent).as_posix()
        for package in (source / "dialog_runtime", source / "training" / "dialog_training")
        for file in package.rglob("*")
        if file.is_file() and file.suffix != ".pyc"
    }
    assert {name for name in contents(wheel) if "/bundled/" not in name and ".dist-info/" not in name} == files
    assert {"dialog_runtime/py.typed", "dialog_training/py.typed"} <= files


def test_it_holds_nothing_private_and_no_build_script(wheel):
    files = contents(wheel)
    assert [name for name, content in files.items() if content == b"private" or name.endswith("/build.py")] == []
    assert wheel.stat().st_size < 20e6  # The shipped models are most of it.


def test_the_sdist_holds_nothing_private_and_builds_the_same_wheel(build, source, wheel, tmp_path):
    with tarfile.open(build(source, "sdist")) as archive:
        archive.extractall(tmp_path, filter="data")
    assert [file for file in tmp_path.rglob("*") if file.is_file() and file.read_bytes() == b"private"] == []
    assert contents(build(next(tmp_path.iterdir()), "wheel")) == contents(wheel)
