# shellcheck shell=bash disable=SC2034
# Sourced by the scripts that build. Installs the Debian or Ubuntu packages that are missing.

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins libgl-dev libboost-dev libgif-dev
    fonts-dejavu-core fonts-inter fonts-jetbrains-mono "qt6-svg-dev|libqt6svg6-dev"
    qt6-wayland python3 bubblewrap
    dpkg-dev file) # These two are for cpack.

# An argument may list several names for one package, parted by "|".
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. The build needs a C++20" \
            "compiler, CMake 3.22, Qt 6.2 or later (Widgets, PrintSupport, Svg, Test)," \
            "Boost's headers and giflib." \
            "To run a student's code needs Python 3.9 or later, and to confine it bubblewrap." \
            "On Debian the packages are: $*" >&2
        return
    fi

    local missing=() wanted names name sudo=()
    for wanted in "$@"; do
        IFS='|' read -ra names <<<"$wanted"
        [[ $(dpkg-query -W -f='${db:Status-Abbrev}' "${names[@]}" 2>/dev/null) == *ii* ]] ||
            missing+=("$wanted")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2 || echo "Going on with the package lists as they are." >&2
    local chosen=()
    for wanted in "${missing[@]}"; do
        IFS='|' read -ra names <<<"$wanted"
        for name in "${names[@]}"; do
            [[ $(LC_ALL=C apt-cache policy "$name") == *Candidate:\ [0-9]* ]] && break
        done
        chosen+=("$name")
    done
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${chosen[@]}" </dev/null >&2
}

# build_in FOLDER TARGET [CMAKE OPTIONS]: configures and builds, with its output on standard error.
build_in() {
    local folder=$1 target=$2 root generator=()
    shift 2
    root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
    if [[ ! -f $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} --log-level=WARNING "$@" >&2
    cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" </dev/null >&2
}
