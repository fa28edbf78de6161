#include "server/notation/moves/classify/classify.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/lists.h"
#include "server/notation/moves/classify/prose.h"
#include "server/notation/moves/select/marks.h"

/* True if it has filled in the entry. One that takes more than the line moves `rest` on. */
typedef bool recogniser(struct classifier *classifier, struct entry *entry);

struct flaw classify_first_words(struct scanner text, enum cause cause) {
    while (text.at < text.end) {
        struct flaw flaw = {cause, text.line, scanner_take_line(&text)};
        if (!line_is_empty(flaw.text)) {
            return flaw;
        }
    }
    return (struct flaw){0};
}

static bool read_empty(struct classifier *classifier, struct entry *entry) {
    struct scanner scanner = scanner_of(entry->text, 0);
    scanner_skip(&scanner, " \t");
    if (scanner.at < scanner.end &&
        !(scanner_sees(&scanner, "`~<>sS") && line_is_empty(entry->text))) {
        return false;
    }
    entry->kind = scanner.at < scanner.end ? LINE_FENCE : LINE_BLANK;
    bool is_tag = scanner_accept(&scanner, '<') && !SCANNER_ACCEPT_ANY(&scanner, "br", "hr");
    entry->said = is_tag ? WORD_REPLACE : 0; /* <draft>, <final> */
    if (entry->kind == LINE_BLANK) {
        scanner_skip(&classifier->rest, "\n");
    }
    return true;
}

static bool read_by_aid(struct classifier *classifier, struct entry *entry) {
    struct reading_aids aids = classifier->aids;
    entry->kind = LINE_MOVES;
    const struct template *template = aids.form ? aids.form : aids.run;
    return template &&
           template_read(template, classifier->parser, entry, !classifier->parser->tape.end.moves);
}

/* Under a form, and in a list of what is legal or a table of counts, no line is read as a move. */
static bool read_unplayed(struct classifier *classifier, struct entry *entry) {
    struct scanner line = scanner_of(text_trim(entry->text), 0);
    if (classifier->block == BLOCK_OF_COUNTS) {
        scanner_skip(&line, "-: |");
        scanner_skip(&line, "0123456789 |");
    }
    bool is_item =
        classifier->block == BLOCK_OF_LEGAL ? scanner_sees(&line, "-*([") : line.at == line.end;
    classifier->block = is_item ? classifier->block : BLOCK_NONE;
    if (classifier->block) {
        entry->kind = LINE_POSITION;
    } else if (classifier->aids.form) {
        prose_classify(classifier->parser, &classifier->tokens, entry);
    }
    return classifier->block || classifier->aids.form;
}

static bool read_last_shape(struct classifier *classifier, struct entry *entry) {
    return !classifier->table.delimiter &&
           shapes_read_last(&classifier->shapes, classifier->parser, entry);
}

/* But "## Moves" is a heading, "#2" and "# Step 2" are labels, "#,from,to" is a header, and "#REF!"
 * is a spreadsheet's error. */
static bool pass_comment_mark(struct parser *parser, struct scanner *line) {
    scanner_skip(line, " \t");
    if (!scanner_accept(line, '#')) {
        return scanner_sees(line, "/%;<") &&
               SCANNER_ACCEPT_ANY(line, "//", "/*", "%", "; ", ";; ", "<!--");
    }
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, scanner_rest(line));
    bool is_label =
        is_digit(scanner_peek(line)) ||
        (TOKENS_MATCH(&tokens, 0, WORD_STEP, TOKEN_NUMBER) && !tokens_see(&tokens, 2, WORD_FROM));
    return !is_label &&
           !SCANNER_ACCEPT_ANY(line, "#", ",", ";", "|", "\t", "ref!", "div/0", "n/a", "value!");
}

/* After a blank line, "# Second attempt" is Markdown's heading as much as a comment. */
static bool read_comment(struct classifier *classifier, struct entry *entry) {
    enum { LONGEST_TITLE = 40 };
    struct parser *parser = classifier->parser;
    struct scanner line = scanner_of(entry->text, entry->line);
    if (!pass_comment_mark(parser, &line)) {
        return false;
    }
    if (classifier->aids.reads_comments) {
        classifier->start.at = line.at;
        entry->text = scanner_rest(&line);
        tokens_start(&classifier->tokens, &parser->vocabulary, entry->text);
        return false;
    }
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, scanner_rest(&line));
    bool has_hash = line.at[-1] == '#';
    bool may_be_title =
        has_hash && classifier->is_after_blank && entry->text.length <= LONGEST_TITLE;
    token_kinds title = may_be_title ? kinds_in(parser, entry->text) : 0;
    entry->kind = LINE_COMMENT;
    if (tokens_see(&tokens, 0, TOKEN_ELLIPSIS)) {
        entry->kind = LINE_BROKEN;
        entry->flaw.cause = CAUSE_OMISSION;
    } else if (title & WORD_ANEW) {
        entry->kind = LINE_PROSE;
        entry->said = title;
    } else if (has_hash && !parser->tape.end.moves &&
               tokens_see(&tokens, 0, WORD_SOURCE | WORD_PIECE | WORD_STEP)) {
        table_read_header(parser, entry, &classifier->table);
    }
    return true;
}

/* A row that cannot be read is prose if it stands apart from the table, or begins with a word. */
static bool is_past_table(struct classifier *classifier, const struct entry *entry) {
    char first = *entry->text.bytes;
    bool begins_with_word =
        first == '\\' || (is_letter(first) && tokens_see(&classifier->tokens, 0, TOKEN_WORD));
    return entry->kind == LINE_BROKEN && classifier->table.has_rows &&
           (begins_with_word || entry->line > classifier->parser->last_move_line + 1);
}

static bool read_row(struct classifier *classifier, struct entry *entry) {
    struct parser *parser = classifier->parser;
    struct table *table = &classifier->table;
    struct scanner row = classifier->start;
    uint32_t mentions = parser->mention_count;
    if (!table->delimiter || classifier->is_after_list) {
        return false;
    }
    if (table->header.length == entry->text.length &&
        !memcmp(table->header.bytes, entry->text.bytes, entry->text.length)) {
        entry->kind = LINE_HEADER;
        return true;
    }
    if (!table_read_row(parser, table, &row, entry) || is_past_table(classifier, entry)) {
        entry->flaw.cause = CAUSE_NONE;
        parser->mention_count = mentions;
        return false;
    }
    if (entry->kind == LINE_BROKEN && !table->has_rows) {
        table_read_header(parser, entry, table);
    }
    if (entry->flaw.cause == CAUSE_MISSING_VALUE && !text_trim(scanner_rest(&row)).length) {
        entry->flaw.cause = CAUSE_CUT_MOVE;
    }
    table->has_rows |= entry->kind == LINE_MOVES;
    classifier->rest = row;
    return true;
}

static bool take_position(struct classifier *classifier, struct entry *entry,
                          struct scanner block) {
    if (!classifier->parser->dialect->pass_position(classifier->parser, &block)) {
        return false;
    }
    entry->kind = LINE_POSITION;
    classifier->rest = block;
    return true;
}

static bool read_position(struct classifier *classifier, struct entry *entry) {
    return take_position(classifier, entry, classifier->start);
}

static bool read_known_shape(struct classifier *classifier, struct entry *entry) {
    return shapes_read_any(&classifier->shapes, classifier->parser, entry);
}

/* A template, or a list of other things, becomes one line of prose, so that it is not read twice.
 */
static void widen_line(struct classifier *classifier, struct entry *entry, struct scanner end) {
    if (end.at > classifier->rest.at) {
        struct text last = scanner_take_line(&end);
        entry->text = text_between(entry->text.bytes, last.bytes + last.length);
        classifier->rest = end;
        tokens_start(&classifier->tokens, &classifier->parser->vocabulary, entry->text);
    }
    entry->flaw = (struct flaw){CAUSE_NONE, entry->line, entry->text};
}

static bool read_list(struct classifier *classifier, struct entry *entry) {
    struct parser *parser = classifier->parser;
    const char *assigned = classifier->aids.assigned;
    const char *opener = assigned || classifier->is_after_list
                             ? assigned
                             : list_find(parser, entry->text, &entry->said);
    if (!opener) {
        entry->said = 0;
        return false;
    }
    const uint32_t earlier_moves = parser->tape.end.moves;
    struct scanner list = classifier->start;
    classifier->aids.assigned = NULL;
    scanner_move_to(&list, opener);
    if (entry->said && take_position(classifier, entry, list)) {
        return true;
    }
    const char *end = list_read(parser, &list, entry);
    enum cause cause = entry->flaw.cause;
    bool is_empty = parser->tape.end.moves == earlier_moves;
    bool is_garbled = is_empty && !assigned && cause && cause != CAUSE_CUT_SHORT;
    bool may_be_answer = !earlier_moves && (!entry->said || entry->said & WORD_ANSWER);
    if (is_garbled && !(may_be_answer && list_has_value(parser, text_between(opener, list.end)))) {
        widen_line(classifier, entry, list);
        return false;
    }
    bool is_variable =
        is_empty || memchr(entry->text.bytes, '=', (size_t)(opener - entry->text.bytes));
    bool may_be_changed = assigned || (is_variable && !earlier_moves && !classifier->has_had_list);
    const char *change =
        may_be_changed && !cause ? marks_find_change(text_between(end, list.end)) : NULL;
    if (change) {
        entry->flaw = flaw_at(CAUSE_COMPUTED, list, change);
    } else if (!cause && is_empty && earlier_moves && entry->said & WORD_REPLACE) {
        entry->flaw.cause = CAUSE_SECOND_LIST;
    }
    entry->kind = !is_empty ? LINE_MOVES : entry->flaw.cause ? LINE_BROKEN : LINE_HEADER;
    entry->last_line = list.line;
    scanner_accept(&list, '\n');
    classifier->rest = list.at > opener ? list : classifier->rest;
    classifier->has_had_list = true;
    return true;
}

/* "source, target" is a header above "A, C", and a move above "source, spare". */
static bool read_header_of_names(struct classifier *classifier, struct entry *entry) {
    enum { LOOKAHEAD_BYTES = 100 };
    struct parser *parser = classifier->parser;
    bool may_name_role = !parser->tape.end.moves &&
                         tokens_see(&classifier->tokens, 0, TOKEN_NAME) &&
                         tokens_see(&classifier->tokens, 0, WORD_SOURCE | WORD_TARGET);
    struct scanner rest =
        scanner_of(text_up_to(scanner_rest(&classifier->rest), LOOKAHEAD_BYTES), 0);
    token_kinds below = 0;
    while (may_name_role && !(below & TOKEN_VALUE) && rest.at < rest.end) {
        below = kinds_in(parser, scanner_take_line(&rest));
    }
    if (below & TOKEN_NAME || !(below & TOKEN_VALUE) ||
        !(table_read_header(parser, entry, &classifier->table) ||
          field_named(parser, entry->text).holds_moves)) {
        return false;
    }
    entry->kind = LINE_HEADER;
    return true;
}

static bool read_own_line(struct classifier *classifier, struct entry *entry) {
    return classifier->parser->dialect->read_own_line(classifier->parser, &classifier->tokens,
                                                      entry);
}

/* The lines under some titles hold no moves: "Legal moves:", or "pegs left   games". */
static enum block block_under(const struct survey *survey, struct text title) {
    bool is_title = survey->last & (TOKEN_COLON | TOKEN_OPEN);
    bool is_in_columns =
        survey->last & TOKEN_SEMICOLON || (survey->last & WORD_ANSWER && has_wide_gap(title));
    if (!(survey->said & WORD_ANSWER)) {
        return BLOCK_NONE;
    }
    if (is_title && survey->said & WORD_LEGAL) {
        return BLOCK_OF_LEGAL;
    }
    return is_in_columns && survey->tokens > 1 && !survey->has_mention ? BLOCK_OF_COUNTS
                                                                       : BLOCK_NONE;
}

/* Whether a step in words is the title of the moves below it, and not one step among them. */
static bool is_title_of_moves(struct classifier *classifier, const struct entry *entry) {
    struct line next = {.entry = &(struct entry){0}};
    return line_peek(classifier->parser, classifier->rest, &next) &&
           (entry->step == NO_STEP || next.entry->step != entry->step + 1);
}

static void read_prose(struct classifier *classifier, struct line *line) {
    struct parser *parser = classifier->parser;
    struct entry *entry = line->entry;
    enum cause cause = entry->flaw.cause;
    uint32_t mentions = parser->mention_count;
    struct survey survey = prose_classify(parser, &classifier->tokens, entry);
    if (!cause && entry->kind != LINE_BROKEN && prose_may_be_step(parser, &survey, entry) &&
        !is_title_of_moves(classifier, entry)) {
        cause = CAUSE_MAY_BE_MOVE;
    }
    if (cause && !(survey.first & WORD_ANSWER)) { /* it began as a move */
        entry->kind = LINE_BROKEN;
        entry->flaw.cause = cause;
    }
    if (line->label.is_named || (entry->step != NO_STEP && prose_is_heading(entry->text))) {
        entry->kind = entry->kind == LINE_BLANK ? LINE_PROSE : entry->kind;
        entry->said |= WORD_PART;
    }
    classifier->block = parser->tape.end.moves ? block_under(&survey, entry->text) : BLOCK_NONE;
    bool may_be_header = survey.said & (WORD_SOURCE | WORD_STEP | WORD_ACTION | WORD_PIECE);
    bool may_complete_move = entry->kind == LINE_POSITION && survey.said & (WORD_VERB | WORD_OVER);
    bool depends_on_place = cause || survey.has_mention || may_complete_move || classifier->block ||
                            entry->step != NO_STEP ||
                            (parser->is_first_after_move && entry->kind >= LINE_PROSE);
    if (may_be_header && table_read_header(parser, entry, &classifier->table)) {
        entry->said = 0;
        parser->mention_count = mentions;
        return;
    }
    bool may_be_unread = !survey.has_mention && unread_note(&classifier->unread, parser, &survey,
                                                            entry, classifier->shapes.hash);
    if (!depends_on_place && !may_be_unread) {
        shapes_keep(&classifier->shapes, parser, line);
    }
}

static bool read_words(struct classifier *classifier, struct entry *entry) {
    struct parser *parser = classifier->parser;
    struct line line = {.entry = entry};
    struct tape_mark mark = parser->tape.end;
    uint32_t mentions = parser->mention_count;
    if (!line_read(parser, &classifier->tokens, &line)) {
        parser->mention_count = mentions;
        read_prose(classifier, &line);
        return true;
    }
    bool is_one_move = parser->tape.end.moves == mark.moves + 1 && !entry->flaw.cause;
    if (is_one_move && parser->mention_count == mentions) {
        shapes_keep(&classifier->shapes, parser, &line);
    }
    return true;
}

static recogniser *const recognisers[] = {read_last_shape, read_empty,           read_by_aid,
                                          read_comment,    read_unplayed,        read_row,
                                          read_position,   read_known_shape,     read_own_line,
                                          read_list,       read_header_of_names, read_words};

void classifier_start(struct classifier *classifier, struct parser *parser, struct scanner text,
                      struct reading_aids aids) {
    classifier->parser = parser;
    classifier->aids = aids;
    classifier->is_after_list = classifier->has_had_list = false;
    classifier->block = BLOCK_NONE;
    classifier->is_after_blank = true;
    classifier->last_move = (struct lone_move){0};
    classifier->unread = (struct unread){0};
    classifier->rest = text;
    classifier->table.delimiter = 0;
    classifier->shapes.used = 0;
    classifier->shapes.last = NULL;
    parser->tape.end = (struct tape_mark){0};
    parser->mention_count = parser->last_move_line = 0;
    parser->last_step = NO_STEP;
    parser->may_confuse_disks = parser->is_first_after_move = parser->has_disk_titles = false;
}

/* Notes what the next line needs to know of this one, whose moves begin at `mark`. */
static void remember(struct classifier *classifier, struct entry *entry, struct tape_mark mark) {
    struct parser *parser = classifier->parser;
    bool is_lone_move = parser->tape.end.moves == mark.moves + 1 && entry->style <= STYLE_SENTENCE;
    if (is_lone_move && !entry->flaw.cause && !classifier->aids.form) {
        repeats_withdraw(parser, entry, mark, classifier->rest, &classifier->last_move);
    } else if (entry->kind == LINE_MOVES || entry->said & WORD_ANEW) {
        classifier->last_move.exists = false;
    }
    if (entry->kind == LINE_MOVES) {
        parser->last_move_line = entry->last_line;
        parser->last_step = entry->last_step;
    }
    if (entry->kind >= LINE_PROSE) {
        parser->is_first_after_move = entry->kind == LINE_MOVES;
    }
    classifier->block = entry->kind == LINE_BLANK ? BLOCK_NONE : classifier->block;
    classifier->is_after_blank = entry->kind == LINE_BLANK;
    classifier->is_after_list = classifier->rest.at[-1] != '\n';
}

bool classifier_next(struct classifier *classifier, struct entry *entry) {
    struct scanner *rest = &classifier->rest;
    struct parser *parser = classifier->parser;
    if (rest->at == rest->end || work_failed(parser->tape.work)) {
        return false;
    }
    uint32_t line = rest->line;
    struct tape_mark mark = parser->tape.end;
    classifier->start = *rest;
    struct text text = scanner_take_line(rest);
    *entry = (struct entry){.step = NO_STEP, NO_STEP, line, line, text, {CAUSE_NONE, line, text}};
    tokens_start(&classifier->tokens, &parser->vocabulary, text);
#pragma GCC unroll 16
    for (size_t i = 0; i < sizeof recognisers / sizeof *recognisers; i++) {
        if (recognisers[i](classifier, entry)) {
            break;
        }
    }
    remember(classifier, entry, mark);
    return true;
}
