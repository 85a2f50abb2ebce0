#!/usr/bin/env bash
# Draws every picture of the manual and the README. GRIDSTEP may name a program that is built already.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
root=$(cd ../../.. && pwd)
# shellcheck source=app/packages.sh
source "$root/app/packages.sh"

install_packages xvfb xauth imagemagick chromium
if [[ -z ${GRIDSTEP:-} ]]; then
    "$root/app/run.sh" --version
    GRIDSTEP=$root/build/gridstep
fi

draw() {
    "$GRIDSTEP" render "$@" --pixels 1280x720 -o "$1.png"
}
draw minefield --method queue --step 1500000
draw galaxies --step 25
draw raptors --step end
draw compass --example village
draw maze --example swamp --method astar --step 175
draw islands --step 62
draw queens --example five --step 200
draw trails --step 13
draw rot --step 20
draw life --step 12
draw edit-distance --step 20
draw word-search --step 6
draw percolation --example sponge --step 36
"$GRIDSTEP" render "$root/resources/scenes/maze.gridstep" --slide 6 --pixels 1024x768 -o present.png
"$GRIDSTEP" render minefield --limit 6 --method queue --frames 60 --pixels 880x440 -o minefield.gif

# The real window, with the settings of a new user.
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
shoot() {
    # shellcheck disable=SC2016
    XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home QT_QPA_PLATFORM=xcb \
        xvfb-run -a -s "-screen 0 1440x810x24" bash -c \
        '"$@" & sleep 3; import -window root "$0"; kill $!' "$1" "$GRIDSTEP" "${@:2}"
}
shoot window.png minefield --limit 6 --method queue --step 166
"$GRIDSTEP" code maze --method bfs >"$home/search.py"
shoot any-program.png "$root/tests/data/programs/any/edit_distance.py" --call 'distance("kitten", "sitting")' --step 87
shoot own-code.png maze --code "$home/search.py" --step 1500

"$GRIDSTEP" render "$root/resources/scenes/raptors.gridstep" --slides -o "$home/page.html"
flags=(--headless --disable-background-networking --user-data-dir="$home/browser" --virtual-time-budget=5000)
((EUID > 0)) || flags+=(--no-sandbox)
chromium "${flags[@]}" --window-size=1280,860 --screenshot=web-page.png "file://$home/page.html#slide=4" 2>/dev/null

# They are built into the program, so they are kept small.
mogrify -strip +dither -colors 255 ./*.png
