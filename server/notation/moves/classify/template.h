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

bool template_compile(struct template *template, struct text form, const struct dialect *dialect,
                      struct complaint *why);

/* Whether the entry's line matches. If so, its move is added to the tape. */
bool template_read(const struct template *template, struct parser *parser, struct entry *entry);

/* Writes a template for the first of these lines, if a later one has the same words round other
 * values. Otherwise it writes "". */
void template_suggest(struct parser *parser, struct text lines, char out[TEMPLATE_MAX_BYTES]);
