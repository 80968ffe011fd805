PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run lan test test-browsers test-training chromium screenshots

run: .venv/installed
	$(BIN)/spades serve

# For a phone on the same network.
lan: .venv/installed
	SPADES_ALLOWED_HOSTS='*' $(BIN)/spades serve --bind 0.0.0.0:8000

test: .venv/installed-test chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist worksteal

# These two need more than CI has. docs/architecture.md says what.
test-browsers: .venv/installed-test
	$(INSTALL) --editable '.[browsers]'
	xvfb-run --auto-servernum $(BIN)/pytest tests/other_browsers/journeys.py

test-training: .venv/installed-test
	$(INSTALL) --editable '.[training]'
	$(BIN)/pytest tests/bots/with_torch.py

screenshots: .venv/installed-test chromium
	$(BIN)/python -m tests.screenshots

chromium: .venv/installed-test
	@command -v chromium || command -v chromium-browser \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium; } \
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
