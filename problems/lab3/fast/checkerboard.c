#include "lab3/fast/checkerboard.h"

#include "lab3/fast/cell_kinds.h"

#include <string.h>

#if CPU_X86
#include <immintrin.h>
#endif

/* One row, split into its even and its odd columns. Bits past the row's end are unknown. */
struct row_bits {
    uint32_t walls[2], viruses[2];
};

typedef struct row_bits (*row_packer)(const int32_t *values, int32_t side);

static ALWAYS_INLINE struct row_bits pack_row(const int32_t *values, int32_t side) {
    struct row_bits bits = {0};
    for (int32_t pair = (side - 1) / 2; pair >= 0; pair--) {
        for (int32_t odd = 0; odd < 2; odd++) {
            const uint32_t kind = (uint32_t)values[2 * pair + odd];
            bits.walls[odd] = 2 * bits.walls[odd] + (kind & KIND_WALL);
            bits.viruses[odd] = 2 * bits.viruses[odd] + (kind & KIND_VIRUS) / KIND_VIRUS;
        }
    }
    return bits;
}

#if CPU_X86
/* 32 values as bytes, in the order that the packing instructions leave them. */
TARGET_AVX2 static ALWAYS_INLINE __m256i narrow(const int32_t *values) {
    const __m256i *wide = (const __m256i *)values;
    return _mm256_packs_epi16(
        _mm256_packs_epi32(_mm256_loadu_si256(wide), _mm256_loadu_si256(wide + 1)),
        _mm256_packs_epi32(_mm256_loadu_si256(wide + 2), _mm256_loadu_si256(wide + 3)));
}

/* The 16 even columns of 32, then the 16 odd ones. */
TARGET_AVX2 static ALWAYS_INLINE __m256i split_columns(const int32_t *values) {
    const __m256i in_order =
        _mm256_permutevar8x32_epi32(narrow(values), _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    const __m256i evens_first = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15));
    return _mm256_permute4x64_epi64(_mm256_shuffle_epi8(in_order, evens_first),
                                    _MM_SHUFFLE(3, 1, 2, 0));
}

TARGET_AVX2 static ALWAYS_INLINE struct row_bits pack_row_avx2(const int32_t *values,
                                                               int32_t side) {
    (void)side; /* the instance's slack covers a full 64 values */
    const __m256i left = split_columns(values);
    const __m256i right = split_columns(values + 32);
    const __m256i halves[2] = {_mm256_permute2x128_si256(left, right, 0x20),
                               _mm256_permute2x128_si256(left, right, 0x31)};
    struct row_bits bits;
    for (int32_t odd = 0; odd < 2; odd++) {
        bits.walls[odd] = (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(halves[odd], 7));
        bits.viruses[odd] = (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(halves[odd], 6));
    }
    return bits;
}
#endif

/* Bits 0 to 31 of `columns` are a row's even columns, and the rest its odd ones. */
static bool list_viruses(struct checkerboard *board, int32_t row, uint64_t columns) {
    for (; columns; columns &= columns - 1) {
        if (board->virus_count == CHECKERBOARD_VIRUSES_MAX) {
            return false;
        }
        const int32_t bit = __builtin_ctzll(columns);
        board->viruses[board->virus_count++] = (gridlab_cell){row, bit % 32 * 2 + bit / 32};
    }
    return true;
}

static ALWAYS_INLINE bool pack_rows(const struct instance *instance, bool spots_must_be_filled,
                                    row_packer packer, struct checkerboard *board) {
    const uint32_t side = (uint32_t)instance->rows;
    const uint32_t inside[2] = {(uint32_t)((1ULL << (side + 1) / 2) - 1), (1U << side / 2) - 1};
    const uint32_t spared = spots_must_be_filled ? 0 : UINT32_MAX;
    uint64_t viruses[CHECKERBOARD_SIDE_MAX];
    uint64_t virus_rows = 0;
    memset(board, 0, sizeof *board);
    for (uint32_t row = 0; row < side; row++) {
        const struct row_bits bits = packer(&instance->values[row * side], (int32_t)side);
        for (uint32_t odd = 0; odd < 2; odd++) {
            const uint32_t colour = (row + odd) % COLOURS;
            const uint32_t open = inside[odd] & ~bits.walls[odd];
            board->open.shades[colour].bands[row % BANDS][row / BANDS] = open;
            board->targets.shades[colour].bands[row % BANDS][row / BANDS] =
                open & ~(bits.viruses[odd] & spared);
        }
        viruses[row] = (bits.viruses[0] & inside[0]) | (uint64_t)(bits.viruses[1] & inside[1])
                                                           << 32;
        virus_rows |= (uint64_t)(viruses[row] != 0) << row;
    }
    for (; virus_rows; virus_rows &= virus_rows - 1) {
        const int32_t row = __builtin_ctzll(virus_rows);
        if (!list_viruses(board, row, viruses[row])) {
            return false;
        }
    }
    return true;
}

#if CPU_X86
TARGET_AVX2 static bool pack_rows_avx2(const struct instance *instance, bool spots_must_be_filled,
                                       struct checkerboard *board) {
    return pack_rows(instance, spots_must_be_filled, pack_row_avx2, board);
}
#endif

bool checkerboard_pack(const struct instance *instance, bool spots_must_be_filled,
                       enum cpu_level cpu, struct checkerboard *board) {
    if (instance->rows > CHECKERBOARD_SIDE_MAX) {
        return false;
    }
#if CPU_X86
    if (cpu >= CPU_AVX2) {
        return pack_rows_avx2(instance, spots_must_be_filled, board);
    }
#endif
    (void)cpu;
    return pack_rows(instance, spots_must_be_filled, pack_row, board);
}
