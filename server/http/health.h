/* The --health flag: asks a running daemon for /healthz, so that a container needs no curl. */
#pragma once

#include "server/http/settings.h"
#include "server/notation/text.h"

bool health_ask(const struct settings *settings, struct complaint *why);
