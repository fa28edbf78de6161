#include "server/notation/moves/puzzles/pegs.h"

#include "server/notation/moves/classify/line.h"
#include "server/notation/moves/classify/terms.h"
#include "solver/pegs/grade.h"

#include <stdlib.h>

#define AT (MARK_BARE | MARK_VERB | MARK_PLACE | MARK_FROM | MARK_ON)

static const struct form forms[] = {
    /* 4 over 2 to 1;  Peg 4 jumps 2 and lands in hole 1 */
    {{{AT, ROLE_FROM}, {MARK_OVER, ROLE_OVER}, {MARK_TO | MARK_ARROW | MARK_ON, ROLE_TO}}},
    /* 4 over 2 */
    {{{AT, ROLE_FROM}, {MARK_OVER, ROLE_OVER}}},
    /* 4-1;  Move peg 4 to hole 1 */
    {{{AT, ROLE_FROM}, {MARK_TO | MARK_ARROW | MARK_DASH, ROLE_TO}}},
    {{{MARK_FROM, ROLE_FROM}, {MARK_ON, ROLE_TO}}},
    {{{0}}},
};

/* Geometry */

static const struct pegs_layout *layout_of(const struct parser *parser) {
    return &((const struct pegs_puzzle *)parser->board)->board->layout;
}

/* Rows and columns count from 1. On a triangle the column is the place in the row. */
static int hole_in_cell(const struct pegs_layout *layout, int row, int column) {
    for (int hole = 0; layout->grid == PEGS_TRIANGLE && hole < layout->holes; hole++) {
        if (layout->cells[hole].row == row - 1) {
            return column < 1 ? PEGS_NO_HOLE
                              : pegs_layout_hole_at(layout, row - 1,
                                                    layout->cells[hole].column + column - 1);
        }
    }
    return pegs_layout_hole_at(layout, row - 1, column - 1);
}

static struct written_place place_of(const struct parser *parser, symbol written) {
    int32_t value = symbol_value(written);
    if (symbol_type(written) == SYMBOL_CELL) {
        int32_t cell = value % CELL_IN_BRACKETS;
        return (struct written_place){
            hole_in_cell(layout_of(parser), cell / CELL_SIDE, cell % CELL_SIDE) + 1,
            .spelling = cell == value ? SPELT_AS_CELL : SPELT_AS_ROW_COLUMN};
    }
    return (struct written_place){
        .number = written ? symbol_number(written, parser->request->options.base) : MOVE_UNNAMED};
}

static bool is_hole(const struct pegs_layout *layout, int32_t number) {
    return number >= 1 && number <= layout->holes;
}

static bool has_place(const struct parser *parser, symbol place) {
    return is_hole(layout_of(parser), place_of(parser, place).number);
}

static enum reach reach(const struct parser *parser, symbol from, symbol to) {
    const struct pegs_layout *layout = layout_of(parser);
    int32_t a = place_of(parser, from).number;
    int32_t b = place_of(parser, to).number;
    if (!is_hole(layout, a) || !is_hole(layout, b)) {
        return REACH_NONE;
    }
    int rows = layout->cells[a - 1].row - layout->cells[b - 1].row;
    int columns = layout->cells[a - 1].column - layout->cells[b - 1].column;
    bool is_in_line = !rows || !columns || (layout->grid == PEGS_TRIANGLE && rows == columns);
    int distance = abs(rows ? rows : columns);
    return !is_in_line     ? REACH_NONE
           : distance == 1 ? REACH_NEIGHBOUR
           : distance == 2 ? REACH_JUMP
                           : REACH_NONE;
}

/* Drawings */

/* A row of the board has a short field for each hole, or else is made of marks such as 0 and 1,
 * which may fill the corners too. Either may follow the row's number. */
static bool pass_row(struct scanner *scanner, int holes, bool must_be_marks) {
    enum { LONGEST_ROW = 8 * PEGS_MAX_SIDE, LONGEST_FIELD = 2 };
    int fields = 0;
    int marks = 0;
    bool are_short = !must_be_marks;
    bool are_marks = true;
    const char *start = scanner->at;
    for (int next, length = 0; (next = scanner_next(scanner)) && next != '\n';) {
        bool is_character = (next & 0xC0) != 0x80; /* and not the rest of one */
        bool is_arrow = next == '>' || (next == 0x86 && scanner->at[-2] == '\xE2');
        length = is_among(next, " \t,|[]()'\"") ? 0 : length + is_character;
        fields += length == 1 && is_character;
        marks += length && is_character;
        are_short &= length <= LONGEST_FIELD && !(length > 1 && is_letter(next));
        are_marks &= !length || marks == 1 || next >= 0x80 || is_among(next | 0x20, "012.*ox-#") ||
                     next == '_';
        if (is_arrow || !(are_short || are_marks) || scanner->at - start > LONGEST_ROW) {
            return false;
        }
    }
    return (are_short && fields == holes) ||
           (are_marks && (must_be_marks ? marks == holes : marks >= holes));
}

/* On a narrow board, rows of numbers may as well be moves. */
static bool pass_drawing(struct parser *parser, struct scanner *scanner) {
    enum { NARROWEST = 3 };
    const struct pegs_layout *layout = layout_of(parser);
    struct scanner ahead = *scanner;
    if (layout->holes > 2 * NARROWEST &&
        pass_row(&ahead, layout->holes, true)) { /* all on one line */
        *scanner = ahead;
        return true;
    }
    ahead = *scanner;
    bool fits = true;
    int widest = 0;
    int narrowest = PEGS_MAX_HOLES;
    for (int hole = 0, holes = 0; fits && hole < layout->holes; hole += holes) {
        for (holes = 1; hole + holes < layout->holes &&
                        layout->cells[hole + holes].row == layout->cells[hole].row;) {
            holes++;
        }
        widest = holes > widest ? holes : widest;
        narrowest = holes < narrowest ? holes : narrowest;
        fits = pass_row(&ahead, holes, false);
    }
    fits &= widest > NARROWEST || (widest == NARROWEST && narrowest == 1);
    *scanner = fits ? ahead : *scanner;
    return fits;
}

/* A line of /pegs/games is the pegs left, a tab, and a whole game. With one move, that number may
 * as well be a step. */
static bool read_game(struct parser *parser, struct tokens *tokens, struct entry *entry) {
    struct bookmark start = tokens_bookmark(tokens);
    if (!tokens_see(tokens, 0, TOKEN_NUMBER) || tokens_peek(tokens, 1)->gap != '\t') {
        return false;
    }
    if (tokens_see(tokens, 1, TOKEN_END) && !parser->tape.end.moves) {
        entry->kind = LINE_HEADER; /* a game without moves */
        return true;
    }
    struct line line = {.entry = entry};
    if (!line_read(parser, tokens, &line)) {
        tokens_return(tokens, start);
        return false;
    }
    entry->style = line.phrases > 1 && entry->step != NO_STEP ? STYLE_LIST : entry->style;
    return true;
}

/* "((2, 0), (0, 0))" is one jump between cells, unless it begins with a jump between holes. */
static bool read_cells(struct parser *parser, struct tokens *tokens, struct entry *entry) {
    struct term from;
    struct term to;
    if (!TOKENS_MATCH(tokens, 0, TOKEN_OPEN, TOKEN_OPEN) ||
        !term_read_value(parser, tokens, 1, &from) ||
        !term_read_value(parser, tokens, from.next + 1, &to)) {
        return false;
    }
    unsigned end = tokens_past(tokens, to.next, TOKEN_CLOSE | TOKEN_COMMA);
    symbol first = symbol_of_token(tokens_peek(tokens, 2));
    symbol second = symbol_of_token(tokens_peek(tokens, from.next - 2));
    return tokens_see(tokens, to.next, TOKEN_CLOSE) && tokens_see(tokens, end, TOKEN_END) &&
           reach(parser, from.value, to.value) == REACH_JUMP &&
           (reach(parser, first, second) != REACH_JUMP || parser->tape.has_words) &&
           line_read(parser, tokens, &(struct line){.entry = entry});
}

static bool read_own_line(struct parser *parser, struct tokens *tokens, struct entry *entry) {
    return read_game(parser, tokens, entry) || read_cells(parser, tokens, entry);
}

/* Resolving */

/* Whether the moves are jumps if 24 is row 2 and column 4, and some number is no hole. */
static bool may_be_cells(const struct parser *parser, struct stretch moves) {
    const struct pegs_layout *layout = layout_of(parser);
    bool has_stray = false;
    for (struct draft draft; moves.start.moves < moves.end.moves;) {
        tape_read(&parser->tape, &moves.start, &draft);
        symbol ends[] = {draft.values[ROLE_FROM], draft.values[ROLE_TO]};
        for (int i = 0; i < 2; i++) {
            int32_t number = symbol_number(ends[i], 1) + 11 * (1 - parser->request->options.base);
            has_stray |= !has_place(parser, ends[i]);
            ends[i] = symbol_is_number(ends[i]) ? symbol_of_cell(number / 10, number % 10) : 0;
        }
        if (layout->grid != PEGS_SQUARE || reach(parser, ends[0], ends[1]) != REACH_JUMP) {
            return false;
        }
    }
    return has_stray;
}

static void resolve(const struct parser *parser, struct stretch moves, struct resolution *result) {
    const struct pegs_puzzle *puzzle = parser->board;
    struct pegs_play play = {puzzle, .position = puzzle->start};
    struct replay replay = {&pegs_game_rules, .game = &play};
    bool is_doubtful = may_be_cells(parser, moves);
    for (struct draft draft;
         moves.start.moves < moves.end.moves && !work_failed(parser->tape.work);) {
        tape_read(&parser->tape, &moves.start, &draft);
        if (is_doubtful) {
            result->flaw = parser_flaw(parser, &draft, CAUSE_DIGITS_OR_CELLS);
            return;
        }
        struct written_move move = parser_move(parser, &draft);
        move.from = place_of(parser, draft.values[ROLE_FROM]);
        move.over = place_of(parser, draft.values[ROLE_OVER]);
        move.to = place_of(parser, draft.values[ROLE_TO]);
        if (result->plays) {
            struct claimed_move claim = {move.from.number, move.over.number, move.to.number,
                                         MOVE_UNNAMED};
            replay_move(&replay, &claim, move.line);
            move.over.number = claim.over;
            move.to.number = claim.to;
        }
        if (result->take) {
            result->take(result->context, &move);
        }
    }
    result->legal = replay.moves_played;
    result->solves = !replay.faults && pegs_goal_is_met(puzzle->goal, play.position);
}

static bool is_task(const struct parser *parser, int32_t from, int32_t to) {
    const struct pegs_puzzle *puzzle = parser->board;
    return !pegs_claimed_jump(puzzle->board, &(struct claimed_move){.from = from, .to = to});
}

static const struct dialect pegs = {
    .topic = TOPIC_PEGS,
    .place_kinds = TOKEN_NUMBER | TOKEN_CELL,
    .forms = forms,
    .third = ROLE_OVER,
    .moves = "4-1, [4, 2, 1] or \"4 over 2 to 1\"; for other words use the parameter form",
    .header = "from,over,to",
    .has_place = has_place,
    .reach = reach,
    .pass_position = pass_drawing,
    .read_own_line = read_own_line,
    .resolve = resolve,
    .is_task = is_task,
};

struct move_puzzle move_puzzle_pegs(const struct pegs_puzzle *puzzle) {
    return (struct move_puzzle){&pegs, puzzle, 0};
}
