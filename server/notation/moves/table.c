#include "server/notation/moves/table.h"

#include "server/notation/moves/fields.h"
#include "server/notation/moves/prose.h"
#include "server/notation/moves/rows.h"

#include <string.h>

enum { LONGEST_HEADER_BYTES = 4096, MOVE_COLUMN_LIMIT = 64 };

/* The header */

/* A sentence may have the words "from" and "to" as well, but it is not set out in columns. */
static bool is_set_out(struct text line, bool is_wide, int named, int unknown) {
    return !unknown || is_wide || (unknown < named && memmem(line.bytes, line.length, "  ", 2));
}

static bool is_header(const struct reading *reading, struct text line, int delimiter, bool is_wide,
                      struct table *table) {
    bool counts_steps = false;
    int named = 0;
    int unknown = 0;
    struct row row = row_at(scanner_of(line, 0), delimiter);
    row.is_wide = is_wide;
    *table = (struct table){.delimiter = delimiter, .margin = row.margin};
    int filled_columns = row_count_cells(row);
    for (struct text cell; row_take_cell(&row, &cell);) {
        enum role role = field_role(reading, cell);
        struct tokens tokens;
        tokens_start(&tokens, &reading->lexicon, cell);
        if (role) {
            table->ambiguous |= table->column_of[role] != 0;
            table->column_of[role] = row.column;
        } else if (row.column < MOVE_COLUMN_LIMIT && field_holds_moves(reading, cell)) {
            table->move_columns |= (uint64_t)1 << row.column;
        } else if (tokens_see(&tokens, 0, WORD_STEP | TOKEN_HASH) &&
                   tokens_see(&tokens, 1, TOKEN_END | TOKEN_HASH | WORD_ADJECTIVE)) {
            counts_steps = true;
        } else if (named < 2 && tokens_see(&tokens, 0, TOKEN_PLACE)) {
            return false; /* from,A,to,C */
        } else {
            unknown += !tokens_see(&tokens, 0, TOKEN_END);
            continue;
        }
        named++;
    }
    table->columns = delimiter == ' ' ? filled_columns : row.column;
    if (delimiter == ' ' && !is_set_out(line, is_wide, named, unknown)) {
        return false;
    }
    if (table->column_of[ROLE_FROM] && (table->column_of[ROLE_TO] || table->column_of[ROLE_OVER])) {
        table->move_columns = 0;
        return true;
    }
    if (delimiter == ' ') { /* under "Step  Move" alone, the lines need no table */
        return is_wide && table->move_columns && named > 1 &&
               (table->columns > 2 || table->margin || !counts_steps);
    }
    if (row.column < 2) {
        return false;
    }
    if (table->move_columns) {
        return counts_steps || table->column_of[ROLE_DISK] || delimiter == '|' || delimiter == '\t';
    }
    /* A column is missing. Were "disk,from" skipped as prose, its rows would read as from,to. */
    return named > 1 && !unknown;
}

/* Rules out most lines in one pass. */
static bool may_be_header(const struct reading *reading, struct text line) {
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, line);
    while (!tokens_see(&tokens, 0, TOKEN_END | WORD_SOURCE | WORD_STEP | WORD_PIECE | TOKEN_HASH)) {
        tokens_pass(&tokens, 1);
    }
    return !tokens_see(&tokens, 0, TOKEN_END) && prose_risk_of(reading, line) == PROSE_PLAIN;
}

static bool holds(struct text line, int delimiter) {
    struct scanner scanner = scanner_of(line, 0);
    while (scanner.at < scanner.end) {
        if (scanner_next(&scanner) == delimiter) {
            return true;
        }
    }
    return false;
}

bool table_find_header(const struct reading *reading, struct text line, struct table *table) {
    if (line.length > LONGEST_HEADER_BYTES || !may_be_header(reading, line)) {
        return false;
    }
    for (const char *delimiter = "|\t;, "; *delimiter; delimiter++) {
        struct table found;
        if (holds(line, *delimiter) &&
            ((*delimiter == ' ' && is_header(reading, line, ' ', true, &found)) ||
             is_header(reading, line, *delimiter, false, &found))) {
            *table = found;
            return true;
        }
    }
    return false;
}

/* Rows */

struct cells {
    struct draft draft;
    struct text moves; /* the first cell of a move column that is more than a step's number */
    int places;        /* among from, over and to */
    int filled;        /* the same, with those that are not places */
    bool has_number, has_surplus, is_total;
    bool is_misaligned; /* parted by spaces, into another number of cells than the header */
    bool is_step_zero;  /* or "Start" or "Initial" */
};

static void cells_add(struct cells *cells, const struct reading *reading, const struct table *table,
                      int column, struct text cell) {
    struct token value = field_value(reading, cell);
    if (!value.kinds) {
        return;
    }
    cells->has_number |= value.kinds == TOKEN_NUMBER;
    cells->has_surplus |= column > table->columns;
    cells->is_step_zero |=
        column == 1 && (value.kinds == TOKEN_NUMBER
                            ? value.number == 0
                            : text_is(value.text, "start") || text_is(value.text, "initial"));
    cells->is_total |= column == 1 && text_is(value.text, "total");
    if (column < MOVE_COLUMN_LIMIT && table->move_columns >> column & 1 && !cells->moves.bytes &&
        value.kinds != TOKEN_NUMBER) {
        cells->moves = cell;
    }
    for (enum role role = ROLE_FROM; role < ROLE_COUNT; role++) {
        if (table->column_of[role] == column) {
            cells->draft.values[role] = value;
            cells->filled += role != ROLE_DISK;
            cells->places += role != ROLE_DISK && value.kinds & TOKEN_PLACE;
        }
    }
}

static enum line_kind read_move_cell(struct reading *reading, const struct cells *cells) {
    struct line line = {
        .text = cells->moves, .number = cells->draft.line, .disk = cells->draft.values[ROLE_DISK]};
    if (!line.text.bytes) {
        return LINE_PROSE;
    }
    enum line_kind kind = phrases_read_line(reading, &line);
    if (kind == LINE_PROSE && cells->has_number &&
        (!cells->is_step_zero || prose_tells_of_move(reading, line.text))) {
        reading_refuse_move(reading, line.number, line.text);
        return LINE_REFUSED;
    }
    return kind;
}

/* Such a row may have a position like [2, 1] in another column, which is no move. */
static bool shows_start(const struct reading *reading, const struct cells *cells) {
    if (!cells->is_step_zero || reading->moves || cells->filled ||
        cells->draft.values[ROLE_DISK].kinds & TOKEN_NUMBER) {
        return false;
    }
    if (!cells->moves.bytes) {
        return true;
    }
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, cells->moves);
    while (!tokens_see(&tokens, 0, TOKEN_END | TOKEN_PLACE | TOKEN_ARROW)) {
        tokens_pass(&tokens, 1);
    }
    return tokens_see(&tokens, 0, TOKEN_END);
}

static enum line_kind read_cells(struct reading *reading, const struct table *table,
                                 const struct cells *cells) {
    bool is_move = table->move_columns
                       ? cells->has_number
                       : cells->places || cells->draft.values[ROLE_DISK].kinds & TOKEN_NUMBER ||
                             (cells->filled && cells->has_number);
    if (cells->is_total) {
        return LINE_PROSE;
    }
    if (is_move && cells->is_misaligned) {
        reading_refuse(reading, cells->draft.line,
                       "This row does not have the header's %d cells. Fill each, and part them by "
                       "two spaces or by commas.",
                       table->columns);
        return LINE_REFUSED;
    }
    if (is_move && cells->has_surplus) {
        reading_refuse(reading, cells->draft.line, "This row has more cells than the header's %d.",
                       table->columns);
        return LINE_REFUSED;
    }
    if (shows_start(reading, cells)) {
        return reading_skip_prose(reading, cells->draft.line, text_of("")) ? LINE_BLANK
                                                                           : LINE_REFUSED;
    }
    if (table->move_columns) {
        return read_move_cell(reading, cells);
    }
    if (!is_move) {
        return LINE_PROSE;
    }
    return reading_take_draft(reading, &cells->draft) ? LINE_MOVES : LINE_REFUSED;
}

/* Words with no wide gap among them, such as "That took 3 moves". */
static bool is_sentence(const struct reading *reading, struct row row) {
    struct text first = {0};
    row.is_wide = true;
    row_take_cell(&row, &first);
    struct tokens tokens;
    tokens_start(&tokens, &reading->lexicon, first);
    return tokens_see(&tokens, 0, TOKEN_WORD) && !tokens_see(&tokens, 0, WORD_STEP) &&
           !row_count_cells(row);
}

enum line_kind table_read_row(struct reading *reading, const struct table *table,
                              struct scanner *scanner) {
    struct cells cells = {.draft.line = scanner->line};
    struct row row = row_at(*scanner, table->delimiter);
    cells.is_misaligned =
        table->delimiter == ' ' && !row_align(&row, table->columns, table->margin);
    bool is_prose = cells.is_misaligned && is_sentence(reading, row_at(*scanner, ' '));
    for (struct text cell; row_take_cell(&row, &cell);) {
        cells_add(&cells, reading, table, row.column, cell);
    }
    enum line_kind kind =
        is_prose || row.unclosed ? LINE_PROSE : read_cells(reading, table, &cells);
    bool is_skipped = kind == LINE_PROSE || kind == LINE_BLANK;
    if (is_skipped && (row.unclosed || row.spans_lines)) {
        reading_refuse(reading, scanner->line, "A quote opens on this line and does not close.");
        return LINE_REFUSED;
    }
    if (kind != LINE_PROSE) {
        *scanner = row.scanner;
    }
    return kind;
}
