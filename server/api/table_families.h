/* The shared tables that the service keeps, in the order in which they get room under --tables. */
#pragma once

#include "solver/tables.h"

/* Ends with NULL. */
extern const struct table_family *const table_families[];
