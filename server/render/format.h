/* The formats in which a reply can be written, and a helper for plurals in text. */
#pragma once

enum format { FORMAT_JSON, FORMAT_TEXT, FORMAT_NDJSON, FORMAT_CSV };

/* For counted nouns, as in "%d disk%s". */
static inline const char *plural(long count) {
    return count == 1 ? "" : "s";
}
