#include "server/notation/moves/lex/words.h"

#include "server/notation/moves/request.h"

#include <utf8proc.h>

static int32_t take_digits(struct scanner *scanner) {
    return scanner_take_digits(scanner, MOVE_LARGEST);
}

/* Passes the rest of 2024-01-05, 5.1.2024 or 1/5/2024, which is a date and no run of jumps. */
static bool accept_date(struct scanner *scanner, int32_t first) {
    enum { FIRST_YEAR = 1900, LAST_YEAR = 2199 };
    struct scanner ahead = *scanner;
    int mark = scanner_next(&ahead);
    if (!take_digits(&ahead) || !scanner_accept(&ahead, mark)) {
        return false;
    }
    int32_t last = take_digits(&ahead);
    int32_t year = mark == '-' || first > last ? first : last;
    if (year < FIRST_YEAR || year > LAST_YEAR) {
        return false;
    }
    *scanner = ahead;
    return true;
}

/* Passes the rest of 3.0, or of 0.3E+01 as spreadsheets and NumPy write it. */
static token_kinds scan_fraction(struct scanner *scanner, struct token *token) {
    enum { MOST_SHIFTS = 10 };
    struct scanner fraction = *scanner;
    if (scanner_accept(scanner, '.')) {
        fraction.at = scanner->at;
        take_digits(scanner);
    }
    fraction.end = scanner->at;
    int shifts = 0;
    struct scanner ahead = *scanner;
    if (scanner_accept_spelling(&ahead, "e") &&
        (scanner_accept(&ahead, '+') || is_digit(scanner_peek(&ahead)))) {
        shifts = scanner_take_digits(&ahead, MOST_SHIFTS);
        *scanner = ahead;
    }
    int64_t value = token->number;
    for (; shifts > 0; shifts--) {
        value = value * 10 + (fraction.at < fraction.end ? scanner_next(&fraction) - '0' : 0);
        value = value > MOVE_LARGEST ? MOVE_LARGEST : value;
    }
    token->number = (int32_t)value;
    return take_digits(&fraction) ? TOKEN_OTHER : TOKEN_NUMBER;
}

static bool accept_ordinal_ending(struct scanner *scanner) {

    struct scanner ahead = *scanner;
    scanner_accept(&ahead, ' ');
    bool may_follow = scanner_peek(&ahead) >= 0x80 || is_letter(scanner_peek(scanner));
    if (!may_follow ||
        !SCANNER_ACCEPT_ANY(&ahead, "st", "nd", "rd", "th", "er", "º", "°", "ª", "号", "號")) {
        return false;
    }
    *scanner = ahead;
    return true;
}

token_kinds words_scan_number(struct scanner *scanner, struct token *token) {
    token->number = take_digits(scanner);
    if (scanner_sees(scanner, "-./") && accept_date(scanner, token->number)) {
        return TOKEN_DATE;
    }
    if (scanner->end - scanner->at > 1 && scanner_sees(scanner, ".eE") &&
        (is_digit(scanner->at[1]) || (*scanner->at != '.' && scanner->at[1] == '+'))) {
        return scan_fraction(scanner, token);
    }
    return accept_ordinal_ending(scanner) ? TOKEN_NUMBER | TOKEN_ORDINAL : TOKEN_NUMBER;
}

/* Chinese, Japanese and Korean, whose words may touch a letter or a number. */
static bool is_ideograph(uint32_t code_point) {
    return code_point >= 0x3040 && code_point <= 0xD7A3;
}

/* Passes the next character if it is a letter or an accent beyond ASCII, and returns it; else 0. */
static uint32_t take_foreign_letter(struct scanner *scanner, bool ideograph) {
    uint32_t code_point = 0;
    size_t length =
        scanner_peek(scanner) < 0x80 ? 0 : text_character(scanner_rest(scanner), &code_point);
    if (!length || is_ideograph(code_point) != ideograph) {
        return 0;
    }
    utf8proc_category_t category = utf8proc_category((int32_t)code_point);
    if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_MN) {
        return 0;
    }
    scanner->at += length;
    return code_point;
}

static token_kinds as_word(token_kinds kinds, struct token *token) {
    if (kinds & TOKEN_NAME) {
        token->number = __builtin_ctzll(kinds >> FIRST_NAME_BIT);
    }
    return TOKEN_WORD | (kinds & ~WORD_ARTICLE); /* "à" is no article */
}

/* The longest known word, or else one character. 第1个 is an ordinal. */
static token_kinds scan_ideographs(const struct lexicon *lexicon, struct scanner *scanner,
                                   struct token *token) {
    enum { LONGEST_WORD = 3 };
    struct scanner ahead = *scanner;
    if (scanner_accept_spelling(&ahead, "第")) {
        scanner_skip(&ahead, " ");
        if (is_digit(scanner_peek(&ahead))) {
            words_scan_number(&ahead, token);
            SCANNER_ACCEPT_ANY(&ahead, " 个", "个");
            *scanner = ahead;
            return TOKEN_NUMBER | TOKEN_ORDINAL;
        }
    }
    ahead = *scanner;
    token_kinds longest = 0;
    uint64_t key = 0;
    uint32_t next = 0;
    for (int length = 1; length <= LONGEST_WORD && (next = take_foreign_letter(&ahead, true));
         length++) {
        key = lexicon_key_append(key, next);
        token_kinds kinds = lexicon_kinds(lexicon, key);
        if (kinds || length == 1) {
            longest = as_word(kinds, token);
            *scanner = ahead;
        }
    }
    return longest;
}

static bool accept_apostrophe(struct scanner *scanner) {
    struct scanner ahead = *scanner;
    if (SCANNER_ACCEPT_ANY(&ahead, "'", "’") &&
        (is_letter(scanner_peek(&ahead)) || scanner_peek(&ahead) == 0xC3)) {
        *scanner = ahead;
        return true;
    }
    return false;
}

/* A single ASCII letter. French shortens "le" and "de" to one before an apostrophe. */
static token_kinds scan_letter(token_kinds kinds, struct scanner *scanner, struct token *token) {
    int letter = scanner->at[-1] | 0x20;
    if ((letter == 'l' || letter == 'd') && accept_apostrophe(scanner)) {
        return TOKEN_WORD | (letter == 'l' ? WORD_FILLER : WORD_FROM);
    }
    token->letter = (uint8_t)(letter & 0x1F);
    if (is_digit(scanner_peek(scanner))) {
        token->number = take_digits(scanner);
        return TOKEN_CELL;
    }
    return TOKEN_LETTER | (kinds & WORD_ARTICLE) | (kinds & WORD_TO ? WORD_MAY_BE_TO : 0);
}

/* A capital after a small letter begins a word, as in fromPeg. An apostrophe is left out. */
token_kinds words_scan_word(const struct lexicon *lexicon, struct scanner *scanner,
                            struct token *token) {
    const char *start = scanner->at;
    uint64_t key = 0;
    for (bool after_small = false;;) {
        int next = scanner_peek(scanner);
        uint32_t foreign = 0;
        if (is_letter(next) && !(after_small && is_capital(next))) {
            after_small = key && !is_capital(next);
            key = lexicon_key_append(key, (uint32_t)next | 0x20);
            scanner->at++;
        } else if (next >= 0x80 && (foreign = take_foreign_letter(scanner, false))) {
            uint32_t folded = lexicon_fold(foreign);
            key = folded ? lexicon_key_append(key, folded) : key;
        } else if ((next != '\'' && next != 0xE2) || scanner->at - start < 2 ||
                   !accept_apostrophe(scanner)) {
            break;
        }
    }
    if (scanner->at == start) {
        return scan_ideographs(lexicon, scanner, token);
    }
    token_kinds kinds = lexicon_kinds(lexicon, key);
    kinds = !kinds && scanner->at - start == 2 && is_capital(start[1]) ? TOKEN_TWO_CAPITALS : kinds;
    return scanner->at - start == 1 ? scan_letter(kinds, scanner, token) : as_word(kinds, token);
}

static bool accept_name(struct scanner *scanner, struct text name) {
    struct text rest = scanner_rest(scanner);
    uint32_t wanted = 0;
    for (uint32_t found = 0; name.length;) {
        name = text_after(name, text_character(name, &wanted));
        size_t length = text_character(rest, &found);
        if (!length || lexicon_fold(wanted) != lexicon_fold(found)) {
            return false;
        }
        rest = text_after(rest, length);
    }
    struct scanner after = scanner_of(rest, scanner->line);
    bool goes_on = is_letter(scanner_peek(&after)) || is_digit(scanner_peek(&after)) ||
                   take_foreign_letter(&after, false);
    if (goes_on && !is_ideograph(wanted)) {
        return false;
    }
    scanner->at = rest.bytes;
    return true;
}

token_kinds words_scan_name(const struct vocabulary *vocabulary, struct scanner *scanner,
                            struct token *token) {
    const char *longest = scanner->at;
    for (int i = 0; i < vocabulary->name_count; i++) {
        struct scanner ahead = *scanner;
        struct text name = vocabulary->names[i];
        uint64_t number = 0;
        bool is_word = !(name.length == 1 && is_letter(*name.bytes)) &&
                       !(is_digit(*name.bytes) && text_to_number(name, &number));
        if (is_word && accept_name(&ahead, name) && ahead.at > longest) {
            longest = ahead.at;
            token->number = NAME_FIRST_LISTED + i;
        }
    }
    bool found = longest > scanner->at;
    scanner->at = longest;
    return found ? TOKEN_WORD | TOKEN_NAME : 0;
}
