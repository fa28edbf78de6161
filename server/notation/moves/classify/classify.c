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
    entry->said = scanner_accept(&scanner, '<') && !scanner_accept_spelling(&scanner, "br") &&
                          !scanner_accept_spelling(&scanner, "hr")
                      ? WORD_REPLACE
                      : 0;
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

/* "## Moves" is a heading, "#2" and "# Step 2" are labels, and "#,from,to" is a header, and
 * "#REF!" is a spreadsheet's error. */
static bool pass_comment_mark(struct parser *parser, struct scanner *line) {
    scanner_skip(line, " \t");
    if (scanner_accept(line, '#')) {
        struct tokens tokens;
        tokens_start(&tokens, &parser->vocabulary, scanner_rest(line));
        return !scanner_sees(line, "#,;|\t") && !is_digit(scanner_peek(line)) &&
               !scanner_accept_spelling(line, "ref!") && !scanner_accept_spelling(line, "div/0") &&
               !scanner_accept_spelling(line, "n/a") && !scanner_accept_spelling(line, "value!") &&
               !(tokens_see(&tokens, 0, WORD_STEP) && tokens_see(&tokens, 1, TOKEN_NUMBER) &&
                 !tokens_see(&tokens, 2, WORD_FROM));
    }
    return scanner_sees(line, "/%;<") &&
           (scanner_accept_spelling(line, "//") || scanner_accept_spelling(line, "/*") ||
            scanner_accept(line, '%') || scanner_accept_spelling(line, "; ") ||
            scanner_accept_spelling(line, ";; ") || scanner_accept_spelling(line, "<!--"));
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
    entry->kind = LINE_COMMENT;
    if (tokens_see(&tokens, 0, TOKEN_ELLIPSIS)) {
        entry->kind = LINE_BROKEN;
        entry->flaw.cause = CAUSE_OMISSION;
    } else if (classifier->is_after_blank && line.at[-1] == '#' &&
               entry->text.length <= LONGEST_TITLE && kinds_in(parser, entry->text) & WORD_ANEW) {
        entry->kind = LINE_PROSE;
        entry->said = kinds_in(parser, entry->text);
    } else if (!parser->tape.end.moves && line.at[-1] == '#' &&
               tokens_see(&tokens, 0, WORD_SOURCE | WORD_PIECE | WORD_STEP)) {
        table_read_header(parser, entry, &classifier->table);
    }
    return true;
}

/* A row that cannot be read is prose if it stands apart from the table, or begins with a word. */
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
    if (!table_read_row(parser, table, &row, entry) ||
        (entry->kind == LINE_BROKEN && table->has_rows &&
         (entry->line > parser->last_move_line + 1 || *entry->text.bytes == '\\' ||
          (is_letter(*entry->text.bytes) && tokens_see(&classifier->tokens, 0, TOKEN_WORD))))) {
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

static bool read_position(struct classifier *classifier, struct entry *entry) {
    struct scanner block = classifier->start;
    if (!classifier->parser->dialect->pass_position(classifier->parser, &block)) {
        return false;
    }
    entry->kind = LINE_POSITION;
    classifier->rest = block;
    return true;
}

static bool read_known_shape(struct classifier *classifier, struct entry *entry) {
    return shapes_read_any(&classifier->shapes, classifier->parser, entry);
}

/* Whether these words may introduce a list: "", "The answer is", "X =", "Result: (1,". */
static bool introduces_list(struct parser *parser, struct text words, token_kinds *said) {
    struct tokens tokens;
    token_kinds last = TOKEN_COLON;
    tokens_start(&tokens, &parser->vocabulary, words);
    for (*said = 0; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        if (last & TOKEN_COLON && tokens_see(&tokens, 0, TOKEN_OPEN) &&
            tokens_see(&tokens, 2, TOKEN_COMMA) && tokens_see(&tokens, 3, TOKEN_END)) {
            break;
        }
        last = tokens_peek(&tokens, 0)->kinds;
        *said |= last;
    }
    token_kinds other_subject =
        *said & WORD_ANSWER ? TOKEN_ARROW : WORD_WHOLE | WORD_STEP | TOKEN_LINK | TOKEN_NUMBER;
    return last & (TOKEN_COLON | WORD_IS | WORD_ANSWER) &&
           !(*said & (WORD_STATE | WORD_EXAMPLE | WORD_DOUBT | other_subject));
}

static const char *find_list(struct parser *parser, struct text line, token_kinds *said) {
    enum { LONGEST_INTRODUCTION = 200, MOST_BRACKETS = 2 };
    for (size_t i = 0, brackets = 0;
         i < line.length && i < LONGEST_INTRODUCTION && brackets < MOST_BRACKETS; i++) {
        bool is_latex = i > 0 && line.bytes[i - 1] == '\\';
        if (is_among(line.bytes[i], "[({") && !is_latex && ++brackets &&
            list_begins(text_after(line, i))) {
            return introduces_list(parser, (struct text){line.bytes, i}, said) ? line.bytes + i
                                                                               : NULL;
        }
    }
    return NULL;
}

/* Passes a list, or objects that follow one another. Returns where the last one ends. */
static const char *pass_list(struct parser *parser, struct scanner *list, struct entry *entry) {
    const char *end = NULL;
    do {
        list_read(parser, list, entry);
        end = list->at;
        scanner_skip(list, " \t;.`*)}$");
        if (entry->style == STYLE_OBJECT) {
            scanner_skip(list, ", ");
        }
    } while (entry->style == STYLE_OBJECT && !entry->flaw.cause && scanner_peek(list) == '{');
    return end;
}

static bool read_list(struct classifier *classifier, struct entry *entry) {
    struct parser *parser = classifier->parser;
    const char *assigned = classifier->aids.assigned;
    const uint32_t moves = parser->tape.end.moves;
    struct scanner list = classifier->start;
    const char *opener = assigned || classifier->is_after_list
                             ? assigned
                             : find_list(parser, entry->text, &entry->said);
    if (!opener) {
        entry->said = 0;
        return false;
    }
    classifier->aids.assigned = NULL;
    scanner_move_to(&list, opener);
    struct scanner start = list;
    if (entry->said && parser->dialect->pass_position(parser, &start)) {
        entry->kind = LINE_POSITION;
        classifier->rest = start;
        return true;
    }
    const char *end = pass_list(parser, &list, entry);
    bool is_empty = parser->tape.end.moves == moves;
    bool is_garbled =
        is_empty && !assigned && entry->flaw.cause && entry->flaw.cause != CAUSE_CUT_SHORT;
    if (is_garbled && (moves || (entry->said && !(entry->said & WORD_ANSWER)) ||
                       !list_has_value(parser, text_between(opener, list.end)))) {
        /* A template, or a list of other things, is one line of prose, so it is not read twice. */
        if (list.at > classifier->rest.at) {
            entry->text = text_between(
                entry->text.bytes,
                list.at + scanner_take_line(&(struct scanner){list.at, list.end, 0}).length);
            scanner_take_line(&list);
            classifier->rest = list;
            tokens_start(&classifier->tokens, &parser->vocabulary, entry->text);
        }
        entry->flaw = (struct flaw){CAUSE_NONE, entry->line, entry->text};
        return false;
    }
    bool may_be_changed =
        !entry->flaw.cause && (assigned || (!moves && is_empty && !classifier->has_had_list));
    const char *change = may_be_changed ? marks_find_change(text_between(end, list.end)) : NULL;
    if (change) {
        scanner_move_to(&start, change);
        entry->flaw = (struct flaw){CAUSE_COMPUTED, start.line, scanner_rest(&start)};
    } else if (is_empty && moves && entry->said & WORD_REPLACE && !entry->flaw.cause) {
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
    struct text rest = scanner_rest(&classifier->rest);
    rest.length = rest.length < LOOKAHEAD_BYTES ? rest.length : LOOKAHEAD_BYTES;
    if (parser->tape.end.moves || !tokens_see(&classifier->tokens, 0, WORD_SOURCE | WORD_TARGET) ||
        !tokens_see(&classifier->tokens, 0, TOKEN_NAME)) {
        return false;
    }
    token_kinds below = kinds_in(parser, rest);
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
    bool is_in_columns = survey->last & TOKEN_SEMICOLON ||
                         (survey->last & WORD_ANSWER && memmem(title.bytes, title.length, "  ", 2));
    if (survey->said & WORD_ANSWER && survey->said & WORD_LEGAL &&
        survey->last & (TOKEN_COLON | TOKEN_OPEN)) {
        return BLOCK_OF_LEGAL;
    }
    return survey->said & WORD_ANSWER && survey->tokens > 1 && is_in_columns && !survey->has_mention
               ? BLOCK_OF_COUNTS
               : BLOCK_NONE;
}

static void read_prose(struct classifier *classifier, struct line *line) {
    struct parser *parser = classifier->parser;
    struct entry *entry = line->entry;
    enum cause cause = entry->flaw.cause;
    uint32_t mentions = parser->mention_count;
    struct survey survey = prose_classify(parser, &classifier->tokens, entry);
    if (cause && !(survey.first & WORD_ANSWER)) { /* it began as a move */
        entry->kind = LINE_BROKEN;
        entry->flaw.cause = cause;
    }
    if (line->label.is_named || (entry->step != NO_STEP && prose_is_heading(entry->text))) {
        entry->kind = entry->kind == LINE_BLANK ? LINE_PROSE : entry->kind;
        entry->said |= WORD_PART;
    }
    classifier->block = parser->tape.end.moves ? block_under(&survey, entry->text) : BLOCK_NONE;
    if (survey.said & (WORD_SOURCE | WORD_STEP | WORD_ACTION | WORD_PIECE) &&
        table_read_header(parser, entry, &classifier->table)) {
        entry->said = 0;
        parser->mention_count = mentions;
    } else if (!cause && !survey.has_mention && !classifier->block && entry->step == NO_STEP &&
               !(parser->is_first_after_move && entry->kind >= LINE_PROSE)) {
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
    classifier->rest = text;
    classifier->table.delimiter = 0;
    classifier->shapes.used = 0;
    classifier->shapes.last = NULL;
    parser->tape.end = (struct tape_mark){0};
    parser->mention_count = parser->last_move_line = 0;
    parser->last_step = NO_STEP;
    parser->may_confuse_disks = parser->is_first_after_move = false;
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
    if (parser->tape.end.moves == mark.moves + 1 && entry->style <= STYLE_SENTENCE &&
        !entry->flaw.cause && !classifier->aids.form) {
        repeats_withdraw(parser, entry, mark, *rest, &classifier->last_move);
    } else if (entry->kind == LINE_MOVES || entry->said & WORD_ANEW) {
        classifier->last_move.draft.values[ROLE_TO] = 0;
    }
    if (entry->kind == LINE_MOVES) {
        parser->last_move_line = entry->last_line;
        parser->last_step = entry->last_step;
    }
    parser->is_first_after_move =
        entry->kind == LINE_MOVES || (parser->is_first_after_move && entry->kind < LINE_PROSE);
    classifier->block = entry->kind == LINE_BLANK ? BLOCK_NONE : classifier->block;
    classifier->is_after_blank = entry->kind == LINE_BLANK;
    classifier->is_after_list = rest->at[-1] != '\n';
    return true;
}
