#include "server/api/assets.h"

const struct asset *asset_at(struct text path) {
    for (const struct asset *asset = assets; asset->path; asset++) {
        if (text_is(path, asset->path)) {
            return asset;
        }
    }
    return NULL;
}
