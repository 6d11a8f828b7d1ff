# Every target sets up what it needs in .venv, from the versions in constraints.txt.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -P -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PACKAGES := balancesim reports scenarios simcore strategies
SOURCES := $(shell find $(PACKAGES) -type f -not -name '*.pyc') pyproject.toml setup.py constraints.txt

.PHONY: demo test lint benchmark clean

demo: $(VENV)/installed
	$(BIN)/balancesim sweep dota --vary tower_hp=2..10:2 --vary respawn_rounds=3,6 \
		--games 5000 --report dota.pdf

# `pytest`, not `python -m pytest`, which would put the uncompiled checkout first on the path.
test: $(VENV)/installed $(VENV)/extra-dev
	BALANCESIM_EXPECT_COMPILED=1 $(BIN)/pytest --numprocesses auto $(ARGS)

lint: $(VENV)/extra-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

benchmark: $(VENV)/installed $(VENV)/extra-benchmarks
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/scaling.py

clean:
	rm -rf $(VENV) build *.egg-info

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "balancesim needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: $(SOURCES) | $(BIN)/python
	@echo "Compiling the engine; the first time, this takes some minutes."
	$(PIP) .
	touch $@

# An extra's libraries, without building the project again.
$(VENV)/extra-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -c 'import tomllib; p = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
		print(*p["dependencies"], *p["optional-dependencies"]["$*"], sep="\n")' > $@.txt
	$(PIP) --requirement $@.txt
	mv $@.txt $@
