# Every target makes the virtual environment that it needs.
#   make run ARGS="--host 0.0.0.0"    passes options to `cardsite serve`
#   make test ARGS="-x"               passes options to pytest

VENV ?= .venv
BIN = $(VENV)/bin
SUPPORTED = import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))
PYTHON ?= $(shell for each in python3 python3.13 python3.12 python3.11 python; do \
	$$each -c '$(SUPPORTED)' 2>/dev/null && echo $$each && break; done)
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: run chaos test test-core test-browser lint format screenshots translations

run: $(VENV)/.site
	@exec $(BIN)/cardsite serve $(ARGS)

# Synchronous Playwright and pytest-asyncio cannot share a process. `make -j3 -O test` runs these side by
# side, so the longest comes first.
test: test-browser test-services test-core test-postgresql

test-core: $(VENV)/.dev
	$(BIN)/pytest --ignore=tests/browser --ignore=tests/services $(ARGS)

test-services: $(VENV)/.dev
	$(BIN)/pytest tests/services $(ARGS)

# The tests of test-core that use the database, again.
test-postgresql: $(VENV)/.dev
	$(BIN)/pytest --postgresql --ignore=tests/browser --ignore=tests/services --ignore=tests/games $(ARGS)

test-browser: $(VENV)/.dev
	$(BIN)/pytest tests/browser $(ARGS)

chaos: $(VENV)/.dev
	$(BIN)/python -m tests.chaos $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

translations: $(VENV)/.dev
	$(BIN)/python tools/translations.py

screenshots: $(VENV)/.dev
	$(BIN)/python -m tools.screenshots

$(BIN)/pip:
	$(or $(PYTHON),$(error Cardsite needs Python 3.11, 3.12 or 3.13)) -m venv $(VENV)

$(VENV)/.site: pyproject.toml | $(BIN)/pip
	$(INSTALL) .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@ $(VENV)/.site
