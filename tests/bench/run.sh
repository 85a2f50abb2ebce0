#!/usr/bin/env bash
# Installs the peers, builds the benchmark and runs it on a virtual 1920 x 1080 screen.
# Arguments choose parts: fills, processes, scaling, mazes, recursion, programs, compiled, program-seek,
# click, frames, holds.
# With none it runs them all.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# shellcheck source=app/packages.sh
source "$root/app/packages.sh"

install_packages "${build_packages[@]}" libopencv-imgproc-dev xvfb xauth time
build_in "$root/build" gridstep_bench -DCMAKE_BUILD_TYPE=Release -DGRIDSTEP_BENCH=ON
cd "$root"
QT_QPA_PLATFORM=xcb xvfb-run -a -s "-screen 0 1920x1080x24" build/tests/bench/gridstep_bench "$@"
