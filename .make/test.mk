# The Check suites, and the test of the manual's examples. Each test_*.c is a program, linked with
# the helpers in tests/support. To run only some, name them: SUITES=build/tests/unit/test_work.

TEST_LIBRARIES := check:0.15 libcurl:7.84
NEEDS_test-c := check libcurl4-openssl-dev
NEEDS_test-long := $(NEEDS_test-c)
NEEDS_test-docs := python3:python3 curl:curl jq:jq
NEEDS_test-growth := python3:python3 valgrind:valgrind
NEEDS_test += $(NEEDS_test-c)

TEST_SOURCES := $(sort $(wildcard tests/*/*.c))
SUITE_SOURCES := $(sort $(wildcard tests/unit/test_*.c tests/http/test_*.c))
SUITES := $(SUITE_SOURCES:%.c=$(BUILD)/%)
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
FAILING_ALLOCATOR := $(BUILD)/tests/http/failing_allocator.so

# Check's own macros use an extension to the language.
TEST_FLAGS = $(call flags_of,$(TEST_LIBRARIES),cflags) -Wno-pedantic

# $(call suites_with,regular expression) gives the suites whose source matches it.
suites_with = $(filter $(SUITES),$(patsubst %.c,$(BUILD)/%, \
    $(shell grep -lE '$(1)' $(SUITE_SOURCES) /dev/null)))

# A goal for each run of a suite, so that `make -j` runs them side by side.
QUICK_RUNS := $(SUITES:=.quick)
LONG_RUNS := $(addsuffix .long,$(call suites_with,suite_long_case))

# $(call run_suite,environment) prints a suite's output in one piece, and then its time.
run_suite = began=$$(date +%s); \
	output=$$(PUZZLED=$(BUILD)/puzzled FAILING_ALLOCATOR=$(FAILING_ALLOCATOR) $(1) $< 2>&1); \
	status=$$?; \
	printf '%s\n' "$$output ($<, $$(($$(date +%s) - began)) s)"; \
	exit $$status

.PHONY: test programs test-c test-long test-docs test-growth test-libraries $(QUICK_RUNS) $(LONG_RUNS)

test: test-c ## run the quick tests; -j runs them side by side, and -k goes on after a failure

programs: $(SUITES) $(BUILD)/puzzled $(FAILING_ALLOCATOR)

test-c: $(QUICK_RUNS) ## run the C suites alone

test-long: $(LONG_RUNS) ## run the long counts and searches

$(QUICK_RUNS): %.quick: % $(BUILD)/puzzled $(FAILING_ALLOCATOR)
	@$(call run_suite,CK_EXCLUDE_TAGS='long $(EXCLUDED_TAGS)')

$(LONG_RUNS): %.long: % $(BUILD)/puzzled $(FAILING_ALLOCATOR)
	@$(call run_suite,CK_INCLUDE_TAGS=long)

test-docs: $(BUILD)/puzzled ## run the examples in the README and the docs; name pages in ARGS
	PUZZLED=$(BUILD)/puzzled python3 -B tests/docs/examples.py $(ARGS)
	$(if $(ARGS),,PUZZLED=$(BUILD)/puzzled python3 -B tests/docs/test_reward.py)

test-growth: $(BUILD)/puzzled ## count the instructions that reading takes, as bodies grow
	PUZZLED=$(BUILD)/puzzled python3 -B tests/growth/reading.py

test-libraries: libraries
	@$(call require,$(TEST_LIBRARIES),make setup test)

$(SUITES:=.o) $(SUPPORT): | test-libraries
$(BUILD)/tests/%.o: COMPILE += $(TEST_FLAGS)

$(BUILD)/libsupport.a: $(SUPPORT)
	rm -f $@
	$(AR) rcs $@ $^

$(SUITES): %: %.o $(BUILD)/libsupport.a $(BUILD)/libpuzzled.a
	$(LINK) -o $@ $^ $(LIBS) $(call flags_of,$(TEST_LIBRARIES),libs)

# Built without CFLAGS, since it is called before a sanitizer is ready.
$(FAILING_ALLOCATOR): tests/http/failing_allocator.c | libraries
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC -o $@ $< -ldl
