#include "server/api/parameter_table.h"

#define ROW(constant, name, kind) {name, PARAMETER_##kind},

static const struct {
    const char *name;
    enum parameter_kind kind;
} parameters[] = {EACH_PARAMETER(ROW)};

const char *parameter_name(enum parameter parameter) {
    return parameters[parameter].name;
}

enum parameter_kind parameter_kind(enum parameter parameter) {
    return parameters[parameter].kind;
}
