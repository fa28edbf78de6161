#include "server/notation/moves/puzzles/hanoi_drawing.h"

#include "solver/hanoi/position.h"

enum { MOST_LINES = 24 };

struct drawing {
    int disks, first_disk;
    int found;
    uint64_t seen[(HANOI_MAX_DISKS + 63) / 64];
};

struct drawn_line {
    int stacks;  /* innermost brackets */
    int columns; /* numbers and bars */
    bool has_bar, has_label;
};

/* Where disks count from 1, a 0 is an empty place. */
static bool add_disk(struct drawing *drawing, int32_t number) {
    int disk = number - drawing->first_disk;
    if (disk < 0) {
        return true;
    }
    if (disk >= drawing->disks || drawing->seen[disk / 64] >> disk % 64 & 1) {
        return false;
    }
    drawing->seen[disk / 64] |= (uint64_t)1 << disk % 64;
    drawing->found++;
    return true;
}

/* "1| 3 2", but not "1|3". */
static bool sees_label_bar(struct scanner scanner) {
    return scanner_accept(&scanner, '|') && scanner_sees(&scanner, " \n");
}

/* False at a letter, an arrow, or a number that is no further disk. */
static bool read_line(struct scanner *scanner, struct drawing *drawing, struct drawn_line *line) {
    bool is_open = false;
    *line = (struct drawn_line){0};
    for (int next; (next = scanner_peek(scanner)) && next != '\n';) {
        if (is_digit(next)) {
            int32_t number = scanner_take_digits(scanner, MOVE_LARGEST);
            bool is_label =
                !line->columns && (scanner_peek(scanner) == ':' || sees_label_bar(*scanner));
            line->has_label |= is_label;
            line->columns++;
            if (!is_label && !add_disk(drawing, number)) {
                return false;
            }
            continue;
        }
        if (is_letter(next) || next == '>' || next >= 0xE3 ||
            (next == 0xE2 && scanner->at[1] != '\x96')) {
            return false; /* of signs beyond ASCII, only blocks are drawn with */
        }
        line->stacks += is_open && is_among(next, "])");
        is_open = is_among(next, "[(") || (is_open && !is_among(next, "])"));
        scanner->at++;
        bool is_bar = is_among(next, "|.!") && scanner_peek(scanner) != next; /* "||" is one */
        line->columns += is_bar;
        line->has_bar |= is_bar && next == '|';
    }
    return true;
}

bool hanoi_pass_drawing(struct parser *parser, struct scanner *scanner) {
    const struct hanoi_position *start = &((const struct hanoi_puzzle *)parser->board)->start;
    bool is_one_sign = scanner->end - scanner->at < 2 || scanner->at[1] == '\n';
    if (is_one_sign || is_letter(scanner_peek(scanner))) {
        return false;
    }
    struct drawing drawing;
    drawing.disks = start->disks;
    drawing.first_disk = parser->request->options.disk_base;
    drawing.found = 0;
    for (int i = 0; i * 64 < start->disks; i++) {
        drawing.seen[i] = 0;
    }
    struct scanner ahead = *scanner;
    struct drawn_line line;
    int stacks = 0;
    int labels = 0;
    int rows = 0; /* with a column for each peg */
    bool has_bar = false;
    bool is_whole = false;
    for (int lines = 1; !is_whole && lines <= MOST_LINES && ahead.at < ahead.end &&
                        read_line(&ahead, &drawing, &line);
         lines++) {
        scanner_next(&ahead);
        stacks += line.stacks;
        labels += line.has_label;
        rows += line.columns == start->pegs;
        has_bar |= line.has_bar;
        bool has_stacks = line.stacks && stacks >= lines && stacks <= start->pegs;
        bool is_grid = rows == lines && (has_bar || (rows > 1 && !stacks && !labels));
        if ((labels < lines && rows < lines && !has_stacks) ||
            (!drawing.found && lines > start->disks + 1)) {
            break;
        }
        is_whole = drawing.found == start->disks &&
                   (stacks == start->pegs || labels == start->pegs || is_grid);
    }
    *scanner = is_whole ? ahead : *scanner;
    return is_whole;
}
