#include "server/notation/moves/classify/classify.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/lists.h"
#include "server/notation/moves/classify/prose.h"
#include "server/notation/moves/select/marks.h"

/* True if it has filled in the entry. One that takes more than the line moves `rest` on. */
typedef bool recogniser(struct classifier *classifier, struct entry *entry);

static bool is_fence(struct text line) {
    struct scanner scanner = scanner_of(line, 0);
    scanner_skip(&scanner, " \t>");
    if (scanner_accept_spelling(&scanner, "sep=")) {
        return scanner.end - scanner.at <= 1;
    }
    bool is_tag = scanner_accept(&scanner, '<');
    if (!is_tag && !scanner_accept_spelling(&scanner, "```") &&
        !scanner_accept_spelling(&scanner, "~~~")) {
        return false;
    }
    while (is_letter(scanner_peek(&scanner)) || scanner_sees(&scanner, "`~+/_") ||
           (scanner_sees(&scanner, " \t") && (is_among(scanner.at[-1], "`~")))) {
        scanner.at++;
    }
    return (!is_tag || scanner_accept(&scanner, '>')) && !text_trim(scanner_rest(&scanner)).length;
}

bool classify_is_empty(struct text line) {
    return !text_trim(line).length || text_is(text_trim(line), "}") || is_fence(line);
}

struct flaw classify_first_words(struct scanner text, enum cause cause) {
    while (text.at < text.end) {
        struct flaw flaw = {cause, text.line, scanner_take_line(&text)};
        if (!classify_is_empty(flaw.text)) {
            return flaw;
        }
    }
    return (struct flaw){0};
}

static bool read_empty(struct classifier *classifier, struct entry *entry) {
    struct scanner scanner = scanner_of(entry->text, 0);
    scanner_skip(&scanner, " \t");
    if (scanner.at < scanner.end && !(scanner_sees(&scanner, "`~<>sS") && is_fence(entry->text))) {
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
               entry->text.length <= LONGEST_TITLE &&
               field_named(parser, entry->text).said & (WORD_RESTART | WORD_REPLACE)) {
        entry->kind = LINE_PROSE;
        entry->said = field_named(parser, entry->text).said;
    } else if (!parser->tape.end.moves && line.at[-1] == '#' &&
               tokens_see(&tokens, 0, WORD_SOURCE | WORD_PIECE | WORD_STEP)) {
        table_read_header(parser, entry, &classifier->table);
    }
    return true;
}

static bool read_row(struct classifier *classifier, struct entry *entry) {
    struct scanner row = classifier->start;
    const struct text *header = &classifier->table.header;
    if (classifier->table.delimiter && header->length == entry->text.length &&
        !memcmp(header->bytes, entry->text.bytes, header->length)) {
        entry->kind = LINE_HEADER;
        return true;
    }
    if (!classifier->table.delimiter || classifier->is_after_list ||
        !table_read_row(classifier->parser, &classifier->table, &row, entry)) {
        entry->flaw.cause = CAUSE_NONE;
        return false;
    }
    if (entry->kind == LINE_BROKEN && classifier->table.has_rows &&
        (entry->line > classifier->parser->last_move_line + 1 ||
         (is_letter(*entry->text.bytes) && tokens_see(&classifier->tokens, 0, TOKEN_WORD)) ||
         *entry->text.bytes == '\\')) {
        entry->flaw.cause = CAUSE_NONE;
        return false; /* it is prose with commas in it */
    }
    if (entry->kind == LINE_BROKEN && !classifier->table.has_rows) {
        table_read_header(classifier->parser, entry, &classifier->table);
    }
    if (entry->flaw.cause == CAUSE_MISSING_VALUE && !text_trim(scanner_rest(&row)).length) {
        entry->flaw.cause = CAUSE_CUT_MOVE;
    }
    classifier->table.has_rows |= entry->kind == LINE_MOVES;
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
        if (is_among(line.bytes[i], "[({") && ++brackets && list_begins(text_after(line, i))) {
            return introduces_list(parser, (struct text){line.bytes, i}, said) ? line.bytes + i
                                                                               : NULL;
        }
    }
    return NULL;
}

static bool read_list(struct classifier *classifier, struct entry *entry) {
    struct parser *parser = classifier->parser;
    struct scanner list = classifier->start;
    const char *assigned = classifier->aids.assigned;
    token_kinds said = 0;
    uint32_t moves = parser->tape.end.moves;
    const char *opener =
        assigned || classifier->is_after_list ? assigned : find_list(parser, entry->text, &said);
    if (!opener) {
        return false;
    }
    classifier->aids.assigned = NULL;
    scanner_advance_to(&list, opener);
    struct scanner start = list;
    if (said && parser->dialect->pass_position(parser, &start)) {
        entry->kind = LINE_POSITION;
        classifier->rest = start;
        return true;
    }
    do {
        list_read(parser, &list, entry);
        start.end = list.at;
        scanner_skip(&list, " \t;.`*)}$");
        if (entry->style == STYLE_OBJECT) {
            scanner_skip(&list, ", ");
        }
    } while (entry->style == STYLE_OBJECT && !entry->flaw.cause && scanner_peek(&list) == '{');
    bool is_empty = parser->tape.end.moves == moves;
    if (is_empty && entry->flaw.cause && entry->flaw.cause != CAUSE_CUT_SHORT && !assigned &&
        (moves || (said && !(said & WORD_ANSWER)) ||
         !list_has_value(parser, text_between(opener, list.end)))) {
        entry->flaw = (struct flaw){CAUSE_NONE, entry->line, entry->text};
        return false; /* a template, or a list of other things */
    }
    const char *change =
        entry->flaw.cause || !(assigned || (is_empty && !moves && !classifier->has_had_list))
            ? NULL
            : marks_find_change(text_between(start.end, list.end));
    if (change) {
        start.end = list.end;
        scanner_advance_to(&start, change);
        entry->flaw = (struct flaw){CAUSE_COMPUTED, start.line, scanner_rest(&start)};
    }
    entry->kind = !is_empty ? LINE_MOVES : entry->flaw.cause ? LINE_BROKEN : LINE_HEADER;
    entry->said = said;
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
    token_kinds below = field_named(parser, rest).said;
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

static size_t margin_of(struct text line) {
    return (size_t)(text_trim(line).bytes - line.bytes);
}

/* Letters and numbers are compared as the pegs that they usually mean. */
static bool is_same_move(const struct parser *parser, const struct draft *a,
                         const struct draft *b) {
    bool is_same = a->values[ROLE_TO] && b->values[ROLE_TO];
    for (enum role role = ROLE_FROM; role < ROLE_COUNT; role += role == ROLE_FROM ? 2 : 1) {
        symbol x = a->values[role];
        symbol y = b->values[role];
        int base = parser->request->options.base;
        is_same &= x == y || !x || !y ||
                   (a->values[ROLE_DISK] && b->values[ROLE_DISK] &&
                    (symbol_type(x) == SYMBOL_NAME) != (symbol_type(y) == SYMBOL_NAME)) ||
                   (symbol_type(x) + symbol_type(y) == SYMBOL_NUMBER + SYMBOL_LETTER &&
                    symbol_number(x, symbol_type(x) == SYMBOL_LETTER || base) ==
                        symbol_number(y, symbol_type(y) == SYMBOL_LETTER || base));
    }
    return is_same;
}

/* A move that is set as a heading is only the title of moves below it that are indented, or the
 * same. */
static bool is_title(struct classifier *classifier, const struct entry *entry,
                     const struct draft *move) {
    enum { MOST_EMPTY_LINES = 3 };
    struct parser *parser = classifier->parser;
    struct scanner rest = classifier->rest;
    struct text text = scanner_take_line(&rest);
    for (int i = 0; i < MOST_EMPTY_LINES && classify_is_empty(text); i++) {
        text = scanner_take_line(&rest);
    }
    struct tape_mark mark = parser->tape.end;
    struct numbering numbering = parser->numbering;
    uint32_t mentions = parser->mention_count;
    struct line below = {.entry = &(struct entry){0}};
    tokens_start(&classifier->tokens, &parser->vocabulary, text);
    bool is_move = !prose_is_heading(text) && line_read(parser, &classifier->tokens, &below);
    parser->tape.end = mark;
    parser->numbering = numbering;
    parser->mention_count = mentions;
    return is_move && (margin_of(text) > margin_of(entry->text) + 1 ||
                       is_same_move(parser, move, &below.phrase.draft));
}

/* Withdraws a line's one move if it is a title, or says the last move again in another way. No move
 * is legal twice in a row. It is then a mention. */
static void withdraw_repeat(struct classifier *classifier, struct entry *entry,
                            struct tape_mark before) {
    struct parser *parser = classifier->parser;
    struct draft move;
    struct tape_mark mark = before;
    tape_read(&parser->tape, &mark, &move);
    bool is_echo = (entry->step == NO_STEP || entry->step != classifier->last_step + 1) &&
                   (entry->style != classifier->last_style ||
                    margin_of(entry->text) > classifier->last_margin + 1) &&
                   is_same_move(parser, &classifier->last_move, &move);
    bool is_heading = !is_echo && prose_is_heading(entry->text) &&
                      ((!move.values[ROLE_FROM] && entry->step == NO_STEP &&
                        entry->text.bytes[entry->text.length - 1] == ':') ||
                       is_title(classifier, entry, &move));
    if (is_echo || is_heading) {
        parser->tape.end = before;
        move.values[ROLE_LABEL] = parser->dialect->reach ? move.values[ROLE_OVER] : 0;
        mentions_add(parser, move.values,
                     (struct flaw){CAUSE_MAY_BE_MOVE, entry->line, entry->text},
                     is_echo ? MENTION_AFTER_MOVE : MENTION_LOOKS_AHEAD);
        entry->kind = is_echo ? LINE_COMMENT : LINE_PROSE;
        entry->said = is_echo ? 0 : WORD_PART;
        return;
    }
    classifier->last_move = move;
    classifier->last_style = entry->style;
    classifier->last_step = entry->step;
    classifier->last_margin = margin_of(entry->text);
}

static void read_prose(struct classifier *classifier, struct line *line) {
    struct entry *entry = line->entry;
    enum cause cause = entry->flaw.cause;
    bool has_moves = classifier->parser->tape.end.moves;
    struct survey survey = prose_classify(classifier->parser, &classifier->tokens, entry);
    if (cause) { /* it began as a move */
        entry->kind = LINE_BROKEN;
        entry->flaw.cause = cause;
    }
    if (line->label.is_named || (entry->step != NO_STEP && prose_is_heading(entry->text))) {
        entry->kind = entry->kind == LINE_BLANK ? LINE_PROSE : entry->kind;
        entry->said |= WORD_PART;
    }
    if (survey.said & (WORD_SOURCE | WORD_STEP | WORD_ACTION | WORD_PIECE) &&
        table_read_header(classifier->parser, entry, &classifier->table)) {
        entry->said = 0;
        classifier->parser->mention_count -= survey.mentions < classifier->parser->mention_count
                                                 ? survey.mentions
                                                 : classifier->parser->mention_count;
    }
    if (has_moves && survey.said & WORD_LEGAL && survey.said & WORD_ANSWER &&
        survey.last & (TOKEN_COLON | TOKEN_OPEN)) {
        classifier->block = BLOCK_OF_LEGAL;
    } else if (has_moves && survey.said & WORD_ANSWER && survey.tokens > 1 && !survey.mentions &&
               (survey.last & TOKEN_SEMICOLON ||
                (survey.last & WORD_ANSWER &&
                 memmem(entry->text.bytes, entry->text.length, "  ", 2)))) {
        classifier->block = BLOCK_OF_COUNTS;
    } else if (cause != CAUSE_STEPS_OR_PLACES && !survey.mentions && entry->kind != LINE_HEADER) {
        shapes_keep(&classifier->shapes, classifier->parser, line);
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
    bool is_numbering_settled =
        parser->numbering.has_ended || (mark.moves > 1 && !parser->numbering.has_places);
    if (is_one_move && is_numbering_settled && parser->mention_count == mentions) {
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
    classifier->last_move = (struct draft){0};
    classifier->last_style = STYLE_LIST;
    classifier->last_step = NO_STEP;
    classifier->last_margin = 0;
    classifier->rest = text;
    classifier->table.delimiter = 0;
    classifier->shapes.used = 0;
    classifier->shapes.last = NULL;
    parser->numbering = (struct numbering){0};
    parser->tape.end = (struct tape_mark){0};
    parser->mention_count = parser->last_move_line = 0;
    parser->may_confuse_disks = false;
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
        withdraw_repeat(classifier, entry, mark);
    } else if (entry->kind == LINE_MOVES || entry->said & (WORD_RESTART | WORD_REPLACE)) {
        classifier->last_move.values[ROLE_TO] = 0;
    }
    parser->last_move_line = entry->kind == LINE_MOVES ? entry->last_line : parser->last_move_line;
    classifier->block = entry->kind == LINE_BLANK ? BLOCK_NONE : classifier->block;
    classifier->is_after_blank = entry->kind == LINE_BLANK;
    classifier->is_after_list = rest->at[-1] != '\n';
    return true;
}
