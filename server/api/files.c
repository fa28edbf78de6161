/* GET /, /web/{file} and /openapi.yaml */
#include "server/api/assets.h"
#include "server/api/route.h"

#include <string.h>

static const struct {
    const char *ending, *type;
} types[] = {
    {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},   {".svg", "image/svg+xml"},
    {".yaml", "application/yaml"},
};

static void answer_with(struct call *call, struct text path) {
    const struct asset *asset = asset_at(path);
    call->reply.body = (struct text){(const char *)asset->bytes, asset->length};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (strcmp(strrchr(asset->path, '.'), types[i].ending) == 0) {
            call->reply.type = types[i].type;
        }
    }
}

static void answer_page(struct call *call, const void *query) {
    (void)query;
    answer_with(call, text_of("/web/index.html"));
}

static void answer_file(struct call *call, const void *query) {
    (void)query;
    answer_with(call, call_key(call));
}

const struct route page_route = {.path = "/", .lifetime = LIFETIME_BUILD, .answer = answer_page};
const struct route page_files_route = {
    .path = "/web/{file}", .lifetime = LIFETIME_BUILD, .answer = answer_file};
const struct route contract_route = {
    .path = "/openapi.yaml", .lifetime = LIFETIME_BUILD, .answer = answer_file};
