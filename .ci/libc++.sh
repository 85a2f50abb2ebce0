#!/usr/bin/env bash
# Checks the program with Clang and libc++, with the integers of macOS, and with iterators of
# arrays that are not pointers, as in MSVC. It cannot be linked: Debian's Qt is built on libstdc++.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=app/packages.sh
source app/packages.sh

install_packages "${build_packages[@]}" clang-19 libc++-19-dev
# Debian's Boost is older than this libc++, and must be told what that has dropped.
flags=(-stdlib=libc++ -DBOOST_NO_CXX98_FUNCTION_BASE -include "$PWD/.ci/apple_integers.h"
    -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW)
cmake -S . -B build-libc++ -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_CXX_FLAGS="${flags[*]}" -DCMAKE_BUILD_TYPE=None -DGRIDSTEP_STRICT=ON -DGRIDSTEP_UNITY=OFF

# Each file is only read, and by itself, which also shows that a plain build is possible.
ninja -C build-libc++ gridstep_core_autogen gridstep_ui_autogen >/dev/null
run_commands() {
    (cd build-libc++ && xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c)
}
commands=$(ninja -C build-libc++ -t commands gridstep)
grep -e -emit-pch <<<"$commands" | run_commands
commands=$(grep -E -e " -c $PWD/(app|core|ui)/" <<<"$commands")
if (($(wc -l <<<"$commands") < $(git ls-files {app,core,ui}/'*.cpp' | wc -l))); then
    echo "Some files would not be checked." >&2
    exit 1
fi
run_commands <<<"${commands// -c / -fsyntax-only }"
