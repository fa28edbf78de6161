# Formatters, linters and type checkers for C, shell and Python. They check the tests too.

NEEDS_lint-c := clang-format:clang-format clang-tidy:clang-tidy check libcurl4-openssl-dev
NEEDS_lint-shell := shellcheck:shellcheck
NEEDS_lint-python := flake8:flake8 mypy:mypy
NEEDS_lint += $(NEEDS_lint-c) $(NEEDS_lint-shell) $(NEEDS_lint-python)

C_FILES ?= $(sort $(shell find solver server tests -name node_modules -prune -o -name '*.[ch]' -print))
SHELL_FILES = $(shell grep -rlE --exclude-dir=node_modules '^\#!.*(/| )(ba)?sh$$' .ci .make tests docs)
PYTHON_EXAMPLES := $(wildcard docs/examples/*.py)

# A goal for each file, so that `make -j` runs them side by side.
TIDY_GOALS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: lint lint-c lint-shell lint-python format $(TIDY_GOALS)

lint: lint-c lint-shell lint-python ## run every formatter's check, linter and type checker

lint-c: $(TIDY_GOALS) | test-libraries
	clang-format --dry-run --Werror $(C_FILES)

$(TIDY_GOALS): tidy/%: | test-libraries
	clang-tidy --quiet $* -- $(LANGUAGE) -fno-caret-diagnostics

lint-shell: | $(AFTER_SETUP)
	shellcheck -x $(SHELL_FILES)

lint-python: | $(AFTER_SETUP)
	flake8 --max-line-length=100 --extend-exclude=node_modules tests $(PYTHON_EXAMPLES)
	$(if $(PYTHON_EXAMPLES),mypy --strict --cache-dir=$(BUILD)/mypy $(PYTHON_EXAMPLES))

format: ## reformat the C sources
	clang-format -i $(C_FILES)
