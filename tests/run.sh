#!/usr/bin/env bash
# Installs what is missing, builds, and runs every test with no display. Arguments go to ctest.
# With SANITIZE=address,undefined or SANITIZE=thread, it builds with those in a folder of their own.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=app/packages.sh
source "$root/app/packages.sh"

folder=$root/build
options=(-DGRIDSTEP_TESTS=ON -DGRIDSTEP_STRICT="${STRICT:-OFF}")
if [[ -n ${SANITIZE:-} ]]; then
    folder=$root/build-${SANITIZE//,/-}
    options+=(-DGRIDSTEP_SANITIZE="$SANITIZE" -DCMAKE_BUILD_TYPE=None "-DCMAKE_CXX_FLAGS=-Og -g1")
    export LSAN_OPTIONS="suppressions=$root/tests/support/leaks.txt:print_suppressions=0"
fi

install_packages "${build_packages[@]}" "chromium|chromium-browser" weston xvfb xauth xdotool \
    x11-xkb-utils dbus at-spi2-core python3-pyatspi python3-numpy
# Some systems have no such packages. Those browsers' tests then skip.
install_packages firefox-esr webkit2gtk-driver || echo "Going on without Firefox and WebKit." >&2
command -v clang++ >/dev/null || install_packages "clang-19|clang"
command -v javac >/dev/null || install_packages default-jdk-headless

# The tests start Python a thousand times, so they go past any version manager's slow wrapper.
export GRIDSTEP_PYTHON=${GRIDSTEP_PYTHON:-$(python3 -c 'import sys; print(sys.executable)')}
build_in "$folder" gridstep_and_tests "${options[@]}"
ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel 2 "$@"
