#include "server/notation/moves/lex/tokens.h"

#include "server/notation/moves/lex/words.h"

#include <utf8proc.h>

#define MARKUP ((token_kinds)0) /* in place of a kind: no token at all */
#define DOUBTFUL_SIGN (TOKEN_OTHER | WORD_DOUBT)
#define BACK_ARROW (TOKEN_OTHER | TOKEN_BACK_ARROW)
#define POWER (TOKEN_WORD | WORD_WHOLE) /* a formula such as 2^3 - 1 is prose */

struct spelling {
    const char *text;
    token_kinds kinds;
};

/* Tokens of several characters, by their first. Of two that begin alike, the longer is first. */
static const struct spelling *const spellings[0x80] = {
    ['&'] = (const struct spelling[]){{"&nbsp;", MARKUP},
                                      {"&\\to", TOKEN_ARROW},
                                      {"&rarr;", TOKEN_ARROW},
                                      {"&gt;", TOKEN_ARROW},
                                      {0}},
    ['<'] = (const struct spelling[]){{"<-", BACK_ARROW},
                                      {"<del>", TOKEN_WORD | WORD_DOUBT},
                                      {"<strike>", TOKEN_WORD | WORD_DOUBT},
                                      {0}},
    ['~'] = (const struct spelling[]){{"~>", TOKEN_ARROW}, {0}},
    ['/'] = (const struct spelling[]){{"//", TOKEN_HASH}, {0}},
    ['.'] = (const struct spelling[]){{"...", TOKEN_ELLIPSIS}, {"..", TOKEN_ELLIPSIS}, {0}},
    ['['] = (const struct spelling[]){{"[ ]", MARKUP}, {"[x]", MARKUP}, {0}},
    ['a'] = (const struct spelling[]){{"and so on", TOKEN_ELLIPSIS}, {0}},
    ['e'] = (const struct spelling[]){{"e.g.", TOKEN_WORD | WORD_EXAMPLE},
                                      {"etc", TOKEN_ELLIPSIS},
                                      {0}},
    ['n'] = (const struct spelling[]){{"n-1", TOKEN_WORD | WORD_WHOLE},
                                      {"n =", TOKEN_WORD | WORD_WHOLE},
                                      {"n=", TOKEN_WORD | WORD_WHOLE},
                                      {"n°", TOKEN_WORD | WORD_FILLER},
                                      {"nº", TOKEN_WORD | WORD_FILLER},
                                      {0}},
};

static const struct spelling latex_commands[] = {
    {"to", TOKEN_ARROW},       {"rightarrow", TOKEN_ARROW}, {"longrightarrow", TOKEN_ARROW},
    {"mapsto", TOKEN_ARROW},   {"dots", TOKEN_ELLIPSIS},    {"ldots", TOKEN_ELLIPSIS},
    {"cdots", TOKEN_ELLIPSIS}, {"vdots", TOKEN_ELLIPSIS},   {"text", MARKUP},
    {"textbf", MARKUP},        {"texttt", MARKUP},          {"mathbf", MARKUP},
    {"mathrm", MARKUP},        {"boxed", MARKUP},           {"item", MARKUP},
    {"quad", MARKUP},          {"qquad", MARKUP},           {0},
};

/* Signs beyond ASCII that mean something. Of the rest, quotes and pictures are markup. */
static const struct spelling signs[] = {
    {"→↠↦⇒⇢⇨⇾▶▷▸▹►▻➔➙➛➜➝➞➟➠➡➢➣➤➥➦➧➨➩➪➫➬➭➮➯⟶⟹⟼"
     "⭢"
     "⮕"
     "🡒"
     "🡪",
     TOKEN_ARROW},
    {"\uF0E0", TOKEN_ARROW}, /* what Word makes of -->, from Wingdings */
    {"←◀◁◂◃◄◅", BACK_ARROW},
    {"…⋮⋯", TOKEN_ELLIPSIS},
    {"²³⁰ⁱ⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿ", POWER},
    {"×✕✖✗✘❌❍❎🚫", DOUBTFUL_SIGN},
    {"·•‣✅✓✔✨", MARKUP},
    {"\uF0B7", MARKUP}, /* Word's bullet, from the Symbol font */
};

/* Geometric shapes and emoji, but not the block of arrows among them. */
static bool is_picture(uint32_t code_point) {
    return (code_point >= U'■' && code_point <= U'◿') ||
           (code_point >= 0x1F300 && code_point <= 0x1FAFF && code_point >> 8 != 0x1F8);
}

static token_kinds scan_foreign_sign(struct scanner *scanner) {
    uint32_t code_point = 0;
    size_t length = text_character(scanner_rest(scanner), &code_point);
    const char *sign = scanner->at;
    scanner->at += length ? length : 1;
    for (size_t i = 0; length && i < sizeof signs / sizeof *signs; i++) {
        if (memmem(signs[i].text, strlen(signs[i].text), sign, length)) {
            return signs[i].kinds;
        }
    }
    utf8proc_category_t category = utf8proc_category((int32_t)code_point);
    bool is_quote = category == UTF8PROC_CATEGORY_PI || category == UTF8PROC_CATEGORY_PF;
    return is_quote || is_picture(code_point) ? MARKUP : TOKEN_OTHER;
}

/* A run of dashes or equals signs, which a head makes an arrow. */
static token_kinds scan_shaft(struct scanner *scanner, token_kinds headless) {
    scanner_skip(scanner, "-=");
    struct scanner ahead = *scanner;
    scanner_skip(&ahead, " \\");
    if (scanner_accept(&ahead, '>') || scanner_accept_spelling(&ahead, "&gt;") ||
        (scanner_peek(&ahead) >= 0x80 && scan_foreign_sign(&ahead) == TOKEN_ARROW)) {
        *scanner = ahead;
        return TOKEN_ARROW;
    }
    return headless;
}

/* What follows a backslash: a LaTeX command or space, or a sign that Markdown escapes. */
static token_kinds scan_command(struct scanner *scanner) {
    if (scanner_sees(scanner, "()[]\\ ,;")) {
        scanner->at++;
        return MARKUP;
    }
    struct token name = {.at = scanner->at};
    while (is_letter(scanner_peek(scanner))) {
        scanner->at++;
    }
    name.end = scanner->at;
    if (name.end == name.at) {
        return MARKUP;
    }
    for (const struct spelling *command = latex_commands; command->text; command++) {
        if (token_is(&name, command->text)) {
            return command->kinds;
        }
    }
    return TOKEN_WORD;
}

/* Passes the rest of a tag such as <br/>, or of a terminal's colour. <A> may be a peg. */
static token_kinds scan_markup(struct scanner *scanner, int opener) {
    struct scanner ahead = *scanner;
    if (opener == '<') {
        while (is_letter(scanner_peek(&ahead)) || scanner_sees(&ahead, "_/|")) {
            ahead.at++;
        }
    } else {
        scanner_skip(&ahead, "[0123456789;");
    }
    if (ahead.at - scanner->at < (opener == '<' ? 2 : 1) ||
        !scanner_accept(&ahead, opener == '<' ? '>' : 'm')) {
        return TOKEN_OTHER;
    }
    *scanner = ahead;
    return MARKUP;
}

static token_kinds scan_sign(struct scanner *scanner) {
    static const token_kinds kinds[0x80] = {
        ['>'] = TOKEN_ARROW, [','] = TOKEN_COMMA,  [';'] = TOKEN_SEMICOLON, ['|'] = TOKEN_SEMICOLON,
        [':'] = TOKEN_COLON, ['.'] = TOKEN_STOP,   ['!'] = TOKEN_STOP,      ['('] = TOKEN_OPEN,
        ['['] = TOKEN_OPEN,  [')'] = TOKEN_CLOSE,  [']'] = TOKEN_CLOSE,     ['#'] = TOKEN_HASH,
        ['^'] = POWER,       ['?'] = DOUBTFUL_SIGN};
    int sign = scanner_next(scanner);
    if (kinds[sign]) {
        return kinds[sign];
    }
    if (sign == '-' || sign == '=') {
        return scan_shaft(scanner, sign == '-' ? TOKEN_DASH : TOKEN_COLON);
    }
    if (sign == '<' || sign == '\x1B') {
        return scan_markup(scanner, sign);
    }
    if (sign == '\\') {
        return scan_command(scanner);
    }
    return is_among(sign, "*_`$\"'{}") ? MARKUP : TOKEN_OTHER;
}

static token_kinds scan(const struct vocabulary *vocabulary, struct scanner *scanner,
                        struct token *token) {
    int first = scanner_peek(scanner);
    if (!first) {
        return TOKEN_END;
    }
    if (vocabulary->name_count && words_scan_name(vocabulary, scanner, token)) {
        return TOKEN_WORD | TOKEN_NAME;
    }
    if (is_digit(first)) {
        return words_scan_number(scanner, token);
    }
    if (first >= 0x80) {
        token_kinds kinds = words_scan_word(vocabulary->lexicon, scanner, token);
        return kinds ? kinds : scan_foreign_sign(scanner);
    }
    const struct spelling *spelling = spellings[is_letter(first) ? first | 0x20 : first];
    for (; spelling && spelling->text; spelling++) {
        if (scanner_accept_spelling(scanner, spelling->text)) {
            return spelling->kinds;
        }
    }
    return is_letter(first) ? words_scan_word(vocabulary->lexicon, scanner, token)
                            : scan_sign(scanner);
}

void token_scan(const struct vocabulary *vocabulary, struct scanner *scanner, struct token *token) {
    token->at = scanner->at;
    token->first = (char)scanner_peek(scanner);
    token->number = 0;
    token->letter = 0;
    token->kinds = scan(vocabulary, scanner, token);
    token->end = scanner->at;
}

__attribute__((flatten)) void tokens_make_next(struct tokens *tokens) {
    struct scanner *scanner = &tokens->scanner;
    struct token *token = &tokens->ring[tokens->made++ % TOKENS_AHEAD];
    token->gap = 0;
    if (tokens->made % TOKENS_AHEAD == 0 && work_failed(tokens->vocabulary->work)) {
        scanner->at = scanner->end;
    }
    do {
        for (; scanner_sees(scanner, " \t\n"); scanner->at++) {
            token->gap = *scanner->at == '\t' || token->gap == '\t' ? '\t' : ' ';
        }
        token_scan(tokens->vocabulary, scanner, token);
    } while (token->kinds == MARKUP);
}
