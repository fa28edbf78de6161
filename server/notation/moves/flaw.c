#include "server/notation/moves/flaw.h"

static const struct {
    enum stop stop;
    const char *sentence;
} messages[] = {
#define CAUSE(name, stop, sentence) [CAUSE_##name] = {STOP_##stop, sentence},
#include "server/notation/moves/causes.h"
};

enum stop flaw_describe(const struct flaw *flaw, const char *moves, const char *header,
                        struct complaint *why) {
    const char *sentence = messages[flaw->cause].sentence;
    int length = (int)strcspn(sentence, "{");
    const char *example = !sentence[length] ? "" : strstr(sentence, "{moves}") ? moves : header;
    struct text rest = flaw->text;
    if (rest.bytes) {
        struct excerpt quoted = text_excerpt(text_trim(text_cut(&rest, '\n')));
        complain(why, "\"%s\" %.*s%s.", quoted.text, length, sentence, example);
    } else {
        complain(why, "%.*s%s.", length, sentence, example);
    }
    return messages[flaw->cause].stop;
}
