#include "server/notation/moves/forms.h"

#include <strings.h>

_Static_assert(TOKENS_AHEAD > FORM_MAX_PARTS * PART_MAX_TOKENS, "a match must fit in the ring");

static bool is_among(struct text word, const char *words) {
    for (struct text rest = text_of(words); rest.bytes;) {
        struct text listed = text_cut(&rest, ' ');
        if (listed.length == word.length && !strncasecmp(listed.bytes, word.bytes, word.length)) {
            return true;
        }
    }
    return false;
}

static bool part_accepts(const struct part *part, const struct token *token) {
    const uint32_t any_word = TOKEN_WORD | TOKEN_LETTER;
    uint32_t shared = token->kinds & part->kinds;
    return shared && (!part->words || shared & ~any_word || is_among(token->text, part->words));
}

static bool part_matches(const struct part *part, struct tokens *tokens, struct match *match) {
    if (part->most == 0) {
        return part_accepts(part, tokens_peek(tokens, match->length));
    }
    int taken = 0;
    for (; taken < part->most && part_accepts(part, tokens_peek(tokens, match->length)); taken++) {
        match->kinds |= tokens_peek(tokens, match->length)->kinds;
        match->at[part->role] = ++match->length;
    }
    return taken >= part->fewest;
}

static bool form_matches(const struct form *form, struct tokens *tokens, struct match *match) {
    *match = (struct match){.form = form};
    for (int i = 0; i < FORM_MAX_PARTS && form->parts[i].kinds; i++) {
        if (!part_matches(&form->parts[i], tokens, match)) {
            return false;
        }
    }
    return true;
}

/* Most forms fail on their first token, and this finds that out sooner. */
static bool may_begin_with(const struct form *form, uint32_t kinds) {
    const struct part *part = form->parts;
    while (!(part->kinds & kinds) && part->fewest == 0 && part->most > 0) {
        part++;
    }
    return (part->kinds & kinds) != 0;
}

bool forms_match(const struct form *forms, struct tokens *tokens, struct match *match) {
    uint32_t first = tokens_peek(tokens, 0)->kinds;
    for (; forms->parts[0].kinds; forms++) {
        if (may_begin_with(forms, first) && form_matches(forms, tokens, match)) {
            return true;
        }
    }
    return false;
}
