PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno

.PHONY: run lan format test test-slow test-browsers test-training chromium screenshots

run: .venv/installed
	$(BIN)/spades serve

# For a phone on the same network.
lan: .venv/installed
	SPADES_ALLOWED_HOSTS='*' $(BIN)/spades serve --bind 0.0.0.0:8000

format: .venv/installed-test
	$(BIN)/ruff format --quiet .
	$(DENO) fmt --quiet --config .deno.jsonc
	-$(BIN)/djlint templates --reformat --quiet

test: .venv/installed-test chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --check --lint --quiet
	$(DENO) fmt --check --quiet --config .deno.jsonc
	$(DENO) lint --quiet --config .deno.jsonc
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m 'not slow'

test-slow: .venv/installed-test chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m slow

# These two need more than CI has. docs/testing.md says what.
test-browsers: .venv/installed-test
	$(INSTALL) --editable '.[browsers]'
	xvfb-run --auto-servernum $(BIN)/pytest tests/other_browsers/journeys.py

test-training: .venv/installed-test
	$(INSTALL) --editable '.[training]'
	$(BIN)/pytest tests/bots/with_torch.py

screenshots: .venv/installed-test chromium
	$(BIN)/python -m tests.screenshots

chromium: .venv/installed-test
	@command -v chromium-headless-shell \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium-headless-shell; } \
		|| command -v chromium || command -v chromium-browser \
		|| $(BIN)/playwright install chromium \
		|| { echo "The browser tests need Chromium. Install it, and put it on PATH."; exit 1; }

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

.venv/installed-test: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[test]'
	touch $@ .venv/installed
