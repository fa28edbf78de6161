#include "server/notation/moves/select/select.h"

#include "server/notation/moves/classify/classify.h"
#include "server/notation/moves/select/runs.h"

#define SEEN(kind) (1U << (kind))
#define PROSE_KINDS (SEEN(LINE_PROSE) | SEEN(LINE_DATE))
#define PARTING_KINDS (PROSE_KINDS | SEEN(LINE_FENCE) | SEEN(LINE_HEADING) | SEEN(LINE_HEADER))

/* The lines between two moves, or before the first, or after the last. */
struct gap {
    unsigned kinds, hints;
    bool has_barrier; /* a line that ends the run before it, so that later ones do not touch it */
    struct flaw touching; /* the first line that may belong to that run, if it touches it */
    struct flaw hazard;   /* the first such line anywhere */
    struct flaw prose;    /* the first prose */
    struct entry last; /* the last line, of those that are neither blank nor comment nor position */
};

/* Moves gather in `piece` until a gap parts them from the next. A piece goes on `run`, or begins a
 * new one; and a run that has ended is weighed against `answer`. None of this depends on the mode,
 * so the two agree wherever `strict` has no objection. */
struct selector {
    struct parser *parser;
    struct flaw rivalry; /* why `strict` cannot take the last of several lists */
    struct run piece, run, answer;
    struct gap before_piece, gap;
    struct selection selection;
};

/* Whether a line that is no move is numbered or bulleted as one with this run. */
static bool is_in_step(const struct entry *entry, const struct run *run, bool is_after) {
    return entry->step != NO_STEP &&
           (is_after ? run->last_step != NO_STEP && entry->step == run->last_step + 1
                     : entry->step + 1 == run->first_step);
}

static bool is_fellow_item(const struct entry *entry, const struct run *run, bool is_after) {
    return (entry->kind == LINE_PROSE || entry->kind == LINE_BROKEN) &&
           (is_in_step(entry, run, is_after) || (entry->hints & HINT_BULLET && run->has_bullet));
}

/* A lone number that counts the moves so far, and cannot be the start of one more. */
static bool is_count(const struct selector *selector, const struct entry *entry) {
    const struct run *piece = &selector->piece;
    struct scanner digits = scanner_of(entry->text, 0);
    while (digits.at < digits.end && !is_digit(*digits.at)) {
        digits.at++;
    }
    uint32_t number = (uint32_t)scanner_take_digits(&digits, MOVE_LARGEST);
    bool may_be_place =
        piece->has_numerals && piece->style != STYLE_SENTENCE && piece->style != STYLE_LIST &&
        (piece->style == STYLE_ROW ||
         selector->parser->dialect->has_place(selector->parser,
                                              symbol_of(SYMBOL_NUMBER, (int32_t)number)));
    return !may_be_place && (number == run_length(piece) ||
                             number == run_length(piece) + run_length(&selector->run));
}

/* Why a line beside a run may belong to it, or CAUSE_NONE. */
static enum cause hazard_of(const struct selector *selector, const struct entry *entry,
                            bool is_after) {
    const struct run *run = &selector->piece;
    switch (entry->kind) {
    case LINE_BROKEN:
        return entry->flaw.cause;
    case LINE_FRAGMENT:
        return is_after ? entry->flaw.cause : CAUSE_NONE;
    case LINE_NUMBER:
        return (is_after ? !is_count(selector, entry) : entry->hints & HINT_TWO_CELLS)
                   ? CAUSE_NOT_A_MOVE
                   : CAUSE_NONE;
    case LINE_PROSE:
    case LINE_HEADING:
        if (entry->hints & HINT_MOTION && is_in_step(entry, run, is_after)) {
            return CAUSE_NOT_A_MOVE;
        }
        return entry->hints & (HINT_MOVE | (is_after ? HINT_ORDER : 0) |
                               (run->has_numerals ? HINT_NUMBERS : 0) |
                               (run->style == STYLE_PAIR ? HINT_TWO_CELLS : 0))
                   ? CAUSE_MAY_BE_MOVE
                   : CAUSE_NONE;
    default:
        return CAUSE_NONE;
    }
}

static void note(struct flaw *first, struct flaw flaw) {
    *first = first->cause ? *first : flaw;
}

/* A line at either end that merely may be a move does not break the run off. */
static void note_at_end(struct run *run, struct flaw flaw) {
    note(flaw.cause == CAUSE_MAY_BE_MOVE ? &run->doubt : &run->flaw, flaw);
}

static struct flaw strict_flaw(const struct run *run) {
    bool is_doubt_first =
        run->doubt.cause && (!run->flaw.cause || run->doubt.line < run->flaw.line);
    return is_doubt_first ? run->doubt : run->flaw;
}

static void add_to_gap(struct selector *selector, struct entry *entry) {
    struct gap *gap = &selector->gap;
    selector->selection.has_comments |= entry->kind == LINE_COMMENT;
    selector->selection.has_empty_list |= entry->kind == LINE_HEADER;
    gap->kinds |= SEEN(entry->kind);
    if (entry->kind == LINE_BLANK || entry->kind == LINE_COMMENT || entry->kind == LINE_POSITION) {
        return;
    }
    if (entry->kind == LINE_DATE &&
        (gap->last.kind == LINE_DATE || gap->last.flaw.cause == CAUSE_DATE)) {
        entry->kind = LINE_BROKEN; /* one date is a title, but two in a row are a column */
        entry->flaw = (struct flaw){CAUSE_DATE, gap->last.flaw.line, gap->last.flaw.text};
    }
    if (entry->kind == LINE_HEADER && entry->flaw.cause) {
        entry->kind = LINE_BROKEN;
    }
    if (!selector->selection.sample &&
        (entry->kind == LINE_BROKEN || entry->hints & (HINT_MOVE | HINT_NUMBERS))) {
        selector->selection.sample = entry->text.bytes;
        selector->selection.flaw = entry->kind == LINE_BROKEN
                                       ? entry->flaw
                                       : (struct flaw){CAUSE_NOT_A_MOVE, entry->line, entry->text};
    }
    if (selector->piece.exists && !gap->hazard.cause) {
        gap->hazard = entry->flaw;
        gap->hazard.cause = hazard_of(selector, entry, true);
        gap->touching = gap->has_barrier ? gap->touching : gap->hazard;
        selector->piece.is_item |=
            !gap->has_barrier && is_fellow_item(entry, &selector->piece, true);
        gap->has_barrier |=
            entry->kind != LINE_NUMBER && entry->kind != LINE_DATE && !(entry->hints & HINT_PART);
    }
    if (SEEN(entry->kind) & PROSE_KINDS && !gap->prose.cause) {
        gap->prose = (struct flaw){CAUSE_BETWEEN_MOVES, entry->line, entry->text};
    }
    gap->hints |= entry->hints;
    gap->last = *entry;
}

/* Weighs a run that has ended against the answer so far. */
static void end_run(struct selector *selector, const struct gap *after) {
    struct run *run = &selector->run;
    struct run *answer = &selector->answer;
    note_at_end(run, after->touching);
    if (!run->exists || (answer->exists && run_is_mention(run, answer))) {
        return;
    }
    bool has_rival = answer->exists && !run_is_mention(answer, run);
    bool is_repeated = has_rival && runs_are_equal(selector->parser, answer, run);
    if (has_rival && !is_repeated) {
        note(&selector->rivalry, strict_flaw(answer));
        note(&selector->rivalry,
             (struct flaw){CAUSE_SECOND_LIST, run->first_line, run->first_text});
    }
    if (!is_repeated || strict_flaw(answer).cause) {
        *answer = *run;
    }
}

static bool steps_go_on(const struct run *run, const struct run *piece) {
    return run->last_step != NO_STEP && piece->first_step == run->last_step + 1;
}

/* Labels such as 1, 2, 1, 3 go back too, but they are disks. */
static bool steps_start_again(const struct run *run, const struct run *piece, bool is_parted) {
    return is_parted
               ? run->counts_up && piece->first_step <= run->last_step
               : run->counts_up && piece->counts_up && run_length(piece) > 1 &&
                     piece->first_step < run->last_step && piece->first_step <= run->first_step;
}

static bool starts_anew(const struct run *run, const struct gap *gap, const struct run *piece) {
    bool is_parted = gap->kinds & PARTING_KINDS;
    bool has_new_table =
        gap->kinds & SEEN(LINE_HEADER) && gap->kinds & PARTING_KINDS & ~SEEN(LINE_HEADER);
    bool is_numbered_alike = (piece->first_step == NO_STEP) == (run->last_step == NO_STEP);
    if (run->style == STYLE_LIST || piece->style == STYLE_LIST) {
        return !run->flaw.cause || piece->style == STYLE_LIST || gap->hints & HINT_RESTART;
    }
    if (steps_go_on(run, piece)) {
        return false;
    }
    if (gap->hints & (HINT_RESTART | HINT_PART) || has_new_table) {
        return gap->hints & HINT_RESTART || !(gap->hints & HINT_PART);
    }
    if (piece->first_step != NO_STEP && run->last_step != NO_STEP) {
        return steps_start_again(run, piece, is_parted);
    }
    if (run->is_item != piece->is_item && gap->kinds & PROSE_KINDS &&
        (!is_numbered_alike || run->has_bullet != piece->has_bullet)) {
        return true;
    }
    if (run->flaw.cause || (run->style == piece->style && (is_numbered_alike || !is_parted))) {
        return false;
    }
    return run->style == STYLE_ROW || piece->style == STYLE_ROW || is_parted ||
           (run_length(piece) > 1 && (run->last_piece_length > 1 || gap->kinds & SEEN(LINE_BLANK)));
}

static bool repeats(const struct selector *selector) {
    const struct run *run = &selector->run;
    const struct run *piece = &selector->piece;
    const struct gap *gap = &selector->before_piece;
    bool is_set_apart =
        run->style != piece->style || (gap->kinds & PARTING_KINDS && !(gap->hints & HINT_PART));
    return run_length(piece) > 1 && is_set_apart && !steps_go_on(run, piece) &&
           runs_are_equal(selector->parser, run, piece);
}

static void end_piece(struct selector *selector) {
    struct run *run = &selector->run;
    struct run *piece = &selector->piece;
    const struct gap *gap = &selector->before_piece;
    if (!piece->exists) {
        return;
    }
    bool is_other_table = piece->style == STYLE_PAIR && gap->last.hints & HINT_TWO_CELLS &&
                          gap->last.kind == LINE_PROSE;
    piece->is_item = (piece->is_item && run_length(piece) == 1) || is_other_table;
    if (!run->exists || starts_anew(run, gap, piece) || repeats(selector)) {
        end_run(selector, gap);
        *run = *piece;
        struct flaw before = gap->last.flaw;
        before.cause = hazard_of(selector, &gap->last, false);
        bool is_first =
            piece->style == STYLE_LIST || (piece->first_step != NO_STEP && piece->first_step <= 1 &&
                                           !is_in_step(&gap->last, piece, false));
        if (!is_first && before.cause == CAUSE_MAY_BE_MOVE) {
            run->doubt = before;
        } else if (!is_first && before.cause) {
            run->flaw = before;
            run->moves.end = run->moves.start;
        }
        run->last_piece_length = run_length(piece);
        return;
    }
    note(&run->flaw, gap->hazard);
    if (!run->flaw.cause && (!steps_go_on(run, piece) || gap->hints & HINT_RESTART)) {
        note(&run->doubt, gap->prose);
    }
    run_extend(run, piece);
    run->skips_lines |= (gap->kinds & ~(SEEN(LINE_BLANK) | SEEN(LINE_FENCE))) != 0;
}

static void add_moves(struct selector *selector, const struct entry *entry,
                      struct tape_mark start) {
    struct run *piece = &selector->piece;
    struct gap *gap = &selector->gap;
    bool goes_on = piece->exists && !piece->flaw.cause && !gap->hazard.cause &&
                   !(gap->kinds & PARTING_KINDS) && piece->style == entry->style &&
                   entry->style != STYLE_LIST && !(entry->hints & HINT_RESTART) &&
                   (entry->step == NO_STEP || entry->step >= piece->last_step);
    if (!goes_on) {
        end_piece(selector);
        selector->before_piece = *gap;
        selector->before_piece.hints |= entry->hints & HINT_RESTART;
        *piece = run_begin(selector->parser, entry, start);
        piece->is_item = is_fellow_item(&gap->last, piece, false);
        piece->first_line = gap->last.kind == LINE_HEADER && entry->style == STYLE_ROW
                                ? gap->last.line
                                : entry->line;
    }
    piece->counts_up &= !goes_on || entry->step == piece->last_step + 1;
    piece->skips_lines |= goes_on && gap->kinds & ~SEEN(LINE_BLANK);
    piece->moves.end = selector->parser->tape.end;
    piece->last_step = entry->last_step;
    piece->last_line = entry->last_line;
    if (entry->flaw.cause) {
        piece->flaw = entry->flaw;
    }
    if (gap->kinds) {
        *gap = (struct gap){.last.step = NO_STEP};
    }
}

struct selection select_moves(struct parser *parser, struct scanner text,
                              const struct template *form, bool reads_comments) {
    struct selector selector = {parser, .gap.last.step = NO_STEP};
    struct classifier classifier;
    struct entry entry;
    classifier_start(&classifier, parser, text, form, reads_comments);
    for (struct tape_mark start = parser->tape.end; classifier_next(&classifier, &entry);
         start = parser->tape.end) {
        if (entry.kind == LINE_MOVES) {
            add_moves(&selector, &entry, start);
        } else {
            add_to_gap(&selector, &entry);
        }
    }
    end_piece(&selector);
    end_run(&selector, &selector.gap);
    const struct run *answer = &selector.answer;
    struct selection selection = selector.selection;
    if (answer->exists) {
        selection.is_found = true;
        selection.skips_lines = answer->skips_lines;
        selection.moves = answer->moves;
        selection.first_line = answer->first_line;
        selection.last_line = answer->last_line;
        note(&selector.rivalry, strict_flaw(answer));
        selection.flaw = parser->request->options.lenient ? answer->flaw : selector.rivalry;
    }
    return selection;
}
