"""The code can be read in one direction."""

from graphlib import TopologicalSorter

import grimp
import pytest

PACKAGES = ("dialog_runtime", "dialog_training")


@pytest.fixture(scope="module")
def imports():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


@pytest.mark.parametrize("depth", [2, None], ids=["subpackages", "modules"])
def test_nothing_imports_in_a_circle(imports, depth):
    def part(module):
        return ".".join(module.split(".")[:depth])

    sorter = TopologicalSorter()
    for module, imported in imports.items():
        sorter.add(part(module), *{*map(part, imported)} - {part(module)})
    assert len(list(sorter.static_order())) > len(PACKAGES)  # A circle raises, and names its members.


def test_only_commands_import_training(imports):
    importers = {module for module, imported in imports.items() if any("dialog_training" in one for one in imported)}
    assert {".".join(module.split(".")[:2]) for module in importers if "runtime" in module} == {"dialog_runtime.cli"}
