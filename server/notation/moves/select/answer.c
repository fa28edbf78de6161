#include "server/notation/moves/select/answer.h"

#include "server/notation/moves/classify/json.h"

/* Tags */

struct tag {
    enum { TAG_NONE, TAG_THINK, TAG_ANSWER } name;
    bool closes;
    size_t start, end; /* in the text */
};

static struct tag next_tag(struct text text, size_t from) {
    struct scanner scanner = scanner_of(text_after(text, from), 0);
    while ((scanner.at = memchr(scanner.at, '<', (size_t)(scanner.end - scanner.at)))) {
        struct tag tag = {.start = (size_t)(scanner.at++ - text.bytes)};
        tag.closes = scanner_accept(&scanner, '/');
        if (scanner_accept_spelling(&scanner, "answer>")) {
            tag.name = TAG_ANSWER;
        } else if (scanner_accept_spelling(&scanner, "think>") ||
                   scanner_accept_spelling(&scanner, "thinking>") ||
                   scanner_accept_spelling(&scanner, "reasoning>")) {
            tag.name = TAG_THINK;
        }
        if (tag.name) {
            tag.end = (size_t)(scanner.at - text.bytes);
            return tag;
        }
    }
    return (struct tag){0};
}

/* Returns where the text begins that is left. */
static size_t remove_thinking(struct decoded *decoded, struct work *work, bool *has_answer) {
    size_t start = 0;
    struct tag open = {0};
    for (struct tag tag = {0}; (tag = next_tag(decoded->text, tag.end)).name;) {
        *has_answer |= tag.name == TAG_ANSWER;
        if (tag.name != TAG_THINK || !tag.closes) {
            open = tag.name == TAG_THINK && !open.name ? tag : open;
            continue;
        }
        if (!open.name ||
            !text_trim((struct text){decoded->text.bytes + start, open.start - start}).length) {
            start = tag.end;
        } else if (decode_make_writable(decoded, work)) {
            for (size_t i = open.start; i < tag.end; i++) {
                decoded->copy[i] = decoded->copy[i] == '\n' ? '\n' : ' ';
            }
        }
        open.name = TAG_NONE;
    }
    return start;
}

struct text answer_within_tags(struct decoded *decoded, struct work *work) {
    bool has_answer = false;
    struct tag tag = {.end = remove_thinking(decoded, work, &has_answer)};
    struct text text = decoded->text;
    struct text answer = text_after(text, tag.end);
    struct tag open = {0};
    bool is_closed = false;
    while (has_answer && (tag = next_tag(text, tag.end)).name) {
        if (tag.name == TAG_ANSWER && !tag.closes) {
            open = tag;
        } else if (tag.name == TAG_ANSWER && open.name) {
            struct text held = {text.bytes + open.end, tag.start - open.end};
            answer = is_closed && !held.length ? answer : held; /* a mention of the tags */
            open.name = TAG_NONE;
            is_closed = true;
        }
    }
    return open.name && !is_closed ? text_after(text, open.end) : answer;
}

/* Assignments */

enum { LOOK_ROUND_BYTES = 160 };

static const char *back_over(const char *start, const char *end, const char *set) {
    while (end > start && strchr(set, end[-1])) {
        end--;
    }
    return end;
}

static bool ends_with(const char *start, const char *end, const char *word) {
    ptrdiff_t length = (ptrdiff_t)strlen(word);
    return end - start >= length && text_is(text_between(end - length, end), word) &&
           (end - length == start || !(is_letter(end[-length - 1]) || end[-length - 1] == '_'));
}

/* The text before `end`, less any type at its end: `: list[list[int]]`, `: number[][]`. A type has
 * brackets or is `list`, so "after these moves: A = [2, 1]" has none. */
static const char *back_over_type(const char *start, const char *end) {
    const char *type = end;
    int depth = 0;
    bool has_brackets = false;
    for (; type > start && !is_among(type[-1], ":=\n") && (depth || type[-1] != ' '); type--) {
        depth += is_among(type[-1], "])>") - is_among(type[-1], "[(<");
        has_brackets |= depth > 0;
    }
    const char *colon = back_over(start, type, " ");
    bool is_type = has_brackets || text_is(text_between(type, end), "list");
    return is_type && colon > start && colon[-1] == ':' ? back_over(start, colon - 1, " ") : end;
}

/* "## Final moves = [" is a heading, and "Try #2" a number. */
static bool is_in_comment(const char *start, const char *name) {
    for (const char *at = name - 1; at >= start && name - at < LOOK_ROUND_BYTES && *at != '\n';
         at--) {
        int before = at > start ? at[-1] : '\n';
        if ((*at == '#' && before != '#' && at[1] != '#' && !is_digit(at[1])) ||
            (*at == '/' && is_among(at[1], "/*") && before != ':')) {
            return true;
        }
        if (*at == '/' && before == '*') {
            return false;
        }
    }
    return false;
}

/* Whether the first item has no value in it, as in `[]` and `[[disk, from, to], ...]`. */
static bool is_template(struct parser *parser, struct scanner list) {
    list.end =
        list.end - list.at > 4 * LOOK_ROUND_BYTES ? list.at + 4 * LOOK_ROUND_BYTES : list.end;
    list.at++;
    json_skip_space(&list);
    struct tokens tokens;
    token_kinds said = 0;
    tokens_start(&tokens, &parser->vocabulary, scanner_rest(&list));
    for (; !(said & (TOKEN_CLOSE | TOKEN_END)); tokens_pass(&tokens, 1)) {
        said |= tokens_peek(&tokens, 0)->kinds;
        if (said & (TOKEN_NUMBER | TOKEN_LETTER | TOKEN_CELL)) {
            return false;
        }
    }
    return said & TOKEN_CLOSE &&
           (!(said & TOKEN_NAME) || said & WORD_PIECE || tokens_see(&tokens, 1, TOKEN_ELLIPSIS));
}

static bool names_moves(const char *start, const char *end) {
    return ends_with(start, end, "moves") || ends_with(start, end, "final_moves") ||
           ends_with(start, end, "corrected_moves");
}

static struct assignment assignment_at(struct parser *parser, struct text text,
                                       const char *equals) {
    static const char *const other_moves[] = {"legal",     "illegal",   "possible",
                                              "available", "remaining", "candidate"};
    struct scanner list = {equals + 1, text.bytes + text.length, 0};
    scanner_skip(&list, " \t\n*`");
    if (scanner_peek(&list) != '[') {
        return (struct assignment){0};
    }
    bool appends = equals > text.bytes && equals[-1] == '+';
    const char *end = back_over_type(text.bytes, back_over(text.bytes, equals - appends, " \t*`}"));
    if (!names_moves(text.bytes, end)) {
        return (struct assignment){0};
    }
    struct assignment found = {end - strlen("moves"), list.at, appends, false};
    const char *word_end = back_over(text.bytes, found.name, " ");
    for (size_t i = 0; i < sizeof other_moves / sizeof *other_moves && word_end < found.name; i++) {
        found.is_weak |= ends_with(text.bytes, word_end, other_moves[i]);
    }
    found.is_weak =
        found.is_weak || is_in_comment(text.bytes, found.name) || is_template(parser, list);
    return found;
}

struct assignment answer_find_assignment(struct parser *parser, struct text text) {
    struct assignment weak = {0};
    const char *equals = text.bytes + text.length;
    while ((equals = memrchr(text.bytes, '=', (size_t)(equals - text.bytes)))) {
        struct assignment found = assignment_at(parser, text, equals);
        if (found.name && !found.is_weak) {
            return found;
        }
        weak = weak.name ? weak : found;
    }
    return weak;
}

const char *answer_find_change(struct text after_list) {
    static const char *const changes[] = {".append(", ".extend(", ".push(",    ".insert(", ".add(",
                                          ".pop(",    ".remove(", ".reverse(", "+="};
    struct scanner scanner = scanner_of(after_list, 0);
    scanner_skip(&scanner, " \t");
    struct scanner factor = scanner;
    scanner_skip(&factor, "* ");
    if (scanner_sees(&scanner, "+[") ||
        (factor.at > scanner.at && is_digit(scanner_peek(&factor)))) {
        return scanner.at;
    }
    const char *name = NULL;
    while (
        (name = memmem(scanner.at, (size_t)(scanner.end - scanner.at), "moves", strlen("moves")))) {
        scanner.at = name + strlen("moves");
        scanner_skip(&scanner, " \t");
        for (size_t i = 0; i < sizeof changes / sizeof *changes && scanner_sees(&scanner, ".+");
             i++) {
            if (scanner_accept_spelling(&scanner, changes[i]) &&
                !is_in_comment(after_list.bytes, name) &&
                ends_with(after_list.bytes, name + strlen("moves"), "moves")) {
                return name;
            }
        }
    }
    return NULL;
}
