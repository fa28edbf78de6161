#include "server/http/response/turns.h"

#include "server/http/quirks.h"

enum { TURNS_IN_A_ROUND = 8 };

static _Thread_local struct {
    TAILQ_HEAD(, turn) line;
    uint64_t round; /* 0 until the thread's first turn */
    int taken;      /* in this round, without waiting */
    int granted;    /* to streams that the library will resume in the next round */
} turns;

static void begin_round(void) {
    turns.round++;
    turns.taken = 0;
}

static void grant_turns(void) {
    while (turns.granted < TURNS_IN_A_ROUND && !TAILQ_EMPTY(&turns.line)) {
        struct turn *first = TAILQ_FIRST(&turns.line);
        TAILQ_REMOVE(&turns.line, first, link);
        first->state = TURN_GRANTED;
        turns.granted++;
        waiting_wake(first->waiter);
    }
}

void turn_give_up(struct turn *turn) {
    if (turn->state == TURN_IN_LINE) {
        TAILQ_REMOVE(&turns.line, turn, link);
    } else if (turn->state == TURN_GRANTED) {
        turns.granted--;
        begin_round();
        grant_turns();
    }
    turn->state = TURN_NONE;
}

bool turn_take(struct turn *turn, struct waiter *waiter) {
    if (turn->state != TURN_NONE) {
        quirk_end_suspensions(waiter->connection);
        turn_give_up(turn);
        return true;
    }
    if (!turns.round) {
        TAILQ_INIT(&turns.line);
    }
    /* The library does not announce a round, but it asks for only one further piece in each. */
    if (!turns.round || turn->last_round == turns.round) {
        begin_round();
    }
    if ((!turns.granted && turns.taken < TURNS_IN_A_ROUND) ||
        !waiting_suspend(waiter, WAIT_FOR_TURN)) {
        turns.taken++;
        turn->last_round = turns.round;
        return true;
    }
    *turn = (struct turn){waiter, TURN_IN_LINE, .last_round = 0};
    TAILQ_INSERT_TAIL(&turns.line, turn, link);
    grant_turns();
    return false;
}

bool turn_take_first(struct turn *turn, struct waiter *waiter) {
    bool is_taken = turn_take(turn, waiter);
    turn->last_round = 0; /* the library may ask for the second piece in this same round */
    return is_taken;
}
