#include "server/notation/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

struct text text_of(const char *string) {
    return (struct text){string, strlen(string)};
}

struct text text_after(struct text text, size_t count) {
    return (struct text){text.bytes + count, text.length - count};
}

struct text text_trim(struct text text) {
    while (text.length && isspace((unsigned char)text.bytes[0])) {
        text = text_after(text, 1);
    }
    while (text.length && isspace((unsigned char)text.bytes[text.length - 1])) {
        text.length--;
    }
    return text;
}

bool text_is(struct text text, const char *word) {
    return text.length == strlen(word) &&
           (text.length == 0 || strncasecmp(text.bytes, word, text.length) == 0);
}

struct text text_cut(struct text *rest, char separator) {
    struct text piece = *rest;
    const char *end = piece.length ? memchr(piece.bytes, separator, piece.length) : NULL;
    if (end) {
        piece.length = (size_t)(end - piece.bytes);
    }
    *rest = end ? text_after(*rest, piece.length + 1) : (struct text){0};
    return piece;
}

bool text_to_number(struct text text, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!isdigit((unsigned char)text.bytes[i])) {
            return false;
        }
        if (__builtin_mul_overflow(*value, 10, value) ||
            __builtin_add_overflow(*value, text.bytes[i] - '0', value)) {
            *value = UINT64_MAX;
        }
    }
    return text.length > 0;
}

bool text_to_bool(struct text text, bool *value) {
    *value = text_is(text, "true") || text_is(text, "1") || text_is(text, "yes");
    return *value || text_is(text, "false") || text_is(text, "0") || text_is(text, "no");
}

size_t text_character(struct text text, uint32_t *code_point) {
    static const uint32_t lowest_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.bytes;
    if (text.length == 0) {
        return 0;
    }
    *code_point = bytes[0];
    if (bytes[0] < 0x80) {
        return 1;
    }
    size_t length = (size_t)__builtin_clz(~((uint32_t)bytes[0] << 24)); /* its leading ones */
    if (length < 2 || length > 4 || length > text.length) {
        return 0;
    }
    *code_point &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        *code_point = *code_point << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = *code_point >= 0xD800 && *code_point <= 0xDFFF;
    bool valid = *code_point >= lowest_of_length[length] && *code_point <= 0x10FFFF && !surrogate;
    return valid ? length : 0;
}

/* Controls, line separators and direction overrides would change the text around them. */
static bool is_printable(uint32_t c) {
    return c >= 0x20 && !(c >= 0x7F && c <= 0x9F) && !(c >= 0x2028 && c <= 0x202E) &&
           !(c >= 0x2066 && c <= 0x2069);
}

struct excerpt text_excerpt(struct text text) {
    static const char ellipsis[] = "…";
    enum { LONGEST_PIECE = 4 };
    struct excerpt excerpt = {{0}};
    size_t used = 0;
    while (text.length && used + LONGEST_PIECE + sizeof ellipsis <= sizeof excerpt.text) {
        uint32_t code_point = 0;
        size_t length = text_character(text, &code_point);
        if (length && is_printable(code_point)) {
            memcpy(excerpt.text + used, text.bytes, length);
            used += length;
        } else {
            length = 1;
            used += (size_t)snprintf(excerpt.text + used, LONGEST_PIECE + 1, "\\x%02X",
                                     (unsigned char)text.bytes[0]);
        }
        text = text_after(text, length);
    }
    if (text.length) {
        memcpy(excerpt.text + used, ellipsis, sizeof ellipsis);
    }
    return excerpt;
}

bool complain(struct complaint *complaint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint->text, sizeof complaint->text, format, arguments);
    va_end(arguments);
    return false;
}
