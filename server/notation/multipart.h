/* A multipart/form-data body (RFC 7578), as `curl -F` and a browser's upload send it. */
#pragma once

#include "server/notation/text.h"

/* If the content type is that, narrows the body to the content of its one file or field.
 * False if it has several, or is not framed as its content type says. */
bool multipart_unwrap(const char *content_type, struct text *body, struct complaint *why);
