# Each target sets up what it needs in .venv. Pass options on with ARGS, as in
#   make play ARGS="--board pybadge"

PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
NODE_PACKAGES := $(if $(shell command -v npm 2>/dev/null),node_modules/.package-lock.json)

.DELETE_ON_ERROR:
.PHONY: play check web bench-web test lint build flash bench emulate cuts heap balance advisor levels screenshots

play build: .venv/has-game
	$(BIN)/paydirt $@ $(ARGS)

web check: .venv/has-game $(NODE_PACKAGES)
	$(BIN)/paydirt $@ $(ARGS)

flash: .venv/has-game
	$(BIN)/paydirt flash $(if $(DRIVE),"$(DRIVE)") $(ARGS)

test: lint $(NODE_PACKAGES)
	$(if $(NODE_PACKAGES),,@echo "Node.js is missing, so the 32-bit interpreter's tests cannot run.")
	$(BIN)/pytest -r fEs -n auto --maxprocesses 4 $(ARGS)

lint: .venv/has-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy examples/pig/lib  # Apart, because the tutorial puts a second Pig in lib.

bench: .venv/has-game $(NODE_PACKAGES)
	PYTHONPATH=tools $(BIN)/python -P -m bench $(ARGS)

emulate cuts: .venv/has-emulate
	$(if $(FIRMWARE),,$(error Name a firmware file, as in: make $@ FIRMWARE=firmware.elf))
	PYTHONPATH=lib:tools $(BIN)/python -P -m $(if $(filter cuts,$@),emulator.cuts,emulator) "$(FIRMWARE)" $(ARGS)

bench-web: .venv/has-test $(NODE_PACKAGES)
	PYTHONPATH=lib:tools $(BIN)/python -P -m browser

balance heap screenshots: .venv/has-game
	PYTHONPATH=lib $(BIN)/python tools/$@.py $(ARGS)

advisor: .venv/has-train
	$(BIN)/python tools/train_advisor.py $(ARGS)

levels: .venv/has-train
	$(BIN)/python tools/calibrate_levels.py $(ARGS)

.venv/pyvenv.cfg:
	@$(PYTHON) -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Paydirt needs Python 3.11 or later. Name one, as in: make PYTHON=python3.13"; exit 1; }
	$(PYTHON) -I -m venv .venv

.venv/has-game: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --disable-pip-version-check --editable .
	@touch $@

.venv/has-test .venv/has-train .venv/has-emulate: .venv/has-%: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/has-game

node_modules/.package-lock.json: package.json
	npm install --no-package-lock --no-audit --no-fund
	@touch $@
