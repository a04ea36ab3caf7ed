/* The libFuzzer target; fuzz.sh builds and runs it. */
#include "reader/reading.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct outcome outcome = read_fuzzed(data, size);
    if (outcome.broken) {
        fprintf(stderr, "%s\n", outcome.broken);
        abort();
    }
    outcome_free(&outcome);
    return 0;
}
