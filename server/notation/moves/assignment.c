#include "server/notation/moves/assignment.h"

#include "server/notation/moves/lists.h"
#include "server/notation/moves/prose.h"

#include <string.h>

/* The text before `end`, less any of these bytes, and no-break spaces, at its end. */
static const char *back_over(const char *start, const char *end, const char *set) {
    static const char no_break_space[] = "\xC2\xA0";
    for (;;) {
        if (end > start && strchr(set, end[-1])) {
            end--;
        } else if (end - start >= 2 && memcmp(end - 2, no_break_space, 2) == 0) {
            end -= 2;
        } else {
            return end;
        }
    }
}

/* The text before `end`, less any type at its end: `: list[list[int]]`, `: number[][]`. A type has
 * brackets or is `list`, so "after these moves: A = [2, 1]" has none. */
static const char *back_over_type(const char *start, const char *end) {
    const char *type = end;
    int depth = 0;
    bool has_brackets = false;
    for (; type > start && !strchr(":=\r\n", type[-1]); type--) {
        depth += (strchr("])>", type[-1]) != NULL) - (strchr("[(<", type[-1]) != NULL);
        has_brackets |= depth > 0;
        if (depth == 0 && type[-1] == ' ') {
            break;
        }
    }
    const char *colon = back_over(start, type, " ");
    bool is_type = has_brackets || text_is(text_between(type, end), "list");
    return is_type && colon > start && colon[-1] == ':' ? back_over(start, colon - 1, " ") : end;
}

static struct assignment assignment_at(struct text text, const char *equals) {
    const ptrdiff_t name_length = sizeof "moves" - 1;
    bool appends = equals > text.bytes && equals[-1] == '+';
    const char *name_end = back_over(text.bytes, equals - appends, " \t*`}");
    name_end = back_over_type(text.bytes, name_end);
    if (name_end - text.bytes < name_length) {
        return (struct assignment){0};
    }
    const char *name = name_end - name_length;
    bool inside_word = name > text.bytes && (is_letter(name[-1]) || name[-1] == '_');
    struct scanner list = {equals + 1, text.bytes + text.length, 0};
    scanner_skip(&list, " \t\n*`");
    if (inside_word || !text_is(text_between(name, name_end), "moves") ||
        scanner_peek(&list) != '[') {
        return (struct assignment){0};
    }
    return (struct assignment){name, list.at, appends};
}

static bool is_commented_out(struct text text, const char *name) {
    const char *before = back_over(text.bytes, name, " \t");
    return before > text.bytes && (before[-1] == '#' || before[-1] == '/');
}

struct assignment assignment_find(struct text text) {
    struct assignment commented = {0};
    const char *equals = text.bytes + text.length;
    while ((equals = memrchr(text.bytes, '=', (size_t)(equals - text.bytes)))) {
        struct assignment found = assignment_at(text, equals);
        if (found.name && !is_commented_out(text, found.name)) {
            return found;
        }
        commented = commented.name ? commented : found;
    }
    return commented;
}

/* Whether the text after the list goes on to compute with it: `+ [...]`, `* 2`. */
static bool goes_on(struct text after) {
    struct scanner scanner = scanner_of(after, 0);
    scanner_skip(&scanner, " \t");
    bool times = scanner_accept(&scanner, '*');
    scanner_skip(&scanner, " \t");
    return times ? is_digit(scanner_peek(&scanner)) : scanner_sees(&scanner, "+[");
}

/* The first line from here on that changes the list, as `moves.append(...)` does; or 0. */
static uint32_t find_change(struct scanner scanner) {
    static const char *const changes[] = {".append(", ".extend(", ".push(",    ".insert(", ".add(",
                                          ".pop(",    ".remove(", ".reverse(", "+="};
    bool in_comment = false;
    for (int previous = 0; scanner.at < scanner.end; previous = scanner_next(&scanner)) {
        in_comment = previous != '\n' && (in_comment || previous == '#' || previous == '/');
        struct scanner after = scanner;
        if (in_comment || is_letter(previous) || previous == '_' ||
            !scanner_accept_spelling(&after, "moves")) {
            continue;
        }
        scanner_skip(&after, " \t");
        for (size_t i = 0; i < sizeof changes / sizeof *changes; i++) {
            if (scanner_accept_spelling(&after, changes[i])) {
                return scanner.line;
            }
        }
    }
    return 0;
}

/* Skips whole lines, as far as the one that holds `limit`. */
static bool skip_lines(struct reading *reading, struct scanner *scanner, const char *limit) {
    while (scanner->at < scanner->end) {
        struct scanner next = *scanner;
        struct text line = scanner_take_line(&next);
        if (limit && next.at > limit) {
            break;
        }
        if (!prose_is_furniture(line) && !reading_skip_prose(reading, scanner->line, line)) {
            return false;
        }
        *scanner = next;
    }
    return true;
}

bool assignment_read(struct reading *reading, struct text text, struct assignment found) {
    struct scanner scanner = scanner_of(text, 1);
    if (!skip_lines(reading, &scanner, found.name)) {
        return false;
    }
    while (scanner.at < found.list) {
        scanner_next(&scanner);
    }
    if (!list_read(reading, &scanner)) {
        return false;
    }
    bool computed_here = found.appends || goes_on(scanner_rest(&scanner));
    uint32_t computing_line = computed_here ? scanner.line : find_change(scanner);
    if (computing_line) {
        return reading_refuse(reading, computing_line,
                              "The moves are computed here. Write them out as one list.");
    }
    scanner_take_line(&scanner);
    return skip_lines(reading, &scanner, NULL);
}
