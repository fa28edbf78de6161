#include "server/notation/moves/select/select.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/mentions.h"
#include "server/notation/moves/classify/runs.h"
#include "server/notation/moves/select/gather.h"
#include "server/notation/moves/select/marks.h"

/* A text in which to look for the answer. */
struct passage {
    struct scanner text;
    struct text outside;
    struct reading_aids aids;
};

struct choice {
    struct parser *parser;
    struct played played;
    uint32_t last_line;        /* of the text, of those with words */
    struct list answer, rival; /* which is the last list that the answer has replaced */
};

/* Rule 4: everything else that may be a move is accounted for. */

/* Whether the mention, with any chained to it, restates the task or repeats what the answer plays.
 * `before` of the answer's moves stand before it. */
static bool is_harmless(struct choice *choice, const struct mention *mention, int64_t before) {
    struct parser *parser = choice->parser;
    struct played *played = &choice->played;
    int64_t length = list_length(&choice->answer);
    const struct resolution *answer = played_set(played, choice->answer.moves);
    bool is_known = played_seek_mention(played, mention);
    bool is_group = mention->traits & MENTION_OF_GROUP;
    if (is_group && (!is_known || parser->dialect->is_task(parser, played->sought.moves->from,
                                                           played->sought.moves->to))) {
        return true;
    }
    if (!is_known || played_has(played, before - 1,
                                mention->traits & MENTION_LOOKS_AHEAD ? before : before - 1)) {
        return is_known;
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
    enum cause cause = line->flaw.cause;
    if (cause == CAUSE_STRAY_CELLS && answer->style != STYLE_PAIR &&
        (answer->style != STYLE_ROW || !before)) {
        return false;
    }
    if (before == 0 && (cause == CAUSE_DATE || answer->style == STYLE_LIST ||
                        answer->gap.header_line > line->flaw.line)) {
        uint32_t legal = played_set(&choice->played, answer->moves)->legal;
        return legal < 2 && legal < list_length(answer); /* it may be a title */
    }
    return before < list_length(answer) || cause == CAUSE_CUT_SHORT || cause == CAUSE_SECOND_LIST ||
           (cause == CAUSE_CUT_MOVE && line->flaw.line >= choice->last_line) ||
           (line->traits & MENTION_AFTER_MOVE &&
            (before == list_length(answer) || cause != CAUSE_OMISSION));
}

/* The first mention that is not harmless, from the line just above the answer on; or NULL. */
static const struct mention *find_overlooked(struct choice *choice) {
    const struct list *answer = &choice->answer;
    const struct mention *first = NULL;
    for (uint32_t i = 0; i < choice->parser->mention_count; i++) {
        const struct mention *mention = &choice->parser->mentions[i];
        int64_t before = (int64_t)mention->moves_before - answer->moves.start.moves;
        bool counts =
            mention->flaw.line >=
                (answer->gap.last_line ? answer->gap.last_line : answer->beginning.line) &&
            before >= 0 && !(mention->traits & (MENTION_OF_LEGAL | MENTION_CHAINED)) &&
            (!first || mention->flaw.line < first->flaw.line + (mention->traits & MENTION_BROKEN));
        if (counts && (mention->traits & MENTION_BROKEN ? may_belong(choice, mention, before)
                                                        : !is_harmless(choice, mention, before))) {
            first = mention;
        }
    }
    return first;
}

/* Rule 3: the last list is the answer. */

/* Makes the moves of a list mentions, which stand before the move at `place`. */
static void demote(struct parser *parser, struct list list, struct tape_mark place,
                   unsigned traits) {
    struct tape_mark end = parser->tape.end;
    parser->tape.end = place;
    for (struct draft move; list_length(&list);) {
        tape_read(&parser->tape, &list.moves.start, &move);
        mentions_add(parser, move.values, parser_flaw(parser, &move, CAUSE_MAY_BE_MOVE), traits);
    }
    parser->tape.end = end;
}

/* A later list replaces the answer, unless it repeats that or a stretch of it. Beside a list, a
 * lone move is no list, and neither are samples: "The last move is ...", or moves with some left
 * out. */
static void weigh(struct choice *choice, struct list list) {
    struct list *answer = &choice->answer;
    token_kinds said = list.gap.said;
    bool replaces = said & WORD_REPLACE && list_length(&list) != list_length(answer);
    bool is_sample = list_length(&list) == 1 || list.flaw_cause == CAUSE_OMISSION ||
                     (list.is_statement && list_length(&list) < list_length(answer));
    if (is_sample && list_length(answer) > 1 && !replaces) {
        demote(choice->parser, list, list.moves.start,
               list.gap.last_line || (list.is_statement && list.gap.kinds) ? 0
                                                                           : MENTION_AFTER_MOVE);
    } else if (list_length(answer) == 1 && list_length(&list) > 1 && !replaces &&
               answer->style != STYLE_LIST) {
        demote(choice->parser, *answer, list.moves.start, 0);
        list.gap.last_line = list.gap.last_line ? list.gap.last_line : answer->last_line;
        *answer = list;
    } else if (replaces || answer->flaw_cause || (list.flaw_cause && list.style == STYLE_LIST) ||
               !played_repeats(&choice->played, list.moves, answer->moves)) {
        if (list_length(answer) && (choice->rival.last_line ||
                                    !played_repeats(&choice->played, answer->moves, list.moves))) {
            choice->rival = *answer;
        }
        *answer = list;
    }
}

static bool solves(struct parser *parser, struct tape_mark start, struct tape_mark end) {
    return played_out(parser, (struct stretch){start, end}, false).solves;
}

/* The answer is never chosen for being right. But where the choice was not sure, and another would
 * solve the puzzle, a person should look before it is failed. */
static struct flaw find_unsure_choice(const struct choice *choice) {
    struct parser *parser = choice->parser;
    const struct list *answer = &choice->answer;
    const struct stretch moves = answer->moves;
    const struct stretch rival = choice->rival.moves;
    bool is_announced = answer->style == STYLE_LIST || answer->first_step == 1 ||
                        answer->gap.said & (WORD_REPLACE | WORD_RESTART);
    struct flaw flaw = answer->beginning;
    flaw.cause = CAUSE_NONE;
    if ((!answer->seam.line && !rival.end.moves && !parser->may_confuse_disks) ||
        solves(parser, moves.start, moves.end)) {
        return flaw;
    }
    if (parser->may_confuse_disks && played_out(parser, moves, true).solves) {
        flaw.cause = CAUSE_DISKS_OR_PEGS;
    } else if (answer->seam.line && (solves(parser, moves.start, answer->seam_mark) ||
                                     solves(parser, answer->seam_mark, moves.end))) {
        flaw = (struct flaw){CAUSE_UNCLEAR_START, answer->seam.line, answer->seam.text};
    } else if (rival.end.moves &&
               (solves(parser, rival.start, moves.end) || answer->first_step > 1 ||
                (!is_announced && solves(parser, rival.start, rival.end)))) {
        flaw.cause = CAUSE_UNCLEAR_START;
    }
    return flaw;
}

/* The two modes differ here alone: `lenient` takes the last of several lists. */
static void conclude(struct choice *choice, struct selection *selection) {
    const struct mention *overlooked = find_overlooked(choice);
    if (choice->rival.last_line && choice->parser->request->options.mode != READ_LENIENT) {
        selection->flaw = choice->answer.beginning;
    } else if (overlooked) {
        selection->flaw = overlooked->flaw;
        selection->flaw.cause =
            choice->played.comparisons ? overlooked->flaw.cause : CAUSE_TOO_MANY_MENTIONS;
        if (overlooked->moves_before < selection->moves.end.moves) {
            selection->moves.end.moves = overlooked->moves_before;
            selection->skips_lines = true;
        }
    } else {
        selection->flaw = find_unsure_choice(choice);
    }
}

static struct selection read_lists(struct parser *parser, struct passage passage) {
    enum { COMPARISONS_FOR_A_BYTE = 64, FEWEST_COMPARISONS = 1 << 16, FEWEST_POSITIONS = 3 };
    struct choice choice = {
        parser, .played = {parser, .comparisons = FEWEST_COMPARISONS +
                                                  COMPARISONS_FOR_A_BYTE *
                                                      scanner_rest(&passage.text).length}};
    const struct list *answer = &choice.answer;
    struct gatherer gatherer;
    struct tokens outside;
    gatherer_start(&gatherer, &choice.played, passage.text, passage.aids);
    for (struct list list; gatherer_next(&gatherer, &list);) {
        weigh(&choice, list);
    }
    choice.last_line = gatherer.gap.last_line;
    tokens_start(&outside, &parser->vocabulary, passage.outside);
    mentions_find(parser, &outside, outside.scanner.end,
                  (struct flaw){CAUSE_MAY_BE_MOVE, UINT32_MAX, passage.outside}, 0);
    struct selection selection = {list_length(answer) || gatherer.lines[LINE_HEADER],
                                  answer->skips_lines,
                                  gatherer.lines[LINE_COMMENT],
                                  answer->moves,
                                  answer->style == STYLE_ROW && answer->gap.header_line
                                      ? answer->gap.header_line
                                      : answer->beginning.line,
                                  .last_line = answer->last_line};
    if (list_length(answer)) {
        conclude(&choice, &selection);
    }
    /* Without a list, the first thing that is like a move tells why none was read. */
    for (uint32_t i = 0; !list_length(answer) && i < parser->mention_count; i++) {
        const struct mention *mention = &parser->mentions[i];
        bool is_first = !selection.flaw.cause || (selection.flaw.line == mention->flaw.line &&
                                                  mention->traits & MENTION_BROKEN);
        selection.flaw = is_first && !(mention->traits & MENTION_OF_GROUP) &&
                                 mention->flaw.cause != CAUSE_STRAY_CELLS
                             ? mention->flaw
                             : selection.flaw;
    }
    struct text text = text_trim(scanner_rest(&passage.text));
    if (!selection.flaw.cause && !list_length(answer) &&
        gatherer.lines[LINE_POSITION] >= FEWEST_POSITIONS) {
        selection.flaw = classify_first_words(passage.text, CAUSE_ONLY_POSITIONS);
    } else if (!selection.flaw.cause && list_length(answer) && gatherer.gap.said & WORD_REPLACE &&
               text.bytes[text.length - 1] == ':') {
        selection.flaw = (struct flaw){CAUSE_NOTHING_FOLLOWS, .line = gatherer.gap.last_line};
    }
    played_free(&choice.played);
    return selection;
}

/* Where lines cannot be read, looks for a run among the first few, and reads again with it. A run
 * that is doubtful is only suggested as a form, and only if that reads every line. */
static struct selection read_runs(struct parser *parser, struct passage passage) {
    enum { MOST_SAMPLES = 3 };
    struct selection selection = read_lists(parser, passage);
    enum cause cause = selection.flaw.cause;
    bool may_be_run =
        !passage.aids.form && (flaw_is_in_unknown_words(cause) || cause == CAUSE_STEPS_OR_PLACES ||
                               cause == CAUSE_DOUBTFUL_REMARK);
    struct text samples[MOST_SAMPLES];
    int count = 0;
    for (uint32_t i = 0, line = selection.flaw.line;
         may_be_run && i < parser->mention_count && count < MOST_SAMPLES; i++) {
        struct flaw sample = parser->mentions[i].flaw;
        if (sample.line >= line && sample.text.bytes >= passage.text.at &&
            sample.text.bytes < passage.text.end) {
            samples[count++] = text_cut(&sample.text, '\n');
            line = sample.line + 1;
        }
    }
    if (!count) {
        return selection;
    }
    struct template runs[MOST_SAMPLES];
    char suggestion[TEMPLATE_MAX_BYTES] = "";
    bool is_stale = false;
    for (int i = 0; i < count && !*suggestion; i++) {
        char form[TEMPLATE_MAX_BYTES];
        enum run_finding found = run_find(parser, scanner_rest(&passage.text), samples[i], form);
        if (!found ||
            !template_compile(&runs[i], text_of(form), parser->dialect, &(struct complaint){""})) {
            continue;
        }
        struct passage aided = passage;
        *(found == RUN_SURE ? &aided.aids.run : &aided.aids.form) = &runs[i];
        struct selection again = read_lists(parser, aided);
        is_stale = true;
        if (found == RUN_SURE && !again.flaw.cause) {
            return again;
        }
        passage.aids.run = passage.aids.run ? passage.aids.run : aided.aids.run;
        memcpy(suggestion, form, again.flaw.cause ? 0 : sizeof form);
    }
    selection = is_stale ? read_lists(parser, passage) : selection;
    memcpy(selection.form, suggestion, sizeof suggestion);
    return selection;
}

/* `moves = [...]` ends the working before it, but tags for a reward must hold one list alone.
 * Moves in comments count only where there is nothing else. */
static struct selection read_passage(struct parser *parser, struct passage passage,
                                     bool has_marks) {
    bool may_skip = has_marks && !passage.aids.form && parser->request->options.mode != READ_TAGGED;
    struct assignment assignment = may_skip
                                       ? marks_last_assignment(parser, scanner_rest(&passage.text))
                                       : (struct assignment){0};
    if (assignment.name) {
        scanner_advance_to(&passage.text, assignment.name);
        passage.aids.assigned = assignment.list;
    }
    struct selection selection = read_runs(parser, passage);
    passage.aids.reads_comments = !selection.is_found && !selection.flaw.cause &&
                                  selection.has_comments && !passage.aids.form;
    return passage.aids.reads_comments ? read_runs(parser, passage) : selection;
}

/* Rule 2: the last <answer> that holds a move holds the answer. */

static struct selection read_tags(struct parser *parser, struct passage whole, bool has_marks) {
    bool needs_tags = parser->request->options.mode == READ_TAGGED;
    struct scanner tag = whole.text;
    struct flaw in_words = {0}; /* an answer that is no list, such as "It cannot be done" */
    for (struct tagged tagged = {.tag = whole.text.end};
         has_marks && (tagged = marks_last_answer(text_between(whole.text.at, tagged.tag))).tag;) {
        (tag.at > tagged.tag ? scanner_retreat_to : scanner_advance_to)(&tag, tagged.tag);
        struct selection selection = read_passage(
            parser, (struct passage){scanner_of(tagged.text, tag.line), text_of(""), whole.aids},
            true);
        token_kinds said =
            selection.is_found ? TOKEN_NUMBER : field_named(parser, tagged.text).said;
        bool is_cut =
            !tagged.is_closed && !said && tagged.text.bytes + tagged.text.length == whole.text.end;
        if (!selection.flaw.cause &&
            (is_cut || (selection.is_found && needs_tags && !tagged.is_closed))) {
            selection.flaw = (struct flaw){CAUSE_OPEN_ANSWER, tag.line, scanner_rest(&tag)};
        }
        if (selection.is_found || selection.flaw.cause) {
            return selection;
        }
        if (tagged.is_closed && said & TOKEN_WORD && !(said & TOKEN_NUMBER)) {
            in_words = (struct flaw){CAUSE_OUTSIDE_TAGS, tag.line, scanner_rest(&tag)};
        }
    }
    struct selection selection = needs_tags ? (struct selection){.flaw = {CAUSE_NO_TAGS, .line = 1}}
                                            : read_passage(parser, whole, has_marks);
    selection.flaw = selection.is_found && !selection.flaw.cause ? in_words : selection.flaw;
    return selection;
}

/* Rule 1: reasoning is no part of the answer. If it never closes, the answer is cut short, unless
 * the text ends with a closed <answer>. */

struct selection select_answer(struct parser *parser, struct decoded *decoded,
                               const struct template *form, struct text outside) {
    const char *unclosed = NULL;
    bool has_marks = marks_may_count(decoded->text);
    struct text text =
        has_marks ? marks_remove_reasoning(decoded, parser->tape.work, &unclosed) : decoded->text;
    parser->text = decoded->text;
    struct passage whole = {scanner_of(parser->text, 1), outside, {.form = form}};
    struct tagged last =
        unclosed ? marks_last_answer(text_between(unclosed, whole.text.end)) : (struct tagged){0};
    bool ends_with_answer =
        last.is_closed &&
        !field_named(parser, text_between(last.text.bytes + last.text.length, whole.text.end)).said;
    scanner_advance_to(&whole.text, ends_with_answer ? last.tag : text.bytes);
    struct scanner reasoning = whole.text;
    whole.text.end = unclosed && !ends_with_answer ? unclosed : whole.text.end;
    struct selection selection = read_tags(parser, whole, has_marks);
    if (whole.text.end == unclosed && (!selection.flaw.cause || !selection.is_found)) {
        scanner_advance_to(&reasoning, unclosed);
        selection.flaw =
            (struct flaw){CAUSE_OPEN_REASONING, reasoning.line, scanner_rest(&reasoning)};
    } else if (!selection.is_found && !selection.flaw.cause) {
        selection.flaw = classify_first_words(
            text_trim(text).length ? whole.text : scanner_of(parser->text, 1), CAUSE_NO_MOVES);
    }
    return selection;
}
