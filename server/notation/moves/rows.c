#include "server/notation/moves/rows.h"

struct row row_at(struct scanner scanner, int delimiter) {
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

/* A doubled quote closes the cell and opens it again, so it needs no case of its own. */
static void pass_quoted(struct row *row) {
    struct scanner *scanner = &row->scanner;
    while (scanner->at < scanner->end && *scanner->at == '"') {
        do {
            row->spans_lines |= scanner_next(scanner) == '\n';
        } while (scanner->at < scanner->end && *scanner->at != '"');
        row->unclosed = scanner_next(scanner) == GLYPH_END;
    }
}

bool row_take_cell(struct row *row, struct text *cell) {
    if (row->ended) {
        return false;
    }
    scanner_skip(&row->scanner, " ");
    const char *start = row->scanner.at;
    if (row->delimiter != '|') {
        pass_quoted(row);
    }
    bool parted = false;
    do {
        *cell = text_between(start, row->scanner.at);
        int passed = scanner_next(&row->scanner);
        row->ended = passed == '\n' || passed == GLYPH_END;
        parted = passed == row->delimiter && (!row->is_wide || scanner_peek(&row->scanner) == ' ');
    } while (!row->ended && !parted);
    row->column++;
    return true;
}

int row_count_cells(struct row row) {
    int count = 0;
    for (struct text cell; row_take_cell(&row, &cell);) {
        count = cell.length ? row.column : count;
    }
    return count;
}

bool row_align(struct row *row, int columns, int header_margin) {
    struct row indexed = *row;
    struct text index = {0};
    row_take_cell(&indexed, &index);
    indexed.column = 0;
    bool has_index = (size_t)row->margin + index.length <= (size_t)header_margin;
    for (int wide = 1; wide >= 0; wide--) {
        row->is_wide = indexed.is_wide = wide;
        if (has_index && row_count_cells(indexed) == columns) {
            *row = indexed;
        }
        if (row_count_cells(*row) == columns) {
            return true;
        }
    }
    return false;
}
