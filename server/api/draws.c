#include "server/api/draws.h"

#include "solver/pegs/board/set.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum {
    USUAL_LIMIT = 10,
    LONGEST_SEED = 64,
    MOST_DISTINCT_OFFSET = 100000,
    /* The search for a new puzzle ends after a run of repeats. The more that have been found, the
     * longer a run is to be expected. */
    FEWEST_REPEATS = 256,
    REPEATS_FOR_EACH_FOUND = 64,
};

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

static bool is_printable(struct text text) {
    uint32_t character = 0;
    for (size_t length = 0; text.length > 0; text = text_after(text, length)) {
        length = text_character(text, &character);
        if (length == 0 || utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
    }
    return true;
}

static bool read_seed(struct params *params, struct text *seed) {
    *seed = params_has(params, PARAM_SEED) ? params_text(params, PARAM_SEED) : text_of(usual_seed);
    if (seed->length > LONGEST_SEED) {
        return params_refuse(params, PARAM_SEED, "has %zu bytes: use any text of up to %d.",
                             seed->length, LONGEST_SEED);
    }
    if (!is_printable(*seed)) {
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
        !params_bool(params, PARAM_DISTINCT, &draws->distinct) ||
        !params_bool(params, PARAM_PROMPT, &draws->parts.prompt) ||
        !params_bool(params, PARAM_SOLUTIONS, &draws->parts.solution) ||
        !page_read_offset(call, &draws->page)) {
        return false;
    }
    if (draws->distinct && count_clamp(&draws->page.offset) > MOST_DISTINCT_OFFSET) {
        return params_refuse(params, PARAM_OFFSET, "is past %d, the most with distinct=true.",
                             MOST_DISTINCT_OFFSET);
    }
    if (strlen(draws->page.offset_digits) >= COUNT_MAX_DIGITS) {
        return params_refuse(params, PARAM_OFFSET, "is too long: use fewer than %d digits.",
                             COUNT_MAX_DIGITS);
    }
    return params_number(params, PARAM_LIMIT, 0, most_in_a_page, &draws->count);
}

/* The puzzles that must be drawn to reach the page's end, repeats apart. */
static int puzzles_needed(const struct draws *draws) {
    bool draws_from_start = draws->distinct && draws->count > 0;
    return draws->count + (draws_from_start ? (int)count_clamp(&draws->page.offset) : 0);
}

static int longest_run_of_repeats(int found) {
    return FEWEST_REPEATS + REPEATS_FOR_EACH_FOUND * found;
}

int draws_expected(const struct draws *draws) {
    return draws->distinct ? longest_run_of_repeats(puzzles_needed(draws)) : draws->count;
}

static void write_head(struct call *call, const struct draws *draws, struct json summary) {
    struct count limit = count_of((unsigned)draws->count);
    struct count offset = limit;
    count_add(&offset, &draws->page.offset);
    if (draws->count > 0 && !(draws->distinct && count_clamp(&offset) > MOST_DISTINCT_OFFSET)) {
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

static bool write_item(struct call *call, const struct draws *draws, struct puzzle_source *source,
                       const struct draw *draw, int sent) {
    struct buffer *out = &call->out;
    uint64_t most = call->service->max_response;
    if (!source->write(source, draw) || work_failed(&call->work)) {
        return false;
    }
    if (call->format == FORMAT_JSON && sent + 1 < draws->count) {
        buffer_commit(out, out->bytes + out->length - 1);
        buffer_add_string(out, ",\n");
    }
    return !most || out->length <= most ||
           problem_set(&call->problem, PROBLEM_TOO_LARGE,
                       "Only %d of these puzzles fit the --max-response of %" PRIu64
                       " bytes. Lower the limit%s.",
                       sent, most, draws->parts.solution ? ", or leave out the solutions" : "");
}

static bool write_items(struct call *call, const struct draws *draws, struct puzzle_source *source,
                        struct pegs_set *seen) {
    const struct count one = count_of(1);
    struct count index = draws->distinct ? count_of(0) : draws->page.offset;
    int needed = puzzles_needed(draws);
    int skipped = needed - draws->count;
    if (!pegs_set_reserve(seen, needed, &call->work)) {
        return false;
    }
    for (int found = 0, drawn = 0, repeats = 0; found < needed; drawn++) {
        if (drawn == source->most_draws || repeats == longest_run_of_repeats(found)) {
            return problem_set(&call->problem, PROBLEM_TOO_LARGE,
                               "Only %d different puzzles were found in %d draws, and offset and "
                               "limit ask for %d. Ask for fewer, or widen the choice with a larger "
                               "puzzle or range.",
                               found, drawn, needed);
        }
        struct prng_key key = source->key;
        prng_key_add_bytes(&key, draws->seed.bytes, draws->seed.length);
        prng_key_add_count(&key, &index);
        count_add(&index, &one);
        struct draw draw = {count_digits(&index), found, found >= skipped};
        uint64_t fingerprint = 0;
        if (!source->draw(source, &draw, prng_from(key), &fingerprint)) {
            return false;
        }
        bool is_new = !draws->distinct || pegs_set_add(seen, fingerprint) == found;
        if (is_new && draw.may_be_sent &&
            !write_item(call, draws, source, &draw, found - skipped)) {
            return false;
        }
        found += is_new;
        repeats = is_new ? 0 : repeats + 1;
    }
    return true;
}

void draws_answer(struct call *call, const struct draws *draws, struct json summary,
                  struct puzzle_source *source) {
    struct pegs_set seen = {0}; /* of fingerprints, which have a position's 64 bits */
    write_head(call, draws, summary);
    if (puzzles_needed(draws) > source->most_draws) {
        problem_set(&call->problem, PROBLEM_TOO_LARGE,
                    "Puzzles of this size are slow to draw, so with distinct=true offset and limit "
                    "may come to %d at most.",
                    source->most_draws);
    } else if (write_items(call, draws, source, &seen) && call->format == FORMAT_JSON) {
        buffer_add_string(&call->out, "]}\n");
    }
    pegs_set_free(&seen, &call->work);
}
