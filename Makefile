# Each target sets up what it needs in .venv. Pass options on with ARGS, as in
#   make play ARGS="--board pybadge"

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
HARNESS := .
NODE_PACKAGES := $(if $(shell command -v npm),$(HARNESS)/node_modules/.package-lock.json)

.PHONY: play test lint build flash bench balance advisor levels screenshots

play build flash: .venv/has-game
	$(BIN)/paydirt $@ $(ARGS)

test: lint $(NODE_PACKAGES)
	$(if $(NODE_PACKAGES),,@echo "Node.js is missing, so the 32-bit interpreter's tests cannot run.")
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: .venv/has-game $(NODE_PACKAGES)
	PYTHONPATH=tools $(BIN)/python -P -m bench $(ARGS)

balance screenshots: .venv/has-game
	$(BIN)/python tools/$@.py $(ARGS)

advisor: .venv/has-train
	$(BIN)/python tools/train_advisor.py $(ARGS)

levels: .venv/has-train
	$(BIN)/python tools/calibrate_levels.py $(ARGS)

.venv/pyvenv.cfg:
	$(PYTHON) -I -m venv .venv

.venv/has-game: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-test .venv/has-train: .venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/has-game

$(HARNESS)/node_modules/.package-lock.json: $(HARNESS)/package.json
	cd $(HARNESS) && npm install --no-package-lock --no-audit --no-fund
	@touch $@
