from importlib import import_module

import pytest


@pytest.mark.parametrize("name", ["loader", "logs", "masking", "slots"])
def test_each_target_keeps_its_promise_on_its_seeds_and_their_beginnings(name):
    target = import_module(f"fuzz.{name}")
    assert target.SEEDS
    for seed in target.SEEDS:
        for end in range(len(seed), 0, -9):
            target.check(seed[:end])
