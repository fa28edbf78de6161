#include "server/notation/moves/puzzles/hanoi_names.h"

#include "solver/hanoi/position.h"

#define LETTER(capital) (1U << ((capital)&0x1F))

/* Initials of the left, middle and right pegs, or of the source, the spare and the target. */
static const struct {
    char letters[4];
    enum peg_name first;
} initials[] = {
    {"LMR", NAME_LEFT},   {"LCR", NAME_LEFT},   {"SAD", NAME_SOURCE}, {"STD", NAME_SOURCE},
    {"SAT", NAME_SOURCE}, {"SHD", NAME_SOURCE}, {"SHT", NAME_SOURCE}, {"SID", NAME_SOURCE},
    {"SMD", NAME_SOURCE}, {"SAE", NAME_SOURCE}, {"OAD", NAME_SOURCE}, {"SHZ", NAME_SOURCE},
    {"QHZ", NAME_SOURCE},
};

/* Positions need three pegs; roles need a tower to move, and a spare needs both. */
static void name_words(const struct hanoi_puzzle *puzzle, unsigned used, uint8_t *of_word) {
    const unsigned sides = 1U << NAME_LEFT | 1U << NAME_RIGHT;
    bool has_roles = used >> NAME_SOURCE;
    bool has_three = puzzle->start.pegs == 3;
    int source = puzzle->start.peg_of[0];
    int target = puzzle->goal.peg_of[0];
    if (has_roles && used & sides) {
        return;
    }
    for (int peg = 0; peg < 3 && has_three && !has_roles; peg++) {
        of_word[NAME_LEFT + peg] = (uint8_t)(peg + 1);
    }
    if (source != target && hanoi_is_tower(&puzzle->start) && hanoi_is_tower(&puzzle->goal)) {
        of_word[NAME_SOURCE] = (uint8_t)(source + 1);
        of_word[NAME_TARGET] = (uint8_t)(target + 1);
        of_word[NAME_SPARE] = (uint8_t)(has_three ? 4 - source - target : 0);
        of_word[NAME_MIDDLE] = has_roles ? of_word[NAME_SPARE] : of_word[NAME_MIDDLE];
    }
}

/* False if no row has the letters, its first among them. Rows that disagree leave them unknown. */
static bool name_initials(const struct hanoi_puzzle *puzzle, unsigned used, uint8_t *of_letter) {
    bool found = false;
    for (size_t i = 0; i < sizeof initials / sizeof *initials; i++) {
        const char *letters = initials[i].letters;
        bool is_telling = used & LETTER(letters[0]) ||
                          (initials[i].first == NAME_LEFT && used & LETTER(letters[2]));
        if (!is_telling || used & ~(LETTER(letters[0]) | LETTER(letters[1]) | LETTER(letters[2]))) {
            continue;
        }
        uint8_t of_word[NAME_FIRST_LISTED] = {0};
        name_words(puzzle, 1U << initials[i].first, of_word);
        for (int k = 0; k < 3; k++) {
            uint8_t *peg = &of_letter[letters[k] & 0x1F];
            uint8_t meant = of_word[(int)initials[i].first + k];
            *peg = !found || *peg == meant ? meant : 0;
        }
        found = true;
    }
    return found;
}

/* A stray letter among A, B and C is a peg that does not exist. But a whole set of other letters,
 * such as X, Y, Z or A, B, T, may be in any order. */
static void name_letters(const struct hanoi_puzzle *puzzle, unsigned used, uint8_t *of_letter) {
    int pegs = puzzle->start.pegs;
    unsigned first = pegs < LETTER_COUNT ? (2U << pegs) - 2 : ~0U;
    int count = __builtin_popcount(used);
    int known = __builtin_popcount(used & first);
    if (used & ~first && name_initials(puzzle, used, of_letter)) {
        return;
    }
    bool is_alphabetical = !(used & ~(first | first << 1)) ||
                           (known > 0 && (count < pegs || (count > pegs && known > 1)));
    for (int letter = 1; letter <= LETTER_COUNT && is_alphabetical; letter++) {
        of_letter[letter] = (uint8_t)letter;
    }
}

void peg_names_find(const struct parser *parser, struct stretch moves, uint32_t *letters,
                    struct peg_names *names) {
    const struct vocabulary *listed = &parser->vocabulary;
    *names = (struct peg_names){0};
    for (int i = 0; i < listed->name_count; i++) {
        if (listed->names[i].length == 1 && is_letter(*listed->names[i].bytes)) {
            names->of_letter[*listed->names[i].bytes & 0x1F] = (uint8_t)(i + 1);
        }
    }
    if (!parser->tape.has_words) {
        return;
    }
    unsigned used[SYMBOL_SIZE + 1] = {0};
    symbol last_label = 0;
    names->labels_count_up = true;
    for (struct draft draft; moves.start.moves < moves.end.moves;) {
        tape_read(&parser->tape, &moves.start, &draft);
        used[symbol_type(draft.values[ROLE_FROM])] |= 1U
                                                      << symbol_value(draft.values[ROLE_FROM]) % 32;
        used[symbol_type(draft.values[ROLE_TO])] |= 1U << symbol_value(draft.values[ROLE_TO]) % 32;
        symbol label = draft.values[ROLE_LABEL];
        names->labels_count_up &= !label || label > last_label;
        names->needs_board |= symbol_type(draft.values[ROLE_DISK]) == SYMBOL_SIZE;
        last_label = label ? label : last_label;
    }
    names->needs_board |= used[SYMBOL_DISK];
    *letters |= used[SYMBOL_LETTER];
    if (listed->name_count) {
        return;
    }
    name_letters(parser->board, *letters, names->of_letter);
    if (used[SYMBOL_NAME]) {
        name_words(parser->board, used[SYMBOL_NAME], names->of_word);
    }
}

static int listed_number(const struct vocabulary *listed, int32_t number) {
    for (int i = 0; i < listed->name_count; i++) {
        uint64_t name = 0;
        if (text_to_number(listed->names[i], &name) && name == (uint64_t)number) {
            return i + 1;
        }
    }
    return 0;
}

bool peg_names_resolve(const struct parser *parser, const struct peg_names *names, symbol written,
                       struct written_place *place) {
    static const struct text words[] = {{"left", 4},   {"middle", 6}, {"right", 5},
                                        {"source", 6}, {"spare", 5},  {"target", 6}};
    const struct text *listed = parser->vocabulary.names;
    int32_t value = symbol_value(written);
    int base = parser->request->options.base;
    switch (symbol_type(written)) {
    case SYMBOL_LETTER:
        *place = (struct written_place){
            names->of_letter[value], SPELT_AS_NAME, {&"@ABCDEFGHIJKLMNOPQRSTUVWXYZ"[value], 1}};
        return place->number;
    case SYMBOL_NAME:
        *place = value < NAME_FIRST_LISTED
                     ? (struct written_place){names->of_word[value], SPELT_AS_NAME, words[value]}
                     : (struct written_place){value - NAME_FIRST_LISTED + 1, SPELT_AS_NAME,
                                              listed[value - NAME_FIRST_LISTED]};
        return place->number;
    case SYMBOL_CELL: /* P1, T1 and R1 are a peg, a tower and a rod */
        *place = (struct written_place){.number = value / CELL_SIDE + 1 - base};
        return is_among(value % CELL_SIDE + 'a' - 1, "ptr") && !parser->vocabulary.name_count;
    default:
        value = listed_number(&parser->vocabulary, value);
        *place = value ? (struct written_place){value, SPELT_AS_NAME, listed[value - 1]}
                       : (struct written_place){.number = symbol_number(written, base)};
        return true;
    }
}
