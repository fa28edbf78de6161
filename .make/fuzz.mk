# libFuzzer, with the address and undefined-behaviour sanitizers. Each tests/fuzz/fuzz_NAME.c starts
# from the files in tests/fuzz/inputs/NAME. A finding is left in $(BUILD)/fuzz: mend its cause, and
# add it to those inputs.

FUZZ_SECONDS ?= 10
FUZZ_CC ?= clang
FUZZ_TARGETS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(sort $(wildcard tests/fuzz/fuzz_*.c)))
FUZZ_CFLAGS := -O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

# Releases that have no libclang-rt-dev ship the runtime with clang itself. Before the first
# `apt-get update` no package is known, and a current release is assumed.
NEEDS_fuzz = clang:clang $(shell apt-cache show libclang-rt-dev >/dev/null 2>&1 || \
    ! apt-cache show clang >/dev/null 2>&1 && echo libclang-rt-dev)

.PHONY: fuzz

fuzz: | libraries ## run each fuzz target for FUZZ_SECONDS
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) CFLAGS='$(FUZZ_CFLAGS)' \
	    $(FUZZ_TARGETS:%=fuzz-%)

# Only the inner make of `fuzz` uses the next two rules, since they need its compiler and flags.
fuzz-%: $(BUILD)/fuzz_%
	@mkdir -p $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -timeout=25 -artifact_prefix=$(BUILD)/$*- \
	    $(BUILD)/corpus/$* tests/fuzz/inputs/$* 2>$(BUILD)/$*.log || \
	    { grep -v -e '^#' -e NEW_FUNC $(BUILD)/$*.log >&2; exit 1; }
	@echo "fuzz_$*: $$(tail -n 1 $(BUILD)/$*.log)"

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/libpuzzled.a
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBS)
