PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable

.PHONY: all test lint bench docs clean

all: .venv/.product
	$(BIN)/rulepress build data --out output

test: .venv/.tools
	$(BIN)/pytest --numprocesses auto --dist loadfile -rs

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

bench: .venv/.tools
	$(BIN)/python -m tests.bench.run

docs: .venv/.tools
	$(BIN)/python -m tests.docs.reference
	$(BIN)/python -m tests.paper.pictures
	$(BIN)/python -m tests.docs.overview

clean:
	rm -rf .venv output/*

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/.tools: .venv/.product
	$(INSTALL) '.[dev]'
	touch $@
