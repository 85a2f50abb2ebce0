#!/usr/bin/env bash
# Installs what is missing, builds an optimised build/gridstep, and starts it with these arguments.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=app/packages.sh
source "$root/app/packages.sh"

install_packages "${build_packages[@]}"
build_in "$root/build" gridstep -DCMAKE_BUILD_TYPE=Release
exec "$root/build/gridstep" "$@"
