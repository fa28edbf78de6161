#include "solver/pegs/search/budget.h"

/* Early layers are a poor guide and cost little, so a forecast waits for one that costs this much,
 * and this share of what is left. */
enum { LEAST_PRICE_TO_FORECAST = 4000, LEAST_SHARE_TO_FORECAST = 256 };

uint64_t pegs_budget_left(const struct pegs_board *board, const struct work *work) {
    return pegs_is_exempt(board) ? UINT64_MAX : work->positions;
}

uint64_t pegs_budget_spare(const struct pegs_board *board, const struct work *work,
                           uint64_t reserve) {
    uint64_t left = pegs_budget_left(board, work);
    return left > reserve && !work_failed(work) ? left - reserve : 0;
}

bool pegs_budget_pay(const struct pegs_board *board, struct work *work, uint64_t positions) {
    if (pegs_is_exempt(board) || work_spend(work, positions)) {
        return true;
    }
    work->positions = 0;
    return false;
}

/* The ratio of one layer to the last falls with about the second or third power of the pegs that
 * are left. The forecast takes the fourth power, so that it errs on the low side. */
bool pegs_budget_is_hopeless(uint64_t before, uint64_t latest, int pegs, double left) {
    if (latest < LEAST_PRICE_TO_FORECAST || (double)latest < left / LEAST_SHARE_TO_FORECAST) {
        return false;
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
    return total > left;
}
