#include "server/render/grading.h"

#include "server/render/format.h"

void grading_json(struct json document, const struct grading *grading) {
    struct json skipped = json_array(document, "skipped_lines");
    for (int i = 0; i < grading->skipped_count; i++) {
        json_number(skipped, NULL, grading->skipped_lines[i]);
    }
    json_number(document, "moves_read", grading->moves_read);
    json_number(document, "moves_played", grading->moves_played);
    json_bool(document, "legal", !grading->fault.code);
    json_bool(document, "solved", grading->solved);
}

void grading_json_fault(struct json document, const struct grading *grading) {
    if (!grading->fault.code) {
        json_null(document, "fault");
        return;
    }
    struct json fault = json_object(document, "fault");
    json_number(fault, "move", grading->moves_played + 1);
    json_number(fault, "line", grading->fault.line);
    json_string(fault, "code", grading->fault.code);
    json_string(fault, "detail", grading->fault.detail);
}

void grading_text(struct buffer *out, const struct grading *grading) {
    uint32_t read = grading->moves_read;
    if (grading->fault.code) {
        buffer_printf(out, "Illegal: move %u of %u, on line %u. %s\n", grading->moves_played + 1,
                      read, grading->fault.line, grading->fault.detail);
    } else {
        buffer_printf(out, "%s %u move%s.\n",
                      grading->solved ? "Solved in" : "Legal, but not solved after", read,
                      plural(read));
    }
    if (grading->skipped_count) {
        buffer_printf(out, "Skipped as prose: line%s", plural(grading->skipped_count));
        for (int i = 0; i < grading->skipped_count; i++) {
            buffer_printf(out, " %u%s", grading->skipped_lines[i],
                          i + 1 < grading->skipped_count ? "," : ".\n");
        }
    }
}
