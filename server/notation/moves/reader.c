#include "server/notation/moves/reader.h"

#include "server/notation/moves/classify/classify.h"
#include "server/notation/moves/classify/json.h"
#include "server/notation/moves/classify/lists.h"
#include "server/notation/moves/select/answer.h"
#include "server/notation/moves/select/select.h"

enum { DEEPEST_STRING = 2, NAMES_MAX_BYTES = 1024 };

/* Selecting */

static struct selection read_assignment(struct parser *parser, struct scanner scanner,
                                        struct assignment assignment) {
    struct selection selection = {.is_found = true, .moves.start = parser->tape.end};
    struct entry entry = {0};
    scanner_advance_to(&scanner, assignment.name);
    selection.first_line = scanner.line;
    scanner_advance_to(&scanner, assignment.list);
    list_read(parser, &scanner, &entry);
    selection.moves.end = parser->tape.end;
    selection.last_line = scanner.line;
    selection.flaw = entry.flaw;
    const char *change = entry.flaw.cause ? NULL : answer_find_change(scanner_rest(&scanner));
    if (assignment.appends) {
        selection.moves.end = selection.moves.start;
        selection.flaw = (struct flaw){CAUSE_COMPUTED, selection.first_line,
                                       text_between(assignment.name, scanner.end)};
    } else if (change) {
        scanner_advance_to(&scanner, change);
        selection.flaw = (struct flaw){CAUSE_COMPUTED, scanner.line, scanner_rest(&scanner)};
    }
    return selection;
}

/* Tags and assignments within one JSON object are only the words of its strings. */
static bool is_object(struct text text) {
    text = text_trim(text);
    if (!text.length || text.bytes[0] != '{' || text.bytes[text.length - 1] != '}') {
        return false;
    }
    struct text first_line = text_trim(text_cut(&text, '\n'));
    return !text.bytes || first_line.bytes[first_line.length - 1] != '}';
}

static struct flaw first_words(struct scanner scanner, enum cause cause) {
    while (scanner.at < scanner.end) {
        struct flaw flaw = {cause, scanner.line, scanner_take_line(&scanner)};
        if (!classify_is_empty(flaw.text)) {
            return flaw;
        }
    }
    return (struct flaw){0};
}

/* Moves in comments, and a weak assignment, count only where there is nothing else. */
static struct selection select_answer(struct parser *parser, struct decoded *decoded,
                                      const struct template *form) {
    bool has_marks = !is_object(decoded->text);
    struct text answer = has_marks ? answer_within_tags(decoded, parser->tape.work) : decoded->text;
    parser->text = decoded->text;
    struct scanner scanner = scanner_of(parser->text, 1);
    scanner_advance_to(&scanner, answer.bytes);
    scanner.end = answer.bytes + answer.length;
    struct assignment assignment =
        has_marks && !form ? answer_find_assignment(parser, answer) : (struct assignment){0};
    if (assignment.name && !assignment.is_weak) {
        return read_assignment(parser, scanner, assignment);
    }
    struct selection selection = select_moves(parser, scanner, form, false);
    if (!selection.is_found && assignment.name) {
        return read_assignment(parser, scanner, assignment);
    }
    if (!selection.is_found && selection.has_comments && !form && !selection.flaw.cause) {
        selection = select_moves(parser, scanner, NULL, true);
    }
    if (!selection.is_found && !selection.flaw.cause && !selection.has_empty_list) {
        selection.flaw = first_words(scanner_of(parser->text, 1), CAUSE_NO_MOVES);
        struct flaw in_answer = first_words(scanner, form ? CAUSE_NO_MATCH : CAUSE_NO_MOVES);
        selection.flaw = in_answer.cause ? in_answer : selection.flaw;
    }
    return selection;
}

/* Reporting */

/* Lists the lines that hold no part of the answer, and are not empty. */
static void list_skipped(const struct parser *parser, const struct selection *selection,
                         struct moves_report *report) {
    struct scanner scanner = scanner_of(parser->text, 1);
    struct tape_mark next = selection->moves.start;
    struct draft draft = {0};
    while (scanner.at < scanner.end && report->skipped_count < MOVES_MAX_SKIPPED_LINES) {
        if (scanner.line == selection->first_line && !selection->skips_lines &&
            selection->moves.end.moves > next.moves) {
            scanner.at = parser->text.bytes + selection->moves.end.offset;
            scanner.line = selection->moves.end.line;
        }
        uint32_t number = scanner.line;
        struct text line = scanner_take_line(&scanner);
        while (selection->skips_lines && draft.line < number &&
               next.moves < selection->moves.end.moves) {
            tape_read(&parser->tape, &next, &draft);
        }
        bool is_within = number >= selection->first_line && number <= selection->last_line;
        bool is_read = is_within && (!selection->skips_lines || number == selection->first_line ||
                                     number == draft.line);
        if (!is_read && !classify_is_empty(line)) {
            report->skipped_lines[report->skipped_count++] = number;
        }
    }
}

static bool may_have_form(enum cause cause) {
    return cause == CAUSE_NOT_A_MOVE || cause == CAUSE_MAY_BE_MOVE || cause == CAUSE_UNNAMED_VALUES;
}

static void report_flaw(struct parser *parser, const struct selection *selection,
                        struct moves_report *report) {
    report->flaw_line = selection->flaw.line;
    flaw_describe(&selection->flaw, parser->dialect->moves, parser->dialect->header, &report->flaw);
    if (!parser->request->options.lenient && selection->sample &&
        may_have_form(selection->flaw.cause)) {
        const char *start = selection->is_found ? selection->flaw.text.bytes : selection->sample;
        template_suggest(parser, text_between(start, parser->text.bytes + parser->text.length),
                         report->form);
    }
}

/* Reading */

/* Moves that stand in a JSON string all have the place of that string. */
struct quotation {
    const struct moves_request *request;
    uint32_t line;
    struct text before;
};

static void take_quoted(void *context, const struct written_move *move) {
    const struct quotation *quotation = context;
    struct written_move placed = *move;
    placed.line = quotation->line;
    placed.before = quotation->before;
    quotation->request->take(quotation->request->context, &placed);
}

/* While the text is only a wrapping round a JSON string, replaces it with what that holds. */
static void unquote(struct parser *parser, const struct decoded *body, struct decoded *text,
                    struct quotation *quotation) {
    for (int depth = 0; depth < DEEPEST_STRING; depth++) {
        struct scanner string = scanner_of(text->text, 1);
        if (!list_is_quoted(parser, &string)) {
            return;
        }
        if (depth == 0) {
            *quotation = (struct quotation){parser->request, string.line,
                                            text_between(body->text.bytes, string.at)};
            text->copy = work_alloc(parser->tape.work, scanner_rest(&string).length, 1);
        }
        if (!text->copy) {
            return;
        }
        text->text = decode_into(json_unescape(scanner_rest(&string), text->copy), text->copy);
    }
}

static void read_decoded(struct parser *parser, struct decoded *body, struct moves_report *report) {
    const struct moves_request *request = parser->request;
    struct template form;
    bool has_form = request->options.form.length &&
                    template_compile(&form, request->options.form, parser->dialect, &report->flaw);
    struct decoded inner = {.text = body->text};
    struct quotation quotation = {0};
    unquote(parser, body, &inner, &quotation);
    struct selection selection =
        select_answer(parser, inner.copy ? &inner : body, has_form ? &form : NULL);
    bool is_refused = selection.flaw.cause && !request->options.lenient;
    if (!is_refused && !work_failed(parser->tape.work)) {
        struct flaw flaw =
            inner.copy ? parser->dialect->resolve(parser, selection.moves, take_quoted, &quotation)
                       : parser->dialect->resolve(parser, selection.moves, request->take,
                                                  request->context);
        selection.flaw = flaw.cause ? flaw : selection.flaw;
    }
    if (selection.flaw.cause) {
        report_flaw(parser, &selection, report);
        report->flaw_line = inner.copy ? quotation.line : report->flaw_line;
    } else if (request->options.lenient && !selection.is_found && !selection.has_empty_list) {
        report->flaw_line = 1;
        complain(&report->flaw, "There is no answer.");
    }
    if (!inner.copy && !is_refused && (selection.is_found || !selection.has_empty_list)) {
        list_skipped(parser, &selection, report);
    }
    work_free(parser->tape.work, inner.copy);
}

static int split_names(struct text names, struct text out[VOCABULARY_MAX_NAMES]) {
    int count = 0;
    for (struct text rest = names; rest.bytes && names.length; count++) {
        struct text name = text_trim(text_cut(&rest, ','));
        if (count < VOCABULARY_MAX_NAMES) {
            out[count] = name;
        }
    }
    return count;
}

bool moves_read(const struct moves_request *request, struct work *work,
                struct moves_report *report) {
    char names[NAMES_MAX_BYTES];
    struct parser parser;
    struct decoded body;
    report->skipped_count = 0;
    report->flaw_line = 0;
    report->flaw.text[0] = report->form[0] = '\0';
    parser.request = request;
    parser.dialect = request->puzzle.dialect;
    parser.board = request->puzzle.board;
    parser.numbering = (struct numbering){0};
    parser.vocabulary.lexicon = lexicon_for(parser.dialect->topic);
    parser.vocabulary.bytes_examined = 0;
    parser.vocabulary.name_count =
        request->options.names.length
            ? split_names(decode_into(request->options.names, names), parser.vocabulary.names)
            : 0;
    tape_open(&parser.tape, work);
    if (decode_body(request->body, work, &body) && body.flaw.cause &&
        (!request->options.lenient || !body.text.length)) {
        report_flaw(&parser, &(struct selection){.flaw = body.flaw}, report);
    } else if (!work_failed(work)) {
        read_decoded(&parser, &body, report);
    }
    report->bytes_examined = parser.vocabulary.bytes_examined;
    work_free(work, body.copy);
    tape_close(&parser.tape);
    return !work_failed(work) && (request->options.lenient || !report->flaw_line);
}

uint32_t written_move_column(const struct written_move *move) {
    uint32_t column = 1;
    for (size_t i = move->before.length; i > 0 && move->before.bytes[i - 1] != '\n'; i--) {
        column += (move->before.bytes[i - 1] & 0xC0) != 0x80;
    }
    return column;
}

static bool is_utf8(struct text text) {
    uint32_t unused = 0;
    for (size_t length = 1; length && text.length; text = text_after(text, length)) {
        length = text_character(text, &unused);
    }
    return !text.length;
}

bool moves_check_form(struct move_puzzle puzzle, struct text form, struct complaint *why) {
    struct template template;
    return (is_utf8(form) || complain(why, "is not UTF-8 text.")) &&
           template_compile(&template, form, puzzle.dialect, why);
}

bool moves_check_names(struct text names, int places, struct complaint *why) {
    char folded[NAMES_MAX_BYTES];
    struct text list[VOCABULARY_MAX_NAMES];
    if (names.length > sizeof folded || !is_utf8(names)) {
        return complain(why, "must be UTF-8 text of up to %d bytes.", NAMES_MAX_BYTES);
    }
    int count = split_names(decode_into(names, folded), list);
    bool are_distinct = count == places;
    for (int i = 0; are_distinct && i < count; i++) {
        are_distinct = list[i].length > 0;
        for (int j = 0; j < i; j++) {
            are_distinct &= list[i].length != list[j].length ||
                            strncasecmp(list[i].bytes, list[j].bytes, list[i].length) != 0;
        }
    }
    return are_distinct ||
           complain(why,
                    "must list %d different names, one for each peg in order, parted by commas.",
                    places);
}
