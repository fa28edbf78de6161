#include "server/notation/moves/reader.h"

#include "server/notation/moves/classify/json.h"
#include "server/notation/moves/classify/lists.h"
#include "server/notation/moves/select/runs.h"

enum { DEEPEST_STRING = 2, NAMES_MAX_BYTES = 1024 };

/* Lists the lines that hold no part of the answer, and are not empty. */
static void list_skipped(const struct parser *parser, const struct selection *selection,
                         struct moves_report *report) {
    const struct tape_mark end = selection->moves.end;
    struct tape_mark next = selection->moves.start;
    struct scanner scanner = scanner_of(parser->text, 1);
    struct draft move = {0};
    while (scanner.at < scanner.end && report->skipped_count < MOVES_MAX_SKIPPED_LINES) {
        if (scanner.line == selection->first_line && !selection->skips_lines &&
            next.moves < end.moves) {
            scanner = (struct scanner){parser->text.bytes + end.offset, scanner.end, end.line};
        }
        uint32_t number = scanner.line;
        struct text line = scanner_take_line(&scanner);
        while (selection->skips_lines && move.line < number && next.moves < end.moves) {
            tape_read(&parser->tape, &next, &move);
        }
        bool is_within = number >= selection->first_line && number <= selection->last_line;
        bool is_read = is_within && (!selection->skips_lines || number == selection->first_line ||
                                     number == move.line);
        if (!is_read && !line_is_empty(line)) {
            report->skipped_lines[report->skipped_count++] = number;
        }
    }
}

/* Bytes that are no text are the cause of any trouble on their line, or of finding no list. */
static struct flaw true_flaw(const struct selection *selection, const struct decoded *body) {
    struct flaw flaw = selection->flaw;
    struct text rest = flaw.text;
    struct text line = rest.bytes ? text_cut(&rest, '\n') : text_of("");
    bool is_stray = !selection->is_found || memchr(line.bytes, STRAY_SIGN, line.length);
    if (!body->flaw.cause || (body->flaw.cause == CAUSE_OLD_ENCODING && !is_stray)) {
        return flaw;
    }
    return (struct flaw){body->flaw.cause,
                         selection->is_found && is_stray ? flaw.line : body->flaw.line,
                         body->flaw.text};
}

/* Moves that stand in a JSON string all have the place of that string. */
struct quotation {
    const struct moves_request *request;
    uint32_t line;
    struct text before, after;
};

static bool take_quoted(void *context, const struct written_move *move) {
    const struct quotation *quotation = context;
    struct written_move placed = *move;
    placed.line = quotation->line;
    placed.before = quotation->before;
    return quotation->request->take(quotation->request->context, &placed);
}

/* While the text is only a wrapping round a JSON string, replaces it with what that holds. */
static void unquote(struct parser *parser, const struct decoded *body, struct decoded *text,
                    struct quotation *quotation) {
    for (int depth = 0; depth < DEEPEST_STRING; depth++) {
        struct scanner string = scanner_of(text->text, 1);
        if (!list_is_quoted(&string)) {
            return;
        }
        if (depth == 0) {
            *quotation = (struct quotation){
                parser->request, string.line, text_between(body->text.bytes, string.at),
                text_between(string.end, body->text.bytes + body->text.length)};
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
    struct quotation quotation = {.after = text_of("")};
    unquote(parser, body, &inner, &quotation);
    struct decoded *text = inner.copy ? &inner : body;
    parser->outside = quotation.after;
    struct selection selection =
        has_form ? select_answer(parser, text, (struct reading_aids){.form = &form})
                 : runs_select(parser, text, report->form);
    struct flaw flaw = true_flaw(&selection, body);
    if (has_form && flaw_is_in_unknown_words(flaw.cause)) {
        flaw.cause = CAUSE_NO_MATCH;
    }
    bool is_strict = request->options.mode == READ_STRICT;
    if ((!flaw.cause || !is_strict) && !work_failed(parser->tape.work)) {
        struct resolution result = {.take = inner.copy ? take_quoted : request->take,
                                    inner.copy ? &quotation : request->context};
        parser->dialect->resolve(parser, selection.moves, &result);
        report->untaken = result.untaken;
        flaw = result.flaw.cause ? result.flaw : flaw;
    }
    if (!flaw.cause && !is_strict && !selection.is_found) {
        flaw = (struct flaw){CAUSE_NO_ANSWER, .line = 1};
    }
    if (flaw.cause) {
        report->flaw_line = inner.copy ? quotation.line : flaw.line;
        report->stop =
            flaw_describe(&flaw, parser->dialect->moves, parser->dialect->header, &report->flaw);
    }
    if (!inner.copy && (!flaw.cause || !is_strict) &&
        (selection.first_line || !selection.is_found)) {
        list_skipped(parser, &selection, report);
    }
    work_free(parser->tape.work, inner.copy);
}

/* The names that go to `out` are kept in `folded`. Returns how many there are in all. */
static int split_names(struct text names, char *folded, struct text out[VOCABULARY_MAX_NAMES]) {
    int count = 0;
    for (struct text rest = names.length ? decode_into(names, folded) : (struct text){0};
         rest.bytes; count++) {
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
    struct parser parser; /* left unzeroed, for it is large */
    struct decoded body;
    report->skipped_count = 0;
    report->flaw_line = report->untaken = 0;
    report->stop = STOP_UNREADABLE;
    report->flaw.text[0] = report->form[0] = '\0';
    parser.request = request;
    parser.dialect = request->puzzle.dialect;
    parser.board = request->puzzle.board;
    parser.mentions = NULL;
    parser.mention_capacity = 0;
    parser.vocabulary.work = work;
    parser.vocabulary.lexicon = lexicon_for(parser.dialect->topic);
    parser.vocabulary.name_count =
        split_names(request->options.names, names, parser.vocabulary.names);
    tape_open(&parser.tape, work);
    if (decode_body(request->body, work, &body)) {
        read_decoded(&parser, &body, report);
    }
    work_free(work, parser.mentions);
    work_free(work, body.copy);
    tape_close(&parser.tape);
    return !work_failed(work) && (request->options.mode != READ_STRICT || !report->flaw_line);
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
    lexicon_for(puzzle.dialect->topic);
    return (is_utf8(form) || complain(why, "is not UTF-8 text.")) &&
           template_compile(&template, form, puzzle.dialect, why);
}

bool moves_check_names(struct text names, int places, struct complaint *why) {
    char folded[NAMES_MAX_BYTES];
    struct text list[VOCABULARY_MAX_NAMES];
    if (names.length > sizeof folded || !is_utf8(names)) {
        return complain(why, "must be UTF-8 text of up to %d bytes.", NAMES_MAX_BYTES);
    }
    int count = split_names(names, folded, list);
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
