/* What libFuzzer calls, and how a target states what must hold. */
#pragma once

#include "server/notation/text.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) fuzz_require(condition, #condition)

static inline void fuzz_require(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "This does not hold: %s\n", condition);
        abort();
    }
}

/* Not empty, valid UTF-8, and free of ASCII control characters. */
static inline bool fuzz_is_message(const char *message) {
    struct text rest = text_of(message);
    uint32_t code_point = 0;
    for (size_t length = 0; (length = text_character(rest, &code_point)) && code_point >= ' ';) {
        rest = text_after(rest, length);
    }
    return message[0] && rest.length == 0;
}
