#include "lab/fast/bitboard.h"

#include "base/numbers.h"

#if CPU_X86
#include <immintrin.h>
#endif

/* The values 0, 1 and 2 are told apart by these bits. */
enum { WALL_BIT = 0, VIRUS_BIT = 1 };

struct planes {
    uint64_t walls, viruses;
};

static struct planes load_portable(const int32_t *values, int32_t stride, int32_t rows) {
    struct planes planes = {0};
    for (int32_t row = 0; row < rows; row++, values += stride) {
        for (int32_t column = 0; column < BITBOARD_SIDE; column++) {
            const uint64_t value = (uint32_t)values[column];
            const int32_t bit = row * BITBOARD_SIDE + column;
            planes.walls |= (value >> WALL_BIT & 1) << bit;
            planes.viruses |= (value >> VIRUS_BIT & 1) << bit;
        }
    }
    return planes;
}

#if CPU_X86
TARGET_AVX2 static uint64_t sign_bits(__m256i lanes) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(lanes));
}

TARGET_AVX2 static struct planes load_avx2(const int32_t *values, int32_t stride, int32_t rows) {
    struct planes planes = {0};
    for (int32_t row = 0; row < rows; row++, values += stride) {
        const __m256i lanes = _mm256_loadu_si256((const __m256i *)values);
        const int32_t shift = row * BITBOARD_SIDE;
        planes.walls |= sign_bits(_mm256_slli_epi32(lanes, 31 - WALL_BIT)) << shift;
        planes.viruses |= sign_bits(_mm256_slli_epi32(lanes, 31 - VIRUS_BIT)) << shift;
    }
    return planes;
}
#endif

/* Reads eight values a row whatever the width, which the instance's slack allows. */
static struct planes load(const int32_t *values, int32_t stride, int32_t rows, enum cpu_level cpu) {
#if CPU_X86
    if (cpu >= CPU_AVX2) {
        return load_avx2(values, stride, rows);
    }
#else
    (void)cpu;
#endif
    return load_portable(values, stride, rows);
}

struct bitboard_square lab_bitboard_load(const struct instance *instance, gridlab_cell corner,
                                         enum cpu_level cpu) {
    const int32_t rows = min32(instance->rows - corner.row, BITBOARD_SIDE);
    const int32_t columns = min32(instance->columns - corner.column, BITBOARD_SIDE);
    const uint64_t on_board =
        (BITBOARD_LEFT_COLUMN * ((1U << columns) - 1)) >> (BITBOARD_SIDE * (BITBOARD_SIDE - rows));
    const struct planes planes =
        load(instance_at(instance, corner.row, corner.column), instance->columns, rows, cpu);
    return (struct bitboard_square){.empty = on_board & ~(planes.walls | planes.viruses),
                                    .viruses = on_board & planes.viruses};
}
