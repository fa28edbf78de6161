#include "server/api/reading.h"

#include <string.h>

bool reading_read_options(struct params *params, struct reading_options *options) {
    options->base = 1;
    return params_number(params, PARAM_BASE, 0, 1, &options->base);
}

static const char *advice_on_sending(const struct call *call, struct text body) {
    bool form_encoded =
        call->content_type && strcasestr(call->content_type, "application/x-www-form-urlencoded");
    bool one_line =
        !memchr(body.bytes, '\n', body.length) && !memchr(body.bytes, '\r', body.length);
    return form_encoded && one_line
               ? " If this came from a file by curl's -d, which removes line ends, use "
                 "--data-binary."
               : "";
}

bool reading_run(struct call *call, struct text body, const struct reading_options *options,
                 const struct move_receiver *receiver, struct reading_result *result) {
    struct moves_request request = {body, options->base, receiver->layout, receiver->take,
                                    receiver->context};
    *result = (struct reading_result){.advice = advice_on_sending(call, body)};
    if (moves_read(&request, &call->work, &result->report)) {
        return true;
    }
    problem_set(&call->problem, PROBLEM_BAD_BODY, "%s%s", result->report.error.text,
                result->advice);
    call->problem.line = result->report.error_line;
    return false;
}
