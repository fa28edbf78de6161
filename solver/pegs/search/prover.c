#include "solver/pegs/search/prover.h"

#include "solver/pegs/board/moves.h"
#include "solver/pegs/board/symmetry.h"
#include "solver/pegs/search/budget.h"
#include "solver/pegs/search/memo.h"
#include "solver/pegs/search/pagodas.h"

struct child {
    pegs_position key; /* its least image */
    int jump;
};

/* A position on the path from the start. */
struct frame {
    pegs_position position, key;
    struct pegs_images images;
    struct pegs_slack slack;
    int jump;                 /* to the child being searched */
    struct child *next, *end; /* its children that are still to search */
};

struct pegs_prover {
    const struct pegs_board *board;
    struct work *work;
    struct pegs_goal goal;
    struct pegs_symmetries symmetries;
    struct pegs_images *flip_images; /* by jump */
    struct pegs_pagodas pagodas;
    struct pegs_memo lost;
    struct frame *frames;
    struct child *children;
    uint64_t spent; /* by the current search */
};

struct pegs_prover *pegs_prover_new(const struct pegs_board *board, struct pegs_goal goal,
                                    struct work *work) {
    struct pegs_prover *prover = work_alloc(work, 1, sizeof *prover);
    if (!prover) {
        return NULL;
    }
    size_t holes = (size_t)board->layout.holes;
    /* Of a jump and its reverse, at most one is legal. */
    size_t most_children = (size_t)board->jump_count / 2;
    prover->board = board;
    prover->work = work;
    prover->goal = goal;
    prover->symmetries = pegs_symmetries_keeping(board, 0, goal.holes);
    prover->flip_images = pegs_flip_images_new(board, &prover->symmetries, work);
    prover->pagodas = (struct pegs_pagodas){.board = board, .goal = goal};
    prover->frames = work_alloc(work, holes, sizeof *prover->frames);
    prover->children = work_alloc(work, holes * most_children, sizeof *prover->children);
    if (!pegs_memo_open(&prover->lost, work) || work_failed(work)) {
        pegs_prover_free(prover);
        return NULL;
    }
    return prover;
}

void pegs_prover_free(struct pegs_prover *prover) {
    if (prover) {
        struct work *work = prover->work;
        pegs_pagodas_free(&prover->pagodas, work);
        pegs_memo_close(&prover->lost, work);
        work_free(work, prover->flip_images);
        work_free(work, prover->frames);
        work_free(work, prover->children);
        work_free(work, prover);
    }
}

/* Lists the children that no pagoda function rules out, and starts fetching their memo lines. */
static void list_children(struct pegs_prover *prover, struct frame *frame, struct child *list) {
    struct pegs_moves moves = pegs_moves_from(frame->position);
    frame->next = list;
    for (int jump; (jump = pegs_moves_next(prover->board, &moves)) != PEGS_NO_JUMP;) {
        if (pegs_pagodas_afford(&prover->pagodas, &frame->slack, jump)) {
            pegs_position key =
                pegs_least_image(&prover->symmetries, &frame->images, &prover->flip_images[jump]);
            __builtin_prefetch(pegs_memo_bucket(&prover->lost, key));
            *list++ = (struct child){key, jump};
        }
    }
    frame->end = list;
    prover->spent += PEGS_SEARCH_PRICE;
}

/* Learns a pagoda function from the current path, where the search is spending its time. A binary
 * search finds the earliest position that one refutes, and the path is given up from there on. */
static void learn_pagoda(struct pegs_prover *prover, struct frame *last) {
    struct frame *lost = last + 1;
    for (struct frame *first = prover->frames; first < lost;) {
        struct frame *middle = first + (lost - first) / 2;
        prover->spent += PEGS_RELAXATION_PRICE;
        if (pegs_pagodas_refute(&prover->pagodas, middle->position, prover->work)) {
            lost = middle;
        } else {
            first = middle + 1;
        }
    }
    if (lost > last) {
        return;
    }
    pegs_pagodas_adopt(&prover->pagodas);
    for (struct frame *frame = prover->frames; frame <= last; frame++) {
        pegs_pagodas_weigh(&prover->pagodas, frame->position, &frame->slack);
        if (frame >= lost) {
            frame->next = frame->end;
        }
    }
}

/* Fills in the frame after this one. */
static void enter(struct pegs_prover *prover, struct frame *frame, struct child child) {
    struct frame *entered = frame + 1;
    entered->position = frame->position ^ prover->board->flips[child.jump];
    entered->key = child.key;
    pegs_images_flip(&prover->symmetries, &frame->images, &prover->flip_images[child.jump],
                     &entered->images);
    pegs_pagodas_pay(&prover->pagodas, &frame->slack, child.jump, &entered->slack);
    list_children(prover, entered, frame->end);
    if (pegs_pagodas_attempt_is_due(&prover->pagodas)) {
        learn_pagoda(prover, entered);
    }
}

static enum verdict search(struct pegs_prover *prover, uint64_t allowance, struct pegs_game *win) {
    struct frame *frame = prover->frames;
    const struct frame *before_goal = frame + pegs_goal_jumps(prover->goal, frame->position) - 1;
    while (prover->spent <= allowance && !work_failed(prover->work)) {
        if (frame->next == frame->end) {
            pegs_memo_add(&prover->lost, frame->key, prover->work);
            if (frame == prover->frames) {
                return VERDICT_NO;
            }
            frame--;
            continue;
        }
        struct child child = *frame->next++;
        frame->jump = child.jump;
        if (frame == before_goal && pegs_goal_is_met(prover->goal, child.key)) {
            win->length = (int)(frame - prover->frames) + 1;
            for (int i = 0; i < win->length; i++) {
                win->jumps[i] = (uint16_t)prover->frames[i].jump;
            }
            return VERDICT_YES;
        }
        if (frame < before_goal && !pegs_memo_has(&prover->lost, child.key)) {
            enter(prover, frame++, child);
        }
    }
    return VERDICT_UNKNOWN;
}

enum verdict pegs_prove(struct pegs_prover *prover, pegs_position start, uint64_t allowance,
                        struct pegs_game *win) {
    struct frame *root = prover->frames;
    root->position = start;
    root->key = pegs_least_image_of(&prover->symmetries, start);
    root->images = pegs_images_of(&prover->symmetries, start);
    pegs_pagodas_weigh(&prover->pagodas, start, &root->slack);
    prover->spent = 0;
    list_children(prover, root, prover->children);
    enum verdict verdict = search(prover, allowance, win);
    pegs_budget_pay(prover->board, prover->work, prover->spent);
    return verdict;
}
