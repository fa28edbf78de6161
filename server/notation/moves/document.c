#include "server/notation/moves/document.h"

#include "server/notation/moves/assignment.h"
#include "server/notation/moves/fields.h"
#include "server/notation/moves/labels.h"
#include "server/notation/moves/lists.h"
#include "server/notation/moves/prose.h"
#include "server/notation/moves/table.h"
#include "server/notation/moves/values.h"

#include <string.h>

struct document {
    struct reading *reading;
    struct scanner scanner;
    struct table table;
    struct text header;
    struct line first_words; /* the first line that was not blank and held no move */
    struct line last;        /* the last that held moves, or prose that names places */
    struct line previous;    /* the last that was not blank */
};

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
    scanner.at = labels_pass_introduction(&tokens);
    if (scanner.at) {
        scanner_skip(&scanner, " \t`*");
    } else {
        scanner.at = tokens_rest(&tokens).bytes;
    }
    return list_begins(scanner_rest(&scanner)) ? scanner.at : NULL;
}

static struct line take_line(struct scanner *scanner) {
    struct line line = {.number = scanner->line, .step = WRITTEN_ABSENT};
    line.text = scanner_take_line(scanner);
    return line;
}

/* Prose that names places is a damaged move if it is like the moves beside it: numbered in step
 * with them, or in the same two columns. */
static bool check_neighbours(struct document *document, const struct line *line) {
    struct line last = document->last;
    document->last = *line;
    bool in_step = last.step != WRITTEN_ABSENT && line->step == last.step + 1;
    bool in_columns = last.is_pair && line->is_pair && line->number == last.number + 1;
    if (!last.number || !line->phrases == !last.phrases || !(in_step || in_columns)) {
        return true;
    }
    const struct line *prose = line->phrases ? &last : line;
    return reading_refuse_move(document->reading, prose->number, prose->text);
}

/* Prose that touches an end of the moves may be the first or the last of them. So may dates: one
 * is a heading, but two in a row are a spreadsheet's column. */
static bool check_end(struct document *document, const struct line *line) {
    struct reading *reading = document->reading;
    struct line previous = document->previous;
    document->previous = *line;
    if (!previous.number || (line->phrases && previous.phrases) || line->step == 1) {
        return true;
    }
    if (!line->phrases && !previous.phrases) {
        return !prose_is_date(reading, line->text) || !prose_is_date(reading, previous.text) ||
               prose_refuse_date(reading, previous.number, previous.text);
    }
    const struct line *prose = line->phrases ? &previous : line;
    return !prose_may_extend_moves(reading, prose->text) ||
           prose_refuse(reading, prose->number, prose->text);
}

static bool skip_prose(struct document *document, struct line line) {
    struct reading *reading = document->reading;
    enum prose_risk risk = prose_risk_of(reading, line.text);
    if (risk == PROSE_HIDES_MOVE) {
        return prose_refuse(reading, line.number, line.text);
    }
    line.is_pair = prose_is_half_pair(reading, line.text);
    bool is_like_move = risk == PROSE_NAMES_PLACES || line.is_pair ||
                        (line.step != WRITTEN_ABSENT && prose_tells_of_move(reading, line.text));
    return (!is_like_move || check_neighbours(document, &line)) && check_end(document, &line) &&
           reading_skip_prose(reading, line.number, line.text);
}

/* A line of /pegs/games is the pegs left, a tab, and a whole game. */
static bool looks_like_game(const struct reading *reading, struct text line) {
    uint64_t pegs_left = 0;
    return !reading_is_hanoi(reading) && text_to_number(text_cut(&line, '\t'), &pegs_left) &&
           line.bytes;
}

/* Numbered steps look like games too, but their numbers rise by one, and each has one move. */
static bool is_second_game(const struct document *document, const struct line *line) {
    const struct line *last = &document->last;
    return last->phrases && last->step != WRITTEN_ABSENT && line->step != WRITTEN_ABSENT &&
           looks_like_game(document->reading, last->text) &&
           looks_like_game(document->reading, line->text) &&
           (line->step != last->step + 1 || line->phrases > 1 || last->phrases > 1);
}

static bool is_game_without_moves(const struct reading *reading, struct text line) {
    uint64_t pegs_left = 0;
    return !reading->moves && looks_like_game(reading, line) &&
           text_to_number(text_trim(line), &pegs_left);
}

static void note_words(struct document *document, const struct line *line) {
    if (!document->first_words.number) {
        document->first_words = *line;
    }
}

/* Acts on what a line has turned out to be. */
static bool settle_line(struct document *document, const struct line *line, enum line_kind kind) {
    if (kind == LINE_PROSE || line->step != WRITTEN_ABSENT) {
        note_words(document, line);
    }
    switch (kind) {
    case LINE_MOVES:
        return is_second_game(document, line)
                   ? reading_may_begin_list(document->reading, line->number)
                   : check_neighbours(document, line) && check_end(document, line);
    case LINE_PROSE:
        return skip_prose(document, *line);
    default:
        return kind == LINE_BLANK;
    }
}

static bool read_list(struct document *document, const char *start) {
    struct reading *reading = document->reading;
    struct scanner *scanner = &document->scanner;
    scanner->at = start;
    if (!list_read(reading, scanner)) {
        return false;
    }
    scanner_skip(scanner, " \t;.");
    if (scanner_sees(scanner, ",[]){}")) {
        return value_refuse(reading, scanner, "nothing more");
    }
    struct line rest = take_line(scanner);
    return settle_line(document, &rest, phrases_read_line(reading, &rest));
}

static bool read_header(struct document *document, const struct line *line, struct table header) {
    if (header.ambiguous) {
        return reading_refuse(document->reading, line->number,
                              "Two columns of this header mean the same. Keep one of each: %s.",
                              document->reading->vocabulary->header);
    }
    document->table = header;
    document->header = line->text;
    return reading_may_begin_list(document->reading, line->number);
}

static bool repeats_header(const struct document *document, struct text line) {
    struct text header = document->header;
    return line.length == header.length && memcmp(line.bytes, header.bytes, line.length) == 0;
}

/* Within a table, a move that is not one of its rows may be a row that has lost some cells. */
static bool read_row(struct document *document, struct line *line, struct scanner row) {
    struct reading *reading = document->reading;
    enum line_kind kind = table_read_row(reading, &document->table, &row);
    if (kind != LINE_PROSE) {
        document->scanner = row;
        if (kind == LINE_MOVES) {
            document->previous = (struct line){.number = line->number, .phrases = 1};
        }
        return kind != LINE_REFUSED;
    }
    bool has_rows = reading->moves > 0;
    kind = phrases_read_line(reading, line);
    if (kind == LINE_MOVES && !has_rows) {
        document->table.delimiter = 0; /* the header was prose, such as "I give from, to" */
    } else if (kind == LINE_MOVES) {
        return reading_refuse(reading, line->number, "\"%s\" does not fit the header of the table.",
                              text_excerpt(text_trim(line->text)).text);
    }
    return settle_line(document, line, kind);
}

static bool read_line(struct document *document) {
    struct reading *reading = document->reading;
    struct scanner start = document->scanner;
    struct line line = take_line(&document->scanner);
    if (prose_is_furniture(line.text) || repeats_header(document, line.text)) {
        return true;
    }
    if (!document->table.delimiter && prose_is_idle(reading, line.text)) { /* a short cut */
        note_words(document, &line);
        return check_end(document, &line) && reading_skip_prose(reading, line.number, line.text);
    }
    const char *list = find_list(reading, line.text);
    if (list) {
        document->scanner = start;
        return read_list(document, list);
    }
    struct table header;
    if (!reading->moves && table_find_header(reading, line.text, &header)) {
        return read_header(document, &line, header);
    }
    if (document->table.delimiter) {
        return read_row(document, &line, start);
    }
    if (!reading->moves && field_heads_moves(reading, line.text)) {
        return true;
    }
    if (is_game_without_moves(reading, line.text)) {
        bool is_first = reading_may_begin_list(reading, line.number);
        reading->has_whole_list = true;
        return is_first;
    }
    return settle_line(document, &line, phrases_read_line(reading, &line));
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

/* NOLINTNEXTLINE(misc-no-recursion): document_read_string bounds the depth */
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
    return found.name ? assignment_read(reading, text, found) : read_lines(reading, text);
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
