#include "server/notation/pegs_position.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define LAYOUT_SPELLING "Write o for a hole and - for none, with / between rows, as in -o/ooo/-o."
#define POSITION_SPELLING "Write 1 for a peg and 0 for an empty hole, row by row."

enum { BLACK_CIRCLE = 0x25CF, WHITE_CIRCLE = 0x25CB, NO_BREAK_SPACE = 0xA0 };

/* Takes one character, or one byte that is none. */
static struct text take_character(struct text *rest, uint32_t *code_point) {
    size_t length = text_character(*rest, code_point);
    *code_point = length ? *code_point : 0;
    struct text character = {rest->bytes, length ? length : 1};
    *rest = text_after(*rest, character.length);
    return character;
}

static bool is_one_of(uint32_t code_point, const char *marks) {
    return code_point > 0 && code_point < 0x80 && strchr(marks, (int)code_point);
}

static bool is_space(uint32_t code_point) {
    return is_one_of(code_point, " \t\r\n") || code_point == NO_BREAK_SPACE;
}

bool pegs_layout_read(struct text text, struct pegs_layout *layout, char *rows,
                      struct complaint *why) {
    struct pegs_cell cell = {0, 0};
    bool has_slashes = text.length && memchr(text.bytes, '/', text.length);
    *layout = (struct pegs_layout){0};
    while (text.length) {
        uint32_t mark = 0;
        struct text character = take_character(&text, &mark);
        if (mark == '\r' || (mark == '\n' && has_slashes)) {
            continue;
        }
        mark = mark == '\n' ? '/' : mark;
        /* A space is refused too: whether it stands for a missing hole cannot be told. */
        if (!is_one_of(mark, "oO-/")) {
            return complain(why, "it has \"%s\". " LAYOUT_SPELLING, text_excerpt(character).text);
        }
        if (mark == '/' ? cell.row + 1 == PEGS_MAX_SIDE : cell.column == PEGS_MAX_SIDE) {
            return complain(why, "it is larger than %d rows by %d columns.", PEGS_MAX_SIDE,
                            PEGS_MAX_SIDE);
        }
        if (is_one_of(mark, "oO")) {
            if (layout->holes == PEGS_MAX_HOLES) {
                return complain(why, "it has more than %d holes.", PEGS_MAX_HOLES);
            }
            pegs_layout_add(layout, cell);
        }
        *rows++ = (char)tolower((int)mark);
        cell = mark == '/' ? (struct pegs_cell){(uint8_t)(cell.row + 1), 0}
                           : (struct pegs_cell){cell.row, (uint8_t)(cell.column + 1)};
    }
    *rows = '\0';
    return layout->holes > 0 || complain(why, "it has no hole. " LAYOUT_SPELLING);
}

static bool read_marks(struct text text, const struct pegs_layout *layout, pegs_position *position,
                       struct complaint *why) {
    int holes = 0;
    *position = 0;
    while (text.length) {
        uint32_t mark = 0;
        struct text character = take_character(&text, &mark);
        if (is_one_of(mark, "1xX*") || mark == BLACK_CIRCLE) {
            *position |= holes < layout->holes ? pegs_bit(holes) : 0;
            holes++;
        } else if (is_one_of(mark, "0.oO-_") || mark == WHITE_CIRCLE) {
            holes++;
        } else if (!is_space(mark) && mark != '/') {
            return complain(why, "it has \"%s\". " POSITION_SPELLING, text_excerpt(character).text);
        }
    }
    if (holes != layout->holes) {
        return complain(why, "it describes %d holes, and the board has %d. " POSITION_SPELLING,
                        holes, layout->holes);
    }
    return *position || complain(why, "it has no peg (o is an empty hole). " POSITION_SPELLING);
}

/* Letters alone, and not only those that stand for a peg or an empty hole. */
static bool is_name(struct text text) {
    bool has_other_letter = false;
    for (size_t i = 0; i < text.length; i++) {
        if (!isalpha((unsigned char)text.bytes[i])) {
            return false;
        }
        has_other_letter |= !strchr("xXoO", text.bytes[i]);
    }
    return has_other_letter;
}

bool pegs_position_read(struct text text, const struct named_layout *named, pegs_position *position,
                        struct complaint *why) {
    if (!is_name(text)) {
        return read_marks(text, &named->layout, position, why);
    }
    char names[COMPLAINT_BYTES / 2] = "";
    for (const struct pegs_pattern *pattern = pegs_patterns_of(named); pattern->name; pattern++) {
        if (text_is(text, pattern->name)) {
            *position = pegs_pattern_position(pattern);
            return true;
        }
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", pattern->name);
    }
    return *names ? complain(why, "the patterns of %s are %s. " POSITION_SPELLING,
                             pegs_name_of(named), names)
                  : complain(
                        why,
                        "this board has no named patterns (shape=english has). " POSITION_SPELLING);
}

bool pegs_hole_read(struct text text, const struct named_layout *named, int *hole,
                    struct complaint *why) {
    const char *board = named->shape ? named->shape->name : "the layout";
    uint64_t number = 0;
    if (text.length > 1 && isalpha((unsigned char)text.bytes[0]) &&
        text_to_number(text_after(text, 1), &number)) {
        int row = number <= PEGS_MAX_SIDE ? (int)number - 1 : PEGS_MAX_SIDE;
        *hole =
            pegs_layout_hole_at(&named->layout, row, tolower((unsigned char)text.bytes[0]) - 'a');
        return *hole != PEGS_NO_HOLE ||
               complain(why,
                        "%s has none in that cell. The letter is the %s and the number is the row, "
                        "so a1 is %s.",
                        board, named->layout.grid == PEGS_TRIANGLE ? "place in the row" : "column",
                        named->layout.grid == PEGS_TRIANGLE ? "the apex" : "top left");
    }
    if (!text_to_number(text, &number) || number < 1 || number > (uint64_t)named->layout.holes) {
        return complain(why, "%s has holes 1 to %d.", board, named->layout.holes);
    }
    *hole = (int)number - 1;
    return true;
}
