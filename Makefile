PYTHON ?= python3
INSTALL = -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test lint install-check install-check-all demo-model

demo: .venv-demo/installed
	@.venv-demo/bin/dialog-runtime demo

test: .venv/installed
	OMP_NUM_THREADS=1 .venv/bin/pytest

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

install-check: .venv/installed
	.venv/bin/pytest tests/install -k 'not (from_git or with_uv or train_extra)'

# Also from a git URL, with uv, and with torch. `PYTHON=python3.13` tries another Python.
install-check-all: .venv/installed
	CLEAN_PYTHON=$(PYTHON) .venv/bin/pytest tests/install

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
