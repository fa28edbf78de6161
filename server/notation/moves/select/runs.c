#include "server/notation/moves/select/runs.h"

struct run run_begin(const struct parser *parser, const struct entry *entry,
                     struct tape_mark start) {
    struct draft first;
    struct tape_mark mark = start;
    tape_read(&parser->tape, &mark, &first);
    return (struct run){.exists = true,
                        .moves.start = start,
                        .style = entry->style,
                        .first_step = entry->step,
                        .first_text = entry->text,
                        .has_numerals = symbol_type(first.values[ROLE_FROM]) == SYMBOL_NUMBER,
                        .counts_up = true,
                        .has_bullet = entry->hints & HINT_BULLET};
}

void run_extend(struct run *run, const struct run *piece) {
    if (!run->flaw.cause) {
        run->moves.end = piece->moves.end;
        run->flaw = piece->flaw;
        run->last_line = piece->last_line;
    }
    run->counts_up &= piece->counts_up && piece->first_step >= run->last_step;
    run->has_bullet = piece->has_bullet;
    run->style = piece->style;
    run->last_step = piece->last_step;
    run->last_piece_length = run_length(piece);
    run->is_item &= piece->is_item;
    run->skips_lines |= piece->skips_lines;
}

/* Hashes of what the moves mean. Not every form names the disks, so they have their own. */
struct digest {
    uint64_t places, disks;
    bool lacks_disks;
};

static void digest_move(void *context, const struct written_move *move) {
    struct digest *digest = context;
    digest->places =
        lexicon_key_append(digest->places ^ digest->places >> 29, (uint32_t)move->from.number);
    digest->places =
        lexicon_key_append(digest->places ^ digest->places >> 29, (uint32_t)move->to.number);
    digest->disks = lexicon_key_append(digest->disks ^ digest->disks >> 29, (uint32_t)move->disk);
    digest->lacks_disks |= move->disk == MOVE_UNNAMED;
}

bool runs_are_equal(const struct parser *parser, const struct run *a, const struct run *b) {
    struct digest first = {.places = 1};
    struct digest second = {.places = 1};
    return run_length(a) == run_length(b) &&
           !parser->dialect->resolve(parser, a->moves, digest_move, &first).cause &&
           !parser->dialect->resolve(parser, b->moves, digest_move, &second).cause &&
           first.places == second.places &&
           (first.lacks_disks || second.lacks_disks || first.disks == second.disks);
}
