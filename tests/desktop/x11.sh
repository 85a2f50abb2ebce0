#!/usr/bin/env bash
# Runs x11.py on the program given, with a display and a session bus of their own.
set -euo pipefail
for tool in xvfb-run dbus-run-session xdotool setxkbmap; do
    command -v $tool >/dev/null || { echo "$tool is not installed."; exit 77; }
done
/usr/bin/python3 -c 'import pyatspi' 2>/dev/null || { echo "pyatspi is not installed."; exit 77; }

home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
export XDG_RUNTIME_DIR=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_CACHE_HOME=$home
xvfb-run -a -s "-screen 0 1280x800x24 -noreset" dbus-run-session /usr/bin/python3 x11.py "$1"
