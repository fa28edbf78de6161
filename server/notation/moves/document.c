#include "server/notation/moves/document.h"

#include "server/notation/moves/assignment.h"
#include "server/notation/moves/lists.h"
#include "server/notation/moves/prose.h"
#include "server/notation/moves/table.h"
#include "server/notation/moves/values.h"

#include <string.h>

struct document {
    struct reading *reading;
    struct scanner scanner;
    struct table table;
    struct line first_words; /* the first line that was not blank and held no move */
    struct line last;        /* the last that held moves, or prose that names places */
    bool last_is_prose;
    bool last_is_game;
};

/* Lines that say nothing: white space, a code fence, or the "sep=;" that Excel looks for. */
static bool is_furniture(struct text line) {
    struct scanner scanner = scanner_of(line, 0);
    scanner_skip(&scanner, " \t");
    if (scanner_accept_spelling(&scanner, "```") || scanner_accept_spelling(&scanner, "~~~")) {
        scanner_skip(&scanner, "`~ ");
        if (is_letter(scanner_peek(&scanner))) {
            scanner_skip(&scanner, "abcdefghijklmnopqrstuvwxyzJSON+35");
        }
    } else if (scanner_accept_spelling(&scanner, "sep=")) {
        scanner_next(&scanner);
    }
    scanner_skip(&scanner, " \t");
    return scanner.at == scanner.end;
}

/* Where a list begins on this line, after any markup and introduction; or NULL. */
static const char *find_list(const struct reading *reading, struct text line) {
    struct scanner scanner = scanner_of(line, 0);
    scanner_skip(&scanner, " \t`*");
    scanner_accept_spelling(&scanner, "json");
    scanner_skip(&scanner, " \t");
    if (list_begins(scanner_rest(&scanner))) {
        return scanner.at;
    }
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    if (phrases_pass_introduction(&tokens)) {
        const struct token *last = &tokens.ring[(tokens.passed - 1) % TOKENS_AHEAD];
        scanner.at = last->text.bytes + last->text.length;
        scanner_skip(&scanner, " \t`*");
        return list_begins(scanner_rest(&scanner)) ? scanner.at : NULL;
    }
    return list_begins(tokens_rest(&tokens)) ? tokens_rest(&tokens).bytes : NULL;
}

static bool read_list(struct document *document, const char *start) {
    struct scanner *scanner = &document->scanner;
    scanner->at = start;
    if (!list_read(document->reading, scanner)) {
        return false;
    }
    scanner_skip(scanner, " \t;.");
    return !scanner_sees(scanner, ",])}") ||
           value_refuse(document->reading, scanner, "nothing more");
}

/* Prose that is numbered in step with the moves, and names places, is a move in unknown words. */
static bool check_steps(struct document *document, const struct line *line, bool is_prose) {
    struct line last = document->last;
    bool last_is_prose = document->last_is_prose;
    document->last = *line;
    document->last_is_prose = is_prose;
    if (!last.number || last.step == WRITTEN_ABSENT || line->step != last.step + 1 ||
        is_prose == last_is_prose) {
        return true;
    }
    const struct line *prose = is_prose ? line : &last;
    return reading_refuse_move(document->reading, prose->number, prose->text);
}

static bool skip_prose(struct document *document, const struct line *line) {
    struct reading *reading = document->reading;
    enum prose_risk risk = prose_risk_of(reading, line->text);
    if (risk == PROSE_HIDES_MOVE) {
        return prose_refuse(reading, line->number, line->text);
    }
    return (risk == PROSE_PLAIN || check_steps(document, line, true)) &&
           reading_skip_prose(reading, line->number, line->text);
}

/* A line of /pegs/games is the pegs left, a tab, and a whole game. Numbered steps look the same,
 * but their numbers rise by one. */
static bool is_game_line(const struct reading *reading, struct text line, bool *has_jumps) {
    uint64_t pegs_left = 0;
    bool is_game = !reading_is_hanoi(reading) &&
                   text_to_number(text_cut(&line, '\t'), &pegs_left) && line.bytes;
    *has_jumps = is_game && memchr(line.bytes, '-', line.length);
    return is_game && (*has_jumps || text_trim(line).length == 0);
}

static bool read_header(struct document *document, const struct line *line, struct table header) {
    if (header.ambiguous) {
        return reading_refuse(document->reading, line->number,
                              "Two columns of this header mean the same. Keep one of each: %s.",
                              document->reading->vocabulary->header);
    }
    document->table = header;
    return reading_may_begin_list(document->reading, line->number);
}

/* Within a table, a move that is not a row of it is a row that has lost some cells. */
static enum line_kind read_row(struct document *document, struct line *line) {
    struct reading *reading = document->reading;
    enum line_kind kind = table_read_row(reading, &document->table, &document->scanner);
    if (kind != LINE_PROSE) {
        return kind;
    }
    scanner_take_line(&document->scanner);
    uint64_t moves_before = reading->moves;
    kind = phrases_read_line(reading, line);
    if (reading->moves > moves_before) {
        reading_refuse(reading, line->number, "\"%s\" does not fit the header of the table.",
                       text_excerpt(text_trim(line->text)).text);
        return LINE_REFUSED;
    }
    return kind;
}

static bool read_game_line(struct document *document, struct line *line, bool has_jumps) {
    struct reading *reading = document->reading;
    if (!has_jumps) {
        reading->has_whole_list |= !reading->moves;
        return true;
    }
    uint64_t moves_before = reading->moves;
    int32_t next_step = document->last.step + 1;
    if (phrases_read_line(reading, line) != LINE_MOVES) {
        return !reading->report->error_line &&
               reading_refuse_move(reading, line->number, line->text);
    }
    bool follows = document->last_is_game && line->step != WRITTEN_ABSENT;
    bool several = memchr(text_trim(line->text).bytes, ' ', text_trim(line->text).length) &&
                   reading->moves - moves_before > 1;
    document->last_is_game = line->step != WRITTEN_ABSENT;
    if (follows && (line->step != next_step || several)) {
        return reading_may_begin_list(reading, line->number);
    }
    return check_steps(document, line, false);
}

static bool read_line(struct document *document) {
    struct reading *reading = document->reading;
    struct scanner next = document->scanner;
    struct line line = {.number = next.line, .step = WRITTEN_ABSENT};
    line.text = scanner_take_line(&next);
    if (is_furniture(line.text)) {
        document->scanner = next;
        return true;
    }
    const char *list = find_list(reading, line.text);
    if (list) {
        return read_list(document, list);
    }
    struct table header;
    if (!reading->moves && table_find_header(reading, line.text, &header)) {
        document->scanner = next;
        return read_header(document, &line, header);
    }
    enum line_kind kind = LINE_BLANK;
    bool has_jumps = false;
    if (document->table.delimiter) {
        kind = read_row(document, &line);
    } else {
        document->scanner = next;
        if (is_game_line(reading, line.text, &has_jumps)) {
            return read_game_line(document, &line, has_jumps);
        }
        kind = phrases_read_line(reading, &line);
    }
    if (!document->first_words.number && (kind == LINE_PROSE || line.step != WRITTEN_ABSENT)) {
        document->first_words = line;
    }
    if (kind == LINE_PROSE) {
        return skip_prose(document, &line);
    }
    return kind == LINE_BLANK || (kind == LINE_MOVES && check_steps(document, &line, false));
}

static bool read_lines(struct reading *reading, struct text text) {
    struct document document = {.reading = reading, .scanner = scanner_of(text, 1)};
    while (document.scanner.at < document.scanner.end) {
        if (work_failed(reading->work) || !read_line(&document)) {
            return false;
        }
    }
    const struct line *words = &document.first_words;
    if (reading->moves || reading->has_whole_list || !words->number) {
        return true;
    }
    return reading_refuse(reading, words->number, "There is no move in \"%s\"%s. Write one as %s.",
                          text_excerpt(text_trim(words->text)).text,
                          reading->report->skipped_count > 1 ? " or after it" : "",
                          reading->vocabulary->examples);
}

/* Skips whole lines, as far as the one that holds `limit`. */
static bool skip_lines(struct reading *reading, struct scanner *scanner, const char *limit) {
    while (scanner->at < scanner->end) {
        struct scanner next = *scanner;
        struct text line = scanner_take_line(&next);
        if (limit && next.at > limit) {
            break;
        }
        if (!is_furniture(line) && !reading_skip_prose(reading, scanner->line, line)) {
            return false;
        }
        *scanner = next;
    }
    return true;
}

static bool read_assignment(struct reading *reading, struct text text, struct assignment found) {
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
    if (found.appends || assignment_goes_on(scanner_rest(&scanner))) {
        return reading_refuse(reading, scanner.line,
                              "The moves are computed here. Write them out as one list.");
    }
    scanner_take_line(&scanner);
    return skip_lines(reading, &scanner, NULL);
}

bool document_read(struct reading *reading, struct text text) {
    struct scanner scanner = scanner_of(text, 1);
    scanner_skip(&scanner, " \t\n");
    struct scanner after = scanner;
    if (after.at < after.end && *after.at == '"' && value_pass_string(&after)) {
        scanner_skip(&after, " \t\n");
        if (after.at == after.end) {
            return document_read_string(reading, &scanner);
        }
    }
    /* In an object, the assignment can only be inside a string. */
    struct text trimmed = text_trim(scanner_rest(&scanner));
    bool is_object = scanner_peek(&scanner) == '{' && trimmed.bytes[trimmed.length - 1] == '}';
    struct assignment found = is_object ? (struct assignment){0} : assignment_find(text);
    return found.name ? read_assignment(reading, text, found) : read_lines(reading, text);
}

/* NOLINTNEXTLINE(misc-no-recursion): at most DEEPEST_STRING levels */
bool document_read_string(struct reading *reading, struct scanner *scanner) {
    enum { DEEPEST_STRING = 2 };
    if (reading->string_depth == DEEPEST_STRING) {
        return reading_refuse(reading, scanner->line, "The moves are quoted too many times over.");
    }
    struct value string;
    if (!value_read(reading, scanner, &string)) {
        return false;
    }
    reading->string_depth++;
    bool read = document_read(reading, text_of(string.json->valuestring));
    reading->string_depth--;
    value_free(reading, &string);
    return read;
}
