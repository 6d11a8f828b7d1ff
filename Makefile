# Every target sets up what it needs in .venv, from the versions in constraints.txt.
PYTHON ?= python3
VENV ?= .venv
export MYPYC_OPT_LEVEL ?= 3

BIN := $(VENV)/bin
PIP := $(BIN)/python -P -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
LOWEST := $(VENV)/lowest
INSTALLED := $(VENV)/installed-O$(MYPYC_OPT_LEVEL)
# Folders are listed too, so that a deleted file counts as a change.
SOURCES := $(shell find balancesim reports scenarios simcore strategies -name __pycache__ -prune -o -print)

.PHONY: demo install test test-install test-lowest lint benchmark clean
.NOTPARALLEL:

demo: $(INSTALLED)
	$(BIN)/balancesim sweep dota --vary tower_hp=2..10:2 --vary respawn_rounds=3,6 \
		--games 5000 --report dota.pdf

install: $(INSTALLED)

# `pytest`, not `python -m pytest`, which would put the uncompiled checkout first on the path.
test: $(VENV)/needs-dev $(INSTALLED)
	BALANCESIM_EXPECT_COMPILED=1 $(BIN)/pytest --numprocesses auto --dist worksteal $(ARGS)

# These make their own builds, so the uncompiled checkout will do.
test-install: $(VENV)/needs-dev
	$(BIN)/python -m pytest tests/install -m install -rs $(ARGS)

# The oldest libraries that pyproject.toml allows, in an environment of their own.
test-lowest: $(VENV)/created
	$(PIP) uv
	$(BIN)/python scripts/requirements.py cluster | $(BIN)/uv pip compile - --quiet --upgrade \
		--python $(BIN)/python --resolution lowest-direct --output-file $(LOWEST).txt
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST)/bin/python --constraint $(LOWEST).txt ".[dev]"
	$(LOWEST)/bin/pytest --numprocesses auto --ignore tests/simcore --ignore tests/strategies $(ARGS)

lint: $(VENV)/needs-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

benchmark: $(VENV)/needs-benchmarks $(INSTALLED)
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/scaling.py

clean:
	rm -rf $(VENV) build *.egg-info

$(VENV)/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "balancesim needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	@touch $@

# build/ is kept, so the C is compiled again only when simcore/ or strategies/ changes.
$(INSTALLED): $(SOURCES) setup.py $(VENV)/needs-build
	@echo "Installing balancesim. Compiling a new or changed engine takes some minutes."
	@rm -f $(VENV)/installed-*
	$(PIP) --no-build-isolation .
	@touch $@

# The libraries of an extra, or of the build, without building the project.
$(VENV)/needs-%: pyproject.toml constraints.txt $(VENV)/created
	$(BIN)/python scripts/requirements.py $* > $@.txt
	$(PIP) --requirement $@.txt
	@mv $@.txt $@
