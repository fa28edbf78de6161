/* The kinds of token. They are bits: a word may be of several kinds, and a rule may accept several.
 * The words of every language are sorted into the same few kinds, so no rule knows a language. */
#pragma once

#include <stdint.h>

typedef uint64_t token_kinds;

#define KIND(bit) ((token_kinds)1 << (bit))

#define TOKEN_END KIND(0) /* of the line */
#define TOKEN_NUMBER KIND(1)
#define TOKEN_ORDINAL KIND(2) /* 1st, 1º, 1号 */
#define TOKEN_LETTER KIND(3)  /* standing alone */
#define TOKEN_CELL KIND(4)    /* d4 */
#define TOKEN_NAME KIND(5)    /* of a peg: left, spare, or one that the caller lists */
#define TOKEN_ARROW KIND(6)
#define TOKEN_DASH KIND(7)
#define TOKEN_COMMA KIND(8)
#define TOKEN_SEMICOLON KIND(9) /* or | */
#define TOKEN_COLON KIND(10)    /* or = */
#define TOKEN_STOP KIND(11)     /* . or ! */
#define TOKEN_OPEN KIND(12)
#define TOKEN_CLOSE KIND(13)
#define TOKEN_HASH KIND(14) /* or two slashes */
#define TOKEN_ELLIPSIS KIND(15)
#define TOKEN_DATE KIND(16) /* 2024-01-05 */
#define TOKEN_OTHER KIND(17)
#define TOKEN_TWO_CAPITALS KIND(18) /* an unknown word that may be two pegs: AC */
#define TOKEN_BACK_ARROW KIND(19)   /* which is also TOKEN_OTHER */
#define TOKEN_WORD KIND(20) /* every word; those of the lexicon are of the kinds below too */

/* In a move */
#define WORD_VERB KIND(21)
#define WORD_PIECE KIND(22)  /* a thing that moves and has a number of its own: disk */
#define WORD_PLACE KIND(23)  /* rod, hole */
#define WORD_FILLER KIND(24) /* says nothing: the, is, top */
#define WORD_FROM KIND(25)
#define WORD_TO KIND(26)
#define WORD_OVER KIND(27)
#define WORD_ON KIND(28)        /* where a piece is, or where it is put */
#define WORD_ARTICLE KIND(29)   /* a letter that may be an article or a pronoun */
#define WORD_MAY_BE_TO KIND(30) /* a letter that may mean `to`, as in "de A a B" */

/* Round a move */
#define WORD_THEN KIND(31)   /* first, then */
#define WORD_STEP KIND(32)   /* stands before a step's number */
#define WORD_PART KIND(33)   /* stands before the number of a group of steps: phase */
#define WORD_ANSWER KIND(34) /* introduces the moves: my solution */
#define WORD_IS KIND(35)     /* ends such an introduction */

/* Names of columns and members */
#define WORD_SOURCE KIND(36)
#define WORD_TARGET KIND(37)
#define WORD_ACTION KIND(38) /* holds a whole move */

/* In prose */
#define WORD_WHOLE KIND(39)   /* speaks of several pieces, or of the whole task: disks, all */
#define WORD_TASK KIND(40)    /* titles a statement of the task: goal */
#define WORD_PROMPT KIND(41)  /* asks for a program's input: enter */
#define WORD_EXAMPLE KIND(42) /* keeps the moves after it from being played: example, possible */
#define WORD_LEGAL KIND(43)   /* before "moves", lists what could be played */
#define WORD_DOUBT KIND(44)   /* denies or alters a move: wrong, undo, twice */
#define WORD_AGAIN KIND(45)   /* asks for more moves: back, same */
#define WORD_RESTART KIND(46) /* announces a list anew: attempt, recap */
#define WORD_REPLACE KIND(47) /* announces one in place of the last: corrected */
#define WORD_STATE KIND(48)   /* tells of a position: has, empty */
#define WORD_FURTHER KIND(49) /* goes on from the last move: then, finally */
#define WORD_MONTH KIND(50)
#define WORD_NUMBER KIND(51) /* short for "number": no., nr. */

/* A disk's size is one of the first three, perhaps with one of the last two. */
#define WORD_SMALL KIND(52)
#define WORD_MEDIUM KIND(53)
#define WORD_LARGE KIND(54)
#define WORD_MORE KIND(55) /* smaller */
#define WORD_MOST KIND(56) /* smallest */

/* What a word for a peg means. A TOKEN_NAME has one of these as its number. */
enum peg_name {
    NAME_LEFT,
    NAME_MIDDLE,
    NAME_RIGHT,
    NAME_SOURCE,
    NAME_SPARE,
    NAME_TARGET,
    NAME_FIRST_LISTED, /* the caller's names follow in order */
};

enum { FIRST_NAME_BIT = 57 };

#define WORD_NAME(name) (TOKEN_NAME | KIND(FIRST_NAME_BIT + (name)))

#define TOKEN_ANY (~(token_kinds)0)
#define TOKEN_VALUE (TOKEN_NUMBER | TOKEN_LETTER | TOKEN_CELL | TOKEN_NAME)
#define WORD_SIZE (WORD_SMALL | WORD_MEDIUM | WORD_LARGE)
#define WORD_ANEW (WORD_RESTART | WORD_REPLACE)
#define TOKEN_LINK (TOKEN_ARROW | TOKEN_DASH | WORD_TO | WORD_OVER)
