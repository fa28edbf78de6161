/* Settings from the command line and the environment. */
#pragma once

#include "server/http/settings.h"
#include "server/machine.h"
#include "server/notation/text.h"

#include <stdio.h>

struct options {
    struct settings settings;
    bool health, version, help;
    struct complaint warning; /* of a setting that is taken but cannot work; usually empty */
};

/* The defaults fit the machine; the environment overrides them, and flags override that. */
bool options_read(struct options *options, struct machine machine, char *const *arguments,
                  struct complaint *why);

void options_print_help(FILE *out);
