PYTHON ?= python3
INSTALL = -m pip install --quiet --prefer-binary --constraint constraints.txt --editable
LOWEST = --quiet --resolution lowest-direct --extra server --extra redis

.PHONY: demo test lint install-check install-check-all lowest-check lowest-check-quick demo-model

demo: .venv-demo/installed
	@.venv-demo/bin/dialog-runtime demo

# Compiled first: where Python is told to write no bytecode, each process that a test starts would compile it anew.
test: .venv/installed
	.venv/bin/python -m compileall -q dialog_runtime training
	OMP_NUM_THREADS=1 .venv/bin/pytest --numprocesses 2 --dist loadfile

lint: .venv/installed
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

install-check: .venv/installed
	.venv/bin/pytest tests/install -k 'not (from_git or with_uv or train_extra)'

# Also from a git URL, with uv, and with torch. `PYTHON=python3.13` tries another Python.
install-check-all: .venv/installed
	CLEAN_PYTHON=$(PYTHON) .venv/bin/pytest tests/install

# Every test, on the oldest versions that pyproject.toml allows. UV_TORCH_BACKEND=cpu saves downloading CUDA.
lowest-check: .venv/installed
	$(PYTHON) -m venv .venv-lowest
	.venv/bin/uv pip compile --python .venv-lowest $(LOWEST) --extra pretrained pyproject.toml > .venv-lowest/lowest.txt
	.venv/bin/uv pip install --python .venv-lowest --quiet --constraint .venv-lowest/lowest.txt --editable '.[dev]'
	OMP_NUM_THREADS=1 .venv-lowest/bin/pytest

# Only what serving needs, laid over the usual environment.
lowest-check-quick: .venv/installed
	rm -rf build/lowest
	.venv/bin/uv pip install --python .venv --target build/lowest $(LOWEST) --requirements pyproject.toml
	OMP_NUM_THREADS=1 PYTHONPATH=build/lowest .venv/bin/pytest -q -k 'not trained_again' \
		tests/stored tests/production/test_api.py

demo-model: .venv/installed
	rm -rf examples/restaurant/exports
	.venv/bin/dialog-runtime train examples/restaurant/logs.jsonl --out examples/restaurant --categories 25

.venv-demo/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python $(INSTALL) .
	@touch $@

# pip would compile every file, on one core. A third of the source is the packages' own tests and unused models.
.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python $(INSTALL) '.[dev]' --no-compile
	-$(@D)/bin/python -m compileall -qq -j 0 -x '/tests/|/torch/testing/|/transformers/models/' $(@D)/lib
	@touch $@
