/* Decides whether words may be skipped. Where they might hold a move, they may not. */
#pragma once

#include "server/notation/moves/reading.h"

enum prose_risk {
    PROSE_PLAIN,
    PROSE_NAMES_PLACES, /* as in "the tower goes from A to C" */
    PROSE_HIDES_MOVE,   /* as in "Bob plays A->C" */
};

enum prose_risk prose_risk_of(const struct reading *reading, struct text line);

/* Whether a line is words that no move, header or list could be made of, and nothing else. */
bool prose_is_idle(const struct reading *reading, struct text line);

/* Whether a line is two cells, one of which is a place: "#REF!,3". */
bool prose_is_half_pair(const struct reading *reading, struct text line);

/* Whether the next tokens are a move, the beginning of one, or places with no word among them. */
bool prose_begins_like_move(const struct reading *reading, struct tokens *tokens);

/* Passes a remark on a move: to the bracket that closes it, if it opens with one, else to the end
 * of the line. False if it might hold a further move, or cast doubt on this one. */
bool prose_pass_remark(const struct reading *reading, struct tokens *tokens,
                       const struct token *destination);

/* Whether a line tells of a move in words that no form reads: "Disk 1 goes on C". */
bool prose_tells_of_move(const struct reading *reading, struct text line);

/* Whether a line that stands next to the moves may be one more: "Put the small one on top". */
bool prose_may_extend_moves(const struct reading *reading, struct text line);

/* Whether a line has a date, or a spreadsheet's serial number for one, and no other words. */
bool prose_is_date(const struct reading *reading, struct text line);

/* Both always false. */
bool prose_refuse(struct reading *reading, uint32_t line, struct text text);
bool prose_refuse_date(struct reading *reading, uint32_t line, struct text text);

/* Whether a line says nothing: white space, a code fence, or the "sep=;" that Excel looks for. */
bool prose_is_furniture(struct text line);
