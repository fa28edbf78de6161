# The Check suites. Each test_*.c is a program, linked with the helpers in tests/support.

TEST_LIBRARIES := check libcurl
NEEDS_test-c := check libcurl4-openssl-dev
NEEDS_test-long := $(NEEDS_test-c)
NEEDS_test-docs := python3:python3 curl:curl jq:jq
NEEDS_test += $(NEEDS_test-c)

SUITES := $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/unit/test_*.c tests/http/test_*.c)))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
FAILING_ALLOCATOR := $(BUILD)/tests/http/failing_allocator.so

# $(call run_suites,environment)
run_suites = failed=0; for suite in $(SUITES); do \
	    PUZZLED=$(BUILD)/puzzled FAILING_ALLOCATOR=$(FAILING_ALLOCATOR) $(1) $$suite || failed=1; \
	done; exit $$failed

.PHONY: test programs test-c test-long test-docs test-libraries

test: test-c ## run the quick tests

programs: $(SUITES) $(BUILD)/puzzled $(FAILING_ALLOCATOR)

test-c: programs ## run the C suites alone
	@$(call run_suites,CK_EXCLUDE_TAGS=long)

test-long: programs ## run the long counts and searches
	@$(call run_suites,CK_INCLUDE_TAGS=long)

test-docs: $(BUILD)/puzzled ## run the examples in the README and the docs
	PUZZLED=$(BUILD)/puzzled python3 -B tests/docs/examples.py

test-libraries: libraries
	@$(call require,$(TEST_LIBRARIES),make setup test)

$(SUITES:=.o) $(SUPPORT): | test-libraries
$(BUILD)/tests/%.o: LANGUAGE += $(shell $(PKG_CONFIG) --cflags $(TEST_LIBRARIES))
# Check's own macros use this extension.
$(BUILD)/tests/%.o: WARNINGS += -Wno-pedantic

$(BUILD)/libsupport.a: $(SUPPORT)
	rm -f $@
	$(AR) rcs $@ $^

$(SUITES): %: %.o $(BUILD)/libsupport.a $(BUILD)/libpuzzled.a
	$(LINK) -o $@ $^ $(LIBS) $(shell $(PKG_CONFIG) --libs $(TEST_LIBRARIES))

# Without CFLAGS: it runs before any sanitizer is ready.
$(FAILING_ALLOCATOR): tests/http/failing_allocator.c | libraries
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC -o $@ $< -ldl
