#include "server/notation/moves/classify/classify.h"

#include "server/notation/moves/classify/fields.h"
#include "server/notation/moves/classify/lists.h"
#include "server/notation/moves/classify/prose.h"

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
    while (is_letter(scanner_peek(&scanner)) || scanner_sees(&scanner, "`~+/_ \t")) {
        scanner.at++;
    }
    return (!is_tag || scanner_accept(&scanner, '>')) && !text_trim(scanner_rest(&scanner)).length;
}

bool classify_is_empty(struct text line) {
    return !text_trim(line).length || is_fence(line);
}

static bool read_empty(struct classifier *classifier, struct entry *entry) {
    struct scanner scanner = scanner_of(entry->text, 0);
    scanner_skip(&scanner, " \t");
    if (scanner.at < scanner.end && !(scanner_sees(&scanner, "`~<>sS") && is_fence(entry->text))) {
        return false;
    }
    entry->kind = scanner.at < scanner.end ? LINE_FENCE : LINE_BLANK;
    entry->hints = scanner_accept(&scanner, '<') && !scanner_accept_spelling(&scanner, "br") &&
                           !scanner_accept_spelling(&scanner, "hr")
                       ? HINT_RESTART
                       : 0;
    if (entry->kind == LINE_BLANK) {
        scanner_skip(&classifier->rest, "\n");
    }
    return !classifier->form || entry->kind == LINE_BLANK;
}

static bool read_by_form(struct classifier *classifier, struct entry *entry) {
    if (classifier->form) {
        entry->kind =
            template_read(classifier->form, classifier->parser, entry) ? LINE_MOVES : LINE_COMMENT;
    }
    return classifier->form;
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
    if (classifier->reads_comments) {
        classifier->start.at = line.at;
        entry->text = scanner_rest(&line);
        tokens_start(&classifier->tokens, &parser->vocabulary, entry->text);
        return false;
    }
    struct tokens tokens;
    tokens_start(&tokens, &parser->vocabulary, scanner_rest(&line));
    entry->kind = LINE_COMMENT;
    if (tokens_see(&tokens, 0, TOKEN_ELLIPSIS)) {
        entry->kind = LINE_FRAGMENT;
        entry->flaw.cause = CAUSE_OMISSION;
    } else if (classifier->is_after_blank && line.at[-1] == '#' &&
               entry->text.length <= LONGEST_TITLE &&
               field_named(parser, entry->text).said & WORD_RESTART) {
        entry->kind = LINE_HEADING;
        entry->hints = HINT_RESTART;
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
    if (entry->kind == LINE_BROKEN && !classifier->table.has_rows) {
        table_read_header(classifier->parser, entry, &classifier->table);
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
           !(*said & (WORD_STATE | WORD_MODAL | other_subject));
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
    token_kinds said = 0;
    uint32_t moves = parser->tape.end.moves;
    if (classifier->is_after_list || !(list.at = find_list(parser, entry->text, &said))) {
        return false;
    }
    struct scanner position = list;
    if (said && parser->dialect->pass_position(parser, &position)) {
        entry->kind = LINE_POSITION;
        classifier->rest = position;
        return true;
    }
    do {
        list_read(parser, &list, entry);
        scanner_skip(&list, " \t;.`*)}$");
        if (entry->style == STYLE_OBJECT) {
            scanner_skip(&list, ", ");
        }
    } while (entry->style == STYLE_OBJECT && !entry->flaw.cause && scanner_peek(&list) == '{');
    struct scanner next = list;
    scanner_skip(&next, ", ");
    if (!entry->flaw.cause && scanner_sees(&next, "[]{}")) {
        entry->flaw = (struct flaw){CAUSE_BROKEN_LIST, list.line, scanner_rest(&list)};
    }
    entry->kind = parser->tape.end.moves > moves ? LINE_MOVES
                  : !entry->flaw.cause           ? LINE_HEADER
                  : !said || said & WORD_ANSWER  ? LINE_BROKEN
                                                 : LINE_PROSE;
    entry->last_line = list.line;
    if (entry->flaw.cause == CAUSE_UNCLEAR_OBJECT &&
        prose_is_listing(parser, &classifier->tokens)) {
        entry->kind = LINE_POSITION;
    }
    if (entry->flaw.cause || scanner_peek(&list) == '\n') {
        scanner_take_line(&list);
    }
    classifier->rest = list;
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

/* "## Phase 1", "**Phase 1**", "--- Phase 1 ---", "Phase 1:". */
static bool is_set_as_heading(struct text line) {
    line = text_trim(line);
    return line.length > 2 && (*line.bytes == '#' || line.bytes[line.length - 1] == ':' ||
                               (is_among(*line.bytes, "*_-=") && line.bytes[1] == *line.bytes &&
                                line.bytes[line.length - 1] == *line.bytes));
}

/* A heading may name the move that the next line makes. No move is legal twice in a row. */
static bool is_repeated_below(struct classifier *classifier, struct tape_mark before) {
    enum { MOST_EMPTY_LINES = 3 };
    struct parser *parser = classifier->parser;
    struct scanner rest = classifier->rest;
    struct text text = scanner_take_line(&rest);
    for (int i = 0; i < MOST_EMPTY_LINES && classify_is_empty(text); i++) {
        text = scanner_take_line(&rest);
    }
    struct tape_mark mark = parser->tape.end;
    struct numbering numbering = parser->numbering;
    struct line below = {.entry = &(struct entry){0}};
    tokens_start(&classifier->tokens, &parser->vocabulary, text);
    struct draft move;
    tape_read(&parser->tape, &before, &move);
    bool is_move = !is_set_as_heading(text) && line_read(parser, &classifier->tokens, &below);
    parser->tape.end = mark;
    parser->numbering = numbering;
    return is_move && below.phrase.draft.values[ROLE_FROM] == move.values[ROLE_FROM] &&
           below.phrase.draft.values[ROLE_TO] == move.values[ROLE_TO];
}

static void read_prose(struct classifier *classifier, struct line *line) {
    struct entry *entry = line->entry;
    enum cause cause = entry->flaw.cause;
    token_kinds said = prose_classify(classifier->parser, &classifier->tokens, entry);
    entry->flaw.cause = cause ? cause : entry->flaw.cause;
    if (cause == CAUSE_DOUBTFUL_REMARK || cause == CAUSE_SIDE_BY_SIDE) {
        entry->kind = LINE_BROKEN;
    }
    if ((line->label.is_named || (entry->step != NO_STEP && entry->kind == LINE_HEADING)) &&
        (entry->kind == LINE_BLANK || entry->kind == LINE_PROSE || entry->kind == LINE_HEADING)) {
        entry->kind = LINE_HEADING;
        entry->hints = (entry->hints | HINT_PART) & ~(unsigned)HINT_RESTART;
    }
    if (!(said & (WORD_SOURCE | WORD_STEP | WORD_ACTION) &&
          table_read_header(classifier->parser, entry, &classifier->table)) &&
        cause != CAUSE_STEPS_OR_PLACES) {
        shapes_keep(&classifier->shapes, classifier->parser, line);
    }
}

static bool read_words(struct classifier *classifier, struct entry *entry) {
    struct parser *parser = classifier->parser;
    struct line line = {.entry = entry};
    struct tape_mark mark = parser->tape.end;
    entry->kind = is_set_as_heading(entry->text) ? LINE_HEADING : LINE_PROSE;
    if (!line_read(parser, &classifier->tokens, &line)) {
        read_prose(classifier, &line);
        return true;
    }
    bool is_one_move = parser->tape.end.moves == mark.moves + 1 && !entry->flaw.cause;
    bool is_numbering_settled =
        parser->numbering.has_ended || (mark.moves > 1 && !parser->numbering.has_places);
    if (is_one_move && is_numbering_settled) {
        shapes_keep(&classifier->shapes, parser, &line);
    }
    return true;
}

static recogniser *const recognisers[] = {
    read_last_shape,  read_empty,    read_by_form, read_comment,         read_row,  read_position,
    read_known_shape, read_own_line, read_list,    read_header_of_names, read_words};

void classifier_start(struct classifier *classifier, struct parser *parser, struct scanner text,
                      const struct template *form, bool reads_comments) {
    classifier->parser = parser;
    classifier->form = form;
    classifier->reads_comments = reads_comments;
    classifier->is_after_list = false;
    classifier->is_after_blank = true;
    classifier->rest = text;
    classifier->table.delimiter = 0;
    classifier->shapes.used = 0;
    classifier->shapes.last = NULL;
    parser->numbering = (struct numbering){0};
}

bool classifier_next(struct classifier *classifier, struct entry *entry) {
    struct scanner *rest = &classifier->rest;
    if (rest->at == rest->end || work_failed(classifier->parser->tape.work)) {
        return false;
    }
    uint32_t line = rest->line;
    struct tape *tape = &classifier->parser->tape;
    struct tape_mark mark = tape->end;
    classifier->start = *rest;
    struct text text = scanner_take_line(rest);
    *entry = (struct entry){.step = NO_STEP, NO_STEP, line, line, text, {CAUSE_NONE, line, text}};
    classifier->parser->vocabulary.bytes_examined += text.length + 1;
    tokens_start(&classifier->tokens, &classifier->parser->vocabulary, text);
#pragma GCC unroll 16
    for (size_t i = 0; i < sizeof recognisers / sizeof *recognisers; i++) {
        if (recognisers[i](classifier, entry)) {
            break;
        }
    }
    if (tape->end.moves == mark.moves + 1 && entry->style <= STYLE_SENTENCE && !entry->flaw.cause &&
        !classifier->form && is_set_as_heading(entry->text) &&
        is_repeated_below(classifier, mark)) {
        tape->end = mark;
        entry->kind = LINE_HEADING;
        entry->hints = HINT_PART;
    }
    classifier->is_after_blank = entry->kind == LINE_BLANK;
    classifier->is_after_list = rest->at[-1] != '\n';
    return true;
}
