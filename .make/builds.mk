# The same sources built in other ways, each in a folder of its own.

ASAN_FLAGS := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
TSAN_FLAGS := -O1 -g -fsanitize=thread

NEEDS_test-asan = $(NEEDS_test-c)
NEEDS_test-tsan = $(NEEDS_test-c)
NEEDS_warnings = $(NEEDS_test-c) clang:clang

.PHONY: test-asan test-tsan warnings

test-asan: | test-libraries ## run the C suites under ASan and UBSan
	$(MAKE) BUILD=$(BUILD)/asan CFLAGS='$(ASAN_FLAGS)' test-c

test-tsan: | test-libraries ## run the C suites under ThreadSanitizer
	$(MAKE) BUILD=$(BUILD)/tsan CFLAGS='$(TSAN_FLAGS)' test-c

warnings: | test-libraries ## build everything on gcc and clang, with warnings as errors
	$(MAKE) BUILD=$(BUILD)/gcc CC=gcc CFLAGS='-O2 -Werror' programs
	$(MAKE) BUILD=$(BUILD)/clang CC=clang CFLAGS='-O2 -Werror' programs
