#!/usr/bin/env bash
# Runs clang-tidy on all code, or on the files given.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=app/packages.sh
source app/packages.sh

# The benchmark is not built or run here, but it is read, and so are its peers' headers.
install_packages "${build_packages[@]}" clang-tidy-22 libopencv-imgproc-dev

# The tests include what moc makes of them.
build_in build gridstep_tests -DGRIDSTEP_TESTS=ON

# Clang cannot read g++'s precompiled headers, so the commands come from a folder that has none.
cmake -S . -B build-tidy --log-level=WARNING -DGRIDSTEP_TESTS=ON -DGRIDSTEP_BENCH=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON

# Students' programs and their starters are no part of the build.
git ls-files -z -- "${@:-*.cpp}" ':!resources/starters' ':!tests/data' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy-22 -p build-tidy --quiet --extra-arg=-Wno-unknown-warning-option \
    --extra-arg="-isystem$PWD/build/tests/gridstep_tests_autogen/include"
