#!/bin/sh
# Fuzzes the reader under ASan and UBSan, on one core. Needs clang and its run-time libraries.
# usage: tests/reader/fuzz.sh [SECONDS]
# An input that fails is saved in build-fuzz/. Add it to corpus/, where a test reads it.
set -eu
cd "$(dirname "$0")/../.."
cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang >/dev/null
cmake --build build-fuzz --target fuzz_reader >/dev/null
mkdir -p build-fuzz/corpus
exec build-fuzz/fuzz_reader -max_total_time="${1:-30}" -max_len=600 -timeout=20 -verbosity=0 \
    -print_final_stats=1 -dict=tests/reader/fuzz.dict -artifact_prefix=build-fuzz/ \
    build-fuzz/corpus tests/reader/corpus
