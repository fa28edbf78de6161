/* The parameter `form`: a template such as "Flytta {disk} från {from} till {to}", which reads a
 * line in any words. Letter case and the amount of space do not matter. */
#pragma once

#include "server/notation/moves/parser.h"

enum { TEMPLATE_MAX_BYTES = 256 };

struct template {
    int length;
    struct template_item {
        enum { ITEM_CHARACTER, ITEM_FIELD, ITEM_ANYTHING } type;
        uint32_t value; /* a folded character, or a field's role */
        bool is_tight;  /* no space follows it */
    } items[TEMPLATE_MAX_BYTES];
};

/* By role, as far as ROLE_STEP. */
extern const char *const template_fields[];

bool template_compile(struct template *template, struct text form, const struct dialect *dialect,
                      struct complaint *why);

/* Whether the entry's line matches. If so, its move is added to the tape. A program's prompt
 * may stand before the move that `is_first`. */
bool template_read(const struct template *template, struct parser *parser, struct entry *entry,
                   bool is_first);
