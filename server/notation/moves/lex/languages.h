/* The words that the reader knows. A language is one table in languages.c. */
#pragma once

#include "server/notation/moves/lex/kinds.h"

/* Whose words they are. */
enum topic { TOPIC_ANY, TOPIC_HANOI, TOPIC_PEGS, TOPIC_COUNT };

struct word_group {
    enum topic topic;
    token_kinds kinds;
    const char *words; /* parted by spaces; letter case and accents do not matter */
};

/* Ends with NULL, and each table with an empty group. */
extern const struct word_group *const languages[];
