/* Walks JSON, and literals in Python or JavaScript (tuples, other quotes, bare words, comments,
 * trailing commas), without building a tree. cJSON cannot serve here: it reads only whole, strict
 * documents, and an answer that is cut short must be read as far as it goes. */
#pragma once

#include "server/notation/moves/flaw.h"
#include "server/notation/moves/lex/scanner.h"

/* Whether a comment or an item begins with "...", which stands for items that are left out. */
bool json_is_omission(struct scanner text);

/* Passes white space and comments. False at a comment that is an omission. */
bool json_skip_space(struct scanner *scanner);

/* Passes the string that begins here. False if it does not close on its line, which then ends it.
 */
bool json_pass_string(struct scanner *scanner);

/* Passes a value: up to a comma, a closing bracket, a comment or a line end that is outside all of
 * its own brackets and quotes, or if it is a key, up to a colon. False if it does not close. */
bool json_take_value(struct scanner *scanner, bool is_key, struct text *value);

/* After an item or a member: passes a comma or a line end, unless the closer is next. */
enum cause json_pass_comma(struct scanner *scanner, char closer);

/* Passes the key and colon of an object's next member. */
enum cause json_take_key(struct scanner *scanner, struct text *key);

/* Copies a value with its escapes undone, without its comments and, if it is a string, without
 * its quotes. `out` has room for the value. */
struct text json_unescape(struct text value, char *out);
