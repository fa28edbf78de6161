#include "server/render/put.h"

/* clang-format off */
#define NUMERAL(digits) {digits, LITERAL_LENGTH(digits)}
#define TEN(prefix) \
    NUMERAL(prefix "0"), NUMERAL(prefix "1"), NUMERAL(prefix "2"), NUMERAL(prefix "3"), \
    NUMERAL(prefix "4"), NUMERAL(prefix "5"), NUMERAL(prefix "6"), NUMERAL(prefix "7"), \
    NUMERAL(prefix "8"), NUMERAL(prefix "9")
#define NINETY(prefix) \
    TEN(prefix "1"), TEN(prefix "2"), TEN(prefix "3"), TEN(prefix "4"), TEN(prefix "5"), \
    TEN(prefix "6"), TEN(prefix "7"), TEN(prefix "8"), TEN(prefix "9")
#define HUNDRED(prefix) TEN(prefix "0"), NINETY(prefix)

const struct numeral numerals[PUT_LARGEST_NUMBER + 1] = {
    TEN(""), NINETY(""), HUNDRED("1"), HUNDRED("2"), HUNDRED("3"), HUNDRED("4"), HUNDRED("5"),
    HUNDRED("6"), HUNDRED("7"), HUNDRED("8"), HUNDRED("9"), NUMERAL("1000"),
};
/* clang-format on */
