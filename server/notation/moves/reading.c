#include "server/notation/moves/reading.h"

#include <stdarg.h>
#include <stdio.h>

static uint32_t line_to_report(const struct reading *reading, uint32_t line) {
    return reading->string_line ? reading->string_line : line;
}

bool reading_refuse(struct reading *reading, uint32_t line, const char *format, ...) {
    struct moves_report *report = reading->report;
    report->error_line = line_to_report(reading, line);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(report->error.text, sizeof report->error.text, format, arguments);
    va_end(arguments);
    return false;
}

bool reading_refuse_move(struct reading *reading, uint32_t line, struct text text) {
    return reading_refuse(reading, line, "\"%s\" cannot be read as a move. Write one as %s.",
                          text_excerpt(text_trim(text)).text, reading->vocabulary->examples);
}

static bool refuse_second_list(struct reading *reading, uint32_t line) {
    return reading_refuse(reading, line,
                          "A second list of moves begins here. Send one list or game at a time, "
                          "or mark the answer as moves = [...].");
}

bool reading_may_begin_list(struct reading *reading, uint32_t line) {
    return (!reading->moves && !reading->has_whole_list) || refuse_second_list(reading, line);
}

bool reading_take(struct reading *reading, struct written_move *move) {
    if (reading->has_whole_list) {
        return refuse_second_list(reading, move->line);
    }
    if (reading->gap_line) {
        return reading_refuse(reading, reading->gap_line,
                              "\"%s\" stands between two moves and is not one. Remove it, mark "
                              "the answer as moves = [...], or write it as %s.",
                              reading->gap.text, reading->vocabulary->examples);
    }
    move->line = line_to_report(reading, move->line);
    reading->moves++;
    reading->request->take(reading->request->context, move);
    return !work_failed(reading->work);
}

bool reading_skip_prose(struct reading *reading, uint32_t line, struct text prose) {
    struct moves_report *report = reading->report;
    line = line_to_report(reading, line);
    if (reading->moves && !reading->gap_line) {
        reading->gap_line = line;
        reading->gap = text_excerpt(text_trim(prose));
    }
    int count = report->skipped_count;
    if (count < MOVES_MAX_SKIPPED_LINES && (!count || report->skipped_lines[count - 1] != line)) {
        report->skipped_lines[report->skipped_count++] = line;
    }
    return !work_failed(reading->work);
}

static struct written_place hole_at(const struct pegs_layout *layout, int row, int column) {
    int hole = pegs_layout_hole_at(layout, row, column);
    return (struct written_place){hole == PEGS_NO_HOLE ? 0 : hole + 1, false};
}

static bool place_read(struct reading *reading, const struct draft *draft, enum role role,
                       struct written_place *place) {
    const struct pegs_layout *layout = reading->request->layout;
    const struct token *value = &draft->values[role];
    if (!value->kinds) {
        *place = (struct written_place){WRITTEN_ABSENT, false};
    } else if (value->kinds & TOKEN_NUMBER) {
        *place = reading_numeral(reading, value->number);
    } else if (value->kinds & TOKEN_LETTER && !layout) {
        *place = (struct written_place){value->letter, false};
    } else if (value->kinds & TOKEN_CELL && layout && layout->grid == PEGS_SQUARE) {
        *place = hole_at(layout, value->number - 1, value->letter - 1);
    } else {
        return reading_refuse(reading, draft->line, "\"%s\" is not %s.",
                              text_excerpt(value->text).text,
                              layout ? "a hole: write its number, or on a square board its cell, "
                                       "such as d4"
                                     : "a peg: write its number or its letter");
    }
    return true;
}

bool reading_take_draft(struct reading *reading, const struct draft *draft) {
    const struct token *disk = &draft->values[ROLE_DISK];
    struct written_move move = {.disk = disk->kinds ? disk->number : WRITTEN_ABSENT,
                                .line = draft->line};
    if (disk->kinds && !(disk->kinds & TOKEN_NUMBER)) {
        return reading_refuse(reading, draft->line,
                              "\"%s\" is not a disk: write its number, from 1 for the smallest.",
                              text_excerpt(disk->text).text);
    }
    if (!place_read(reading, draft, ROLE_FROM, &move.from) ||
        !place_read(reading, draft, ROLE_OVER, &move.over) ||
        !place_read(reading, draft, ROLE_TO, &move.to)) {
        return false;
    }
    bool has_direction = move.to.number != WRITTEN_ABSENT || move.over.number != WRITTEN_ABSENT;
    if (move.from.number == WRITTEN_ABSENT || !has_direction) {
        return reading_refuse(reading, draft->line, "This move has no \"%s\".",
                              move.from.number == WRITTEN_ABSENT ? "from" : "to");
    }
    return reading_take(reading, &move);
}
