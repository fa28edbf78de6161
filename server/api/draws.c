#include "server/api/draws.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { USUAL_LIMIT = 10, LONGEST_SEED = 64 };

static const char usual_seed[] = "0";

static bool read_bound(struct text text, struct count *bound) {
    uint64_t unused = 0;
    text = text_trim(text);
    if (!text_to_number(text, &unused)) {
        return false;
    }
    *bound = count_from_digits(text.bytes, text.length);
    return true;
}

bool draws_read_range(struct params *params, enum parameter parameter, const char *can_be_had,
                      struct count_range *range) {
    struct text rest = params_text(params, parameter);
    if (!rest.bytes) {
        return true;
    }
    struct text first = text_cut(&rest, '-');
    if (!read_bound(first, &range->least) || !read_bound(rest.bytes ? rest : first, &range->most)) {
        return params_refuse(params, parameter,
                             "is neither a whole number nor a range such as 10-20. %s", can_be_had);
    }
    int order = count_compare(&range->least, &range->most);
    if (order > 0) {
        return params_refuse(params, parameter, "is reversed: put the smaller number first. %s",
                             can_be_had);
    }
    char spelling[2 * sizeof(struct count_digits)];
    snprintf(spelling, sizeof spelling, "%s%s%s", count_digits(&range->least).text,
             order ? "-" : "", order ? count_digits(&range->most).text : "");
    params_spell(params, parameter, spelling);
    return true;
}

static bool read_seed(struct params *params, struct text *seed) {
    *seed = params_has(params, PARAM_SEED) ? params_text(params, PARAM_SEED) : text_of(usual_seed);
    if (seed->length > LONGEST_SEED) {
        return params_refuse(params, PARAM_SEED, "has %zu bytes: use any text of up to %d.",
                             seed->length, LONGEST_SEED);
    }
    if (!text_is_plain_utf8(*seed)) {
        return params_refuse(params, PARAM_SEED,
                             "is not text: use UTF-8 without control characters.");
    }
    if (strcmp(seed->bytes, usual_seed) != 0) {
        params_spell_text(params, PARAM_SEED, *seed);
    }
    return true;
}

bool draws_read(struct call *call, int most_in_a_page, struct draws *draws) {
    struct params *params = &call->params;
    draws->count = USUAL_LIMIT;
    if (!read_seed(params, &draws->seed) ||
        !params_bool(params, PARAM_SOLUTIONS, &draws->solutions) ||
        !page_read_offset(call, &draws->page)) {
        return false;
    }
    if (strlen(draws->page.offset_digits) >= COUNT_MAX_DIGITS) {
        return params_refuse(params, PARAM_OFFSET, "is too long: use fewer than %d digits.",
                             COUNT_MAX_DIGITS);
    }
    return params_number(params, PARAM_LIMIT, 0, most_in_a_page, &draws->count);
}

static struct count index_in_list(const struct draws *draws, int item) {
    struct count index = count_of((unsigned)item);
    count_add(&index, &draws->page.offset);
    return index;
}

struct prng draws_generator(const struct draws *draws, struct prng_key key, int item) {
    struct count index = index_in_list(draws, item);
    prng_key_add_bytes(&key, draws->seed.bytes, draws->seed.length);
    prng_key_add_count(&key, &index);
    return prng_from(key);
}

struct count_digits draws_id(const struct draws *draws, int item) {
    struct count id = index_in_list(draws, item + 1);
    return count_digits(&id);
}

void draws_begin(struct call *call, const struct draws *draws, struct json summary) {
    if (draws->count > 0) {
        struct count offset = index_in_list(draws, draws->count);
        struct count limit = count_of((unsigned)draws->count);
        page_write_url(call, &draws->page, &offset, &limit);
        call->reply.next = buffer_string(&call->next);
    }
    if (call->format == FORMAT_JSON) {
        json_string(summary, "seed", draws->seed.bytes);
        json_string(summary, "offset", draws->page.offset_digits);
        json_string(summary, "next", call->reply.next);
        json_finish_in_array(summary, "puzzles", &call->out);
    }
}

bool draws_end_item(struct call *call, const struct draws *draws, int item) {
    struct buffer *out = &call->out;
    uint64_t most = call->service->max_response;
    if (work_failed(&call->work)) {
        return false;
    }
    if (call->format == FORMAT_JSON && item + 1 < draws->count) {
        buffer_commit(out, out->bytes + out->length - 1);
        buffer_add_string(out, ",\n");
    }
    return !most || out->length <= most ||
           problem_set(&call->problem, PROBLEM_TOO_LARGE,
                       "Only %d of these puzzles fit this server's --max-response of %" PRIu64
                       " bytes. Lower the limit%s.",
                       item, most, draws->solutions ? ", or leave out the solutions" : "");
}

void draws_end(struct call *call) {
    if (call->format == FORMAT_JSON) {
        buffer_add_string(&call->out, "]}\n");
    }
}
