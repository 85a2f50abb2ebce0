#!/usr/bin/env bash
# Runs clang-tidy on all code, or on the files given.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=app/packages.sh
source app/packages.sh

# The benchmark is not built or run here, but it is read, and so are its peers' headers.
install_packages "${build_packages[@]}" clang-22 clang-tidy-22 libopencv-imgproc-dev

# Clang cannot read g++'s precompiled headers, so it makes its own, and builds nothing else.
configure() {
    cmake -S . -B "$1" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-22 \
        -DGRIDSTEP_TESTS=ON -DGRIDSTEP_BENCH=ON -DGRIDSTEP_UNITY="$2"
    ninja -C "$1" -t commands | grep -e -emit-pch | (cd "$1" && in_parallel -d '\n' sh -c)
}
in_parallel() {
    xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$@"
}
# The tests include what moc makes of them, and the fuzz target has no compile command of its own.
tidy=(clang-tidy-22 --quiet --extra-arg="-I$PWD"
    --extra-arg="-isystem$PWD/build-tidy/tests/gridstep_tests_autogen/include")
configure build-tidy OFF
ninja -C build-tidy gridstep_tests_autogen >/dev/null

# The watcher is compiled on the student's machine, as one unit of C++17.
watcher=resources/watcher/cpp
tidy_watcher() {
    local unit=build-tidy/watcher.cpp flags=(-std=gnu++17 -I. -Wall -Wextra -Werror)
    printf '#include "%s"\n' "$watcher"/*.cpp >"$unit"
    g++ -fsyntax-only "${flags[@]}" "$unit"
    "${tidy[@]}" --header-filter="$watcher/" --checks=-bugprone-suspicious-include "$unit" -- \
        "${flags[@]}"
}
if [[ $# == 0 || -n $(git ls-files -- "$@" | grep "^$watcher/" || true) ]]; then
    tidy_watcher
fi

# Students' programs and their starters are no part of the build, and nor is the watcher.
files() {
    git ls-files -- "$@" | { grep -v -e "^$watcher/" -e ^resources/starters/ -e ^tests/data/ || true; }
}
if (($# > 0)); then
    files "$@" | in_parallel -r "${tidy[@]}" -p build-tidy
    exit
fi

# The checks take far less time on whole units, since they walk Qt's headers once for each.
configure build-tidy-units ON
{
    find build-tidy-units -name 'unity_*.cxx' -printf '%s %p\n' | sort -rn | cut -d ' ' -f 2
    files '*.cpp' | grep -vxFf <(find build-tidy-units -name 'unity_*.cxx' -exec \
        sed -n "s|^#include \"$PWD/\(.*\)\"|\1|p" {} +)
} | in_parallel "${tidy[@]}" -p build-tidy-units --checks=-bugprone-suspicious-include

# These three look only at the file that is named, so they are given each that could fail them.
suspects() {
    files '*.cpp' | while read -r file; do
        if grep -qE '^ *using [[:alnum:]_:]+;|^#include .*\.c(c|pp|xx)?[">]' "$file" ||
            [[ -n $(grep '^#include' "$file" | sort | uniq -d) ]]; then
            echo "$file"
        fi
    done
}
suspects | in_parallel -r "${tidy[@]}" -p build-tidy \
    --checks='-*,misc-unused-using-decls,readability-duplicate-include,bugprone-suspicious-include'
