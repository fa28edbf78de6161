/* --health: a client of one request, for containers that hold no other. */
#pragma once

#include "server/http/settings.h"
#include "server/notation/text.h"

bool health_ask(const struct settings *settings, struct complaint *why);
