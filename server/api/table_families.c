#include "server/api/table_families.h"

#include "solver/pegs/winnable/winnable.h"

const struct table_family *const table_families[] = {&pegs_winnable_tables, NULL};
