# Every target makes the virtual environment that it needs.
#   make run ARGS="--host 0.0.0.0"    passes options to `cardsite serve`
#   make test ARGS="-x"               passes options to pytest

VENV ?= .venv
BIN = $(VENV)/bin
SUPPORTED = import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))
PYTHON ?= $(shell for each in python3 python3.13 python3.12 python3.11 python; do \
	$$each -c '$(SUPPORTED)' 2>/dev/null && echo $$each && break; done)
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: run test test-core test-browser lint format screenshots translations

run: $(VENV)/.site
	@exec $(BIN)/cardsite serve $(ARGS)

# Two pytest processes, because synchronous Playwright and pytest-asyncio cannot share one.
# `make -j2 test` runs them side by side.
test: test-core test-browser

test-core: $(VENV)/.dev
	$(BIN)/pytest --ignore=tests/browser $(ARGS)

test-browser: $(VENV)/.dev
	$(BIN)/pytest tests/browser $(ARGS)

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
