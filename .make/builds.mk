# The same sources compiled in other ways: under the sanitizers, and with warnings as errors.
# Each build has a folder of its own.

# -g1 gives a report its files and lines, and compiles sooner than -g.
ASAN_FLAGS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all
TSAN_FLAGS := -O2 -g1 -fsanitize=thread

# A race needs two threads. So ThreadSanitizer runs the suites that start the daemon, start a
# thread, give a solver threads, or have tables built, less their cases that are marked unthreaded.
THREADED_SUITES = $(call suites_with,start_daemon|pthread_create|\.threads = |tables_new)

NEEDS_test-asan = $(NEEDS_test-c)
NEEDS_test-tsan = $(NEEDS_test-c)
NEEDS_warnings-gcc = $(NEEDS_test-c)
NEEDS_warnings-clang = $(NEEDS_test-c) clang:clang
NEEDS_warnings = $(NEEDS_warnings-clang)

.PHONY: test-asan test-tsan warnings warnings-gcc warnings-clang

test-asan: | test-libraries ## run the C suites under ASan and UBSan
	$(MAKE) BUILD=$(BUILD)/asan CFLAGS='$(ASAN_FLAGS)' test-c

test-tsan: | test-libraries ## run the C suites that have threads under ThreadSanitizer
	$(MAKE) BUILD=$(BUILD)/tsan CFLAGS='$(TSAN_FLAGS)' test-c EXCLUDED_TAGS=unthreaded \
	    SUITES='$(THREADED_SUITES:$(BUILD)/%=$(BUILD)/tsan/%)'

warnings: warnings-gcc warnings-clang ## compile everything on gcc and clang, with warnings as errors

warnings-gcc: | test-libraries
	$(MAKE) BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O2 -Werror' programs

# Clang finds its warnings as it parses, while gcc finds many of its own as it optimizes.
CLANG_WARNINGS = clang $(LANGUAGE) $(WARNINGS) $(HARDENING) -O2 -Werror -fsyntax-only

warnings-clang: | test-libraries
	$(CLANG_WARNINGS) $(SOURCES)
	$(CLANG_WARNINGS) $(TEST_FLAGS) $(TEST_SOURCES)
