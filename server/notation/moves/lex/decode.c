#include "server/notation/moves/lex/decode.h"

#include <iconv.h>
#include <utf8proc.h>

enum { UNCHANGED = 0 };

/* Signs that Unicode's properties do not tie to their ASCII look-alikes. */
static const struct {
    uint32_t first, last;
    char ascii;
} lookalikes[] = {
    {0x0B, 0x0D, '\n'},    {0x1A, 0x1A, ' '},     {0x85, 0x85, '\n'},    {0x2028, 0x2029, '\n'},
    {0x20E3, 0x20E3, ')'}, {0x2212, 0x2212, '-'}, {0x2500, 0x2501, '-'}, {0x2502, 0x254B, '|'},
    {0x2550, 0x2550, '-'}, {0x2551, 0x2570, '|'}, {0x3001, 0x3001, ','}, {0x3002, 0x3002, '.'},
    {0x3010, 0x3010, '['}, {0x3011, 0x3011, ']'}, {0xFE00, 0xFE0F, ' '},
};

static int ascii_for(uint32_t code_point) {
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)code_point);
    int type = property->decomp_type;
    if (property->category == UTF8PROC_CATEGORY_ZS || property->category == UTF8PROC_CATEGORY_CF) {
        return ' ';
    }
    if (property->category == UTF8PROC_CATEGORY_PD) {
        return '-';
    }
    if (type && type != UTF8PROC_DECOMP_TYPE_SUPER) { /* 2³ is not 23 */
        int32_t plain = 0;
        int unused = 0;
        bool is_one = utf8proc_decompose_char((int32_t)code_point, &plain, 1,
                                              UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, &unused) == 1;
        return is_one && plain < 0x80 ? plain : UNCHANGED;
    }
    if (property->category >= UTF8PROC_CATEGORY_LU && property->category <= UTF8PROC_CATEGORY_LO) {
        return UNCHANGED;
    }
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (code_point >= lookalikes[i].first && code_point <= lookalikes[i].last) {
            return lookalikes[i].ascii;
        }
    }
    return UNCHANGED;
}

static bool is_plain(signed char byte) {
    return byte >= ' ' || byte == '\n' || byte == '\t';
}

/* The end of the ASCII that needs no change. Nearly all of a body goes through the first loop. */
static const char *pass_plain(const char *at, const char *end) {
    typedef signed char block __attribute__((vector_size(16)));
    for (; end - at >= (ptrdiff_t)sizeof(block); at += sizeof(block)) {
        block bytes;
        uint64_t halves[2];
        memcpy(&bytes, at, sizeof bytes);
        block unusual = (bytes < ' ') & (bytes != '\n') & (bytes != '\t');
        memcpy(halves, &unusual, sizeof halves);
        if (halves[0] | halves[1]) {
            break;
        }
    }
    while (at < end && is_plain((signed char)*at)) {
        at++;
    }
    return at;
}

/* Passes text up to the next character that changes, and that character, whose start is `kept`'s
 * end. Returns what it becomes, or UNCHANGED at the end of the text. */
static int next_change(struct text *rest, struct text *kept) {
    const char *end = rest->bytes + rest->length;
    const char *at = pass_plain(rest->bytes, end);
    size_t length = 0;
    int ascii = UNCHANGED;
    while (at < end) {
        uint32_t code_point = (unsigned char)*at;
        length = text_character(text_between(at, end), &code_point);
        ascii = code_point == '\r'     ? '\n'
                : length && code_point ? ascii_for(code_point)
                                       : STRAY_SIGN;
        if (ascii) {
            length += !length || (*at == '\r' && at + 1 < end && at[1] == '\n');
            break;
        }
        at += length;
        at = at < end && is_plain((signed char)*at) ? pass_plain(at, end) : at;
    }
    *kept = text_between(rest->bytes, at);
    *rest = text_between(ascii ? at + length : end, end);
    return ascii;
}

/* Goes on from `done`, the part of the text that is known to stay, and that `out` holds. */
static struct text fold(struct text text, size_t done, char *out, struct flaw *flaw) {
    size_t used = done;
    for (struct text kept, rest = text_after(text, done); rest.length;) {
        int ascii = next_change(&rest, &kept);
        memmove(out + used, kept.bytes, kept.length);
        used += kept.length;
        if (ascii == STRAY_SIGN && !flaw->cause) {
            const char *byte = kept.bytes + kept.length;
            *flaw = flaw_at(*byte ? CAUSE_OLD_ENCODING : CAUSE_BINARY,
                            (struct scanner){out, out + used, 1}, out + used);
            flaw->text = (struct text){*byte ? byte : "", 1};
        }
        if (ascii) {
            out[used++] = (char)ascii;
        }
    }
    return (struct text){out, used};
}

struct text decode_into(struct text text, char *out) {
    return fold(text, 0, out, &(struct flaw){0});
}

static bool convert_utf16(struct text body, struct work *work, struct decoded *decoded) {
    size_t room = body.length / 2 * 3;
    char *out = decoded->copy = work_alloc(work, room, 1);
    iconv_t converter = out ? iconv_open("UTF-8", "UTF-16") : NULL;
    if (!out || (intptr_t)converter == -1) {
        work_fail(work, WORK_BUSY);
        return false;
    }
    iconv(converter, &(char *){(char *)body.bytes}, &body.length, &out, &room);
    iconv_close(converter);
    decoded->text = fold(text_between(decoded->copy, out), 0, decoded->copy, &decoded->flaw);
    if (body.length) {
        struct scanner read = scanner_of(decoded->text, 1);
        scanner_move_to(&read, read.end);
        decoded->flaw = (struct flaw){.cause = CAUSE_DAMAGED_UTF16, .line = read.line};
    }
    return true;
}

static bool begins_with(struct text text, const char *bytes) {
    return text.length >= strlen(bytes) && memcmp(text.bytes, bytes, strlen(bytes)) == 0;
}

bool decode_body(struct text body, struct work *work, struct decoded *decoded) {
    *decoded = (struct decoded){.text = text_of("")};
    if (begins_with(body, "PK\3\4") || begins_with(body, "\xD0\xCF\x11\xE0") ||
        begins_with(body, "%PDF-") || begins_with(body, "{\\rtf")) {
        decoded->flaw = (struct flaw){.cause = CAUSE_ARCHIVE, .line = 1};
        return true;
    }
    if (begins_with(body, "\xFF\xFE") || begins_with(body, "\xFE\xFF")) {
        return convert_utf16(body, work, decoded);
    }
    if (body.length) {
        decoded->text = text_after(body, begins_with(body, "\xEF\xBB\xBF") ? 3 : 0);
    }
    struct text text = decoded->text;
    struct text rest = text;
    struct text kept;
    if (!next_change(&rest, &kept)) {
        return true;
    }
    if (!decode_make_writable(decoded, work)) {
        return false;
    }
    decoded->text = fold(text, kept.length, decoded->copy, &decoded->flaw);
    return true;
}

bool decode_make_writable(struct decoded *decoded, struct work *work) {
    if (!decoded->copy && (decoded->copy = work_alloc(work, decoded->text.length, 1))) {
        decoded->text.bytes = memcpy(decoded->copy, decoded->text.bytes, decoded->text.length);
    }
    return decoded->copy != NULL;
}
