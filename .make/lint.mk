# Formatters and linters, on the tests too.

NEEDS_lint-c := clang-format:clang-format clang-tidy:clang-tidy check libcurl4-openssl-dev
NEEDS_lint += $(NEEDS_lint-c) shellcheck:shellcheck

C_FILES ?= $(sort $(shell find solver server tests -name node_modules -prune -o -name '*.[ch]' -print))
SHELL_FILES = $(shell grep -rlE --exclude-dir=node_modules '^\#!.*(/| )(ba)?sh$$' .ci .make tests docs)

.PHONY: lint lint-c lint-shell format

lint: lint-c lint-shell ## run every formatter's check, linter and type checker

lint-c: | test-libraries
	clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | \
	    xargs -P "$$(nproc)" -I {} clang-tidy --quiet {} -- $(LANGUAGE) -fno-caret-diagnostics

lint-shell: | libraries
	shellcheck -x $(SHELL_FILES)

format: ## reformat the C sources
	clang-format -i $(C_FILES)
