#include "server/notation/moves/select/select.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/mentions.h"
#include "server/notation/moves/select/gather.h"
#include "server/notation/moves/select/marks.h"
#include "server/notation/moves/select/played.h"

enum { MOST_STARTS = 8 };

struct choice {
    struct parser *parser;
    struct played played;
    struct list answer, rival; /* which is the last list that the answer has replaced */
    struct gap end;            /* the lines after the last move */
    int start_count;
    struct start {
        struct tape_mark place;
        struct flaw line;
    } starts[MOST_STARTS]; /* where a list may begin: the first few places, and the last */
};

/* Rule 4: everything else that may be a move is accounted for. */

/* Whether the mention, with any chained to it, restates the task or repeats what the answer plays.
 * `before` of the answer's moves stand before it. */
static bool is_harmless(struct choice *choice, const struct mention *mention, int64_t before) {
    struct played *played = &choice->played;
    const struct resolution *answer = played_set(played, choice->answer.moves);
    int64_t length = list_length(&choice->answer);
    bool is_group = mention->traits & MENTION_OF_GROUP;
    if (!played_seek_mention(played, mention)) {
        return is_group;
    }
    const struct plain_move *move = played->sought.moves;
    bool is_task =
        is_group && choice->parser->dialect->is_task(choice->parser, move->from, move->to);
    bool looks_ahead = mention->traits & MENTION_LOOKS_AHEAD;
    if (is_task || played_has(played, before - 1, looks_ahead ? before : before - 1)) {
        return true;
    }
    bool is_after_move = mention->traits & MENTION_AFTER_MOVE && played->sought.count == 1 &&
                         before > 0 && (is_group ? before == length : before <= length);
    /* Where the answer goes wrong or falls short, this may be the very move that it lacks. */
    bool may_be_missing = !answer->solves && !is_group && before <= answer->legal &&
                          (before > 0 || answer->legal <= 2);
    return !is_after_move && !may_be_missing && played_has(played, 0, length);
}

/* Whether a line that is broken may belong to the answer. */
static bool may_belong(struct choice *choice, const struct mention *line, int64_t before) {
    const struct list *answer = &choice->answer;
    int64_t length = list_length(answer);
    enum cause cause = line->flaw.cause;
    bool is_among_cells = answer->style == STYLE_PAIR || (answer->style == STYLE_ROW && before);
    if ((cause == CAUSE_STRAY_CELLS && !is_among_cells) ||
        (cause == CAUSE_STEPS_OR_PLACES && before)) {
        return false;
    }
    bool may_be_title = cause == CAUSE_DATE || answer->style == STYLE_LIST ||
                        answer->gap.header_line > line->flaw.line;
    if (!before && (may_be_title || cause == CAUSE_STEPS_OR_PLACES)) {
        uint32_t legal = played_set(&choice->played, answer->moves)->legal;
        return legal < 2 && legal < length;
    }
    bool ends_text = cause == CAUSE_CUT_MOVE && line->flaw.line >= choice->end.last_line;
    bool touches =
        line->traits & MENTION_AFTER_MOVE && (before == length || cause != CAUSE_OMISSION);
    return before < length || touches || ends_text || cause == CAUSE_CUT_SHORT ||
           cause == CAUSE_SECOND_LIST;
}

/* The first mention that is not harmless, from the line just above the answer on; or NULL. */
static const struct mention *find_overlooked(struct choice *choice) {
    const struct list *answer = &choice->answer;
    uint32_t first_line = answer->gap.last_line ? answer->gap.last_line : answer->beginning.line;
    const struct mention *first = NULL;
    for (uint32_t i = 0; i < choice->parser->mention_count; i++) {
        const struct mention *mention = &choice->parser->mentions[i];
        int64_t before = (int64_t)mention->moves_before - answer->moves.start.moves;
        bool counts = mention->flaw.line >= first_line && before >= 0 &&
                      !(mention->traits & (MENTION_OF_LEGAL | MENTION_CHAINED));
        if (counts && mention_precedes(mention, first) &&
            (mention->traits & MENTION_BROKEN ? may_belong(choice, mention, before)
                                              : !is_harmless(choice, mention, before))) {
            first = mention;
        }
    }
    return first;
}

/* Rule 3: the last list is the answer. */

/* Whether the piece's step, or a heading such as "Phase 2", shows that it is part of the list. */
static bool list_goes_on(const struct list *list, const struct list *piece) {
    return (list->last_step != NO_STEP && piece->first_step == list->last_step + 1) ||
           (piece->gap.said & WORD_PART && !(piece->gap.said & WORD_REPLACE));
}

static bool begins_new_list(struct choice *choice, const struct list *list,
                            const struct list *piece) {
    const struct gap *gap = &piece->gap;
    bool is_parted = gap->kinds & PARTING;
    bool was_numbered = list->last_step != NO_STEP;
    bool is_numbered = piece->first_step != NO_STEP;
    if (list->style == STYLE_LIST || piece->style == STYLE_LIST) {
        return !list->flaw_cause || piece->style == STYLE_LIST || gap->said & WORD_ANEW;
    }
    if (list_goes_on(list, piece)) {
        return false;
    }
    if (was_numbered && is_numbered && !list->may_have_disk_labels) {
        return is_parted ? piece->first_step <= list->last_step
                         : piece->first_step < list->last_step && piece->first_step <= 1;
    }
    bool changes_form =
        (list->style != piece->style || was_numbered != is_numbered) && !list->flaw_cause;
    bool stands_apart = is_parted || (gap->kinds & SEEN(LINE_BLANK) && list_length(list) > 1);
    bool has_own_header = gap->header_line && gap->kinds & PARTING & ~SEEN(LINE_HEADER);
    if (gap->said & WORD_REPLACE || (!was_numbered && piece->first_step == 1) || has_own_header ||
        (changes_form && stands_apart)) {
        return true;
    }
    /* A word such as "again" may as well stand in the middle of a list. */
    bool is_as_long = list_length(piece) > 1 && list_length(piece) == list_length(list);
    return (gap->said & WORD_RESTART && played_out(choice->parser, piece->moves, false).legal) ||
           (is_as_long && played_repeats(&choice->played, piece->moves, list->moves));
}

/* A later list replaces the answer, unless it repeats that or a stretch of it. Beside a list, a
 * lone move is only a mention, and so are samples: "The last move is ...", or moves with some left
 * out. */
static void weigh(struct choice *choice, const struct list *list) {
    struct list *answer = &choice->answer;
    uint32_t length = list_length(list);
    uint32_t old_length = list_length(answer);
    uint32_t mentions = choice->parser->mention_count;
    bool may_be_stack = length == 1 && list->gap.said & WORD_STATE; /* "C holds:" above [3, 2, 1] */
    bool replaces = list->gap.said & WORD_REPLACE && length != old_length && !may_be_stack;
    bool is_sample = length == 1 || list->flaw_cause == CAUSE_OMISSION ||
                     (list->is_statement && length < old_length);
    bool is_garbled = answer->flaw_cause || (list->flaw_cause && list->style == STYLE_LIST);
    if (!replaces && is_sample && old_length > 1) {
        bool is_apart = list->gap.last_line || (list->is_statement && list->gap.kinds);
        mentions_add_moves(choice->parser, list->moves, is_apart ? 0 : MENTION_AFTER_MOVE);
    } else if (!replaces && old_length == 1 && length > 1 && answer->style != STYLE_LIST) {
        uint32_t line_above = list->gap.last_line ? list->gap.last_line : answer->last_line;
        mentions_add_moves(choice->parser, answer->moves, 0);
        *answer = *list;
        answer->gap.last_line = line_above;
    } else if (replaces || is_garbled ||
               !played_repeats(&choice->played, list->moves, answer->moves)) {
        if (old_length && (choice->rival.last_line ||
                           !played_repeats(&choice->played, answer->moves, list->moves))) {
            choice->rival = *answer;
        }
        *answer = *list;
    }
    mentions_place(choice->parser, mentions, list->moves.start);
}

static struct flaw unclear_start(const struct list *list) {
    return (struct flaw){CAUSE_UNCLEAR_START, list->beginning.line, list->beginning.text};
}

static void note_start(struct choice *choice, const struct list *piece) {
    choice->start_count += choice->start_count < MOST_STARTS;
    choice->starts[choice->start_count - 1] =
        (struct start){piece->moves.start, unclear_start(piece)};
}

static void choose(struct choice *choice, struct gatherer *gatherer) {
    struct list list;
    struct list piece;
    for (bool has_more = gatherer_next(gatherer, &piece); has_more; weigh(choice, &list)) {
        list = piece;
        note_start(choice, &list);
        while ((has_more = gatherer_next(gatherer, &piece)) &&
               !begins_new_list(choice, &list, &piece)) {
            if (!list_goes_on(&list, &piece)) {
                note_start(choice, &piece);
            }
            list_extend(&list, &piece);
        }
    }
    choice->end = gatherer->gap;
}

/* Whether these moves, which are not just the answer, solve the puzzle. */
static bool others_solve(const struct choice *choice, struct tape_mark start,
                         struct tape_mark end) {
    const struct stretch answer = choice->answer.moves;
    bool is_answer = start.moves == answer.start.moves && end.moves == answer.end.moves;
    return start.moves < end.moves && !is_answer &&
           played_out(choice->parser, (struct stretch){start, end}, false).solves;
}

/* Where the answer could have been chosen or read in another way that would solve the puzzle. */
static struct flaw find_other_reading(const struct choice *choice) {
    const struct list *answer = &choice->answer;
    const struct stretch moves = answer->moves;
    struct flaw beginning = unclear_start(answer);
    if (choice->parser->may_confuse_disks && played_out(choice->parser, moves, true).solves) {
        return (struct flaw){CAUSE_DISKS_OR_PEGS, beginning.line, beginning.text};
    }
    if (choice->rival.last_line && answer->first_step > 1) {
        return beginning; /* of a correction, which takes the earlier steps for granted */
    }
    token_kinds title = answer->gap.said;
    /* "A common mistake:" has a word such as "mistake", but replaces nothing. */
    bool is_aside = title & WORD_EXAMPLE && !(title & (WORD_LEGAL | WORD_ANSWER));
    for (int i = 0; i < choice->start_count; i++) {
        const struct start *start = &choice->starts[i];
        struct tape_mark next = i + 1 < choice->start_count ? start[1].place : moves.end;
        bool is_within = start->place.moves > moves.start.moves;
        bool is_replaced = next.moves <= moves.start.moves && title & WORD_REPLACE && !is_aside;
        if (start->place.moves < moves.end.moves &&
            (others_solve(choice, start->place, moves.end) ||
             others_solve(choice, moves.start, start->place) ||
             (!is_replaced && others_solve(choice, start->place, next)))) {
            bool ends_within = next.moves > moves.start.moves && next.moves < moves.end.moves;
            return is_within ? start->line : ends_within ? start[1].line : beginning;
        }
    }
    return (struct flaw){0};
}

/* The answer is never chosen for being right. But where the choice was not sure, a person should
 * look before it is failed, and none of its moves is called illegal. */
static void doubt_failure(struct choice *choice, struct selection *selection) {
    struct flaw flaw = find_other_reading(choice);
    const struct resolution *answer =
        flaw.cause ? played_set(&choice->played, selection->moves) : NULL;
    if (answer && !answer->solves) {
        selection->flaw = flaw;
        selection->moves.end.moves = selection->moves.start.moves + answer->legal;
    }
}

/* Dots round a whole solution may as well be a rule, or belong to the prose. And a text that goes
 * on after half a move has not broken off there. */
static void stop_at(struct choice *choice, const struct mention *overlooked,
                    struct selection *selection) {
    bool is_outside = overlooked->moves_before == selection->moves.start.moves ||
                      overlooked->moves_before >= selection->moves.end.moves;
    selection->flaw = overlooked->flaw;
    if (!choice->played.comparisons) {
        selection->flaw.cause = CAUSE_TOO_MANY_MENTIONS;
    } else if (overlooked->flaw.cause == CAUSE_OMISSION && is_outside &&
               choice->answer.style != STYLE_LIST &&
               played_set(&choice->played, selection->moves)->solves) {
        selection->flaw.cause = CAUSE_MAY_BE_OMISSION;
    } else if (overlooked->flaw.cause == CAUSE_CUT_MOVE &&
               (overlooked->moves_before < selection->moves.end.moves ||
                overlooked->flaw.line < choice->end.last_line)) {
        selection->flaw.cause = CAUSE_NOT_A_MOVE;
    }
    if (overlooked->moves_before < selection->moves.end.moves) {
        selection->moves.end.moves = overlooked->moves_before;
        selection->skips_lines = true;
    }
}

/* Gives the selection its flaw, if it has one. Only `lenient` takes the last of several lists. */
static void conclude(struct choice *choice, struct selection *selection) {
    if (choice->rival.last_line && choice->parser->request->options.mode != READ_LENIENT) {
        selection->flaw = choice->answer.beginning;
        return;
    }
    const struct mention *overlooked = find_overlooked(choice);
    if (overlooked) {
        stop_at(choice, overlooked, selection);
    } else {
        doubt_failure(choice, selection);
    }
    if (!selection->flaw.cause && choice->end.awaits_list) {
        selection->flaw = (struct flaw){CAUSE_NOTHING_FOLLOWS, .line = choice->end.last_line};
    }
}

static struct selection read_lists(struct parser *parser, struct scanner text,
                                   struct reading_aids aids) {
    enum { FEWEST_POSITIONS = 3 };
    struct choice choice = {parser, .played = played_start(parser, scanner_rest(&text).length)};
    const struct list *answer = &choice.answer;
    struct gatherer gatherer;
    gatherer_start(&gatherer, parser, text, aids);
    choose(&choice, &gatherer);
    if (text.end == parser->text.bytes + parser->text.length) {
        mentions_find_in(parser, (struct flaw){CAUSE_MAY_BE_MOVE, UINT32_MAX, parser->outside}, 0);
    }
    bool has_header = answer->style == STYLE_ROW && answer->gap.header_line;
    struct selection selection = {.is_found = list_length(answer) || gatherer.lines[LINE_HEADER],
                                  .skips_lines = answer->skips_lines,
                                  .has_comments = gatherer.lines[LINE_COMMENT],
                                  .moves = answer->moves,
                                  .first_line =
                                      has_header ? answer->gap.header_line : answer->beginning.line,
                                  .last_line = answer->last_line,
                                  .passage = scanner_rest(&text)};
    if (list_length(answer)) {
        conclude(&choice, &selection);
    } else if (!(selection.flaw = mentions_first_flaw(parser)).cause &&
               gatherer.lines[LINE_POSITION] >= FEWEST_POSITIONS) {
        selection.flaw = classify_first_words(text, CAUSE_ONLY_POSITIONS);
    }
    played_free(&choice.played);
    return selection;
}

/* `moves = [...]` ends the working before it, but tags for a reward must hold one list alone.
 * Moves in comments count only where there is nothing else. */
static struct selection read_passage(struct parser *parser, struct scanner text,
                                     struct reading_aids aids, bool has_marks) {
    if (has_marks && !aids.form && parser->request->options.mode != READ_TAGGED) {
        aids.assigned = marks_pass_to_last_assignment(parser, &text);
    }
    struct selection selection = read_lists(parser, text, aids);
    aids.reads_comments =
        selection.has_comments && !selection.is_found && !selection.flaw.cause && !aids.form;
    return aids.reads_comments ? read_lists(parser, text, aids) : selection;
}

/* Rule 2: the last <answer> that holds a move holds the answer. */

static struct selection read_tags(struct parser *parser, struct scanner whole,
                                  struct reading_aids aids, bool has_marks) {
    bool needs_tags = parser->request->options.mode == READ_TAGGED;
    struct scanner tag = whole;
    struct flaw in_words = {0}; /* an answer that is no list, such as "It cannot be done" */
    for (struct tagged tagged = {.tag = whole.end};
         has_marks && (tagged = marks_last_answer(text_between(whole.at, tagged.tag))).tag;) {
        scanner_move_to(&tag, tagged.tag);
        struct scanner text = scanner_of(tagged.text, tag.line);
        struct selection selection = read_passage(parser, text, aids, true);
        token_kinds said = selection.is_found ? 0 : kinds_in(parser, tagged.text);
        bool must_close = selection.is_found ? needs_tags : !said && text.end == whole.end;
        if (!selection.flaw.cause && must_close && !tagged.is_closed) {
            selection.flaw = flaw_at(CAUSE_OPEN_ANSWER, tag, tag.at);
        }
        if (selection.is_found || selection.flaw.cause) {
            return selection;
        }
        if (tagged.is_closed && said & TOKEN_WORD && !(said & TOKEN_NUMBER)) {
            in_words = flaw_at(CAUSE_OUTSIDE_TAGS, tag, tag.at);
        }
    }
    if (needs_tags) {
        return (struct selection){.flaw = {CAUSE_NO_TAGS, .line = 1}};
    }
    struct selection selection = read_passage(parser, whole, aids, has_marks);
    selection.flaw = selection.is_found && !selection.flaw.cause ? in_words : selection.flaw;
    return selection;
}

/* Rule 1: reasoning is no part of the answer. If it never closes, the answer is cut short, unless
 * the text ends with a closed <answer>. */

struct selection select_answer(struct parser *parser, struct decoded *decoded,
                               struct reading_aids aids) {
    const char *unclosed = NULL;
    bool has_marks = marks_may_count(decoded->text);
    struct text text =
        has_marks ? marks_remove_reasoning(decoded, parser->tape.work, &unclosed) : decoded->text;
    parser->text = decoded->text;
    const struct scanner all = scanner_of(parser->text, 1);
    struct tagged last =
        unclosed ? marks_last_answer(text_between(unclosed, all.end)) : (struct tagged){0};
    bool ends_with_answer =
        last.is_closed &&
        !kinds_in(parser, text_between(last.text.bytes + last.text.length, all.end));
    bool is_cut = unclosed && !ends_with_answer;
    struct scanner rest = {all.at, is_cut ? unclosed : all.end, all.line};
    scanner_move_to(&rest, ends_with_answer ? last.tag : text.bytes);
    struct selection selection = read_tags(parser, rest, aids, has_marks);
    if (is_cut && (!selection.flaw.cause || !selection.is_found)) {
        selection.flaw = flaw_at(CAUSE_OPEN_REASONING, all, unclosed);
    } else if (!selection.is_found && !selection.flaw.cause) {
        selection.flaw = classify_first_words(text_trim(text).length ? rest : all, CAUSE_NO_MOVES);
    }
    return selection;
}
