# `make` builds the games in content/. Every target first sets up what it needs.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: build test quick lint benchmark clean

build: .venv/installed
	@sh .ci/system-packages pango
# The first time, there are cards to look at within seconds. The cache keeps them for the whole build.
	@test -e output/index.html || $(BIN)/rulepress build $(firstword $(wildcard content/*/)) --only decks
	$(BIN)/rulepress build

test: .venv/installed-dev
	@sh .ci/system-packages pango poppler ghostscript chromium firefox epubcheck
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile

quick: .venv/installed-dev
	@sh .ci/system-packages pango poppler ghostscript chromium
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile $$(grep '^tests/' tests/quick.txt)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates --lint
	$(BIN)/shellcheck .ci/run .ci/lowest .ci/system-packages
	@sh .ci/system-packages node
	npx --yes @biomejs/biome@2.6.11 ci --error-on-warnings
	npx --yes --package typescript@7.1.2 tsc --project tsconfig.json
	npx --yes --package typescript@7.1.2 tsc --project tsconfig.worker.json

benchmark: .venv/installed-dev
	@sh .ci/system-packages pango
	$(BIN)/python -m tests.benchmark

clean:
	rm -rf .venv dist

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'rulepress needs Python 3.11 or later. Name one like this: make PYTHON=python3.12'; exit 2; }
	@PYTHON='$(PYTHON)' sh .ci/system-packages venv
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@$(BIN)/python -m compileall -q generator
	@touch $@

.venv/installed-dev: .venv/installed
	$(PIP) --editable '.[dev]'
	@touch $@
