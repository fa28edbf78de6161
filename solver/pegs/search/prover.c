/* The memo holds a position's need: a proved lower bound on the turns of a win from it, where its
 * first jump begins a turn. A peg that has just landed may go on for nothing, which saves at most
 * one turn. A search for any win is the same search with turns to spare. */
#include "solver/pegs/search/prover.h"

#include "solver/pegs/budget.h"
#include "solver/pegs/moves.h"
#include "solver/pegs/search/memo.h"
#include "solver/pegs/search/regions.h"
#include "solver/pegs/symmetry.h"

enum { LOST = UINT8_MAX }; /* the need of a position that cannot be won */

struct child {
    pegs_position key; /* its least image */
    int jump;
};

/* A position on the path from the start. */
struct frame {
    pegs_position position, key;
    struct pegs_images images;
    int landing;        /* the hole of the peg that moved last */
    int turns;          /* that may still be begun */
    bool only_onward;   /* its need is known to be too great: only the landed peg may move */
    int need;           /* if so, that need; else the least through the children so far */
    int onward_need;    /* the least through the landed peg's jumps so far */
    int jump;           /* to the child being searched */
    struct child *next; /* its children still to search, up to `end` */
    struct child *end;
};

struct pegs_prover {
    const struct pegs_board *board;
    struct work *work;
    pegs_position finishes;
    struct pegs_mirrors mirrors;
    struct pegs_images *flip_images; /* by jump */
    struct pegs_regions regions;
    bool has_regions;
    struct pegs_memo memo;
    struct frame *frames;
    struct child *children;
    bool counting_turns;
    uint64_t visited;
};

struct pegs_prover *pegs_prover_new(const struct pegs_board *board, pegs_position finishes,
                                    struct work *work) {
    struct pegs_prover *prover = work_alloc(work, 1, sizeof *prover);
    if (!prover) {
        return NULL;
    }
    size_t holes = (size_t)board->layout.holes;
    size_t jumps = (size_t)board->jump_count;
    prover->board = board;
    prover->work = work;
    prover->finishes = finishes;
    prover->mirrors = pegs_mirrors_keeping(board, finishes);
    prover->flip_images = work_alloc(work, jumps, sizeof *prover->flip_images);
    prover->frames = work_alloc(work, holes, sizeof *prover->frames);
    /* Of a jump and its reverse, at most one is legal. */
    prover->children = work_alloc(work, holes * jumps / 2, sizeof *prover->children);
    if (!pegs_memo_open(&prover->memo, work) || work_failed(work)) {
        pegs_prover_free(prover);
        return NULL;
    }
    for (int i = 0; i < board->jump_count; i++) {
        prover->flip_images[i] = pegs_images_of(&prover->mirrors, board->flips[i]);
    }
    return prover;
}

void pegs_prover_free(struct pegs_prover *prover) {
    if (prover) {
        struct work *work = prover->work;
        pegs_memo_close(&prover->memo, work);
        work_free(work, prover->flip_images);
        work_free(work, prover->frames);
        work_free(work, prover->children);
        work_free(work, prover);
    }
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static bool goes_onward(const struct pegs_prover *prover, const struct frame *frame, int jump) {
    return prover->board->jumps[jump].from == frame->landing;
}

/* Takes note that after the jump, a win needs at least `turns` more to be begun. */
static void note_failure(const struct pegs_prover *prover, struct frame *frame, int jump,
                         int turns) {
    if (turns == LOST) {
        return;
    }
    if (!frame->only_onward) {
        frame->need = smaller(frame->need, turns + 1);
    }
    if (goes_onward(prover, frame, jump)) {
        frame->onward_need = smaller(frame->onward_need, turns);
    }
}

/* Lists the children from `frame->next` on, and starts fetching their lines of the memo. */
static void list_children(struct pegs_prover *prover, struct frame *frame) {
    struct pegs_moves moves = pegs_moves_from(frame->position);
    frame->end = frame->next;
    for (int jump; (jump = pegs_moves_next(prover->board, &moves)) != PEGS_NO_JUMP;) {
        bool onward = goes_onward(prover, frame, jump);
        if (frame->only_onward && !onward) {
            continue;
        }
        pegs_position key =
            pegs_least_image(&prover->mirrors, &frame->images, &prover->flip_images[jump]);
        __builtin_prefetch(pegs_memo_bucket(&prover->memo, key));
        *frame->end++ = (struct child){key, jump};
    }
    prover->visited += !frame->only_onward;
}

enum outcome { CHILD_FAILS, CHILD_ENTERED, CHILD_WINS };

/* Takes the frame's next child, and fills in the frame after it if the child must be searched. */
static enum outcome try_child(struct pegs_prover *prover, struct frame *frame) {
    struct child child = *frame->next++;
    int need = pegs_memo_get(&prover->memo, child.key);
    if (need == LOST) {
        return CHILD_FAILS;
    }
    pegs_position position = frame->position ^ prover->board->flips[child.jump];
    int turns = frame->turns - !goes_onward(prover, frame, child.jump);
    frame->jump = child.jump;
    if (!(position & (position - 1))) {
        return position & prover->finishes ? CHILD_WINS : CHILD_FAILS;
    }
    if (need == 0) {
        need = prover->counting_turns ? pegs_regions_least_turns(&prover->regions, position) : 0;
        need += need == 0;
    }
    if (need - 1 > turns) {
        note_failure(prover, frame, child.jump, need - 1);
        return CHILD_FAILS;
    }
    struct frame *entered = frame + 1;
    entered->position = position;
    entered->key = child.key;
    for (int i = 0; i < prover->mirrors.count; i++) {
        entered->images.in[i] = frame->images.in[i] ^ prover->flip_images[child.jump].in[i];
    }
    entered->landing = prover->board->jumps[child.jump].to;
    entered->turns = turns;
    entered->only_onward = need > turns;
    entered->need = entered->only_onward ? need : LOST;
    entered->onward_need = LOST;
    entered->next = frame->end;
    list_children(prover, entered);
    return CHILD_ENTERED;
}

static enum verdict search(struct pegs_prover *prover, uint64_t allowance, struct pegs_game *win) {
    struct frame *frame = prover->frames;
    while (prover->visited <= allowance && !work_failed(prover->work)) {
        if (frame->next == frame->end) {
            if (!frame->only_onward) {
                pegs_memo_put(&prover->memo, frame->key, frame->need, prover->work);
            }
            if (frame == prover->frames) {
                return VERDICT_NO;
            }
            int turns = smaller(frame->need, frame->onward_need);
            frame--;
            note_failure(prover, frame, frame->jump, turns);
            continue;
        }
        enum outcome outcome = try_child(prover, frame);
        if (outcome == CHILD_WINS) {
            win->length = (int)(frame - prover->frames) + 1;
            for (int i = 0; i < win->length; i++) {
                win->jumps[i] = (uint16_t)prover->frames[i].jump;
            }
            return VERDICT_YES;
        }
        frame += outcome == CHILD_ENTERED;
    }
    return VERDICT_UNKNOWN;
}

enum verdict pegs_prove(struct pegs_prover *prover, pegs_position start, int turns,
                        uint64_t allowance, struct pegs_game *win) {
    if (turns < 1) {
        return VERDICT_NO;
    }
    prover->counting_turns = turns != PEGS_ANY_TURNS;
    if (prover->counting_turns && !prover->has_regions) {
        pegs_regions_find(prover->board, &prover->regions);
        prover->has_regions = true;
    }
    struct frame *root = prover->frames;
    *root = (struct frame){
        .position = start,
        .images = pegs_images_of(&prover->mirrors, start),
        .landing = PEGS_NO_HOLE,
        .turns = turns,
        .need = LOST,
        .onward_need = LOST,
        .next = prover->children,
    };
    root->key = pegs_least_image(&prover->mirrors, &root->images, &(struct pegs_images){0});
    prover->visited = 0;
    list_children(prover, root);
    enum verdict verdict = search(prover, allowance, win);
    pegs_budget_pay(prover->board, prover->work, prover->visited);
    return verdict;
}
