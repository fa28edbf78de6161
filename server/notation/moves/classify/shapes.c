#include "server/notation/moves/classify/shapes.h"

enum { SHORTEST_MOVE = 3, LONGEST_LINE = 255, HASHED_BYTES = 64, MOST_DIGITS = 8 };

static inline bool accept_bytes(struct scanner *scanner, const char *bytes, size_t length) {
    if ((size_t)(scanner->end - scanner->at) < length) {
        return false;
    }
    for (; length >= sizeof(uint32_t); length -= sizeof(uint32_t)) {
        if (memcmp(scanner->at, bytes, sizeof(uint32_t)) != 0) {
            return false;
        }
        scanner->at += sizeof(uint32_t);
        bytes += sizeof(uint32_t);
    }
    for (; length; length--) {
        if (*scanner->at++ != *bytes++) {
            return false;
        }
    }
    return true;
}

/* A number where the shape has one, or else a capital. */
static inline symbol take_slot(struct scanner *scanner, bool is_number) {
    const char *start = scanner->at;
    if (!is_number) {
        return is_capital(scanner_next(scanner)) ? symbol_of(SYMBOL_LETTER, *start & 0x1F) : 0;
    }
    int32_t number = scanner_take_digits(scanner, MOVE_LARGEST);
    return scanner->at > start && scanner->at - start <= MOST_DIGITS
               ? symbol_of(SYMBOL_NUMBER, number)
               : 0;
}

static bool read_shape(const struct shape *shape, struct parser *parser, struct entry *entry) {
    const char *model = shape->entry.text.bytes;
    struct scanner scanner = scanner_of(entry->text, 0);
    struct draft draft = parser_draft(parser, entry->line, entry->text.bytes + shape->move_offset);
    int32_t step = shape->entry.step;
    size_t done = 0;
    bool has_label = has_disks(parser) && shape->values[ROLE_LABEL];
    memcpy(draft.values, shape->values, sizeof draft.values);
    for (int i = 0; i < shape->slot_count; i++) {
        size_t offset = shape->slots[i].offset;
        symbol value = accept_bytes(&scanner, model + done, offset - done)
                           ? take_slot(&scanner, is_digit(model[offset]))
                           : 0;
        if (!value) {
            return false;
        }
        done = offset + shape->slots[i].length;
        if (shape->slots[i].role == ROLE_STEP) {
            step = symbol_value(value);
            draft.values[ROLE_LABEL] = has_label ? value : draft.values[ROLE_LABEL];
            draft.offset += (uint32_t)((size_t)(scanner.at - entry->text.bytes) - done);
        } else {
            draft.values[shape->slots[i].role] = value;
        }
    }
    if (!accept_bytes(&scanner, model + done, shape->entry.text.length - done) ||
        scanner.at != scanner.end) {
        return false;
    }
    entry->kind = shape->entry.kind;
    entry->style = shape->entry.style;
    entry->said = shape->entry.said;
    entry->may_have_disk_label = draft.values[ROLE_LABEL] && step <= parser->request->puzzle.disks;
    entry->flaw.cause = shape->entry.flaw.cause;
    entry->step = entry->last_step = step;
    if (entry->kind == LINE_MOVES) {
        tape_add(&parser->tape, &draft);
    }
    return true;
}

bool shapes_read_last(struct shapes *shapes, struct parser *parser, struct entry *entry) {
    return shapes->last && entry->text.length >= SHORTEST_MOVE &&
           read_shape(shapes->last, parser, entry);
}

bool shapes_read_any(struct shapes *shapes, struct parser *parser, struct entry *entry) {
    uint64_t hash = 0;
    for (size_t i = 0; i < entry->text.length && i < HASHED_BYTES; i++) {
        char byte = entry->text.bytes[i];
        hash = is_digit(byte) || is_capital(byte) ? hash : hash * 33 + (unsigned char)byte;
    }
    shapes->hash = hash;
    shapes->place = (unsigned)(lexicon_key_append(hash, 1) >> 58);
    const struct shape *shape = &shapes->table[shapes->place];
    /* Prose may mean more where it is the first after a move, and so may "Disk: 2". */
    if (!(shapes->used >> shapes->place & 1) ||
        (shape->entry.kind == LINE_PROSE && parser->is_first_after_move) ||
        (shape->entry.kind == LINE_POSITION && shape->entry.said & WORD_PIECE &&
         entry->line == parser->last_move_line + 1) ||
        !read_shape(shape, parser, entry)) {
        return false;
    }
    shapes->last = entry->kind == LINE_MOVES ? shape : shapes->last;
    return true;
}

/* A value that is written in any other way, such as 3.0 or "left", stays part of the shape. */
static void add_slot(struct shape *shape, struct text slot, enum role role, symbol value) {
    struct scanner digits = scanner_of(slot, 0);
    while (symbol_is_number(value) && scanner_peek(&digits) >= 0x80) {
        digits.at++;
    }
    const char *start = digits.at;
    if (take_slot(&digits, symbol_is_number(value)) != value || scanner_sees(&digits, ".eE")) {
        return;
    }
    uint8_t offset = (uint8_t)(start - shape->entry.text.bytes);
    int i = shape->slot_count++;
    for (; i > 0 && shape->slots[i - 1].offset > offset; i--) {
        shape->slots[i] = shape->slots[i - 1];
    }
    shape->slots[i].offset = offset;
    shape->slots[i].length = (uint8_t)(digits.at - start);
    shape->slots[i].role = (uint8_t)role;
}

void shapes_keep(struct shapes *shapes, const struct parser *parser, const struct line *line) {
    const struct entry *entry = line->entry;
    struct shape *shape = &shapes->table[shapes->place];
    if (entry->text.length > LONGEST_LINE || line->label.is_unsure) {
        return;
    }
    *shape = (struct shape){.entry = *entry};
    shapes->used |= (uint64_t)1 << shapes->place;
    if (entry->kind != LINE_MOVES) {
        shapes->last = shapes->last == shape ? NULL : shapes->last;
        return;
    }
    const struct phrase *phrase = &line->phrase;
    shapes->last = shape;
    shape->move_offset = phrase->draft.offset - (size_t)(entry->text.bytes - parser->text.bytes);
    memcpy(shape->values, phrase->draft.values, sizeof shape->values);
    if (entry->step != NO_STEP) {
        add_slot(shape, line->label.slot, ROLE_STEP, symbol_of(SYMBOL_NUMBER, entry->step));
    }
    for (enum role role = 0; role < ROLE_COUNT && phrase->is_plain && !line->has_remark; role++) {
        if (phrase->slots[role].bytes && shape->values[role]) {
            add_slot(shape, phrase->slots[role], role, shape->values[role]);
        }
    }
}
