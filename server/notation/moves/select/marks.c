#include "server/notation/moves/select/marks.h"

#include "server/notation/moves/classify/lists.h"

bool marks_may_count(struct text text) {
    text = text_trim(text);
    if (!text.length || text.bytes[0] != '{' || text.bytes[text.length - 1] != '}') {
        return true;
    }
    struct text first_line = text_trim(text_cut(&text, '\n'));
    return text.bytes && first_line.bytes[first_line.length - 1] == '}';
}

/* Tags */

/* Rewrites [THINK] as <THINK>. Lists are full of square brackets, so it is found by its K. */
static void respell_square_tags(struct decoded *decoded, struct work *work) {
    for (size_t end = 0; end < decoded->text.length;) {
        const char *bytes = decoded->text.bytes;
        const char *last = memchr(bytes + end, 'K', decoded->text.length - end);
        end = last ? (size_t)(last - bytes) + 1 : SIZE_MAX;
        for (const char *const *tag = (const char *[]){"[THINK]", "[/THINK]", NULL}; *tag; tag++) {
            size_t length = strlen(*tag);
            if (end < decoded->text.length && end + 1 >= length &&
                !memcmp(bytes + end + 1 - length, *tag, length) &&
                decode_make_writable(decoded, work)) {
                decoded->copy[end + 1 - length] = '<';
                decoded->copy[end] = '>';
            }
        }
    }
}

struct text marks_remove_reasoning(struct decoded *decoded, struct work *work,
                                   const char **unclosed) {
    respell_square_tags(decoded, work);
    const struct text text = decoded->text;
    const char *open = NULL;
    const char *start = text.bytes;
    struct scanner scanner = scanner_of(text, 0);
    while ((scanner.at = memchr(scanner.at, '<', (size_t)(scanner.end - scanner.at)))) {
        const char *tag = scanner.at++;
        bool closes = scanner_accept(&scanner, '/');
        if (!scanner_accept_spelling(&scanner, "think>") &&
            !scanner_accept_spelling(&scanner, "thinking>") &&
            !scanner_accept_spelling(&scanner, "reasoning>")) {
            continue;
        }
        if (closes && (!open || open == start)) {
            start = scanner.at;
        } else if (closes && decode_make_writable(decoded, work)) {
            for (ptrdiff_t i = open - text.bytes; i < scanner.at - text.bytes; i++) {
                decoded->copy[i] = decoded->copy[i] == '\n' ? '\n' : ' ';
            }
        }
        open = closes ? NULL : open ? open : tag;
    }
    *unclosed = open ? decoded->text.bytes + (open - text.bytes) : NULL;
    return text_after(decoded->text, (size_t)(start - text.bytes));
}

struct tagged marks_last_answer(struct text text) {
    const char *end = text.bytes + text.length;
    const char *closer = NULL;
    for (const char *at = end; (at = memrchr(text.bytes, '<', (size_t)(at - text.bytes)));) {
        struct scanner tag = {at, end, 0};
        if (scanner_accept_spelling(&tag, "<answer>")) {
            return (struct tagged){at, text_between(tag.at, closer ? closer : end), closer};
        }
        closer = scanner_accept_spelling(&tag, "</answer>") ? at : closer;
    }
    return (struct tagged){0};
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

struct assignment marks_last_assignment(struct parser *parser, struct text text) {
    static const char *const names[] = {"moves", "final_moves", "corrected_moves"};
    static const char *const other_moves[] = {"legal",     "illegal",   "possible",
                                              "available", "remaining", "candidate"};
    const char *start = text.bytes;
    for (const char *equals = start + text.length;
         (equals = memrchr(start, '=', (size_t)(equals - start)));) {
        struct scanner list = {equals + 1, start + text.length, 0};
        scanner_skip(&list, " \t\n*`");
        const char *end = scanner_peek(&list) == '['
                              ? back_over_type(start, back_over(start, equals, " \t*`}"))
                              : start;
        bool is_named = false;
        for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
            is_named |= ends_with(start, end, names[i]);
        }
        const char *name = is_named ? end - strlen("moves") : start;
        for (size_t i = 0; i < sizeof other_moves / sizeof *other_moves; i++) {
            is_named &= !ends_with(start, back_over(start, name, " "), other_moves[i]);
        }
        if (is_named && !is_in_comment(start, name) &&
            list_has_value(parser, scanner_rest(&list))) {
            return (struct assignment){name, list.at};
        }
    }
    return (struct assignment){0};
}

const char *marks_find_change(struct text after_list) {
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
