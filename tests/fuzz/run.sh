#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS [READER...]]
# Fuzzes each reader with libFuzzer under the address and undefined-behaviour sanitizers.
# What it finds is left in build-fuzz/READER/.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=app/packages.sh
source "$root/app/packages.sh"

seconds=${1:-180}
readers=("${@:2}")
((${#readers[@]} > 0)) || readers=(galaxies raptors compass maze islands queens trails scenario visits scene options)

install_packages "${build_packages[@]}" clang-19 libclang-rt-19-dev
build_in "$root/build-fuzz" gridstep_fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=None \
    "-DCMAKE_CXX_FLAGS=-O1 -g1" -DGRIDSTEP_FUZZ=ON -DGRIDSTEP_SANITIZE=address,undefined

for reader in "${readers[@]}"; do
    folder=$root/build-fuzz/$reader
    mkdir -p "$folder/corpus"
    echo "== $reader"
    GRIDSTEP_READER=$reader "$root/build-fuzz/tests/fuzz/gridstep_fuzz" -max_total_time="$seconds" \
        -max_len=1500 -timeout=30 -verbosity=0 -print_final_stats=1 -print_funcs=0 \
        -artifact_prefix="$folder/" "$folder/corpus" "$root/tests/fuzz/seeds" "$root/tests/data" \
        "$root/resources/scenes"
done
