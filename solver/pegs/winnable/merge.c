#include "solver/pegs/winnable/merge.h"

#include <string.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

/* The block after the jump, which is first copied to `spare` if it must be mirrored. */
static inline const uint64_t *block_after(const struct pegs_merge *merge, int words,
                                          uint64_t spare[PEGS_BLOCK_WORDS]) {
    if (!merge->mirrored_bits) {
        return merge->after;
    }
    memset(spare, 0, PEGS_BLOCK_WORDS * sizeof *spare);
    for (int word = 0; word < words; word++) {
        for (uint64_t bits = merge->after[word]; bits;) {
            int bit = merge->mirrored_bits[64 * word + pegs_take_lowest(&bits)];
            spare[bit / 64] |= pegs_bit(bit % 64);
        }
    }
    return spare;
}

static void merge_portably(const struct pegs_merge *merges, int count, int words) {
    uint64_t spare[PEGS_BLOCK_WORDS];
    for (const struct pegs_merge *merge = merges; merge < merges + count; merge++) {
        const uint64_t *after = block_after(merge, words, spare);
        const struct pegs_block_jump *jump = merge->jump;
        for (uint32_t word = 0; word < (uint32_t)words; word++) {
            uint64_t bits = after[word ^ jump->word_flips];
            bits = bits >> jump->rotation | bits << (-jump->rotation & 63);
            merge->before[word] |= bits & jump->allowed[word];
        }
    }
}

#ifdef __x86_64__
/* A whole block is two vectors of four words. AVX2 permutes half words, and cannot rotate. */
__attribute__((target("avx2"))) static void merge_with_avx2(const struct pegs_merge *merges,
                                                            int count, int words) {
    uint64_t spare[PEGS_BLOCK_WORDS];
    const __m256i in_order = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    for (const struct pegs_merge *merge = merges; merge < merges + count; merge++) {
        const __m256i *after = (const __m256i *)block_after(merge, words, spare);
        const struct pegs_block_jump *jump = merge->jump;
        const __m256i *allowed = (const __m256i *)jump->allowed;
        __m256i *before = (__m256i *)merge->before;
        __m256i order = in_order ^ _mm256_set1_epi32((int)(jump->word_flips % 4 * 2));
        __m128i right = _mm_cvtsi32_si128((int)jump->rotation);
        __m128i left = _mm_cvtsi32_si128((int)(64 - jump->rotation));
        for (uint32_t half = 0; half < 2; half++) {
            __m256i bits = _mm256_loadu_si256(after + (half ^ jump->word_flips / 4));
            bits = _mm256_permutevar8x32_epi32(bits, order);
            bits = _mm256_srl_epi64(bits, right) | _mm256_sll_epi64(bits, left);
            bits &= _mm256_loadu_si256(allowed + half);
            _mm256_storeu_si256(before + half, _mm256_loadu_si256(before + half) | bits);
        }
    }
}
#endif

pegs_merger *pegs_merger_for(enum pegs_instructions instructions, int words) {
    if (instructions == PEGS_PORTABLE_INSTRUCTIONS || words != PEGS_BLOCK_WORDS) {
        return merge_portably;
    }
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return merge_with_avx2;
    }
#endif
    return merge_portably;
}
