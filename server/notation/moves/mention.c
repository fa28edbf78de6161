#include "server/notation/moves/mention.h"

enum { FIRST_CAPACITY = 16 };

void mentions_add(struct parser *parser, const symbol *values, struct flaw where, unsigned traits) {
    if (parser->mention_count == MOST_MENTIONS) { /* the last stands for all that do not fit */
        parser->mention_count--;
        where.cause = CAUSE_TOO_MANY_MENTIONS;
        traits = MENTION_BROKEN | MENTION_AFTER_MOVE;
    } else if (parser->mention_count == parser->mention_capacity) {
        uint32_t capacity = parser->mention_count ? 2 * parser->mention_count : FIRST_CAPACITY;
        void *grown =
            work_resize(parser->tape.work, parser->mentions, capacity, sizeof(struct mention));
        if (!grown) {
            return;
        }
        parser->mentions = grown;
        parser->mention_capacity = capacity;
    }
    struct mention *mention = &parser->mentions[parser->mention_count++];
    *mention = (struct mention){.flaw = where, parser->tape.end.moves, traits};
    if (values) {
        memcpy(mention->values, values, sizeof mention->values);
    }
}

void mentions_add_moves(struct parser *parser, struct stretch moves, unsigned traits) {
    for (struct draft move; moves.start.moves < moves.end.moves;) {
        tape_read(&parser->tape, &moves.start, &move);
        mentions_add(parser, move.values, parser_flaw(parser, &move, CAUSE_MAY_BE_MOVE), traits);
    }
}

void mentions_place(struct parser *parser, uint32_t first, struct tape_mark place) {
    for (uint32_t i = first; i < parser->mention_count; i++) {
        parser->mentions[i].moves_before = place.moves;
    }
}

struct flaw mentions_first_flaw(const struct parser *parser) {
    const struct mention *first = NULL;
    for (uint32_t i = 0; i < parser->mention_count; i++) {
        const struct mention *mention = &parser->mentions[i];
        bool is_like_move =
            !(mention->traits & MENTION_OF_GROUP) && mention->flaw.cause != CAUSE_STRAY_CELLS;
        first = is_like_move && mention_precedes(mention, first) ? mention : first;
    }
    return first ? first->flaw : (struct flaw){0};
}
