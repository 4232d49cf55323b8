PYTHON ?= python3
BIN := .venv/bin
PIP := -m pip install --quiet --disable-pip-version-check

.PHONY: run test lint test-install test-whisper benchmark

# ARGS="--port 9000" passes options on.
run: .venv/runs
	$(BIN)/misheard serve $(ARGS)

test: .venv/tests
	$(BIN)/pytest $(ARGS)

lint: .venv/tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test-install: .venv/tests
	$(BIN)/pytest -m install

# In an environment of its own, so that the rest never comes to need PyTorch.
test-whisper: .venv-whisper/ready
	.venv-whisper/bin/pytest -m whisper tests/transcription tests/browser/test_transcribing.py $(ARGS)

benchmark: .venv/tests
	PYTHONPATH=tests $(BIN)/python benchmarks/speed.py $(ARGS)

# pip compiles all but an editable package, and where Python may not write bytecode each start would do it again.
.venv/runs: pyproject.toml requirements/run.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python $(PIP) --constraint requirements/run.txt --editable .
	$(BIN)/python -m compileall -q app
	touch $@

.venv/tests: .venv/runs requirements/test.txt requirements/japanese.txt
	$(BIN)/python $(PIP) --requirement requirements/test.txt --requirement requirements/japanese.txt --constraint requirements/run.txt
	touch $@

.venv-whisper/ready: pyproject.toml $(wildcard requirements/*.txt)
	$(PYTHON) -m venv .venv-whisper
	.venv-whisper/bin/python $(PIP) $(addprefix --constraint ,$(wildcard requirements/*.txt)) --editable ".[whisper]" pytest hypothesis httpx2 playwright
	touch $@
