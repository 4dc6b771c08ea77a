PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
VENV := $(BIN)/python

.PHONY: help start test lint notebooks site slides bench

help: ## list these targets
	@$(PYTHON) -c "import re; [print(f'make {n:10} {t}') for n, t in re.findall(r'(?m)^(\w+):.*## (.*)', open('Makefile').read())]"

start: .venv/course.stamp ## open the course in JupyterLab; ARGS="--language si" passes options
	$(VENV) -m logitlab start $(ARGS)

test: .venv/dev.stamp ## run every test, with nbval over every notebook
	$(VENV) -m pytest -n auto

lint: .venv/dev.stamp ## ruff and mypy
	$(VENV) -m ruff check .
	$(VENV) -m ruff format --check .
	$(VENV) -m mypy

notebooks: .venv/authoring.stamp ## rebuild the notebooks and the teaching guide from lessons/source
	$(VENV) -m logitlab.authoring notebooks $(ARGS)

site: .venv/authoring.stamp ## write the offline web site to site/
	$(VENV) -m logitlab.authoring site $(ARGS)

slides: .venv/authoring.stamp ## write the offline slide decks to slides/
	$(VENV) -m logitlab.authoring slides $(ARGS)

bench: .venv/bench.stamp ## time fitting, reading, start-up and every slider; ARGS="fit" picks one
	$(VENV) -m tests.benchmarks $(ARGS)

.venv/created.stamp:
	$(PYTHON) -m venv .venv
	$(VENV) -c "open('$@', 'w')"

.venv/%.stamp: pyproject.toml | .venv/created.stamp
	$(VENV) -m pip install --quiet --editable ".$(if $(filter course,$*),,[$*])"
	$(VENV) -c "open('$@', 'w')"
