#pragma once

/* An answer that may not be known. "No" is always proved. */
enum verdict { VERDICT_UNKNOWN, VERDICT_YES, VERDICT_NO };
