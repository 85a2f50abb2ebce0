#!/usr/bin/env bash
# Runs clang-tidy on all code, or on the files given.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=app/packages.sh
source app/packages.sh

# The benchmark is not built or run here, but it is read, and so are its peers' headers.
install_packages "${build_packages[@]}" clang-22 clang-tidy-22 libopencv-imgproc-dev

# The tests include what moc makes of them.
build_in build gridstep_tests -DGRIDSTEP_TESTS=ON

# Clang cannot read g++'s precompiled headers, so it makes its own, and builds nothing else.
cmake -S . -B build-tidy -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-22 \
    -DGRIDSTEP_TESTS=ON -DGRIDSTEP_BENCH=ON
ninja -C build-tidy -t commands | grep -e -emit-pch | (cd build-tidy && sh -e)

# Students' programs and their starters are no part of the build.
git ls-files -z -- "${@:-*.cpp}" | grep -zv -e ^resources/starters/ -e ^tests/data/ |
    xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 -p build-tidy --quiet \
    --extra-arg="-isystem$PWD/build/tests/gridstep_tests_autogen/include"
