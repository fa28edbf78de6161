#include "server/notation/moves/reader.h"

#include "server/notation/moves/decode.h"
#include "server/notation/moves/document.h"

bool moves_read(const struct moves_request *request, struct work *work,
                struct moves_report *report) {
    *report = (struct moves_report){0};
    struct reading reading = {
        .request = request,
        .work = work,
        .report = report,
        .vocabulary = request->layout ? &pegs_vocabulary : &hanoi_vocabulary,
    };
    lexicon_add(&reading.lexicon, common_words);
    lexicon_add(&reading.lexicon, reading.vocabulary->words);

    struct text text;
    char *copy = NULL;
    bool read = decode_body(&reading, &text, &copy) && document_read(&reading, text);
    work_free(work, copy);
    return read && !work_failed(work);
}
