#include "server/notation/moves/vocabulary.h"

/* Words */

const struct word_group common_words[] = {
    {WORD_VERB, "move moved moving take took put place shift transfer"},
    {WORD_ADJECTIVE, "the top topmost number"},
    {WORD_FROM, "from"},
    {WORD_TO, "to into onto"},
    {WORD_SOURCE, "from source src origin start"},
    {WORD_TARGET, "to destination dest dst target end"},
    {WORD_GLUE, "is was it its and goes moves back"},
    {WORD_THEN, "first firstly second third then next now finally lastly last and after that "
                "afterwards we you lets please so also"},
    {WORD_STEP, "step move turn"},
    {WORD_ANSWER, "answer solution moves move steps step sequence list result output json here "
                  "heres is are the my our of first next last final optimal full complete so "
                  "const let var return one two three four five six seven eight nine ten"},
    {WORD_WHOLE, "all them everything goal task puzzle problem state initial position board "
                 "total totals"},
    {WORD_DOUBT, "not no never cannot cant dont doesnt wont isnt shouldnt illegal invalid wrong "
                 "mistake oops undo undone ignore skip instead twice thrice times repeat "
                 "repeated reverse reversed if unless or maybe"},
    {WORD_EXAMPLE, "example means meaning denotes notation format written"},
    {0},
};

static const struct word_group hanoi_words[] = {
    {WORD_PIECE, "disk disc ring plate"},
    {WORD_PLACE, "peg rod tower pole post stack pin pillar column needle spindle"},
    {WORD_ADJECTIVE, "small smaller smallest medium middle large larger largest big biggest"},
    {WORD_WHOLE, "disks discs rings tower towers stack hanoi pegs rods"},
    {0},
};

static const struct word_group pegs_words[] = {
    {WORD_VERB, "jump jumped jumping hop hopped"},
    {WORD_PIECE, "peg marble pin tee piece"},
    {WORD_PLACE,
     "peg marble pin tee piece hole position pos space spot cell square at in on empty"},
    {WORD_OVER, "over via jumped remove removes removed removing capture captures captured "
                "capturing"},
    {WORD_TO, "land lands landing"},
    {WORD_GLUE, "jumps hops"},
    {WORD_STEP, "jump"},
    {WORD_ANSWER, "jumps jump game"},
    {WORD_WHOLE, "holes pegs rows"},
    {0},
};

/* Forms. The first that matches is taken, so the longer of two that begin alike comes first. */

/* clang-format off */
#define ONE(kinds)    {(kinds), 1, 1, ROLE_NONE, NULL}
#define MAYBE(kinds)  {(kinds), 0, 1, ROLE_NONE, NULL}
#define ANY(kinds)    {(kinds), 0, PART_MAX_TOKENS, ROLE_NONE, NULL}
#define WORD(words)   {TOKEN_WORD | TOKEN_LETTER, 1, 1, ROLE_NONE, (words)}
#define BEFORE(kinds) {(kinds), 0, 0, ROLE_NONE, NULL}
#define ANY_OR(kinds, words) {(kinds) | TOKEN_WORD, 0, PART_MAX_TOKENS, ROLE_NONE, (words)}

#define FROM   {TOKEN_PLACE, 1, 1, ROLE_FROM, NULL}
#define OVER   {TOKEN_PLACE, 1, 1, ROLE_OVER, NULL}
#define TO     {TOKEN_PLACE, 1, 1, ROLE_TO, NULL}
#define NUMBER {TOKEN_NUMBER, 1, 1, ROLE_DISK, NULL}

#define PURPOSES "source destination target auxiliary aux spare helper temporary"
/* "the peg", "source rod #": what may stand before a place. */
#define NOUN ANY_OR(WORD_PLACE | WORD_ADJECTIVE | TOKEN_HASH | TOKEN_COLON, PURPOSES)
/* "is moved", "and put it" */
#define GLUE ANY(WORD_GLUE | WORD_VERB | TOKEN_COMMA)
#define LINK ONE(WORD_TO | TOKEN_ARROW | TOKEN_DASH)
/* "Move the smallest disk" */
#define MOVE_THE_PIECE MAYBE(WORD_VERB), ANY(WORD_ADJECTIVE), ONE(WORD_PIECE)
#define MOVE_DISK_N MOVE_THE_PIECE, ANY(TOKEN_HASH | TOKEN_COLON | TOKEN_OPEN), NUMBER

static const struct form hanoi_moves[] = {
    /* Move disk 1 (smallest) from peg A (source) to peg C;  Disk 1: A -> C */
    {STYLE_SENTENCE, {MOVE_DISK_N, ANY(TOKEN_OPEN | WORD_ADJECTIVE | TOKEN_CLOSE),
                      ANY(WORD_GLUE | WORD_VERB | TOKEN_COMMA | TOKEN_COLON | TOKEN_DASH |
                          TOKEN_OPEN | TOKEN_CLOSE),
                      MAYBE(WORD_FROM), NOUN, FROM, ANY_OR(TOKEN_OPEN | TOKEN_CLOSE, PURPOSES),
                      GLUE, LINK, NOUN, TO}},
    /* Move disk 1 to C from A */
    {STYLE_SENTENCE, {MOVE_DISK_N, GLUE, ONE(WORD_TO), NOUN, TO, ONE(WORD_FROM), NOUN, FROM}},
    /* Take disk 1 from A and put it on C */
    {STYLE_SENTENCE, {MOVE_DISK_N, ONE(WORD_FROM), NOUN, FROM, GLUE, WORD("on"), NOUN, TO}},
    /* Move 1 from A to C */
    {STYLE_SENTENCE, {ONE(WORD_VERB), NUMBER, ONE(WORD_FROM), NOUN, FROM, LINK, NOUN, TO}},
    /* Move the top disk from A to C */
    {STYLE_SENTENCE, {MOVE_THE_PIECE, ONE(WORD_FROM), NOUN, FROM, GLUE, LINK, NOUN, TO}},
    /* Move a disk from A to C */
    {STYLE_SENTENCE, {ONE(WORD_VERB), WORD("a"), ONE(WORD_PIECE), ONE(WORD_FROM), NOUN, FROM, LINK,
                      NOUN, TO}},
    /* From A to C;  from=1, to=3 */
    {STYLE_SHORT, {MAYBE(WORD_VERB), ONE(WORD_FROM), NOUN, FROM, MAYBE(TOKEN_COMMA), LINK, NOUN,
                   TO}},
    /* Peg 1 to peg 3. Without the first noun, "Move 1 to peg 3" might be about disk 1. */
    {STYLE_SHORT, {MAYBE(WORD_VERB), ONE(WORD_PLACE), FROM, LINK, NOUN, TO}},
    /* (1, A, C) */
    {STYLE_TUPLE, {MAYBE(WORD_VERB), ONE(TOKEN_OPEN), NUMBER, MAYBE(TOKEN_COMMA), FROM,
                   MAYBE(TOKEN_COMMA), TO, ONE(TOKEN_CLOSE)}},
    {0},
};

static const struct form hanoi_tails[] = {
    /* (disk 1) */
    {STYLE_SENTENCE, {ONE(TOKEN_OPEN), MOVE_DISK_N, ONE(TOKEN_CLOSE)}},
    /* : disk 1 */
    {STYLE_SENTENCE, {MAYBE(TOKEN_COLON | TOKEN_DASH), ONE(WORD_PIECE), NUMBER, BEFORE(TOKEN_END)}},
    {0},
};

/* "Jump the peg in hole 4", "Move from 4" */
#define MOVE_PEG_AT MAYBE(WORD_VERB), \
                    ANY(WORD_ADJECTIVE | WORD_PLACE | WORD_FROM | TOKEN_HASH | TOKEN_COLON), FROM
/* "jumps over peg 2" */
#define OVER_PEG GLUE, ONE(WORD_OVER), NOUN, OVER

static const struct form pegs_moves[] = {
    /* 4 over 2 to 1 */
    {STYLE_SENTENCE, {MOVE_PEG_AT, OVER_PEG, GLUE, ONE(WORD_TO | TOKEN_ARROW), NOUN, TO}},
    /* 4 jumps 2 to 1 */
    {STYLE_SENTENCE, {MOVE_PEG_AT, WORD("jumps"), NOUN, OVER, GLUE, ONE(WORD_TO), NOUN, TO}},
    /* 4 over 2 */
    {STYLE_SENTENCE, {MOVE_PEG_AT, OVER_PEG}},
    /* Move peg 4 to hole 1 */
    {STYLE_SHORT, {MOVE_PEG_AT, GLUE, ONE(WORD_TO), NOUN, TO}},
    {STYLE_SHORT, {MOVE_PEG_AT, ONE(TOKEN_ARROW), NOUN, TO}},
    /* (4, 2, 1) */
    {STYLE_TUPLE, {MAYBE(WORD_VERB), ONE(TOKEN_OPEN), FROM, MAYBE(TOKEN_COMMA), OVER,
                   MAYBE(TOKEN_COMMA), TO, ONE(TOKEN_CLOSE)}},
    {0},
};

static const struct form pegs_tails[] = {
    /* (over 2) */
    {STYLE_SENTENCE, {ONE(TOKEN_OPEN), OVER_PEG, ONE(TOKEN_CLOSE)}},
    /* (peg 2 removed) */
    {STYLE_SENTENCE, {ONE(TOKEN_OPEN), NOUN, OVER, GLUE, ONE(WORD_OVER), ONE(TOKEN_CLOSE)}},
    /* , jumping over 2 */
    {STYLE_SENTENCE, {OVER_PEG}},
    {0},
};

const struct form common_moves[] = {
    /* A -> C;  4-1;  Move A to C */
    {STYLE_SHORT, {MAYBE(WORD_VERB), FROM, LINK, TO}},
    /* [A C];  move(1, 3) */
    {STYLE_TUPLE, {MAYBE(WORD_VERB), ONE(TOKEN_OPEN), FROM, MAYBE(TOKEN_COMMA), TO,
                   ONE(TOKEN_CLOSE)}},
    /* 1 3;  1,3;  1;3. What follows must show that there is no third value. */
    {STYLE_PAIR, {MAYBE(WORD_VERB), FROM, TO,
                  BEFORE(TOKEN_END | TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_HASH |
                         TOKEN_OPEN)}},
    {STYLE_PAIR, {FROM, ONE(TOKEN_COMMA), TO, ANY(TOKEN_COMMA),
                  BEFORE(TOKEN_END | TOKEN_SEMICOLON | TOKEN_STOP | TOKEN_HASH)}},
    {STYLE_PAIR, {FROM, ONE(TOKEN_SEMICOLON), TO, ANY(TOKEN_SEMICOLON), BEFORE(TOKEN_END)}},
    {0},
};

/* A number before one of these cannot be part of the move. */
#define NO_NUMBER BEFORE(WORD_VERB | WORD_PIECE | WORD_PLACE | TOKEN_LETTER | TOKEN_CELL)

const struct form step_labels[] = {
    /* 1.   1)   Step 1:   ## Move #1: */
    {.parts = {ANY(TOKEN_HASH), MAYBE(WORD_STEP), MAYBE(TOKEN_HASH), NUMBER,
               ONE(TOKEN_STOP | TOKEN_COLON | TOKEN_CLOSE), MAYBE(TOKEN_CLOSE | TOKEN_COLON)}},
    /* (1)   [1] */
    {.parts = {ONE(TOKEN_OPEN), MAYBE(WORD_STEP), NUMBER, ONE(TOKEN_CLOSE), MAYBE(TOKEN_COLON)}},
    /* 1 Move disk ...   Step 1 - A to C */
    {.parts = {ANY(TOKEN_HASH), MAYBE(WORD_STEP), MAYBE(TOKEN_HASH), NUMBER,
               MAYBE(TOKEN_DASH | TOKEN_COMMA), BEFORE(WORD_VERB)}},
    {.parts = {ANY(TOKEN_HASH), ONE(WORD_STEP), NUMBER, MAYBE(TOKEN_DASH | TOKEN_COMMA), NO_NUMBER}},
    {0},
};

const struct form move_openings[] = {
    /* A ->   A to   4 over */
    {STYLE_SHORT, {MAYBE(WORD_VERB), ANY(WORD_PLACE), ONE(TOKEN_PLACE),
                   ONE(TOKEN_ARROW | WORD_TO | WORD_OVER)}},
    /* 6-, but not 3-disk */
    {STYLE_SHORT, {ONE(TOKEN_PLACE), ONE(TOKEN_DASH), BEFORE(TOKEN_NO_WORD)}},
    /* Move disk 2   Move peg 4 */
    {STYLE_SENTENCE, {ONE(WORD_VERB), ANY(WORD_ADJECTIVE), ONE(WORD_PIECE | WORD_PLACE),
                      MAYBE(TOKEN_HASH), ONE(TOKEN_NUMBER | TOKEN_CELL | TOKEN_END)}},
    /* Move the disk from   Move 2 from   Move 4 */
    {STYLE_SENTENCE, {ONE(WORD_VERB), ANY(WORD_ADJECTIVE), MAYBE(WORD_PIECE), MAYBE(TOKEN_PLACE),
                      ONE(WORD_FROM | WORD_TO | TOKEN_END)}},
    /* Disk 2 from */
    {STYLE_SENTENCE, {ONE(WORD_PIECE), NUMBER, ANY(WORD_GLUE | WORD_VERB | TOKEN_COLON),
                      ONE(WORD_FROM | WORD_TO | TOKEN_ARROW)}},
    /* From A */
    {STYLE_PAIR, {ONE(WORD_FROM), ANY(WORD_PLACE), FROM, MAYBE(WORD_TO), BEFORE(TOKEN_END)}},
    /* 1 3 */
    {STYLE_PAIR, {ONE(TOKEN_NUMBER), ONE(TOKEN_NUMBER)}},
    {STYLE_PAIR, {MAYBE(TOKEN_NUMBER), ONE(TOKEN_LETTER), ONE(TOKEN_LETTER)}},
    {0},
};

#define MOTION WORD("go goes went move moves moved moving jump jumps jumping hop hops put puts " \
                    "putting place placing shift transfer bring carry slide")
/* "the last disk", "it" */
#define SOME_PIECE ANY_OR(WORD_ADJECTIVE | WORD_PIECE | TOKEN_NUMBER, \
                          "one two three it last little other remaining corner")
/* "the spare peg", "top" */
#define SOME_PLACE ANY_OR(0, "the"), \
    {WORD_PLACE | WORD_PIECE | TOKEN_WORD, 1, 1, ROLE_NONE, \
     "top left middle right first second third last other one small large big " PURPOSES}
#define ONTO ANY_OR(WORD_GLUE, "over across"), WORD("to onto into on")
#define SENTENCE_END BEFORE(TOKEN_END | TOKEN_STOP | TOKEN_CLOSE)

const struct form loose_moves[] = {
    /* goes back on C;  put disk 2 on C */
    {.parts = {MOTION, SOME_PIECE, ONTO, NOUN, TO}},
    /* smallest disk to C */
    {.parts = {ONE(WORD_PIECE | WORD_ADJECTIVE), ANY_OR(TOKEN_NUMBER, "one back"), ONE(WORD_TO),
               NOUN, TO}},
    {.parts = {WORD("back then"), ONE(WORD_TO), NOUN, TO}},
    /* 6 takes 5 */
    {.parts = {FROM, WORD("takes jumps captures"), NOUN, OVER}},
    {.parts = {MOTION, WORD("over"), NOUN, OVER}},
    {0},
};

const struct form vague_moves[] = {
    /* put it on top;  goes to the spare peg */
    {.parts = {MOTION, SOME_PIECE, ONTO, SOME_PLACE}},
    /* disk 1 from B across to */
    {.parts = {ONE(WORD_PIECE), SOME_PIECE, ONE(WORD_FROM), NOUN, FROM, ONTO}},
    /* move it from the left;  jumps over the one */
    {.parts = {MOTION, SOME_PIECE, ONE(WORD_FROM | WORD_OVER), SOME_PLACE}},
    {0},
};

const struct form loose_openings[] = {
    {.parts = {MOTION}},
    {.parts = {ONE(WORD_PIECE), NUMBER}},
    {.parts = {WORD("first then next now finally lastly start begin")}},
    {.parts = {WORD("last"), ONE(TOKEN_COMMA)}},
    {0},
};

const struct form repetitions[] = {
    {.parts = {WORD("again back same ditto likewise etc versa"), SENTENCE_END}},
    {.parts = {WORD("so"), WORD("on forth"), SENTENCE_END}},
    {.parts = {WORD("once"), WORD("more"), SENTENCE_END}},
    {0},
};

const struct form explanations[] = {
    {.parts = {WORD("can could will would may must has this which because each every")}},
    {.parts = {WORD("to"), MOTION}},
    {.parts = {WORD("in into its"), WORD("place")}},
    {.parts = {WORD("that"), WORD("moves puts brings")}},
    {.parts = {ONE(WORD_WHOLE)}},
    {0},
};

#define MONTH WORD("jan feb mar apr may jun jul aug sep sept oct nov dec")
#define CELL_END BEFORE(TOKEN_END | TOKEN_COMMA | TOKEN_SEMICOLON | TOKEN_NUMBER)

const struct form spreadsheet_dates[] = {
    {.parts = {NUMBER, ONE(TOKEN_DASH), MONTH, CELL_END}},
    {.parts = {MONTH, ONE(TOKEN_DASH), NUMBER, CELL_END}},
    {0},
};

const struct form date_words[] = {
    {.parts = {MONTH}},
    {.parts = {WORD("january february march april june july august september october "
                    "november december am pm")}},
    {0},
};

const struct form move_headings[] = {
    {.parts = {WORD("move jump"), ANY(TOKEN_COMMA | TOKEN_SEMICOLON), BEFORE(TOKEN_END)}},
    {.parts = {ONE(WORD_SOURCE), ONE(TOKEN_ARROW | TOKEN_DASH), ONE(WORD_TARGET),
               BEFORE(TOKEN_END)}},
    {0},
};
/* clang-format on */

const struct vocabulary hanoi_vocabulary = {
    .words = hanoi_words,
    .moves = hanoi_moves,
    .tails = hanoi_tails,
    .triple = {ROLE_DISK, ROLE_FROM, ROLE_TO},
    .examples = "A->C, 1-3, [1, 1, 3] or \"Move disk 1 from A to C\"",
    .header = "disk,from,to",
};

const struct vocabulary pegs_vocabulary = {
    .words = pegs_words,
    .moves = pegs_moves,
    .tails = pegs_tails,
    .triple = {ROLE_FROM, ROLE_OVER, ROLE_TO},
    .examples = "4-1, [4, 2, 1] or \"4 over 2 to 1\"",
    .header = "from,over,to",
};
