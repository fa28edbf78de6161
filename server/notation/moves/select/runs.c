#include "server/notation/moves/select/runs.h"

#include "server/notation/moves/mention.h"

#include <stdio.h>

enum {
    MOST_SAMPLES = 3,
    MOST_SLOTS = 4,
    MOST_LINES_FOR_A_MOVE = 32,
    ANY_ROLE = (1 << ROLE_NONE) - 1
};

/* A run is sure if just one way to take its values makes a legal first move. */
enum finding { RUN_NONE, RUN_DOUBTFUL, RUN_SURE };

struct sample {
    struct text line;
    int count;
    struct slot {
        struct token value;
        unsigned roles; /* that it and the word before it allow, as a bit for each */
    } slots[MOST_SLOTS];
};

static unsigned roles_after(const struct token *word, unsigned earlier) {
    /* Portuguese "do" means from, and Slavic "do" means to. */
    return word->kinds & WORD_FROM && !token_is(word, "do") ? 1U << ROLE_FROM
           : word->kinds & (WORD_TO | TOKEN_ARROW)          ? 1U << ROLE_TO
           : word->kinds & WORD_OVER                        ? 1U << ROLE_OVER
           : word->kinds & WORD_PIECE                       ? 1U << ROLE_DISK
           : word->kinds & (WORD_FILLER | WORD_PLACE)       ? earlier
                                                            : ANY_ROLE;
}

/* False for a line with too many values, or with words that deny its move or speak of a size.
 * A small letter is a word, as Italian "a" is, unless `has_small_pegs`. */
static bool read_sample(struct parser *parser, struct sample *sample, bool has_small_pegs) {
    struct tokens tokens;
    unsigned roles = ANY_ROLE;
    tokens_start(&tokens, &parser->vocabulary, sample->line);
    for (sample->count = 0; !tokens_see(&tokens, 0, TOKEN_END); tokens_pass(&tokens, 1)) {
        const struct token *token = tokens_peek(&tokens, 0);
        bool is_value =
            token->kinds & parser->dialect->place_kinds &&
            (!(token->kinds & TOKEN_LETTER) || is_capital(token->first) != has_small_pegs);
        bool is_of_group = token->kinds & WORD_WHOLE && !(token->kinds & WORD_PLACE);
        bool spoils =
            is_of_group || token->kinds & (WORD_DOUBT | WORD_EXAMPLE | WORD_SIZE | TOKEN_ELLIPSIS);
        if (is_value ? sample->count == MOST_SLOTS : spoils) {
            return false;
        }
        if (is_value) {
            roles &= token->kinds & TOKEN_NUMBER ? ANY_ROLE : ~(1U << ROLE_DISK | 1U << ROLE_STEP);
            sample->slots[sample->count++] = (struct slot){*token, roles};
        }
        roles = is_value ? ANY_ROLE : roles_after(token, roles);
    }
    return sample->count > 1;
}

/* Writes the line with a field in each slot. False if a slot cannot have its role, which is a
 * letter of `order`, or if one place is a number and another is not. */
static bool write_form(const struct sample *sample, const char *order,
                       char form[TEMPLATE_MAX_BYTES]) {
    static const char letters[] = {[ROLE_FROM] = 'f', [ROLE_OVER] = 'o', [ROLE_TO] = 't',
                                   [ROLE_DISK] = 'd', [ROLE_STEP] = 's', 0};
    const char *at = sample->line.bytes;
    unsigned spellings = 0;
    bool fits = (int)strlen(order) == sample->count && sample->line.length < TEMPLATE_MAX_BYTES / 2;
    for (int i = 0; fits && i < sample->count; at = sample->slots[i++].value.end) {
        const struct slot *slot = &sample->slots[i];
        ptrdiff_t role = strchr(letters, order[i]) - letters;
        spellings |= role > ROLE_TO ? 0 : slot->value.kinds & TOKEN_NUMBER ? 1U : 2U;
        fits = slot->roles >> role & 1 && spellings != 3;
        form += sprintf(form, "%.*s%s", (int)(slot->value.at - at), at, template_fields[role]);
    }
    return fits &&
           sprintf(form, "%.*s", (int)(sample->line.bytes + sample->line.length - at), at) >= 0;
}

/* Whether the form reads several lines near one another, whose steps count up, and whether the
 * first move is legal. */
static enum finding try_form(struct parser *parser, struct text text, const char *form) {
    struct template template;
    struct stretch moves = {parser->tape.end, parser->tape.end};
    struct resolution result = {.plays = true};
    int32_t last_step = NO_STEP;
    uint32_t first_line = 0;
    uint32_t last_line = 0;
    bool is_run =
        template_compile(&template, text_of(form), parser->dialect, &(struct complaint){""});
    for (struct scanner scanner = scanner_of(text, 0); is_run && scanner.at < scanner.end;) {
        struct entry entry = {.line = moves.start.line, .text = scanner_take_line(&scanner)};
        if (template_read(&template, parser, &entry, parser->tape.end.moves == moves.start.moves)) {
            is_run = last_step == NO_STEP || entry.step == last_step + 1;
            last_step = entry.step;
            last_line = scanner.line;
            first_line = first_line ? first_line : last_line;
        }
    }
    moves.end = parser->tape.end;
    uint32_t length = moves.end.moves - moves.start.moves;
    is_run &= length > 1 && last_line - first_line < MOST_LINES_FOR_A_MOVE * length;
    parser->dialect->resolve(parser, moves, &result);
    parser->tape.end = moves.start;
    return !is_run ? RUN_NONE : result.legal ? RUN_SURE : RUN_DOUBTFUL;
}

/* Looks in the text for lines with the shape of one of them. `form` is the likeliest way to read
 * it. */
static enum finding find_run(struct parser *parser, struct text text, struct text line,
                             char form[TEMPLATE_MAX_BYTES]) {
    enum { NEAR_BYTES = 32 << 10, RANKS = 3, MOST_ORDERS = 7 };
    /* A later row counts only if no order of an earlier one fits the words and the values. */
    static const char *const orders[RANKS][MOST_ORDERS] = {
        {"sft", "fts", "sdft", "sftd", "dfts", "sfot", "sfto"},
        {"ft", "dft", "ftd", "fot", "fto"},
        {"tf", "dt", "fo", "fdt", "dtf", "tfd", "sdt"},
    };
    struct sample sample = {.line = text_trim(line)};
    if (!read_sample(parser, &sample, false) && !read_sample(parser, &sample, true)) {
        return RUN_NONE;
    }
    size_t before = (size_t)(line.bytes - text.bytes);
    text =
        text_up_to(text_after(text, before > NEAR_BYTES ? before - NEAR_BYTES : 0), 2 * NEAR_BYTES);
    enum finding best = RUN_NONE;
    int sure_ways = 0;
    for (int rank = 0; rank < RANKS && !best; rank++) {
        for (int i = 0; i < MOST_ORDERS && orders[rank][i]; i++) {
            char way[TEMPLATE_MAX_BYTES];
            enum finding finding =
                write_form(&sample, orders[rank][i], way) ? try_form(parser, text, way) : RUN_NONE;
            sure_ways += finding == RUN_SURE;
            if (finding > best) {
                best = finding;
                memcpy(form, way, sizeof way);
            }
        }
    }
    return sure_ways > 1 ? RUN_DOUBTFUL : best;
}

/* The first lines with a mention, from the one where the selection has its flaw. */
static int find_samples(const struct parser *parser, const struct selection *selection,
                        struct text samples[MOST_SAMPLES]) {
    enum cause cause = selection->flaw.cause;
    if (!flaw_is_in_unknown_words(cause) && cause != CAUSE_STEPS_OR_PLACES &&
        cause != CAUSE_DOUBTFUL_REMARK) {
        return 0;
    }
    struct scanner passage = scanner_of(selection->passage, selection->flaw.line);
    int count = 0;
    for (uint32_t i = 0; i < parser->mention_count && count < MOST_SAMPLES; i++) {
        struct flaw sample = parser->mentions[i].flaw;
        if (sample.line >= passage.line && sample.text.bytes >= passage.at &&
            sample.text.bytes < passage.end) {
            samples[count++] = text_cut(&sample.text, '\n');
            passage.line = sample.line + 1;
        }
    }
    return count;
}

struct selection runs_select(struct parser *parser, struct decoded *decoded,
                             char suggestion[TEMPLATE_MAX_BYTES]) {
    struct reading_aids aids = {0};
    struct selection selection = select_answer(parser, decoded, aids);
    struct text samples[MOST_SAMPLES];
    struct template runs[MOST_SAMPLES];
    int count = find_samples(parser, &selection, samples);
    bool is_stale = false; /* the tape no longer holds the selection's moves */
    for (int i = 0; i < count && !*suggestion; i++) {
        char form[TEMPLATE_MAX_BYTES];
        enum finding found = find_run(parser, selection.passage, samples[i], form);
        if (!found ||
            !template_compile(&runs[i], text_of(form), parser->dialect, &(struct complaint){""})) {
            continue;
        }
        struct reading_aids trial = {.form = found == RUN_SURE ? NULL : &runs[i], &runs[i]};
        struct selection again = select_answer(parser, decoded, trial);
        is_stale = true;
        if (found == RUN_SURE && !again.flaw.cause) {
            return again;
        }
        if (!again.flaw.cause) {
            memcpy(suggestion, form, sizeof form);
        } else if (found == RUN_SURE && !aids.run) {
            aids = trial;
        }
    }
    return is_stale ? select_answer(parser, decoded, aids) : selection;
}
