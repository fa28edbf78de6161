#include "server/notation/moves/decode.h"

#include <string.h>

static bool begins_with(struct text text, const char *bytes, size_t length) {
    return text.length >= length && memcmp(text.bytes, bytes, length) == 0;
}

static uint32_t last_line_of(struct text text) {
    struct scanner scanner = scanner_of(text, 1);
    while (scanner_next(&scanner) != GLYPH_END) {
    }
    return scanner.line;
}

/* Whether the next eight bytes are all from 1 to 127: any other sets a top bit, in the word or
 * in the word less one in each byte. */
static bool is_plain_word(const char *bytes) {
    const uint64_t ones = UINT64_MAX / 0xFF;
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return ((word | (word - ones)) & ones << 7) == 0;
}

static bool check_utf8(struct reading *reading, struct text text) {
    for (size_t at = 0; at < text.length;) {
        if (text.length - at >= sizeof(uint64_t) && is_plain_word(text.bytes + at)) {
            at += sizeof(uint64_t);
            continue;
        }
        uint32_t code_point = 0;
        size_t length = text_character(text_after(text, at), &code_point);
        if (!length || !code_point) {
            return reading_refuse(reading, last_line_of((struct text){text.bytes, at}),
                                  "The byte 0x%02X is not UTF-8 text; the body may be %s. Save it "
                                  "as UTF-8.",
                                  (unsigned char)text.bytes[at],
                                  length ? "binary, UTF-32, or UTF-16 without a byte order mark"
                                         : "in Windows-1252 or another old encoding");
        }
        at += length;
    }
    return true;
}

static size_t put_utf8(char *out, uint32_t code_point) {
    static const unsigned char lead_of_length[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1U + (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    for (size_t i = length - 1; i > 0; i--, code_point >>= 6) {
        out[i] = (char)(0x80 | (code_point & 0x3F));
    }
    out[0] = (char)(lead_of_length[length] | code_point);
    return length;
}

static uint32_t unit_at(struct text text, size_t at, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text.bytes + at;
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

/* By hand, because iconv loads UTF-16 from a module that a minimal image does not have. */
static bool convert_utf16(struct reading *reading, struct text *text, char **copy) {
    enum { HIGH = 0xD800, LOW = 0xDC00, SURROGATE_BITS = 10, FIRST_PAIRED = 0x10000 };
    bool big_endian = text->bytes[0] == '\xFE';
    struct text units = text_after(*text, 2);
    *copy = work_alloc(reading->work, units.length / 2, 3);
    if (!*copy) {
        return false;
    }
    size_t at = 0;
    size_t used = 0;
    for (; at + 2 <= units.length; at += 2) {
        uint32_t unit = unit_at(units, at, big_endian);
        uint32_t next = at + 4 <= units.length ? unit_at(units, at + 2, big_endian) : 0;
        if ((unit ^ HIGH) >> SURROGATE_BITS == 0 && (next ^ LOW) >> SURROGATE_BITS == 0) {
            unit = FIRST_PAIRED + ((unit ^ HIGH) << SURROGATE_BITS | (next ^ LOW));
            at += 2;
        } else if ((unit ^ HIGH) >> (SURROGATE_BITS + 1) == 0) {
            break;
        }
        used += put_utf8(*copy + used, unit);
    }
    *text = (struct text){*copy, used};
    return at == units.length ||
           reading_refuse(reading, last_line_of(*text),
                          "The UTF-16 text is damaged or cut short. Save it as UTF-8.");
}

bool decode_body(struct reading *reading, struct text *text, char **copy) {
    *text = reading->request->body.length ? reading->request->body : text_of("");
    if (begins_with(*text, "PK\3\4", 4) || begins_with(*text, "\xD0\xCF\x11\xE0", 4)) {
        return reading_refuse(reading, 1,
                              "The body is a workbook, a document or an archive, not text. Save "
                              "the moves as CSV or plain text.");
    }
    if (begins_with(*text, "\xEF\xBB\xBF", 3)) {
        *text = text_after(*text, 3);
    } else if (begins_with(*text, "\xFF\xFE", 2) || begins_with(*text, "\xFE\xFF", 2)) {
        return convert_utf16(reading, text, copy) && check_utf8(reading, *text);
    }
    return check_utf8(reading, *text);
}
