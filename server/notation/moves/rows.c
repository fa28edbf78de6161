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
    for (struct text cell; !row.spans_lines && row_take_cell(&row, &cell);) {
        count = cell.length ? row.column : count;
    }
    return count;
}

bool row_align(struct row *row, int columns, int header_margin) {
    struct row indexed = *row;
    struct text index = {0};
    row_take_cell(&indexed, &index);
    if ((size_t)row->margin + index.length < (size_t)header_margin) {
        *row = indexed;
        row->column = 0;
    }
    row->is_wide = true;
    if (row_count_cells(*row) == columns) {
        return true;
    }
    row->is_wide = false;
    return row_count_cells(*row) == columns;
}
