#include "server/notation/multipart.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_BOUNDARY = 70 };

static struct text boundary_of(const char *content_type) {
    const char *name = strcasestr(content_type, "boundary=");
    const char *value = name ? name + strlen("boundary=") : "";
    bool is_quoted = *value == '"';
    return (struct text){value + is_quoted, strcspn(value + is_quoted, is_quoted ? "\"" : "; \t")};
}

/* Takes from `rest` what stands before the marker, and the marker. False if it is not there. */
static bool cut_at(struct text *rest, const char *marker, struct text *before) {
    const char *found = memmem(rest->bytes, rest->length, marker, strlen(marker));
    if (found) {
        *before = (struct text){rest->bytes, (size_t)(found - rest->bytes)};
        *rest = text_after(*rest, before->length + strlen(marker));
    }
    return found;
}

bool multipart_unwrap(const char *content_type, struct text *body, struct complaint *why) {
    static const char type[] = "multipart/form-data";
    if (!content_type || strncasecmp(content_type, type, strlen(type)) != 0) {
        return true;
    }
    struct text boundary = boundary_of(content_type);
    char delimiter[LONGEST_BOUNDARY + sizeof "\r\n--"];
    snprintf(delimiter, sizeof delimiter, "\r\n--%.*s", (int)boundary.length, boundary.bytes);
    struct text rest = *body;
    struct text ignored;
    struct text content;
    if (!boundary.length || !cut_at(&rest, delimiter + strlen("\r\n"), &ignored)) {
        return true; /* only the header says multipart */
    }
    if (!cut_at(&rest, "\r\n\r\n", &ignored) || !cut_at(&rest, delimiter, &content)) {
        return complain(why, "The multipart body is cut short, or has no file or field.");
    }
    if (rest.length < 2 || memcmp(rest.bytes, "--", 2) != 0) {
        return complain(why, "The multipart body has more than one file or field. Send the moves "
                             "alone, and put the puzzle in the query.");
    }
    *body = content;
    return true;
}
