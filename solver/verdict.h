/* A yes or a no that may not be known. Both yes and no are always proved. */
#pragma once

enum verdict { VERDICT_UNKNOWN, VERDICT_YES, VERDICT_NO };
