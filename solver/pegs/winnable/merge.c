#include "solver/pegs/winnable/merge.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

static const uint64_t *mirror_portably(const struct pegs_merge *merge, int words, uint64_t *spare) {
    for (int word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (int bit = 0; bit < 64; bit++) {
            int byte = merge->mirror->bytes[64 * word + bit];
            uint64_t found =
                merge->after[byte / 8] >> byte % 8 * 8 & merge->mirror->masks[64 * word + bit];
            bits |= (uint64_t)(found != 0) << bit;
        }
        spare[word] = bits;
    }
    return spare;
}

static void merge_portably(const struct pegs_merge *merges, int count, int words) {
    uint64_t spare[PEGS_BLOCK_WORDS];
    for (const struct pegs_merge *merge = merges; merge < merges + count; merge++) {
        const uint64_t *after = merge->mirror ? mirror_portably(merge, words, spare) : merge->after;
        const struct pegs_block_jump *jump = merge->jump;
        for (uint32_t word = 0; word < (uint32_t)words; word++) {
            uint64_t bits = after[word ^ jump->word_flips];
            bits = bits >> jump->rotation | bits << (-jump->rotation & 63);
            merge->before[word] |= bits & jump->allowed[word];
        }
    }
}

#ifdef __x86_64__
/* Gathers 32 bits at a time. A shuffle picks among 16 bytes, so each quarter of the block is
 * shuffled, and bits 4 and 5 of a byte's number, moved up to its sign, choose the quarter. */
__attribute__((target("avx2"))) static const __m256i *
mirror_with_avx2(const struct pegs_merge *merge, uint32_t *spare) {
    __m256i quarters[4];
    for (int i = 0; i < 4; i++) {
        quarters[i] =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)merge->after + i));
    }
    for (int i = 0; i < PEGS_BLOCK_BITS / 32; i++) {
        __m256i numbers = _mm256_loadu_si256((const __m256i *)merge->mirror->bytes + i);
        __m256i masks = _mm256_loadu_si256((const __m256i *)merge->mirror->masks + i);
        __m256i odd = _mm256_slli_epi16(numbers, 3);
        __m256i low = _mm256_blendv_epi8(_mm256_shuffle_epi8(quarters[0], numbers),
                                         _mm256_shuffle_epi8(quarters[1], numbers), odd);
        __m256i high = _mm256_blendv_epi8(_mm256_shuffle_epi8(quarters[2], numbers),
                                          _mm256_shuffle_epi8(quarters[3], numbers), odd);
        __m256i bytes = _mm256_blendv_epi8(low, high, _mm256_slli_epi16(numbers, 2));
        spare[i] = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes & masks, masks));
    }
    return (const __m256i *)spare;
}

/* A whole block is two vectors of four words. AVX2 permutes half words, and cannot rotate. */
__attribute__((target("avx2"))) static void merge_with_avx2(const struct pegs_merge *merges,
                                                            int count, int words) {
    (void)words;
    uint32_t spare[PEGS_BLOCK_BITS / 32];
    const __m256i in_order = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    for (const struct pegs_merge *merge = merges; merge < merges + count; merge++) {
        const __m256i *after =
            merge->mirror ? mirror_with_avx2(merge, spare) : (const __m256i *)merge->after;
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
