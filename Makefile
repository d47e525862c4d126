PYTHON ?= python3
INSTALL = -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test lint demo-model

demo: .venv-demo/installed
	@.venv-demo/bin/dialog-runtime demo

test: .venv/installed
	OMP_NUM_THREADS=1 .venv/bin/pytest

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

demo-model: .venv/installed
	rm -rf examples/restaurant/exports
	.venv/bin/dialog-runtime train examples/restaurant/logs.jsonl --out examples/restaurant

.venv-demo/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python $(INSTALL) .
	@touch $@

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python $(INSTALL) '.[dev]'
	@touch $@
