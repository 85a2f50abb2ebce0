#!/usr/bin/env bash
# Runs clang-tidy on all code, or on the files given.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=app/packages.sh
source app/packages.sh

# The benchmark is not built or run here, but it is read, and so are its peers' headers.
install_packages "${build_packages[@]}" clang-tidy-22 libopencv-imgproc-dev

# Clang cannot read g++'s precompiled headers, so this folder has none. Only moc runs in it.
build_in build-tidy gridstep_tests_autogen -DGRIDSTEP_TESTS=ON -DGRIDSTEP_BENCH=ON \
    -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_AUTOGEN_ORIGIN_DEPENDS=OFF

git ls-files -z -- "${@:-*.cpp}" | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    clang-tidy-22 -p build-tidy --quiet --extra-arg=-Wno-unknown-warning-option
