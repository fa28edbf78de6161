#include "server/notation/moves/classify/repeats.h"

#include "server/notation/moves/classify/line.h"
#include "server/notation/moves/classify/prose.h"

static size_t margin_of(struct text line) {
    struct scanner scanner = scanner_of(line, 0);
    scanner_skip(&scanner, " \t");
    return (size_t)(scanner.at - line.bytes);
}

static struct draft draft_at(const struct parser *parser, struct tape_mark place) {
    struct draft draft;
    tape_read(&parser->tape, &place, &draft);
    return draft;
}

/* A letter is taken as the peg that it usually means. The mention is looked up exactly later. */
static bool may_be_same(const struct parser *parser, struct draft a, struct draft b) {
    int base = parser->request->options.base;
    bool have_disks = a.values[ROLE_DISK] && b.values[ROLE_DISK];
    bool is_same = a.values[ROLE_TO] && b.values[ROLE_TO];
    for (enum role role = 0; is_same && role < ROLE_COUNT; role++) {
        symbol x = a.values[role];
        symbol y = b.values[role];
        if (!x || !y || role == ROLE_OVER) {
            continue;
        }
        is_same = symbol_type(x) == SYMBOL_NAME || symbol_type(y) == SYMBOL_NAME
                      ? x == y || (symbol_type(x) != symbol_type(y) && have_disks)
                      : symbol_number(x, symbol_type(x) == SYMBOL_LETTER || base) ==
                            symbol_number(y, symbol_type(y) == SYMBOL_LETTER || base);
    }
    return is_same;
}

/* A heading is the title of moves below it that are indented, or of the same move. */
static bool is_title(struct parser *parser, const struct entry *entry, struct draft move,
                     struct scanner below) {
    struct line next = {.entry = &(struct entry){0}};
    if (!move.values[ROLE_FROM] && entry->step == NO_STEP &&
        entry->text.bytes[entry->text.length - 1] == ':') {
        return true;
    }
    return line_peek(parser, below, &next) &&
           (margin_of(next.entry->text) > margin_of(entry->text) + 1 ||
            may_be_same(parser, move, next.phrase.draft));
}

void repeats_withdraw(struct parser *parser, struct entry *entry, struct tape_mark start,
                      struct scanner below, struct lone_move *last) {
    struct lone_move this = {true, start, entry->style, margin_of(entry->text)};
    bool looks_different = this.style != last->style || this.margin > last->margin + 1;
    bool is_echo = last->exists && looks_different && !is_next_step(parser, entry) &&
                   may_be_same(parser, draft_at(parser, last->place), draft_at(parser, start));
    if (!is_echo && !(prose_is_heading(entry->text) &&
                      is_title(parser, entry, draft_at(parser, start), below))) {
        *last = this;
        return;
    }
    struct draft move = draft_at(parser, start);
    unsigned traits = !is_echo                      ? MENTION_LOOKS_AHEAD
                      : parser->is_first_after_move ? MENTION_AFTER_MOVE
                                                    : 0;
    parser->tape.end = start;
    mentions_add(parser, move.values, (struct flaw){CAUSE_MAY_BE_MOVE, entry->line, entry->text},
                 traits);
    entry->kind = is_echo ? LINE_COMMENT : LINE_PROSE;
    entry->said = is_echo ? 0 : WORD_PART;
}
