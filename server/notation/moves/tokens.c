#include "server/notation/moves/tokens.h"

#include "server/notation/moves/reader.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MARKUP = 0 }; /* in place of a kind: not a token at all */

/* Tokens of several characters. Of two that begin alike, the longer comes first. */
static const struct {
    const char *spelling;
    uint32_t kinds;
} spellings[] = {
    {"\\top", TOKEN_OTHER},
    {"\\to", TOKEN_ARROW},
    {"\\rightarrow", TOKEN_ARROW},
    {"\\longrightarrow", TOKEN_ARROW},
    {"\\mapsto", TOKEN_ARROW},
    {"\\textbf", MARKUP},
    {"\\texttt", MARKUP},
    {"\\text", MARKUP},
    {"\\mathbf", MARKUP},
    {"\\mathrm", MARKUP},
    {"\\boxed", MARKUP},
    {"\\item", MARKUP},
    {"\\quad", MARKUP},
    {"\\(", MARKUP},
    {"\\)", MARKUP},
    {"\\[", MARKUP},
    {"\\]", MARKUP},
    {"\\\\", MARKUP},
    {"\\ ", MARKUP},
    {"\\,", MARKUP},
    {"\\;", MARKUP},
    {"\\.", TOKEN_STOP},
    {"&nbsp;", MARKUP},
    {"&rarr;", TOKEN_ARROW},
    {"&gt;", TOKEN_ARROW},
    /* These are prose, so that a model's draft cannot run on into its answer. */
    {"</think>", TOKEN_WORD},
    {"</thinking>", TOKEN_WORD},
    {"</reasoning>", TOKEN_WORD},
    {"<-", TOKEN_OTHER},
    {"~>", TOKEN_ARROW},
    {"//", TOKEN_HASH},
    {"...", TOKEN_OTHER | WORD_DOUBT},
    {"[ ]", MARKUP},
    {"[x]", MARKUP},
};

static uint32_t kinds_of_sign(int sign) {
    switch (sign) {
    case '*':
    case '_':
    case '`':
    case '$':
    case '"':
    case '\'':
    case '{':
    case '}':
    case GLYPH_ORNAMENT:
        return MARKUP;
    case '>':
    case GLYPH_ARROW:
        return TOKEN_ARROW;
    case ',':
        return TOKEN_COMMA;
    case ';':
    case '|':
        return TOKEN_SEMICOLON;
    case ':':
        return TOKEN_COLON;
    case '.':
    case '!':
        return TOKEN_STOP;
    case '(':
    case '[':
        return TOKEN_OPEN;
    case ')':
    case ']':
        return TOKEN_CLOSE;
    case '#':
        return TOKEN_HASH;
    case '^':
        return TOKEN_WORD | WORD_WHOLE; /* a formula such as 2^3 - 1 is prose */
    case '?':
    case GLYPH_CROSS:
        return TOKEN_OTHER | WORD_DOUBT;

    default:
        return TOKEN_OTHER;
    }
}

static int32_t scan_digits(struct scanner *scanner) {
    int64_t value = 0;
    while (is_digit(scanner_peek(scanner))) {
        value = value * 10 + (scanner_next(scanner) - '0');
        value = value > WRITTEN_LARGEST ? WRITTEN_LARGEST : value;
    }
    return (int32_t)value;
}

/* Passes the rest of 2024-01-05, 5.1.2024 or 1/5/2024, which is a date and no chain of jumps. */
static bool accept_date(struct scanner *scanner, int32_t first) {
    struct scanner ahead = *scanner;
    int mark = scanner_next(&ahead);
    if ((mark != '-' && mark != '.' && mark != '/') || !scan_digits(&ahead) ||
        !scanner_accept(&ahead, mark)) {
        return false;
    }
    int32_t last = scan_digits(&ahead);
    int32_t year = mark == '-' || first > last ? first : last;
    if (!is_year(year)) {
        return false;
    }
    *scanner = ahead;
    return true;
}

/* Passes the rest of 3.0, or of 3.0E+00 as spreadsheets and NumPy write it. */
static uint32_t scan_fraction(struct scanner *scanner, const char *start, struct token *token) {
    enum { LONGEST = 31 };
    char digits[LONGEST + 1] = "";
    scanner_accept(scanner, '.');
    scan_digits(scanner);
    if (scanner_accept_spelling(scanner, "e+")) {
        scan_digits(scanner);
    }
    struct text text = text_between(start, scanner->at);
    if (text.length >= sizeof digits) {
        return TOKEN_OTHER;
    }
    memcpy(digits, text.bytes, text.length);
    char *end = NULL;
    double value = strtod(digits, &end);
    token->number = (int32_t)fmin(value, WRITTEN_LARGEST);
    return end == digits + text.length && value == floor(value) ? TOKEN_NUMBER : TOKEN_OTHER;
}

static uint32_t scan_number(struct scanner *scanner, struct token *token) {
    const char *start = scanner->at;
    token->number = scan_digits(scanner);
    if (accept_date(scanner, token->number)) {
        return TOKEN_WORD | WORD_WHOLE;
    }
    struct scanner ahead = *scanner;
    if ((scanner_accept(&ahead, '.') || scanner_accept_spelling(&ahead, "e+")) &&
        is_digit(scanner_peek(&ahead))) {
        return scan_fraction(scanner, start, token);
    }
    bool ordinal =
        is_letter(scanner_peek(scanner)) &&
        (scanner_accept_spelling(scanner, "st") || scanner_accept_spelling(scanner, "nd") ||
         scanner_accept_spelling(scanner, "rd") || scanner_accept_spelling(scanner, "th"));
    return ordinal ? TOKEN_WORD | WORD_THEN | WORD_ANSWER : TOKEN_NUMBER;
}

/* A capital after two small letters begins a word, as in fromPeg. An apostrophe is left out. */
static uint32_t scan_word(struct scanner *scanner, const struct lexicon *lexicon,
                          struct token *token) {
    if (scanner_accept_spelling(scanner, "e.g.")) {
        return TOKEN_WORD | WORD_EXAMPLE;
    }
    if (scanner_accept_spelling(scanner, "n-1 disks")) {
        return TOKEN_WORD | WORD_WHOLE;
    }
    uint64_t key = 0;
    size_t length = 0;
    size_t small_letters = 0;
    bool foreign = false;
    for (;; length++) {
        struct scanner ahead = *scanner;
        int next = scanner_next(&ahead);
        next = next == '\'' ? scanner_next(&ahead) : next;
        if ((!is_letter(next) && next != GLYPH_LETTER) || (small_letters > 1 && isupper(next))) {
            break;
        }
        small_letters = islower(next) ? small_letters + 1 : 0;
        foreign |= next == GLYPH_LETTER;
        key = lexicon_key_append(key, next);
        *scanner = ahead;
    }
    if (foreign || length > LEXICON_LONGEST_WORD) {
        return TOKEN_WORD;
    }
    if (length > 1) {
        return TOKEN_WORD | lexicon_kinds(lexicon, key);
    }
    token->letter = (uint8_t)key;
    if (!is_digit(scanner_peek(scanner))) {
        return TOKEN_LETTER;
    }
    token->number = scan_digits(scanner);
    return TOKEN_CELL;
}

/* A run of dashes or equals signs, which a head makes an arrow. */
static uint32_t scan_shaft(struct scanner *scanner) {
    uint32_t headless = scanner_peek(scanner) == '-' ? TOKEN_DASH : TOKEN_COLON;
    scanner_skip(scanner, "-=");
    struct scanner ahead = *scanner;
    scanner_skip(&ahead, " \\");
    if (scanner_accept(&ahead, '>') || scanner_accept(&ahead, GLYPH_ARROW) ||
        scanner_accept_spelling(&ahead, "&gt;")) {
        *scanner = ahead;
        return TOKEN_ARROW;
    }
    return headless;
}

/* Such as <answer> and <br/>; but <A> may be a peg, and <del> withdraws what it holds. */
static bool accept_tag(struct scanner *scanner) {
    struct scanner ahead = *scanner;
    if (!scanner_accept(&ahead, '<') || scanner_accept_spelling(&ahead, "del>")) {
        return false;
    }
    scanner_accept(&ahead, '/');
    const char *name = ahead.at;
    scanner_skip(&ahead, "abcdefghijklmnopqrstuvwxyz_/");
    if (ahead.at - name < 2 || !scanner_accept(&ahead, '>')) {
        return false;
    }
    *scanner = ahead;
    return true;
}

/* A terminal's colour. */
static bool accept_colour(struct scanner *scanner) {
    struct scanner ahead = *scanner;
    if (*ahead.at++ != '\x1B' || !scanner_accept(&ahead, '[')) {
        return false;
    }
    scanner_skip(&ahead, "0123456789;");
    if (!scanner_accept(&ahead, 'm')) {
        return false;
    }
    *scanner = ahead;
    return true;
}

static uint32_t scan_token(struct scanner *scanner, const struct lexicon *lexicon,
                           struct token *token) {
    int first = scanner_peek(scanner);
    if (first == GLYPH_END) {
        return TOKEN_END;
    }
    if (is_digit(first)) {
        return scan_number(scanner, token);
    }
    if (is_letter(first) || first == GLYPH_LETTER) {
        return scan_word(scanner, lexicon, token);
    }
    if (first == '-' || first == '=') {
        return scan_shaft(scanner);
    }
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        if (spellings[i].spelling[0] == first &&
            scanner_accept_spelling(scanner, spellings[i].spelling)) {
            return spellings[i].kinds;
        }
    }
    return accept_tag(scanner) || accept_colour(scanner) ? MARKUP
                                                         : kinds_of_sign(scanner_next(scanner));
}

void tokens_start(struct tokens *tokens, const struct lexicon *lexicon, struct text line) {
    tokens->lexicon = lexicon;
    tokens->scanner = scanner_of(line, 0);
    tokens->passed = tokens->made = 0;
}

void tokens_make_next(struct tokens *tokens) {
    struct scanner *scanner = &tokens->scanner;
    struct token *token = &tokens->ring[tokens->made++ % TOKENS_AHEAD];
    *token = (struct token){0};
    while (token->kinds == MARKUP) {
        int next = scanner_peek(scanner);
        if (next == ' ' || next == '\t' || next == '\n') {
            token->gap = next == '\t' || token->gap == '\t' ? '\t' : ' ';
            scanner_next(scanner);
        } else {
            const char *start = scanner->at;
            token->kinds = scan_token(scanner, tokens->lexicon, token);
            token->text = text_between(start, scanner->at);
        }
    }
}
