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
    const struct text text = decoded->text;
    const char *end = text.bytes + text.length;
    for (const char *at = text.bytes; (at = memchr(at, 'K', (size_t)(end - at))) && ++at < end;) {
        size_t closer = (size_t)(at - text.bytes);
        for (const char *const *tag = (const char *[]){"[THINK]", "[/THINK]", NULL}; *tag; tag++) {
            size_t length = strlen(*tag) - 1;
            if (closer >= length && !memcmp(at - length, *tag, length + 1) &&
                decode_make_writable(decoded, work)) {
                decoded->copy[closer - length] = '<';
                decoded->copy[closer] = '>';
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
        bool closes = SCANNER_ACCEPT_ANY(&scanner, "/", "|end_of_");
        scanner_accept_spelling(&scanner, "|begin_of_");
        if (!SCANNER_ACCEPT_ANY(&scanner, "think>", "thinking>", "reasoning>", "thought>",
                                "thought|>", "scratchpad>")) {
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

/* Whether the text ends with one of these words, which are parted by spaces. */
static bool ends_with(const char *start, const char *end, const char *words) {
    const char *word = end;
    while (word > start && (is_letter(word[-1]) || word[-1] == '_')) {
        word--;
    }
    return text_is_among(text_between(word, end), words);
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

const char *marks_pass_to_last_assignment(struct parser *parser, struct scanner *text) {
    const char *start = text->at;
    for (const char *equals = text->end;
         (equals = memrchr(start, '=', (size_t)(equals - start)));) {
        struct scanner list = {equals + 1, text->end, 0};
        scanner_skip(&list, " \t\n*`");
        if (scanner_peek(&list) != '[') {
            continue;
        }
        const char *end = back_over(start, equals, " \t*`}");
        const char *name = ends_with(start, end, "moves final_moves corrected_moves")
                               ? end - strlen("moves")
                               : NULL;
        if (name && !is_in_comment(start, name) && list_has_value(parser, scanner_rest(&list)) &&
            !ends_with(start, back_over(start, name, " "),
                       "legal illegal possible available remaining candidate")) {
            scanner_move_to(text, name);
            return list.at;
        }
    }
    return NULL;
}

const char *marks_find_change(struct text after_list) {
    struct scanner scanner = scanner_of(after_list, 0);
    scanner_skip(&scanner, " \t");
    struct scanner factor = scanner;
    scanner_skip(&factor, "* ");
    bool is_multiplied = factor.at > scanner.at && is_digit(scanner_peek(&factor));
    if (is_multiplied || scanner_sees(&scanner, "+[")) {
        return scanner.at;
    }
    const size_t length = strlen("moves");
    for (const char *name;
         (name = memmem(scanner.at, scanner_rest(&scanner).length, "moves", length));) {
        scanner.at = name + length;
        scanner_skip(&scanner, " \t");
        if (SCANNER_ACCEPT_ANY(&scanner, ".append(", ".extend(", ".push(", ".insert(", ".add(",
                               ".pop(", ".remove(", ".reverse(", "+=") &&
            ends_with(after_list.bytes, name + length, "moves") &&
            !is_in_comment(after_list.bytes, name)) {
            return name;
        }
    }
    return NULL;
}
