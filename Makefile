# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: verify test test-floors formal formal-long lint manual results clean

verify: .venv/.run
	$(BIN)/hamtour verify

test: .venv/.dev
	$(BIN)/python -m pytest -q -n auto --maxprocesses 4 --dist worksteal

# The tests again, on the oldest version of each library that pyproject.toml allows.
test-floors:
	$(PYTHON) -m venv .venv-floors
	$(PYTHON) scripts/floors.py >.venv-floors/floors.txt
	.venv-floors/bin/python -m pip install --quiet -c .venv-floors/floors.txt -e '.[test]'
	.venv-floors/bin/python -m pytest -q -n auto --maxprocesses 4 --dist worksteal

# The proofs in Lean, their axioms, and the agreement of the two checkers. Needs Lean on the path.
formal: .venv/.dev
	$(BIN)/python scripts/check_formal.py

# The atlas of leapers, and the count of 8x8.
formal-long: formal
	$(BIN)/python scripts/make_theorems.py --lean long
	cd lean && lake build Long

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

results: .venv/.run
	$(BIN)/python scripts/make_theorems.py
	$(BIN)/hamtour verify --full --out results
	$(BIN)/python scripts/draw_dudeney.py results
	$(BIN)/python scripts/euclidean_table.py
	$(BIN)/python scripts/check_counts.py
	$(BIN)/python scripts/make_sequences.py
	$(BIN)/python scripts/make_codes.py
	$(BIN)/python scripts/make_optima.py
	$(BIN)/python scripts/compare_encodings.py

manual: .venv/.dev
	$(BIN)/mkdocs build --strict --quiet

clean:
	rm -rf .venv .venv-floors build dist site

.venv/.run: pyproject.toml
	$(PYTHON) -m venv .venv
	$(PIP) -e .
	touch $@

.venv/.dev: .venv/.run
	$(PIP) -e '.[dev]'
	touch $@
