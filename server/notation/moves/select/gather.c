#include "server/notation/moves/select/gather.h"

#include "server/notation/moves/classify/mentions.h"

#define SEEN(kind) (1U << (kind))
#define PARTING (SEEN(LINE_FENCE) | SEEN(LINE_HEADER) | SEEN(LINE_PROSE))
#define ANNOUNCING (WORD_RESTART | WORD_REPLACE)

static bool steps_go_on(const struct list *list, const struct list *piece) {
    return list->last_step != NO_STEP && piece->first_step == list->last_step + 1;
}

static bool starts_anew(struct played *played, const struct list *list, const struct list *piece) {
    token_kinds said = piece->gap.said;
    bool is_parted = piece->gap.kinds & PARTING;
    bool is_numbered = list->last_step != NO_STEP;
    bool is_alike = list->style == piece->style && is_numbered == (piece->first_step != NO_STEP);
    if (list->style == STYLE_LIST || piece->style == STYLE_LIST) {
        return !list->flaw_cause || piece->style == STYLE_LIST || said & ANNOUNCING;
    }
    if (steps_go_on(list, piece) || (said & WORD_PART && !(said & WORD_REPLACE))) {
        return false;
    }
    if (is_numbered && piece->first_step != NO_STEP && !list->may_have_disk_labels) {
        return piece->first_step < list->last_step + is_parted &&
               (is_parted || piece->first_step <= 1);
    }
    /* A word such as "again" may as well stand in the middle of a list. */
    return said & WORD_REPLACE || (!is_numbered && piece->first_step == 1) ||
           (said & WORD_RESTART && played_out(played->parser, piece->moves, false).legal) ||
           (piece->gap.header_line && piece->gap.kinds & PARTING & ~SEEN(LINE_HEADER)) ||
           (!is_alike && !list->flaw_cause &&
            (is_parted || (piece->gap.kinds & SEEN(LINE_BLANK) && list_length(list) > 1))) ||
           (list_length(piece) > 1 && list_length(piece) == list_length(list) &&
            played_repeats(played, piece->moves, list->moves));
}

/* True if the piece has ended a list, which is then `ended`. */
static bool end_piece(struct gatherer *gatherer, struct list *ended) {
    struct list *list = &gatherer->list;
    const struct list *piece = &gatherer->piece;
    if (!list_length(list) || !list_length(piece) || starts_anew(gatherer->played, list, piece)) {
        *ended = *list;
        *list = *piece;
        return list_length(ended);
    }
    if (!steps_go_on(list, piece) && !(piece->gap.said & WORD_PART)) {
        list->seam = piece->beginning;
        list->seam_mark = piece->moves.start;
    }
    list->moves.end = piece->moves.end;
    list->style = piece->style;
    list->last_step = piece->last_step;
    list->last_line = piece->last_line;
    list->flaw_cause = list->flaw_cause ? list->flaw_cause : piece->flaw_cause;
    list->may_have_disk_labels = piece->may_have_disk_labels;
    list->skips_lines |=
        piece->skips_lines || piece->gap.kinds & ~(SEEN(LINE_BLANK) | SEEN(LINE_FENCE));
    return false;
}

static bool add_moves(struct gatherer *gatherer, const struct entry *entry, struct stretch moves,
                      struct list *ended) {
    struct list *piece = &gatherer->piece;
    struct gap *gap = &gatherer->gap;
    bool has_ended = false;
    bool is_in_step = entry->step == NO_STEP
                          ? piece->last_step == NO_STEP || !gap->kinds
                          : entry->step >= piece->last_step || piece->may_have_disk_labels;
    if (list_length(piece) && !(gap->kinds & PARTING) && !(entry->said & ANNOUNCING) &&
        !(piece->gap.said & WORD_PROMPT) && piece->style == entry->style &&
        entry->style != STYLE_LIST && is_in_step) {
        piece->skips_lines |= gap->kinds & ~SEEN(LINE_BLANK);
    } else {
        has_ended = end_piece(gatherer, ended);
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
    return has_ended;
}

/* A lone number is the start of a move, unless it counts the moves so far and is no place. */
static bool is_count(const struct parser *parser, const struct list *piece, struct text line) {
    uint64_t number = 0;
    return text_to_number(text_trim(line), &number) &&
           (!list_length(piece) ||
            (number == list_length(piece) &&
             !parser->dialect->has_place(parser, symbol_of(SYMBOL_NUMBER, (int32_t)number))));
}

void gatherer_start(struct gatherer *gatherer, struct played *played, struct scanner text,
                    struct reading_aids aids) {
    classifier_start(&gatherer->classifier, played->parser, text, aids);
    gatherer->played = played;
    gatherer->gap = (struct gap){0};
    gatherer->piece = gatherer->list = (struct list){0};
    memset(gatherer->lines, 0, sizeof gatherer->lines);
}

bool gatherer_next(struct gatherer *gatherer, struct list *list) {
    struct parser *parser = gatherer->played->parser;
    struct gap *gap = &gatherer->gap;
    struct entry entry;
    bool has_ended = false;
    for (struct tape_mark start = parser->tape.end;
         !has_ended && classifier_next(&gatherer->classifier, &entry); start = parser->tape.end) {
        has_ended = entry.kind == LINE_MOVES &&
                    add_moves(gatherer, &entry, (struct stretch){start, parser->tape.end}, list);
        if (entry.flaw.cause && !(entry.flaw.cause == CAUSE_STRAY_CELLS &&
                                  is_count(parser, &gatherer->piece, entry.text))) {
            bool touches = !(gap->kinds & PARTING);
            mentions_add(parser, (symbol[ROLE_COUNT]){0}, entry.flaw,
                         MENTION_BROKEN | (touches ? MENTION_AFTER_MOVE : 0));
            if (touches && entry.flaw.cause != CAUSE_STRAY_CELLS && !gatherer->piece.flaw_cause) {
                gatherer->piece.flaw_cause = entry.flaw.cause;
            }
        }
        gatherer->lines[entry.kind]++;
        if (entry.kind != LINE_MOVES) {
            gap->kinds |= SEEN(entry.kind);
            gap->said |= entry.said & ~WORD_PROMPT;
            gap->last_line =
                entry.kind >= LINE_PROSE || entry.flaw.cause ? entry.line : gap->last_line;
            gap->header_line = entry.kind == LINE_HEADER ? entry.line : gap->header_line;
        }
    }
    while (!has_ended && (list_length(&gatherer->piece) || list_length(&gatherer->list))) {
        has_ended = end_piece(gatherer, list);
        gatherer->piece = (struct list){0};
    }
    return has_ended;
}
