PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: demo test test-postgresql lint heads pins

demo: .venv/installed
	$(BIN)/greenroom demo $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto $(ARGS)

test-postgresql: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --database postgresql $(ARGS) \
		$(addprefix tests/lti_tool/,cli lti reporting store web)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

heads: .venv/installed-dev
	$(BIN)/python -m engine.ai.embedded.train

pins: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Greenroom needs Python 3.11 or later: make demo PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Greenroom into .venv"
	$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Greenroom and its test tools into .venv"
	$(INSTALL) --editable '.[dev]'
	@touch $@ .venv/installed
