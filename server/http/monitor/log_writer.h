/* Writes lines to standard error on a thread of its own, so that a reader who has stalled holds up
 * nobody else. Lines wait in a buffer of a fixed size; those that do not fit, or that cannot be
 * written, are dropped whole and counted. There is one writer for the process. */
#pragma once

#include "server/notation/text.h"

bool log_writer_start(void);

/* The line ends with '\n', and is no longer than PIPE_BUF. Never blocks on the output. */
void log_writer_add(struct text line);

uint64_t log_writer_dropped_lines(void);

/* Gives the waiting lines a second to be written. A writer that is stuck ends with the process. */
void log_writer_stop(void);
