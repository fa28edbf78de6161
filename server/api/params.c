#include "server/api/params.h"

#include "server/render/put.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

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

static bool refuse_unknown(struct params *params, struct text name) {
    struct complaint names = {""};
    for (const struct parameter *parameter = params->taken; parameter->name; parameter++) {
        add_to_series(&names, parameter->name, !parameter[1].name, " and ");
    }
    struct excerpt shown = text_excerpt(name);
    return problem_in_parameter(params->problem, shown.text,
                                "\"%s\" is not a parameter of %s, which takes %s.", shown.text,
                                buffer_string(&params->canonical), names.text);
}

static bool same_in_any_case(struct text a, struct text b) {
    size_t same = 0;
    while (same < a.length && same < b.length &&
           tolower((unsigned char)a.bytes[same]) == tolower((unsigned char)b.bytes[same])) {
        same++;
    }
    return same == a.length && same == b.length;
}

static bool store(struct params *params, const struct parameter *parameter, struct text value) {
    struct text *stored = &params->values[parameter - params->taken];
    if (value.length == 0) {
        return problem_in_parameter(params->problem, parameter->name,
                                    "%s has no value: give it one, or leave it out.",
                                    parameter->name);
    }
    bool truth = false;
    if (parameter->kind == PARAMETER_FLAG && text_to_bool(value, &truth)) {
        value = text_of(truth ? "true" : "false");
    }
    if (!stored->bytes || same_in_any_case(*stored, value)) {
        *stored = value;
        return true;
    }
    if (parameter->kind != PARAMETER_LIST) {
        return params_refuse(params, parameter->name, "is at odds with %s=%s: give it once.",
                             parameter->name, text_excerpt(value).text);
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
    for (const struct parameter *parameter = params->taken; parameter->name; parameter++) {
        if (text_is(name, parameter->name)) {
            struct text if_bare = text_of(parameter->kind == PARAMETER_FLAG ? "true" : "");
            return store(params, parameter, bare ? if_bare : decode(params, argument));
        }
    }
    return refuse_unknown(params, name);
}

bool params_parse(struct params *params, const struct parameter *taken, struct text query) {
    params->taken = taken;
    bool sound = buffer_reserve(&params->decoded, query.length) != NULL;
    while (sound && query.bytes) {
        sound = parse_argument(params, text_cut(&query, '&'));
    }
    return sound;
}

struct text params_text(const struct params *params, const char *name) {
    for (int i = 0; params->taken[i].name; i++) {
        if (params->values[i].bytes && strcmp(params->taken[i].name, name) == 0) {
            return params->values[i];
        }
    }
    return (struct text){0};
}

void params_spell(struct params *params, const char *name, const char *value) {
    struct buffer *canonical = &params->canonical;
    buffer_add_string(canonical, strchr(buffer_string(canonical), '?') ? "&" : "?");
    buffer_add_string(canonical, name);
    buffer_add_string(canonical, "=");
    buffer_add_string(canonical, value);
}

bool params_refuse(struct params *params, const char *name, const char *format, ...) {
    struct complaint rest;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest.text, sizeof rest.text, format, arguments);
    va_end(arguments);
    return problem_in_parameter(params->problem, name, "%s=%s %s", name,
                                text_excerpt(params_text(params, name)).text, rest.text);
}

bool params_either(struct params *params, const char *name, const char *other) {
    return !params_has(params, name) || !params_has(params, other) ||
           problem_in_parameter(params->problem, other,
                                "%s and %s say the same thing: give only one of them.", name,
                                other);
}

bool params_number(struct params *params, const char *name, int least, int most, int *value) {
    struct text text = params_text(params, name);
    uint64_t number = 0;
    if (!text.bytes) {
        return true;
    }
    if (!text_to_number(text, &number) || number < (uint64_t)least || number > (uint64_t)most) {
        return params_refuse(params, name, "is not a whole number from %d to %d.", least, most);
    }
    *value = (int)number;
    params_spell(params, name, numerals[number].text);
    return true;
}

bool params_bool(struct params *params, const char *name, bool *value) {
    if (!params_has(params, name)) {
        return true;
    }
    if (!text_to_bool(params_text(params, name), value)) {
        return params_refuse(params, name, "is neither true nor false (or 1/0, or yes/no).");
    }
    params_spell(params, name, *value ? "true" : "false");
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

bool params_word(struct params *params, const char *name, const char *const *words, int *index) {
    if (!params_has(params, name)) {
        return true;
    }
    int found = find_word(params_text(params, name), words);
    if (found < 0) {
        struct complaint series = {""};
        for (int i = 0; words[i]; i++) {
            add_to_series(&series, words[i], !words[i + 1], " or ");
        }
        return params_refuse(params, name, "is not known here: use %s.", series.text);
    }
    *index = found;
    params_spell(params, name, words[found]);
    return true;
}
