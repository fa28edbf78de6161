#include "server/notation/hanoi_position.h"

#include <stdio.h>
#include <string.h>

#define SPELLING "Write one stack for each peg, bottom to top, as in 3,2//1 or [[3,2],[],[1]]."

struct reader {
    struct hanoi_position *position;
    struct complaint *why;
    bool placed[HANOI_MAX_DISKS];
};

static bool complain_of_order(struct reader *reader, int upper, int lower) {
    /* What has been read of this stack is in order, and the disk at fault belongs in it too. */
    char spelling[EXCERPT_BYTES * 2] = "";
    size_t used = 0;
    const struct hanoi_position *position = reader->position;
    for (int disk = position->disks - 1; disk >= 0 && used < EXCERPT_BYTES; disk--) {
        if (reader->placed[disk] && position->peg_of[disk] == position->pegs) {
            used += (size_t)snprintf(spelling + used, sizeof spelling - used, "%s%d",
                                     used ? "," : "", disk + 1);
        }
    }
    return complain(reader->why,
                    "stack %d has disk %d on top of the smaller disk %d. Stacks are written bottom "
                    "to top, not top to bottom: %s.",
                    position->pegs + 1, upper, lower, text_excerpt(text_of(spelling)).text);
}

static bool place_disk(struct reader *reader, struct text word, int *number) {
    struct hanoi_position *position = reader->position;
    uint64_t value = 0;
    if (!text_to_number(word, &value) || value < 1 || value > HANOI_MAX_DISKS) {
        return complain(reader->why, "\"%s\" in stack %d is not a disk from 1 to %d. " SPELLING,
                        text_excerpt(word).text, position->pegs + 1, HANOI_MAX_DISKS);
    }
    *number = (int)value;
    if (reader->placed[*number - 1]) {
        return complain(reader->why, "disk %d appears twice. " SPELLING, *number);
    }
    reader->placed[*number - 1] = true;
    position->peg_of[*number - 1] = (uint8_t)position->pegs;
    position->disks = *number > position->disks ? *number : position->disks;
    return true;
}

static bool read_stack(struct reader *reader, struct text stack) {
    if (reader->position->pegs == HANOI_MAX_PEGS) {
        return complain(reader->why, "it has more than %d stacks. " SPELLING, HANOI_MAX_PEGS);
    }
    int upper = 0;
    int lower = 0;
    struct text rest = text_trim(stack).length ? stack : (struct text){0};
    for (int below = HANOI_MAX_DISKS, disk = 0; rest.bytes; below = disk) {
        if (!place_disk(reader, text_trim(text_cut(&rest, ',')), &disk)) {
            return false;
        }
        if (disk > below && !upper) {
            upper = disk;
            lower = below;
        }
    }
    if (upper) {
        return complain_of_order(reader, upper, lower);
    }
    reader->position->pegs++;
    return true;
}

static bool read_slashed(struct reader *reader, struct text rest) {
    while (rest.bytes) {
        if (!read_stack(reader, text_cut(&rest, '/'))) {
            return false;
        }
    }
    return true;
}

static bool take(struct text *rest, char mark) {
    *rest = text_trim(*rest);
    if (rest->length == 0 || rest->bytes[0] != mark) {
        return false;
    }
    *rest = text_after(*rest, 1);
    return true;
}

/* `rest` follows the outer bracket. */
static bool read_bracketed(struct reader *reader, struct text rest) {
    bool whole = true;
    do {
        whole = take(&rest, '[');
        struct text stack = text_cut(&rest, ']');
        whole = whole && rest.bytes;
        if (whole && !read_stack(reader, stack)) {
            return false;
        }
    } while (whole && take(&rest, ','));
    return (whole && take(&rest, ']') && rest.length == 0) ||
           complain(reader->why, "its brackets and commas do not make a list of stacks. " SPELLING);
}

bool hanoi_position_read(struct text text, struct hanoi_position *position, struct complaint *why) {
    *position = (struct hanoi_position){0};
    struct reader reader = {.position = position, .why = why};
    bool bracketed = take(&text, '[');
    if (text.length == 0 || !memchr(text.bytes, bracketed ? '[' : '/', text.length)) {
        return complain(why, "a bare list does not say which disk is where, and tools disagree on "
                             "which comes first. " SPELLING);
    }
    if (!(bracketed ? read_bracketed(&reader, text) : read_slashed(&reader, text))) {
        return false;
    }
    if (position->pegs < HANOI_MIN_PEGS) {
        return complain(why, "it has fewer than %d stacks; empty pegs count too. " SPELLING,
                        HANOI_MIN_PEGS);
    }
    for (int disk = 0; disk < position->disks; disk++) {
        if (!reader.placed[disk]) {
            return complain(why, "disk %d is missing; each of 1 to %d must appear. " SPELLING,
                            disk + 1, position->disks);
        }
    }
    return true;
}
