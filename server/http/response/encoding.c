#include "server/http/response/encoding.h"

enum { FULL_WEIGHT = 1000 };

const char *encoding_name(enum encoding encoding) {
    static const char *const names[ENCODING_COUNT] = {"identity", "gzip", "zstd"};
    return names[encoding];
}

/* Reads "q=0.5". Where there is no such weight, it is full. */
static int read_weight(struct text parameter) {
    if (!text_is(text_trim(text_cut(&parameter, '=')), "q") || !parameter.bytes) {
        return FULL_WEIGHT;
    }
    struct text decimals = text_trim(parameter);
    struct text whole = text_cut(&decimals, '.');
    if (whole.length && !text_is(whole, "0")) {
        return FULL_WEIGHT;
    }
    int weight = 0;
    for (size_t i = 0, place = FULL_WEIGHT / 10; i < decimals.length && place; i++, place /= 10) {
        char digit = decimals.bytes[i];
        weight += digit >= '0' && digit <= '9' ? (digit - '0') * (int)place : 0;
    }
    return weight;
}

void encodings_read(struct accepted_encodings *accepted, struct text line) {
    while (line.bytes) {
        struct text choice = text_cut(&line, ',');
        struct text name = text_trim(text_cut(&choice, ';'));
        struct encoding_weight weight = {true, choice.bytes ? read_weight(choice) : FULL_WEIGHT};
        name = text_is(name, "x-gzip") ? text_of("gzip") : name;
        accepted->others = text_is(name, "*") ? weight : accepted->others;
        for (enum encoding encoding = 0; encoding < ENCODING_COUNT; encoding++) {
            if (text_is(name, encoding_name(encoding))) {
                accepted->named[encoding] = weight;
            }
        }
    }
}

static int weight_of(const struct accepted_encodings *accepted, enum encoding encoding) {
    bool falls_to_others = encoding == ENCODING_GZIP && !accepted->named[encoding].is_given;
    return (falls_to_others ? accepted->others : accepted->named[encoding]).thousandths;
}

enum encoding encodings_choose(const struct accepted_encodings *accepted, enum encoding best) {
    enum encoding chosen = ENCODING_IDENTITY;
    for (enum encoding encoding = ENCODING_GZIP; encoding <= best; encoding++) {
        int weight = weight_of(accepted, encoding);
        chosen = weight > 0 && weight >= weight_of(accepted, chosen) ? encoding : chosen;
    }
    return chosen;
}
