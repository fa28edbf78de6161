#include "server/render/put.h"

const struct piece numerals[PUT_LARGEST_NUMBER + 1] = {PIECES_0_TO_1000("")};
