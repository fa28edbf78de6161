#include "solver/pegs/budget.h"

enum { LEAST_PRICE_TO_FORECAST = 4000 };

uint64_t pegs_budget_left(const struct pegs_board *board, const struct work *work) {
    return pegs_is_exempt(board) ? UINT64_MAX : work->positions;
}

bool pegs_budget_pay(const struct pegs_board *board, struct work *work, uint64_t positions) {
    if (pegs_is_exempt(board) || work_spend(work, positions)) {
        return true;
    }
    work->positions = 0;
    return false;
}

/* The growth from layer to layer falls off with about the second or third power of the pegs that
 * are left. Taking the fourth errs low. */
double pegs_budget_forecast(uint64_t before, uint64_t latest, int pegs) {
    if (latest < LEAST_PRICE_TO_FORECAST) {
        return 0;
    }
    double layer = (double)latest;
    double growth = layer / (double)before;
    double total = 0;
    for (; pegs > 1; pegs--) {
        double share = (double)(pegs - 1) / pegs;
        growth *= share * share * share * share;
        layer *= growth;
        total += layer;
    }
    return total;
}
