#!/usr/bin/env bash
# Compiles the program with Clang and libc++, with the integers of macOS, and with iterators of
# arrays that are not pointers, as in MSVC. It is not linked: Debian's Qt is built on libstdc++.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=app/packages.sh
source app/packages.sh

install_packages "${build_packages[@]}" clang-19 libc++-19-dev
# Debian's Boost is older than this libc++, and must be told what that has dropped.
flags=(-stdlib=libc++ -DBOOST_NO_CXX98_FUNCTION_BASE -include "$PWD/.ci/apple_integers.h"
    -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW)
build_in build-libc++ gridstep_app -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS="${flags[*]}" \
    -DCMAKE_BUILD_TYPE=None -DGRIDSTEP_STRICT=ON
