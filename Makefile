PYTHON ?= python3
INSTALL = -m pip install --quiet --disable-pip-version-check

.PHONY: run test test-all check bench

run: .venv/installed
	.venv/bin/rlalgos run

test: .venv/installed-dev
	.venv/bin/pytest -q -n 2 --dist loadgroup -m "not slow"

test-all: test
	.venv/bin/pytest -q -n 2 --dist loadfile -m slow

check: .venv/installed-dev
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports

bench: .venv/installed-dev .venv-peers/installed
	.venv/bin/python $(INSTALL) -c constraints.txt -e '.[mujoco]'
	.venv/bin/python -m benchmarks $(ONLY)

.venv/bin/python .venv-peers/bin/python:
	$(PYTHON) -m venv $(@:/bin/python=)

.venv/installed: pyproject.toml constraints.txt | .venv/bin/python
	.venv/bin/python $(INSTALL) -c constraints.txt -e .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | .venv/bin/python
	.venv/bin/python $(INSTALL) -c constraints.txt -e '.[dev]'
	touch $@ .venv/installed

.venv-peers/installed: benchmarks/peers/requirements.txt | .venv-peers/bin/python
	.venv-peers/bin/python $(INSTALL) -r $<
	touch $@
