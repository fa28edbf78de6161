#include "server/notation/moves/select/played.h"

static int16_t plain(int32_t number) {
    return (int16_t)(number == MOVE_UNNAMED ? 0 : number < 1 || number > INT16_MAX ? -1 : number);
}

static bool append(void *context, const struct written_move *move) {
    struct move_array *array = context;
    array->moves[array->count++] =
        (struct plain_move){plain(move->from.number), plain(move->over.number),
                            plain(move->to.number), plain(move->disk)};
    return true;
}

static void resolve_into(struct parser *parser, struct stretch moves, struct move_array *array,
                         struct resolution *resolution) {
    uint32_t length = moves.end.moves - moves.start.moves;
    array->count = 0;
    if (length > array->capacity) {
        work_free(parser->tape.work, array->moves);
        array->moves = work_alloc(parser->tape.work, length, sizeof *array->moves);
        array->capacity = array->moves ? length : 0;
    }
    resolution->take = array->moves ? append : NULL;
    resolution->context = array;
    parser->dialect->resolve(parser, moves, resolution);
}

const struct resolution *played_set(struct played *played, struct stretch list) {
    if (list.start.moves != played->list.start.moves || list.end.moves != played->list.end.moves) {
        played->list = list;
        played->resolution = (struct resolution){.plays = true};
        resolve_into(played->parser, list, &played->moves, &played->resolution);
    }
    return &played->resolution;
}

static bool seek(struct played *played, struct stretch moves) {
    struct resolution resolution = {.letters = played->resolution.letters};
    resolve_into(played->parser, moves, &played->sought, &resolution);
    return !resolution.flaw.cause && played->sought.count;
}

bool played_seek_mention(struct played *played, const struct mention *mention) {
    struct parser *parser = played->parser;
    struct tape_mark start = parser->tape.end;
    do {
        struct draft draft = {.line = start.line, start.offset};
        memcpy(draft.values, mention->values, sizeof draft.values);
        draft.values[ROLE_OVER] = has_disks(parser) ? 0 : draft.values[ROLE_OVER];
        tape_add(&parser->tape, &draft);
    } while (++mention < parser->mentions + parser->mention_count &&
             mention->traits & MENTION_CHAINED);
    bool is_known = seek(played, (struct stretch){start, parser->tape.end});
    parser->tape.end = start;
    return is_known;
}

static bool agree(int16_t a, int16_t b) {
    return a == b || !a || !b;
}

static bool may_be_same(struct plain_move a, struct plain_move b) {
    return agree(a.from, b.from) && agree(a.over, b.over) && agree(a.to, b.to) &&
           agree(a.disk, b.disk);
}

bool played_has(struct played *played, int64_t first, int64_t last) {
    uint32_t count = played->sought.count;
    uint32_t same = 0;
    int64_t start = first > 0 ? first : 0;
    while (same < count && start <= last && start + count <= played->moves.count &&
           played->comparisons) {
        bool fits = may_be_same(played->moves.moves[start + same], played->sought.moves[same]);
        played->comparisons--;
        same = fits ? same + 1 : 0;
        start += !fits;
    }
    return same == count;
}

bool played_repeats(struct played *played, struct stretch part, struct stretch whole) {
    uint32_t length = whole.end.moves - whole.start.moves;
    return part.end.moves - part.start.moves <= length && !played_set(played, whole)->flaw.cause &&
           seek(played, part) && played_has(played, 0, length);
}

struct resolution played_out(const struct parser *parser, struct stretch moves, bool swaps_disks) {
    struct resolution result = {.plays = true, .swaps_disks = swaps_disks};
    parser->dialect->resolve(parser, moves, &result);
    return result;
}

void played_free(struct played *played) {
    work_free(played->parser->tape.work, played->moves.moves);
    work_free(played->parser->tape.work, played->sought.moves);
}
