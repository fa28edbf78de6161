#include "server/api/params.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static int hex_value(char digit) {
    return isdigit((unsigned char)digit) ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

struct text url_decode(struct text text, bool is_query, char *out) {
    size_t length = 0;
    for (const char *in = text.bytes, *end = in + text.length; in < end; in++) {
        if (*in == '%' && end - in > 2 && isxdigit((unsigned char)in[1]) &&
            isxdigit((unsigned char)in[2])) {
            out[length++] = (char)(hex_value(in[1]) * 16 + hex_value(in[2]));
            in += 2;
        } else {
            out[length++] = (char)(is_query && *in == '+' ? ' ' : *in);
        }
    }
    return (struct text){out, length};
}

void params_open(struct params *params, struct work *work, struct problem *problem) {
    struct buffer empty = {.work = work};
    *params =
        (struct params){.decoded = empty, .list = empty, .canonical = empty, .problem = problem};
}

void params_close(struct params *params) {
    buffer_clear(&params->decoded);
    buffer_clear(&params->list);
    buffer_clear(&params->canonical);
}

/* `decoded` already has room for the whole query, so earlier results stay where they are.
 * Each result's terminator takes the place of the separator that followed it. */
static struct text decode(struct params *params, struct text text) {
    text = url_decode(text, true, params->decoded.bytes + params->decoded.length);
    text = text_trim(text);
    char *end = params->decoded.bytes + (text.bytes + text.length - params->decoded.bytes);
    *end = '\0';
    params->decoded.length = (size_t)(end + 1 - params->decoded.bytes);
    return text;
}

/* "a, b or c" */
static void add_to_series(struct complaint *series, const char *word, bool is_last,
                          const char *conjunction) {
    size_t used = strlen(series->text);
    const char *joint = is_last ? conjunction : ", ";
    snprintf(series->text + used, sizeof series->text - used, "%s%s", used ? joint : "", word);
}

static enum parameter first_of(parameter_set set) {
    return (enum parameter)__builtin_ctzll(set);
}

static bool refuse_unknown(struct params *params, struct text name) {
    struct complaint names = {""};
    for (parameter_set rest = params->taken; rest; rest &= rest - 1) {
        add_to_series(&names, parameter_name(first_of(rest)), !(rest & (rest - 1)), " and ");
    }
    struct excerpt shown = text_excerpt(name);
    return problem_in_parameter(params->problem, shown.text,
                                "\"%s\" is not a parameter of %s, which takes %s.", shown.text,
                                buffer_string(&params->canonical), names.text);
}

static bool are_the_same(enum parameter parameter, struct text a, struct text b) {
    return a.length == b.length &&
           (memcmp(a.bytes, b.bytes, a.length) == 0 ||
            (parameter_kind(parameter) != PARAMETER_TEXT && text_is(a, b.bytes)));
}

static bool refuse_empty(struct params *params, enum parameter parameter) {
    const char *name = parameter_name(parameter);
    /* A Hanoi puzzle has no default size, so what gives the size cannot be left out. */
    if (params->taken & TAKES(N) &&
        (parameter == PARAM_N || parameter == PARAM_START || parameter == PARAM_GOAL)) {
        return problem_in_parameter(params->problem, name,
                                    "%s has no value: give it one, as in %s=%s.", name, name,
                                    parameter == PARAM_N ? "3" : "3,2//1");
    }
    return problem_in_parameter(params->problem, name,
                                "%s has no value: give it one, or leave it out.", name);
}

static bool store(struct params *params, enum parameter parameter, struct text value) {
    struct text *stored = &params->values[parameter];
    if (value.length == 0) {
        return refuse_empty(params, parameter);
    }
    bool truth = false;
    if (parameter_kind(parameter) == PARAMETER_FLAG && text_to_bool(value, &truth)) {
        value = text_of(truth ? "true" : "false");
    }
    if (!stored->bytes || are_the_same(parameter, *stored, value)) {
        *stored = value;
        return true;
    }
    if (parameter_kind(parameter) != PARAMETER_LIST) {
        return params_refuse(params, parameter, "is at odds with %s=%s: give it once.",
                             parameter_name(parameter), text_excerpt(value).text);
    }
    if (params->list.length == 0) {
        buffer_add(&params->list, stored->bytes, stored->length);
    }
    buffer_add_string(&params->list, ",");
    buffer_add(&params->list, value.bytes, value.length);
    *stored = (struct text){buffer_string(&params->list), params->list.length};
    return true;
}

static bool parse_argument(struct params *params, struct text argument) {
    struct text name = decode(params, text_cut(&argument, '='));
    bool bare = !argument.bytes;
    if (name.length ? name.bytes[0] == '_' : bare) {
        return true;
    }
    for (parameter_set rest = params->taken; rest; rest &= rest - 1) {
        enum parameter parameter = first_of(rest);
        if (text_is(name, parameter_name(parameter))) {
            struct text if_bare =
                text_of(parameter_kind(parameter) == PARAMETER_FLAG ? "true" : "");
            return store(params, parameter, bare ? if_bare : decode(params, argument));
        }
    }
    return refuse_unknown(params, name);
}

bool params_parse(struct params *params, parameter_set taken, struct text query) {
    params->taken = taken;
    bool sound = buffer_reserve(&params->decoded, query.length) != NULL;
    while (sound && query.bytes) {
        sound = parse_argument(params, text_cut(&query, '&'));
    }
    return sound;
}

void params_inherit(struct params *params, const struct params *defaults) {
    for (parameter_set rest = params->taken; rest; rest &= rest - 1) {
        if (!params_has(params, first_of(rest))) {
            params->values[first_of(rest)] = defaults->values[first_of(rest)];
        }
    }
}

void params_set_default(struct params *params, enum parameter parameter, const char *value) {
    if (!params_has(params, parameter)) {
        params->values[parameter] = text_of(value);
    }
}

void params_copy_values(struct params *params, struct buffer *storage) {
    size_t bytes = 0;
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        bytes += params->values[i].length + 1;
    }
    char *out = buffer_reserve(storage, bytes);
    for (struct text *value = params->values; value < params->values + PARAMETER_COUNT; value++) {
        value->bytes = out && value->bytes ? memcpy(out, value->bytes, value->length + 1) : NULL;
        out = value->bytes ? out + value->length + 1 : out;
    }
}

static char *put_escaped(char *out, struct text text) {
    static const char hex_digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < text.length; i++) {
        unsigned char byte = (unsigned char)text.bytes[i];
        if (isalnum(byte) || (byte && strchr("-._~,/:", byte))) {
            *out++ = (char)byte;
        } else {
            *out++ = '%';
            *out++ = hex_digits[byte >> 4];
            *out++ = hex_digits[byte & 15];
        }
    }
    return out;
}

void params_spell_text(struct params *params, enum parameter parameter, struct text value) {
    struct buffer *canonical = &params->canonical;
    buffer_add_string(canonical, strchr(buffer_string(canonical), '?') ? "&" : "?");
    buffer_add_string(canonical, parameter_name(parameter));
    buffer_add_string(canonical, "=");
    char *out = buffer_reserve(canonical, strlen("%XX") * value.length);
    if (out) {
        buffer_commit(canonical, put_escaped(out, value));
    }
}

void params_spell(struct params *params, enum parameter parameter, const char *value) {
    params_spell_text(params, parameter, text_of(value));
}

void params_spell_number(struct params *params, enum parameter parameter, int value) {
    char digits[sizeof "-2147483648"];
    snprintf(digits, sizeof digits, "%d", value);
    params_spell(params, parameter, digits);
}

/* A refusal may be cached under the canonical URL and sent to others who spelled it otherwise. So
 * a value that has been spelled is quoted as it is there. */
static struct text value_to_quote(const struct params *params, enum parameter parameter) {
    struct text rest = text_of(buffer_string(&params->canonical));
    for (text_cut(&rest, '?'); rest.bytes;) {
        struct text value = text_cut(&rest, '&');
        if (text_is(text_cut(&value, '='), parameter_name(parameter))) {
            return value;
        }
    }
    return params_text(params, parameter);
}

bool params_refuse(struct params *params, enum parameter parameter, const char *format, ...) {
    struct complaint rest;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest.text, sizeof rest.text, format, arguments);
    va_end(arguments);
    const char *name = parameter_name(parameter);
    struct excerpt value = text_excerpt(value_to_quote(params, parameter));
    const char *second_query = strchr(value.text, '?');
    return problem_in_parameter(params->problem, name, "%s=%s %s%s", name, value.text, rest.text,
                                second_query && strchr(second_query, '=')
                                    ? " Join parameters with &, not with a second ?."
                                    : "");
}

bool params_either(struct params *params, enum parameter parameter, enum parameter other) {
    return !params_has(params, parameter) || !params_has(params, other) ||
           problem_in_parameter(params->problem, parameter_name(other),
                                "%s and %s say the same thing: give only one of them.",
                                parameter_name(parameter), parameter_name(other));
}

bool params_unspelled_number(struct params *params, enum parameter parameter, int least, int most,
                             int *value) {
    struct text text = params_text(params, parameter);
    uint64_t number = 0;
    if (!text.bytes) {
        return true;
    }
    if (!text_to_number(text, &number) || number < (uint64_t)least || number > (uint64_t)most) {
        return params_refuse(params, parameter, "is not a whole number from %d to %d.", least,
                             most);
    }
    *value = (int)number;
    return true;
}

bool params_number(struct params *params, enum parameter parameter, int least, int most,
                   int *value) {
    int by_default = *value;
    if (!params_unspelled_number(params, parameter, least, most, value)) {
        return false;
    }
    if (*value != by_default) {
        params_spell_number(params, parameter, *value);
    }
    return true;
}

bool params_bool(struct params *params, enum parameter parameter, bool *value) {
    bool by_default = *value;
    if (params_has(params, parameter) && !text_to_bool(params_text(params, parameter), value)) {
        return params_refuse(params, parameter, "is neither true nor false (or 1/0, or yes/no).");
    }
    if (*value != by_default) {
        params_spell(params, parameter, *value ? "true" : "false");
    }
    return true;
}

static int find_word(struct text text, const char *const *words) {
    for (int i = 0; words[i]; i++) {
        if (text_is(text, words[i])) {
            return i;
        }
    }
    return -1;
}

bool params_word(struct params *params, enum parameter parameter, const char *const *words,
                 int *index) {
    if (!params_has(params, parameter)) {
        return true;
    }
    int found = find_word(params_text(params, parameter), words);
    if (found < 0) {
        struct complaint series = {""};
        for (int i = 0; words[i]; i++) {
            add_to_series(&series, words[i], !words[i + 1], " or ");
        }
        return params_refuse(params, parameter, "is not known here: use %s.", series.text);
    }
    if (found != *index) {
        params_spell(params, parameter, words[found]);
    }
    *index = found;
    return true;
}
