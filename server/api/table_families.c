#include "server/api/table_families.h"

const struct table_family *const table_families[] = {NULL};
