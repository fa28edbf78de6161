#include "server/notation/moves/forms.h"

_Static_assert(TOKENS_AHEAD > FORM_MAX_PARTS * PART_MAX_TOKENS, "a match must fit in the ring");

static bool part_matches(struct part part, struct tokens *tokens, struct match *match) {
    if (part.most == 0) {
        return tokens_see(tokens, match->length, part.kinds);
    }
    int taken = 0;
    for (; taken < part.most && tokens_see(tokens, match->length, part.kinds); taken++) {
        match->kinds |= tokens_peek(tokens, match->length)->kinds;
        match->at[part.role] = ++match->length;
    }
    return taken >= part.fewest;
}

static bool form_matches(const struct form *form, struct tokens *tokens, struct match *match) {
    *match = (struct match){.form = form};
    for (int i = 0; i < FORM_MAX_PARTS && form->parts[i].kinds; i++) {
        if (!part_matches(form->parts[i], tokens, match)) {
            return false;
        }
    }
    return true;
}

bool forms_match(const struct form *forms, struct tokens *tokens, struct match *match) {
    for (; forms->parts[0].kinds; forms++) {
        if (form_matches(forms, tokens, match)) {
            return true;
        }
    }
    return false;
}
