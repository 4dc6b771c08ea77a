PYTHON ?= python3
# launch.py sets up whatever is missing, then runs the rest of the line.
LAUNCH := $(PYTHON) launch.py

.PHONY: help start wheels test test-windows lint notebooks site slides bench

help: ## list these targets
	@$(PYTHON) -c "import re; [print(f'make {n:13} {t}') for n, t in re.findall(r'(?m)^([\w-]+):.*## (.*)', open('Makefile').read())]"

start: ## open the course in JupyterLab; ARGS="--language si" passes options
	$(LAUNCH) start $(ARGS)

wheels: ## fill wheels/, so that a computer like this one can set up with no network
	$(LAUNCH) wheels

test: ## run every test, with nbval over every notebook
	$(LAUNCH) --with dev -m pytest -n auto $(ARGS)

test-windows: ## run start.bat, the commands and the solutions on Windows Python, under Wine
	$(LAUNCH) --with dev -m pytest -v tests/windows/under_wine.py $(ARGS)

lint: ## ruff, mypy, and Biome for the JavaScript
	$(LAUNCH) --with dev -m ruff check .
	$(LAUNCH) --with dev -m ruff format --check .
	$(LAUNCH) --with dev -m mypy
	$(LAUNCH) --with dev -c "from logitlab.authoring.web import node; node.install()"
	npm run --silent lint

notebooks: ## rebuild the notebooks and the teaching guide from lessons/source
	$(LAUNCH) --with authoring -m logitlab.authoring notebooks $(ARGS)

site: ## write the offline web site to site/
	$(LAUNCH) --with authoring -m logitlab.authoring site $(ARGS)

slides: ## write the offline slide decks to slides/
	$(LAUNCH) --with authoring -m logitlab.authoring slides $(ARGS)

bench: ## time fitting, reading, set-up, start-up and every slider; ARGS="fit" picks one
	$(LAUNCH) --with bench -m tests.benchmarks $(ARGS)
