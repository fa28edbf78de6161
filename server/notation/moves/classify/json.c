#include "server/notation/moves/classify/json.h"

#include "server/notation/batch/json_cursor.h"

#include <utf8proc.h>

static bool sees_comment(const struct scanner *scanner) {
    int next = scanner_peek(scanner);
    return next == '#' ||
           (next == '/' && scanner->end - scanner->at > 1 && is_among(scanner->at[1], "/*"));
}

bool json_is_omission(struct scanner text) {
    scanner_skip(&text, "#/*[(\"' ");
    return SCANNER_ACCEPT_ANY(&text, "..", "…");
}

/* The end of its line is not passed. */
static void pass_comment(struct scanner *scanner) {
    const char *closer = scanner_accept_spelling(scanner, "/*") ? "*/" : "\n";
    struct text rest = scanner_rest(scanner);
    const char *end = memmem(rest.bytes, rest.length, closer, strlen(closer));
    scanner_move_to(scanner, !end ? scanner->end : *end == '\n' ? end : end + 2);
}

bool json_skip_space(struct scanner *scanner) {
    for (;; pass_comment(scanner)) {
        scanner_skip(scanner, " \t\n");
        if (!sees_comment(scanner)) {
            return true;
        }
        if (json_is_omission(*scanner)) {
            return false;
        }
    }
}

bool json_pass_string(struct scanner *scanner) {
    char quote = *scanner->at++;
    const char *at = scanner->at;
    while (at < scanner->end && *at != quote && *at != '\n') {
        at += *at == '\\' && at + 1 < scanner->end && at[1] != '\n' ? 2 : 1;
    }
    scanner->at = at;
    return scanner_accept(scanner, quote);
}

bool json_take_value(struct scanner *scanner, bool is_key, struct text *value) {
    const char *start = scanner->at;
    size_t depth = 0;
    for (int next; (next = scanner_peek(scanner));) {
        bool is_closer = is_among(next, "])}");
        bool is_comment = sees_comment(scanner) && (depth || scanner->at > start);
        if (!depth &&
            (is_closer || is_comment || is_among(next, ",\n") || (is_key && next == ':'))) {
            break;
        }
        if (next == '`' && depth && scanner->at[-1] == '\n') {
            break; /* the fence round it has closed */
        }
        if (is_comment) {
            pass_comment(scanner);
        } else if (next == '"' ||
                   (next == '\'' && (scanner->at == start || !is_letter(scanner->at[-1])))) {
            json_pass_string(scanner);
        } else {
            depth += (size_t)is_among(next, "[({") - is_closer;
            scanner_next(scanner);
        }
        if (!depth && next == '}') {
            break;
        }
    }
    *value = text_trim(text_between(start, scanner->at));
    return depth == 0;
}

enum cause json_pass_comma(struct scanner *scanner, char closer) {
    uint32_t line = scanner->line;
    bool is_whole = json_skip_space(scanner);
    bool is_parted = scanner->line > line;
    if (is_whole && scanner_accept(scanner, ',')) {
        is_parted = true;
        is_whole = json_skip_space(scanner);
    }
    return !is_whole                                      ? CAUSE_OMISSION
           : scanner->at == scanner->end                  ? CAUSE_CUT_SHORT
           : is_parted || scanner_peek(scanner) == closer ? CAUSE_NONE
                                                          : CAUSE_BROKEN_LIST;
}

enum cause json_take_key(struct scanner *scanner, struct text *key) {
    if (!json_take_value(scanner, true, key) || scanner->at == scanner->end) {
        return CAUSE_CUT_SHORT;
    }
    if (!key->length || !scanner_accept(scanner, ':')) {
        return CAUSE_BROKEN_LIST;
    }
    return json_skip_space(scanner) ? CAUSE_NONE : CAUSE_OMISSION;
}

/* An escape that JSON does not know is kept, for it may be LaTeX. So are \b and \f, as in \boxed.
 */
static char *put_escaped(struct scanner *scanner, char *out) {
    struct json_cursor cursor = {scanner->at, scanner->end};
    int next = scanner->end - scanner->at > 1 ? scanner->at[1] : 0;
    int32_t character = is_among(next, "bf") ? -1 : json_take_escape(&cursor);
    scanner->at = character >= 0 ? cursor.at : scanner->at + 1 + (next == '\'');
    character = character >= 0 ? character : next == '\'' ? next : next == 'u' ? 0 : '\\';
    return out + utf8proc_encode_char(character, (uint8_t *)out);
}

struct text json_unescape(struct text value, char *out) {
    struct scanner scanner = scanner_of(value, 0);
    bool is_string =
        value.length > 1 && scanner_sees(&scanner, "\"'") && scanner.end[-1] == *scanner.at;
    scanner.at += is_string;
    scanner.end -= is_string;
    char *end = out;
    while (scanner.at < scanner.end) {
        if (*scanner.at == '\\') {
            end = put_escaped(&scanner, end);
        } else if (!is_string && sees_comment(&scanner)) {
            pass_comment(&scanner);
        } else {
            *end++ = *scanner.at++;
        }
    }
    return text_between(out, end);
}
