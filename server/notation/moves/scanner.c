#include "server/notation/moves/scanner.h"

#include <ctype.h>
#include <string.h>

/* The first range that holds a code point decides. What none holds is a letter. */
static const struct {
    uint32_t first, last;
    int seen_as;
} lookalikes[] = {
    {0x00D8, 0x1FFF, GLYPH_LETTER}, /* most alphabets, which need look no further */
    {0x0085, 0x0085, '\n'},
    {0x00A0, 0x00A0, ' '},
    {0x00AB, 0x00AB, '"'},
    {0x00AD, 0x00AD, ' '},
    {0x00B2, 0x00B3, '^'},
    {0x00B7, 0x00B7, GLYPH_ORNAMENT},
    {0x00BB, 0x00BB, '"'},
    {0x00D7, 0x00D7, GLYPH_CROSS},
    {0x0080, 0x00BF, GLYPH_SYMBOL},
    {0x2000, 0x200F, ' '},
    {0x2010, 0x2015, '-'},
    {0x2018, 0x201B, '\''},
    {0x201C, 0x201F, '"'},
    {0x2022, 0x2023, GLYPH_ORNAMENT},
    {0x2028, 0x2029, '\n'},
    {0x202A, 0x202F, ' '},
    {0x205F, 0x206F, ' '},
    {0x2070, 0x207F, '^'},
    {0x20E3, 0x20E3, ')'}, /* the keycap round a step's number */
    {0x2192, 0x2192, GLYPH_ARROW},
    {0x21A0, 0x21A0, GLYPH_ARROW},
    {0x21A6, 0x21A6, GLYPH_ARROW},
    {0x21D2, 0x21D2, GLYPH_ARROW},
    {0x21E2, 0x21E2, GLYPH_ARROW},
    {0x21E8, 0x21E8, GLYPH_ARROW},
    {0x21FE, 0x21FE, GLYPH_ARROW},
    {0x2212, 0x2212, '-'},
    {0x2500, 0x2501, '-'},
    {0x2502, 0x254B, '|'},
    {0x2550, 0x2550, '-'},
    {0x2551, 0x2570, '|'},
    {0x25B6, 0x25BB, GLYPH_ARROW},
    {0x25A0, 0x25FF, GLYPH_ORNAMENT},
    {0x2705, 0x2705, GLYPH_ORNAMENT},
    {0x2713, 0x2714, GLYPH_ORNAMENT},
    {0x2715, 0x2718, GLYPH_CROSS},
    {0x2728, 0x2728, GLYPH_ORNAMENT},
    {0x274C, 0x274E, GLYPH_CROSS},
    {0x2794, 0x2794, GLYPH_ARROW},
    {0x2799, 0x2799, GLYPH_ARROW},
    {0x279B, 0x27AF, GLYPH_ARROW},
    {0x27F6, 0x27F6, GLYPH_ARROW},
    {0x27F9, 0x27F9, GLYPH_ARROW},
    {0x27FC, 0x27FC, GLYPH_ARROW},
    {0x2B62, 0x2B62, GLYPH_ARROW},
    {0x2B95, 0x2B95, GLYPH_ARROW},
    {0x2000, 0x2BFF, GLYPH_SYMBOL},
    {0x3000, 0x3000, ' '},
    {0x3001, 0x3001, ','},
    {0x3002, 0x3002, '.'},
    {0xF0B7, 0xF0B7, GLYPH_ORNAMENT}, /* Word's bullet, from the Symbol font */
    {0xF0E0, 0xF0E0, GLYPH_ARROW},    /* what Word makes of -->, from Wingdings */
    {0xFE00, 0xFE0F, ' '},
    {0xFEFF, 0xFEFF, ' '},
    {0x1F6AB, 0x1F6AB, GLYPH_CROSS},
    {0x1F300, 0x1F6FF, GLYPH_ORNAMENT},
    {0x1F852, 0x1F852, GLYPH_ARROW},
    {0x1F86A, 0x1F86A, GLYPH_ARROW},
    {0x1F900, 0x1FAFF, GLYPH_ORNAMENT},
};

static int lookalike_of(uint32_t code_point) {
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    if (code_point >= FULL_WIDTH_FIRST && code_point <= FULL_WIDTH_LAST) {
        return (int)(code_point - FULL_WIDTH_FIRST) + '!';
    }
    for (size_t i = 0; i < sizeof lookalikes / sizeof *lookalikes; i++) {
        if (code_point >= lookalikes[i].first && code_point <= lookalikes[i].last) {
            return lookalikes[i].seen_as;
        }
    }
    return GLYPH_LETTER;
}

struct glyph scanner_unusual_glyph(const struct scanner *scanner) {
    enum { DOS_END_OF_FILE = 0x1A };
    if (scanner->at == scanner->end) {
        return (struct glyph){GLYPH_END, 0};
    }
    switch (*scanner->at) {
    case '\r':
        return (struct glyph){'\n',
                              scanner->at + 1 < scanner->end && scanner->at[1] == '\n' ? 2 : 1};
    case '\n':
    case '\v':
    case '\f':
        return (struct glyph){'\n', 1};
    case '\t':
        return (struct glyph){'\t', 1};
    case DOS_END_OF_FILE:
        return (struct glyph){' ', 1};
    default:
        break;
    }
    uint32_t code_point = 0;
    size_t length = text_character(scanner_rest(scanner), &code_point);
    return length > 1 ? (struct glyph){lookalike_of(code_point), (int)length}
                      : (struct glyph){GLYPH_SYMBOL, 1};
}

bool scanner_sees(const struct scanner *scanner, const char *set) {
    int next = scanner_peek(scanner);
    return next < GLYPH_END && strchr(set, next);
}

void scanner_skip(struct scanner *scanner, const char *set) {
    while (scanner_sees(scanner, set)) {
        scanner_next(scanner);
    }
}

bool scanner_accept_spelling(struct scanner *scanner, const char *spelling) {
    struct scanner ahead = *scanner;
    for (; *spelling; spelling++) {
        if (tolower(scanner_next(&ahead)) != *spelling) {
            return false;
        }
    }
    *scanner = ahead;
    return true;
}

struct text scanner_take_line(struct scanner *scanner) {
    const char *start = scanner->at;
    const char *end = NULL;
    int passed = 0;
    do {
        end = scanner->at;
        passed = scanner_next(scanner);
    } while (passed != '\n' && passed != GLYPH_END);
    return text_between(start, end);
}

static bool skip_comment(struct scanner *scanner) {
    if (scanner_accept(scanner, '#') || scanner_accept_spelling(scanner, "//")) {
        scanner_take_line(scanner);
        return true;
    }
    if (!scanner_accept_spelling(scanner, "/*")) {
        return false;
    }
    while (!scanner_accept_spelling(scanner, "*/") && scanner_next(scanner) != GLYPH_END) {
    }
    return true;
}

void scanner_skip_code_space(struct scanner *scanner) {
    for (;;) {
        int next = scanner_peek(scanner);
        if (next == ' ' || next == '\n' || next == '\t') {
            scanner_next(scanner);
        } else if ((next != '#' && next != '/') || !skip_comment(scanner)) {
            return;
        }
    }
}
