# Every target makes the virtual environment that it needs.
#   make run ARGS="--host 0.0.0.0"    passes options to `cardsite serve`
#   make test ARGS="-x"               passes options to pytest

VENV ?= .venv
BIN = $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
SUPPORTED = import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))
PYTHON ?= $(shell for each in python3 python3.13 python3.12 python3.11 python; do \
	$$each -c '$(SUPPORTED)' 2>/dev/null && echo $$each && break; done)
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --prefer-binary --editable

.PHONY: run bench benchmark-computers benchmark-history benchmark-tournament dev chaos test lint format screenshots translations
.PHONY: test-core test-games test-lobby test-commands test-postgresql test-lowest
.PHONY: test-browser test-boards test-matches test-pages test-services test-faults test-servers

run: $(VENV)/.site
	@exec $(BIN)/cardsite serve $(ARGS)

dev: $(VENV)/.dev

# Synchronous Playwright and pytest-asyncio cannot share a process, so the tests run as suites, side by side.
# Three keep two cores busy, since tests also wait. Each suite's output is printed whole when it ends.
JOBS ?= 3
SIDE_BY_SIDE = --no-print-directory --keep-going $(if $(findstring jobserver,$(MAKEFLAGS)),,--jobs=$(JOBS)) \
	$(if $(filter output-sync,$(.FEATURES)),--output-sync=target)

# The longest come first, so that no core is idle at the end.
test: $(VENV)/.dev
	@$(MAKE) $(SIDE_BY_SIDE) test-lobby test-pages test-servers test-boards test-faults test-matches test-games \
		test-postgresql test-commands

test-core: test-games test-lobby test-commands
test-browser: test-pages test-matches test-boards
test-services: test-faults test-servers

FAULTS = $(addprefix tests/services/test_,chaos.py compose.py faults.py)
MATCHES = $(addprefix tests/browser/test_,matches.py table.py)
BOARDS = $(wildcard $(patsubst games/%/game.py,tests/browser/test_%.py,$(wildcard games/*/game.py)))

test-games: $(VENV)/.dev
	$(BIN)/pytest tests/games $(ARGS)

test-lobby: $(VENV)/.dev
	$(BIN)/pytest tests/lobby $(ARGS)

test-commands: $(VENV)/.dev
	$(BIN)/pytest $(addprefix --ignore=tests/,browser games lobby services) $(ARGS)

test-faults: $(VENV)/.dev
	$(BIN)/pytest $(FAULTS) $(ARGS)

test-servers: $(VENV)/.dev
	$(BIN)/pytest tests/services $(addprefix --ignore=,$(FAULTS)) $(ARGS)

# The tests of test-core that depend on the kind of database, again.
test-postgresql: $(VENV)/.dev
	$(BIN)/pytest --postgresql --ignore=tests/browser --ignore=tests/services --ignore=tests/games $(ARGS)

test-matches: $(VENV)/.dev
	$(BIN)/pytest $(MATCHES) $(ARGS)

# Each game's own table.
test-boards: $(VENV)/.dev
	$(BIN)/pytest $(BOARDS) $(ARGS)

test-pages: $(VENV)/.dev
	$(BIN)/pytest tests/browser $(addprefix --ignore=,$(MATCHES) $(BOARDS)) $(ARGS)

# Installs the lowest allowed version of each dependency, so it needs the package index.
test-lowest: $(VENV)/.dev
	$(BIN)/python -m tests.lowest

chaos: $(VENV)/.dev
	$(BIN)/python -m tests.chaos $(ARGS)

bench: $(VENV)/.dev
	@$(BIN)/python -m benchmarks.load $(ARGS)

benchmark-tournament: $(VENV)/.dev
	$(BIN)/python -m benchmarks.tournament $(ARGS)

benchmark-computers: $(VENV)/.dev
	$(BIN)/python -m benchmarks.computers $(ARGS)

benchmark-history: $(VENV)/.dev
	$(BIN)/python -m benchmarks.history $(ARGS)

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

$(VENV)/pyvenv.cfg:
	$(or $(PYTHON),$(error Cardsite needs Python 3.11, 3.12 or 3.13)) -m venv $(VENV)

$(VENV)/.site: pyproject.toml | $(VENV)/pyvenv.cfg
	$(INSTALL) .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg
	$(INSTALL) '.[dev]'
	@touch $@ $(VENV)/.site
