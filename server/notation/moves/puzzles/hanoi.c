#include "server/notation/moves/puzzles/hanoi.h"

#include "server/notation/moves/classify/labels.h"
#include "server/notation/moves/classify/sizes.h"
#include "server/notation/moves/puzzles/hanoi_drawing.h"
#include "server/notation/moves/puzzles/hanoi_names.h"
#include "solver/hanoi/grade.h"

#define AT (MARK_BARE | MARK_VERB | MARK_PLACE | MARK_FROM | MARK_ON)
#define LINK (MARK_TO | MARK_ARROW | MARK_DASH)

static const struct form forms[] = {
    /* Move disk 1 from A to C;  Disk 1: A -> C */
    {{{MARK_PIECE, ROLE_DISK}, {AT | MARK_DASH, ROLE_FROM}, {LINK, ROLE_TO}}},
    /* Take disk 1 from A and put it on C */
    {{{MARK_PIECE, ROLE_DISK}, {MARK_FROM, ROLE_FROM}, {MARK_ON, ROLE_TO}}},
    /* Move disk 1 to C from A */
    {{{MARK_PIECE, ROLE_DISK}, {MARK_TO, ROLE_TO}, {MARK_FROM, ROLE_FROM}}},
    /* Move 1 from A to C */
    {{{MARK_VERB, ROLE_DISK}, {MARK_FROM, ROLE_FROM}, {LINK, ROLE_TO}}},
    /* From A, move disk 1 to C */
    {{{MARK_FROM, ROLE_FROM}, {MARK_PIECE, ROLE_DISK}, {MARK_TO, ROLE_TO}}},
    /* Move disk 1 to C */
    {{{MARK_PIECE, ROLE_DISK}, {MARK_TO | MARK_ARROW, ROLE_TO}}},
    /* A -> C;  Move the top disk from A to C */
    {{{AT, ROLE_FROM}, {LINK, ROLE_TO}}},
    {{{MARK_FROM, ROLE_FROM}, {MARK_ON, ROLE_TO}}},
    {{{MARK_TO, ROLE_TO}, {MARK_FROM, ROLE_FROM}}},
    {{{0}}},
};

static bool has_place(const struct parser *parser, symbol place) {
    int pegs = ((const struct hanoi_puzzle *)parser->board)->start.pegs;
    int32_t number = symbol_is_number(place) ? symbol_number(place, parser->request->options.base)
                                             : symbol_value(place);
    return symbol_type(place) == SYMBOL_NAME
               ? number >= NAME_FIRST_LISTED
               : symbol_type(place) != SYMBOL_CELL && number >= 1 && number <= pegs;
}

/* Plans in PDDL */

/* d1, disk-1, peg2, left. Returns 0 for anything else. */
static symbol take_object(struct tokens *tokens) {
    token_kinds noun = tokens_peek(tokens, 0)->kinds & (WORD_PIECE | WORD_PLACE);
    tokens_pass(tokens, noun ? 1U + tokens_see(tokens, 1, TOKEN_DASH) : 0);
    const struct token *token = tokens_peek(tokens, 0);
    bool is_disk = noun & WORD_PIECE ? token->kinds & TOKEN_NUMBER
                                     : token->kinds & TOKEN_CELL && (token->first | 0x20) == 'd';
    tokens_pass(tokens, !(token->kinds & TOKEN_END));
    return is_disk             ? symbol_of(SYMBOL_DISK, token->number)
           : noun & WORD_PIECE ? 0
                               : symbol_of_token(token);
}

/* "(move d1 d2 peg3)", "move d1 d2 peg3 (1)", "step 0: MOVE D1 D2 PEG3". */
static bool read_action(struct parser *parser, struct tokens *tokens, struct entry *entry) {
    struct bookmark start = tokens_bookmark(tokens);
    struct label label = {.step = NO_STEP};
    labels_pass_step(tokens, &label);
    struct draft draft = parser_draft(parser, entry->line, tokens_peek(tokens, 0)->at);
    bool is_bracketed = tokens_accept(tokens, TOKEN_OPEN);
    symbol disk = 0;
    if (tokens_accept(tokens, WORD_VERB)) {
        unsigned noun = tokens_see(tokens, 0, TOKEN_DASH);
        bool is_named_move_disk = tokens_see(tokens, noun, WORD_PIECE) &&
                                  !tokens_see(tokens, noun + 1, TOKEN_NUMBER | TOKEN_DASH);
        tokens_pass(tokens, is_named_move_disk ? noun + 1 : 0);
        disk = take_object(tokens);
    }
    bool is_action = symbol_type(disk) == SYMBOL_DISK &&
                     (draft.values[ROLE_FROM] = take_object(tokens)) &&
                     (draft.values[ROLE_TO] = take_object(tokens)) &&
                     (!is_bracketed || tokens_accept(tokens, TOKEN_CLOSE));
    bool has_cost = is_action && TOKENS_MATCH(tokens, 0, TOKEN_OPEN, TOKEN_ANY, TOKEN_CLOSE);
    if (!is_action ||
        !tokens_see(tokens, has_cost ? 3 : 0, TOKEN_END | TOKEN_SEMICOLON | TOKEN_HASH) ||
        TOKENS_MATCH(tokens, 0, TOKEN_SEMICOLON, TOKEN_OPEN | WORD_VERB)) {
        tokens_return(tokens, start);
        return false;
    }
    draft.values[ROLE_DISK] = symbol_of(SYMBOL_NUMBER, symbol_value(disk));
    tape_add(&parser->tape, &draft);
    entry->kind = LINE_MOVES;
    entry->style = STYLE_SENTENCE;
    entry->step = entry->last_step = label.step;
    return true;
}

/* Resolving */

/* A plan names a peg by a disk that is on it, so its moves are followed on a board. */
struct follower {
    struct hanoi_position board;
    bool has_left_rules; /* so the board no longer shows what the plan's author had in mind */
};

/* The disk must be directly beneath the one that leaves, or on top for one that lands. */
static bool peg_under(const struct follower *follower, int32_t named, int moved, bool lands,
                      struct written_place *place) {
    const struct hanoi_position *board = &follower->board;
    int disk = named - 1;
    if (disk < 0 || disk >= board->disks) {
        return false;
    }
    *place = (struct written_place){.number = board->peg_of[disk] + 1};
    for (int above = 0; above < disk && !follower->has_left_rules; above++) {
        if (board->peg_of[above] == board->peg_of[disk] && above != moved &&
            (lands || above > moved)) {
            return false;
        }
    }
    return lands || disk > moved || follower->has_left_rules;
}

/* False if the move is illegal. May fill in the disk or the peg that it leaves unnamed. */
static bool follow(struct follower *follower, enum hanoi_rules rules, struct written_move *move,
                   bool fills_in) {
    struct claimed_move claim = {move->from.number, MOVE_UNNAMED, move->to.number, move->disk};
    follower->has_left_rules =
        follower->has_left_rules || hanoi_judge_claim(rules, &follower->board, &claim);
    if (!follower->has_left_rules) {
        follower->board.peg_of[claim.disk - 1] = (uint8_t)(claim.to - 1);
        move->from.number = fills_in ? claim.from : move->from.number;
        move->disk = fills_in ? claim.disk : move->disk;
    }
    return !follower->has_left_rules;
}

static enum cause resolve_place(const struct parser *parser, const struct peg_names *names,
                                const struct follower *follower, symbol written, bool lands,
                                struct written_move *move) {
    const struct move_options *options = &parser->request->options;
    struct written_place *place = lands ? &move->to : &move->from;
    if (symbol_type(written) == SYMBOL_DISK) {
        int moved = move->disk == MOVE_UNNAMED ? -1 : move->disk - 1;
        return peg_under(follower, symbol_number(written, options->disk_base), moved, lands, place)
                   ? CAUSE_NONE
                   : CAUSE_MISPLACED_DISK;
    }
    *place = (struct written_place){.number = MOVE_UNNAMED};
    return !written || peg_names_resolve(parser, names, written, place) ? CAUSE_NONE
           : options->names.length                                      ? CAUSE_NOT_AMONG_NAMES
                                                                        : CAUSE_UNKNOWN_NAMES;
}

/* A size that several disks have must fit the disk that is on top. */
static bool top_disk_fits(const struct follower *follower, int32_t from, symbol size,
                          int disk_base) {
    bool has_peg = from >= 1 && from <= follower->board.pegs && !follower->has_left_rules;
    int top = has_peg ? hanoi_top(&follower->board, from - 1) : HANOI_NO_DISK;
    return from != MOVE_UNNAMED && (top == HANOI_NO_DISK || size_fits(size, top + disk_base));
}

static enum cause resolve_words(const struct parser *parser, const struct peg_names *names,
                                const struct follower *follower, struct draft draft,
                                bool swaps_disks, struct written_move *move) {
    int disk_base = parser->request->options.disk_base;
    symbol from = draft.values[ROLE_FROM];
    symbol label = names->labels_count_up || draft.values[ROLE_DISK] ? 0 : draft.values[ROLE_LABEL];
    symbol disk = draft.values[ROLE_DISK] | label;
    symbol to = draft.values[ROLE_TO];
    if (swaps_disks) {
        bool is_triple = from && disk; /* which may be from, to and disk */
        from = disk;
        disk = draft.values[is_triple ? ROLE_TO : ROLE_FROM];
        to = draft.values[is_triple ? ROLE_FROM : ROLE_TO];
    }
    bool is_vague = symbol_type(disk) == SYMBOL_SIZE;
    move->disk = disk && !is_vague ? symbol_number(disk, disk_base) : MOVE_UNNAMED;
    if (label && move->disk > parser->request->puzzle.disks) {
        return CAUSE_STEPS_OR_DISKS;
    }
    enum cause cause = resolve_place(parser, names, follower, from, false, move);
    if (!cause && is_vague && !top_disk_fits(follower, move->from.number, disk, disk_base)) {
        return CAUSE_UNCLEAR_SIZE;
    }
    return cause ? cause : resolve_place(parser, names, follower, to, true, move);
}

static void resolve(const struct parser *parser, struct stretch moves, struct resolution *result) {
    const struct hanoi_puzzle *puzzle = parser->board;
    const struct move_options options = parser->request->options;
    const bool has_numbers_only =
        !parser->tape.has_words && !options.names.length && !result->swaps_disks;
    struct written_move move = parser_move(parser, &(struct draft){0});
    struct peg_names names;
    struct follower follower = {.board = puzzle->start};
    peg_names_find(parser, moves, &result->letters, &names);
    const bool follows = result->plays || names.needs_board;
    for (struct draft draft;
         moves.start.moves < moves.end.moves && !work_failed(parser->tape.work);) {
        tape_read(&parser->tape, &moves.start, &draft);
        const symbol *values = draft.values;
        enum cause cause = CAUSE_NONE;
        move.line = draft.line;
        move.before.length = draft.offset;
        if (has_numbers_only && values[ROLE_FROM] && values[ROLE_TO]) {
            move.disk = values[ROLE_DISK] ? symbol_number(values[ROLE_DISK], options.disk_base)
                                          : MOVE_UNNAMED;
            move.from.number = symbol_number(values[ROLE_FROM], options.base);
            move.to.number = symbol_number(values[ROLE_TO], options.base);
        } else if ((cause = resolve_words(parser, &names, &follower, draft, result->swaps_disks,
                                          &move))) {
            result->flaw = parser_flaw(parser, &draft, cause);
            return;
        }
        if (follows) {
            result->legal += follow(&follower, puzzle->rules, &move, result->plays);
        }
        if (result->take ? !result->take(result->context, &move) && has_numbers_only
                         : follower.has_left_rules) {
            result->untaken = moves.end.moves - moves.start.moves;
            return;
        }
    }
    result->solves =
        follows && !follower.has_left_rules && !hanoi_unsettled(&follower.board, &puzzle->goal);
}

static bool is_task(const struct parser *parser, int32_t from, int32_t to) {
    const struct hanoi_puzzle *puzzle = parser->board;
    int largest = puzzle->start.disks ? puzzle->start.disks - 1 : 0;
    return from < 0 || to < 0 || from > puzzle->start.pegs || to > puzzle->start.pegs ||
           to == puzzle->goal.peg_of[largest] + 1;
}

static const struct dialect hanoi = {
    .topic = TOPIC_HANOI,
    .place_kinds = TOKEN_VALUE,
    .forms = forms,
    .third = ROLE_DISK,
    .moves = "A->C, 1-3, [1, 1, 3] or \"Move disk 1 from A to C\"; for other words use the "
             "parameter form, and for other names of pegs, names",
    .header = "disk,from,to",
    .has_place = has_place,
    .pass_position = hanoi_pass_drawing,
    .read_own_line = read_action,
    .resolve = resolve,
    .is_task = is_task,
};

struct move_puzzle move_puzzle_hanoi(const struct hanoi_puzzle *puzzle) {
    return (struct move_puzzle){&hanoi, puzzle, puzzle->start.disks};
}
