#include "server/notation/moves/select/gather.h"

#include "server/notation/moves/mention.h"

void list_extend(struct list *list, const struct list *piece) {
    list->moves.end = piece->moves.end;
    list->style = piece->style;
    list->last_step = piece->last_step;
    list->last_line = piece->last_line;
    list->flaw_cause = list->flaw_cause ? list->flaw_cause : piece->flaw_cause;
    list->may_have_disk_labels = piece->may_have_disk_labels;
    list->skips_lines |=
        piece->skips_lines || piece->gap.kinds & ~(SEEN(LINE_BLANK) | SEEN(LINE_FENCE));
}

static bool continues(const struct list *piece, const struct gap *gap, const struct entry *entry,
                      uint32_t moves) {
    /* A line with as many moves as all the lines above it may only sum them up. */
    bool may_sum_up = moves == list_length(piece) && piece->last_line > piece->beginning.line;
    bool is_in_step = entry->step == NO_STEP
                          ? piece->last_step == NO_STEP || !gap->kinds
                          : entry->step >= piece->last_step || piece->may_have_disk_labels;
    bool is_alike = piece->style == entry->style && entry->style != STYLE_LIST;
    bool is_parted =
        gap->kinds & PARTING || entry->said & WORD_ANEW || piece->gap.said & WORD_PROMPT;
    return list_length(piece) && is_in_step && is_alike && !is_parted && !may_sum_up;
}

/* If the moves begin a new piece, the one before it becomes `ended`. */
static void add_moves(struct gatherer *gatherer, const struct entry *entry, struct stretch moves,
                      struct list *ended) {
    struct list *piece = &gatherer->piece;
    struct gap *gap = &gatherer->gap;
    if (continues(piece, gap, entry, moves.end.moves - moves.start.moves)) {
        piece->skips_lines |= gap->kinds & ~SEEN(LINE_BLANK);
    } else {
        *ended = *piece;
        gap->said |= entry->said;
        *piece = (struct list){moves,
                               *gap,
                               {CAUSE_SECOND_LIST, entry->line, entry->text},
                               .style = entry->style,
                               entry->step,
                               .is_statement = entry->said & WORD_IS && entry->said & WORD_STEP};
    }
    piece->moves.end = moves.end;
    piece->last_step = entry->last_step;
    piece->last_line = entry->last_line;
    piece->may_have_disk_labels = entry->may_have_disk_label;
    *gap = (struct gap){0};
}

static bool ends_with_colon(struct text line) {
    while (line.length && is_among(line.bytes[line.length - 1], " \t*_")) {
        line.length--;
    }
    return line.length && line.bytes[line.length - 1] == ':';
}

/* An empty line, a fence, a step's number alone, or a move that breaks off. */
static bool may_begin_list(const struct entry *entry) {
    enum cause cause = entry->flaw.cause;
    return line_is_empty(entry->text) || (entry->kind == LINE_BLANK && entry->step != NO_STEP) ||
           cause == CAUSE_CUT_MOVE || cause == CAUSE_NOT_A_MOVE;
}

static void add_to_gap(struct gap *gap, const struct entry *entry) {
    gap->kinds |= SEEN(entry->kind);
    gap->said |= entry->said & ~WORD_PROMPT;
    if (gap->said & WORD_REPLACE && !may_begin_list(entry)) {
        gap->awaits_list = entry->kind != LINE_POSITION &&
                           !(entry->said & (WORD_STATE | WORD_PROMPT)) &&
                           ends_with_colon(entry->text);
    }
    gap->last_line = entry->kind >= LINE_PROSE || entry->flaw.cause ? entry->line : gap->last_line;
    gap->header_line = entry->kind == LINE_HEADER ? entry->line : gap->header_line;
}

/* A lone number is the start of a move, unless it counts the moves so far and is no place. */
static bool is_count(const struct parser *parser, const struct list *piece, struct text line) {
    uint64_t number = 0;
    return text_to_number(text_trim(line), &number) &&
           (!list_length(piece) ||
            (number == list_length(piece) &&
             !parser->dialect->has_place(parser, symbol_of(SYMBOL_NUMBER, (int32_t)number))));
}

static void add_flaw(struct gatherer *gatherer, const struct entry *entry) {
    struct parser *parser = gatherer->classifier.parser;
    struct list *piece = &gatherer->piece;
    bool is_stray = entry->flaw.cause == CAUSE_STRAY_CELLS;
    bool touches = !(gatherer->gap.kinds & PARTING);
    if (!is_stray || !is_count(parser, piece, entry->text)) {
        mentions_add(parser, NULL, entry->flaw,
                     MENTION_BROKEN | (touches ? MENTION_AFTER_MOVE : 0));
    }
    if (touches && !is_stray && !piece->flaw_cause) {
        piece->flaw_cause = entry->flaw.cause;
    }
}

void gatherer_start(struct gatherer *gatherer, struct parser *parser, struct scanner text,
                    struct reading_aids aids) {
    classifier_start(&gatherer->classifier, parser, text, aids);
    gatherer->gap = (struct gap){0};
    gatherer->piece = (struct list){0};
    memset(gatherer->lines, 0, sizeof gatherer->lines);
}

bool gatherer_next(struct gatherer *gatherer, struct list *piece) {
    const struct tape *tape = &gatherer->classifier.parser->tape;
    piece->moves = (struct stretch){0};
    while (!list_length(piece)) {
        struct tape_mark start = tape->end;
        struct entry entry;
        if (!classifier_next(&gatherer->classifier, &entry)) {
            *piece = gatherer->piece;
            gatherer->piece.moves = (struct stretch){0};
            break;
        }
        gatherer->lines[entry.kind]++;
        if (entry.kind == LINE_MOVES) {
            add_moves(gatherer, &entry, (struct stretch){start, tape->end}, piece);
        }
        if (entry.flaw.cause) {
            add_flaw(gatherer, &entry);
        }
        if (entry.kind != LINE_MOVES) {
            add_to_gap(&gatherer->gap, &entry);
        }
    }
    return list_length(piece);
}
