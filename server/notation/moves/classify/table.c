#include "server/notation/moves/classify/table.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/line.h"

/* Cells */

struct row {
    struct scanner scanner;
    char delimiter;
    int margin;   /* the spaces before it */
    bool is_wide; /* it takes two spaces to part its cells */
    int cells;    /* taken so far */
    bool ended, is_unclosed;
};

static struct row row_at(struct scanner scanner, char delimiter) {
    int margin = 0;
    if (delimiter == '|' || delimiter == ' ') {
        while (scanner_accept(&scanner, ' ')) {
            margin++;
        }
        scanner_skip(&scanner, " \t");
        scanner_accept(&scanner, '|');
    }
    return (struct row){.scanner = scanner, .delimiter = delimiter, .margin = margin};
}

/* A doubled quote closes the cell and opens it again, so it needs no case of its own. Between
 * spaces, a quote ends with its line. */
static void pass_quoted(struct row *row) {
    while (row->delimiter != '|' && scanner_accept(&row->scanner, '"')) {
        int next = 0;
        while ((next = scanner_peek(&row->scanner)) && next != '"' &&
               (next != '\n' || row->delimiter != ' ')) {
            scanner_next(&row->scanner);
        }
        row->is_unclosed = !scanner_accept(&row->scanner, '"');
    }
}

/* False after the last. A cell keeps its quotes, which are markup to the tokens. */
static inline bool row_take_cell(struct row *row, struct text *cell) {
    struct scanner *scanner = &row->scanner;
    if (row->ended) {
        return false;
    }
    scanner_skip(scanner, " ");
    const char *start = scanner->at;
    pass_quoted(row);
    const char *at = scanner->at;
    while (at < scanner->end && *at != '\n' &&
           (*at != row->delimiter || (row->is_wide && (at + 1 == scanner->end || at[1] != ' ')))) {
        at++;
    }
    scanner->at = at;
    row->ended = scanner_next(scanner) != row->delimiter;
    while (at > start && at[-1] == ' ') {
        at--;
    }
    *cell = text_between(start, at);
    row->cells++;
    return true;
}

/* Whether that many cells are to come, as far as the last that is not empty. */
static bool row_has_cells(struct row row, int wanted) {
    int count = 0;
    for (struct text cell; count <= wanted && row_take_cell(&row, &cell);) {
        count = cell.length ? row.cells : count;
    }
    return count == wanted;
}

/* Spaces cannot show an empty cell, so a row must part into as many as the header has: at its wide
 * gaps, or else at all of them. Passes the index that pandas and R print in the header's margin. */
static bool row_align(struct row *row, const struct table *table, struct text line) {
    struct row indexed = *row;
    struct text index = {0};
    if (table->margin && row_take_cell(&indexed, &index) &&
        (size_t)row->margin + index.length < (size_t)table->margin) {
        *row = indexed;
        row->cells = 0;
    }
    row->is_wide = has_wide_gap(line);
    row->is_wide = row->is_wide && row_has_cells(*row, table->columns);
    return row->is_wide || row_has_cells(*row, table->columns);
}

/* The header */

struct header {
    struct table table;
    unsigned roles; /* a bit for each */
    int named, unknown;
    bool has_twins; /* two columns have one role */
};

/* A sentence may have the words "from" and "to" as well, so if the line `may_be_sentence`, it must
 * have no others. */
static bool read_columns(struct parser *parser, struct row row, bool may_be_sentence,
                         struct header *header) {
    struct table *table = &header->table;
    *header = (struct header){.table = {.delimiter = row.delimiter, .margin = row.margin}};
    token_kinds previous = 0;
    memset(table->role_of, ROLE_NONE, sizeof table->role_of);
    for (struct text cell; row.cells < TABLE_MAX_COLUMNS && row_take_cell(&row, &cell);) {
        struct field field = field_named(parser, cell);
        int column = row.cells - 1;
        if (cell.length == 1 && (*cell.bytes | 0x20) == 'a' && previous & WORD_FROM &&
            !(previous & TOKEN_COLON)) {
            field.role = ROLE_TO; /* de,a */
        }
        previous = field.said;
        bool is_value =
            header->named < 2 && field.said & (TOKEN_NUMBER | TOKEN_LETTER); /* from,A,to,C */
        bool is_repeated = field.role != ROLE_NONE && header->roles & 1U << field.role;
        header->has_twins |= is_repeated && field.role != ROLE_STEP;
        header->roles |= 1U << field.role;
        table->role_of[column] = (uint8_t)(is_repeated ? ROLE_NONE : field.role);
        table->move_columns |= (uint64_t)field.holds_moves << column;
        if (field.role != ROLE_NONE || field.holds_moves) {
            header->named++;
        } else if (is_value || (field.said && may_be_sentence)) {
            return false;
        } else {
            header->unknown += field.said != 0;
        }
        table->columns = cell.length || row.delimiter != ' ' ? row.cells : table->columns;
    }

    return header->named > 1 ||
           (table->move_columns && is_among(row.delimiter, "|\t") && row.cells > 1);
}

static bool is_header(struct parser *parser, struct text line, char delimiter, bool is_wide,
                      struct header *header) {
    struct row row = row_at(scanner_of(line, 0), delimiter);
    struct table *table = &header->table;
    row.is_wide = is_wide;
    bool is_narrow = delimiter == ' ' && !is_wide;
    if (!read_columns(parser, row, is_narrow && !has_wide_gap(line), header) ||
        (is_narrow && header->unknown >= header->named)) {
        return false;
    }
    if (header->roles & 1U << ROLE_FROM && header->roles & (1U << ROLE_TO | 1U << ROLE_OVER)) {
        table->move_columns = 0;
        return true;
    }
    if (delimiter == ' ') { /* under "Step  Move" alone, the lines need no table */
        return is_wide && table->move_columns &&
               (table->columns > 2 || table->margin || header->roles & 1U << ROLE_DISK);
    }
    /* If "disk,from" were skipped as prose, its rows would read as from,to. */
    return table->move_columns || !header->unknown;
}

bool table_read_header(struct parser *parser, struct entry *entry, struct table *table) {
    enum { LONGEST_HEADER = 4096 };
    struct text line = entry->text;
    struct header header;
    for (const char *delimiter = "|\t;, "; *delimiter && line.length <= LONGEST_HEADER;
         delimiter++) {
        bool may_be_wide = *delimiter == ' ' && has_wide_gap(line);
        if ((may_be_wide && is_header(parser, line, ' ', true, &header)) ||
            (memchr(line.bytes, *delimiter, line.length) &&
             is_header(parser, line, *delimiter, false, &header))) {
            *table = header.table;
            table->header = header.has_twins ? (struct text){0} : line;
            entry->kind = LINE_HEADER;
            entry->flaw.cause = header.has_twins ? CAUSE_NAMED_TWICE : CAUSE_NONE;
            return true;
        }
    }
    return false;
}

/* Rows */

struct cells {
    struct fields fields;
    struct text first;
    bool has_surplus;
};

static void take_cells(struct parser *parser, const struct table *table, struct row *row,
                       struct cells *cells) {
    for (struct text cell; row_take_cell(row, &cell);) {
        int column = row->cells - 1;
        struct field field = {.role = ROLE_NONE};
        if (column < TABLE_MAX_COLUMNS) {
            field = (struct field){table->role_of[column],
                                   .holds_moves = table->move_columns >> column & 1};
        }
        cells->first = column == 0 ? cell : cells->first;
        cells->has_surplus |=
            column >= table->columns && table->columns < TABLE_MAX_COLUMNS && cell.length;
        fields_take(parser, &cells->fields, field, cell);
    }
}

/* Whether the row shows the start or a total, and no move. */
static bool is_summary(struct parser *parser, const struct table *table,
                       const struct cells *cells) {
    const struct fields *fields = &cells->fields;
    const token_kinds values = TOKEN_NUMBER | TOKEN_LETTER | TOKEN_CELL | TOKEN_ARROW;
    if (fields->step > 0 || (fields->draft.values[ROLE_FROM] && fields->draft.values[ROLE_TO])) {
        return false;
    }
    token_kinds title = fields->step == NO_STEP ? kinds_in(parser, cells->first) : 0;
    bool is_start = fields->step == 0 || (title & (WORD_SOURCE | WORD_WHOLE) &&
                                          !(title & (TOKEN_NUMBER | TOKEN_LETTER | WORD_TO)));
    bool is_empty = !fields->has_place && (table->move_columns || !fields->has_garbage);
    bool is_total = title & WORD_WHOLE && !(title & TOKEN_VALUE);
    return ((is_start && is_empty) || is_total) &&
           !(fields->moves.bytes && kinds_in(parser, fields->moves) & values);
}

static enum line_kind read_cells(struct parser *parser, const struct table *table,
                                 const struct cells *cells, struct entry *entry) {
    const struct fields *fields = &cells->fields;
    if (is_summary(parser, table, cells)) {
        return LINE_POSITION;
    }
    if (!table->move_columns) {
        bool is_move = fields->has_place || fields->has_number;
        entry->flaw.cause = !is_move || fields->has_garbage
                                ? CAUSE_MISSING_VALUE
                                : fields_add_move(parser, &fields->draft);
        return !is_move ? LINE_PROSE : entry->flaw.cause ? LINE_BROKEN : LINE_MOVES;
    }
    symbol third = fields->draft.values[parser->dialect->third];
    entry->flaw.cause = fields->moves.bytes
                            ? line_read_whole(parser, fields->moves, entry->line, NULL, third)
                            : CAUSE_NOT_A_MOVE;
    if (!entry->flaw.cause) {
        return LINE_MOVES;
    }
    return fields->has_number && cells->first.length < entry->text.length ? LINE_BROKEN
                                                                          : LINE_PROSE;
}

static bool begins_with_value(struct parser *parser, struct row row) {
    struct text cell;
    symbol value = 0;
    return row_take_cell(&row, &cell) && field_value(parser, cell, &value) && value;
}

/* Reads a row in which each value is a number or a capital, and other cells have only numbers.
 * Returns its end, or NULL for any other row. */
static inline const char *scan_plain_row(const struct table *table, const char *at, const char *end,
                                         symbol values[ROLE_NONE]) {
    const char delimiter = table->delimiter;
    const char padding = delimiter == ' ' ? '.' : ' ';
    for (int column = 0; column < table->columns; column++, at++) {
        int role = table->role_of[column];
        struct scanner cell = {at, end, 0};
        if (role == ROLE_NONE) {
            while (cell.at < end && (is_digit(*cell.at) || *cell.at == padding)) {
                cell.at++;
            }
        } else if (is_digit(scanner_peek(&cell))) {
            values[role] = symbol_of(SYMBOL_NUMBER, scanner_take_digits(&cell, MOVE_LARGEST));
        } else if (role < ROLE_DISK && is_capital(scanner_peek(&cell))) {
            values[role] = symbol_of(SYMBOL_LETTER, *cell.at++ & 0x1F);
        } else {
            return NULL;
        }
        at = cell.at;
        if (at == end || *at != (column + 1 < table->columns ? delimiter : '\n')) {
            return NULL;
        }
    }
    return at;
}

/* The longest tables are of such rows, so a run of them is one entry, while its steps count up. */
static bool read_plain_rows(struct parser *parser, const struct table *table,
                            struct scanner *scanner, struct entry *entry) {
    struct scanner rows = *scanner;
    int32_t last_step = NO_STEP;
    for (const char *end;; rows.at = end, rows.line++) {
        symbol values[ROLE_NONE] = {0};
        end = scan_plain_row(table, rows.at, rows.end, values);
        int32_t step = values[ROLE_STEP] ? symbol_value(values[ROLE_STEP]) : NO_STEP;
        bool is_in_step = last_step == NO_STEP || step == last_step + 1;
        bool has_places =
            values[ROLE_FROM] && values[ROLE_TO] &&
            (has_disks(parser) ||
             symbol_is_number(values[ROLE_FROM] | values[ROLE_OVER] | values[ROLE_TO]));
        if (!end || !is_in_step || !has_places) {
            break;
        }
        struct draft draft = parser_draft(parser, rows.line, rows.at);
        for (int role = 0; role < ROLE_COUNT; role++) {
            draft.values[role] = values[role];
        }
        tape_add(&parser->tape, &draft);
        entry->step = rows.at == scanner->at ? step : entry->step;
        last_step = step;
    }
    if (rows.at == scanner->at) {
        return false;
    }
    entry->kind = LINE_MOVES;
    entry->style = STYLE_ROW;
    entry->last_step = last_step;
    entry->last_line = rows.line - 1;
    *scanner = rows;
    return true;
}

static bool read_any_row(struct parser *parser, const struct table *table, struct scanner *scanner,
                         struct entry *entry) {
    struct cells cells = {{parser_draft(parser, scanner->line, scanner->at), .step = NO_STEP},
                          .first = text_of("")};
    struct row row = row_at(*scanner, table->delimiter);
    struct tape_mark mark = parser->tape.end;
    bool is_misaligned = table->delimiter == ' ' && !row_align(&row, table, entry->text);
    if (is_misaligned && !begins_with_value(parser, row)) {
        return false; /* a sentence, such as "That took 3 moves" */
    }
    take_cells(parser, table, &row, &cells);
    entry->kind = read_cells(parser, table, &cells, entry);
    bool spans_lines = row.scanner.line > scanner->line + 1;
    if (row.is_unclosed || (spans_lines && entry->kind != LINE_MOVES)) {
        entry->flaw.cause = CAUSE_OPEN_QUOTE;
    } else if (entry->kind == LINE_PROSE) {
        parser->tape.end = mark;
        return false;
    } else if (is_misaligned || cells.has_surplus) {
        entry->flaw.cause = CAUSE_CELL_COUNT;
    }
    if (entry->flaw.cause) {
        entry->kind = LINE_BROKEN;
        parser->tape.end = mark;
    }
    entry->style = STYLE_ROW;
    entry->step = entry->last_step = cells.fields.step;
    *scanner = row.scanner;
    return true;
}

bool table_read_row(struct parser *parser, const struct table *table, struct scanner *scanner,
                    struct entry *entry) {
    bool may_be_plain =
        !table->move_columns && !table->margin && table->delimiter != '|' &&
        table->columns < TABLE_MAX_COLUMNS &&
        (table->delimiter != ' ' || !memchr(table->role_of, ROLE_NONE, (size_t)table->columns));
    return (may_be_plain && read_plain_rows(parser, table, scanner, entry)) ||
           read_any_row(parser, table, scanner, entry);
}
