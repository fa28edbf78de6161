#include "server/api/table_families.h"

#include "solver/hanoi/table/shared.h"
#include "solver/pegs/winnable/winnable.h"

const struct table_family *const table_families[] = {&hanoi_table_family, &pegs_winnable_tables,
                                                     NULL};
